"""The faster ways of drawing give the same pixels as the plain ones."""

import random

import pytest

from midp.lcdui import Image
from midp.lcdui.game import Sprite, TiledLayer
from midp.nokia.ui import DirectUtils
from midp.raster import argb
from tests.midp.lcdui import pixels

pytestmark = pytest.mark.usefixtures("idle_phone")


def noise(rng, count):
    return [rng.getrandbits(32) - 2**31 for _ in range(count)]


def targets(translucent):
    """Two images with the same random pixels."""
    made = [DirectUtils.createImage(32, 24, 0 if translucent else -1) for _ in range(2)]
    for image in made:
        image.getGraphics().drawRGB(noise(random.Random(0), 768), 0, 32, 0, 0, 32, 24, True)
    return made


@pytest.mark.parametrize("alphas", [range(256), [0, 255] * 128], ids=["every alpha", "keyed"])
def test_a_layer_paints_what_drawImage_does_on_any_target_in_any_order(alphas):
    rng = random.Random(1)
    colours = [alpha << 24 | rng.getrandbits(24) for alpha in alphas]
    picture = Image.createRGBImage(colours, 16, 16, True)
    sprite, tiles = Sprite(picture), TiledLayer(1, 1, picture, 16, 16)
    tiles.setCell(0, 0, 1)
    for translucent in (False, True, False):
        for layer, x, y in ((sprite, 3, 2), (sprite, -5, 13), (tiles, 21, -3)):
            painted, drawn = targets(translucent)
            layer.setPosition(x, y)
            layer.paint(painted.getGraphics())
            drawn.getGraphics().drawImage(picture, x, y, 0)
            assert pixels.argb(painted) == pixels.argb(drawn)


@pytest.mark.parametrize("translucent", [False, True])
@pytest.mark.parametrize("use_alpha", [False, True])
def test_drawRGB_shows_what_a_list_holds_now_however_often_it_was_drawn(use_alpha, translucent):
    rng = random.Random(2)
    values = noise(rng, 30 * 20 + 7)
    from_list, from_tuple = targets(translucent)
    for turn in range(60):
        if turn % 11 == 10:
            values[rng.randrange(8, 12) * 30 + 15] ^= 0x808080
        place = rng.randrange(100), 30, rng.randrange(-2, 12), rng.randrange(-2, 9), 22, 16
        from_list.getGraphics().drawRGB(values, *place, use_alpha)
        from_tuple.getGraphics().drawRGB(tuple(values), *place, use_alpha)
        assert pixels.argb(from_list) == pixels.argb(from_tuple)


def test_an_unchanged_list_stops_being_read_and_a_changing_one_is_read_once_a_draw(monkeypatch):
    read, packed = [], argb._packed
    monkeypatch.setattr(argb, "_packed", lambda part: read.append(len(part)) or packed(part))
    values, g = list(range(17 * 19)), Image.createImage(17, 19).getGraphics()

    def elements_read(change):
        read.clear()
        for _ in range(200):
            values[-1] += change
            g.drawRGB(values, 0, 17, 0, 0, 17, 19, False)
        return sum(read)

    assert elements_read(1) == 200 * len(values)
    elements_read(0)
    assert elements_read(0) == 0


@pytest.mark.parametrize("junk", [None, "red", float("inf")])
def test_an_element_that_is_never_drawn_need_not_be_a_number(junk):
    image, g = pixels.canvas(16, 16)
    values = [0xFF0000] * 256 + [junk]
    for _ in range(10):
        g.drawRGB(values, 0, 16, 0, 0, 16, 16, False)
    assert set(pixels.argb(image)) == {0xFFFF0000}


@pytest.mark.parametrize(
    "change",
    [
        Sprite.nextFrame,
        Sprite.prevFrame,
        lambda sprite: sprite.setFrame(2),
        lambda sprite: sprite.setFrameSequence([1]),
        lambda sprite: sprite.setTransform(Sprite.TRANS_ROT90),
        lambda sprite: sprite.setImage(pixels.numbered(4, 12), 4, 4),
    ],
)
def test_a_sprite_that_was_painted_shows_a_change_as_a_new_one_does(change):
    def shown(sprite):
        image, g = pixels.canvas(12, 12)
        sprite.setPosition(4, 4)
        sprite.paint(g)
        return pixels.argb(image)

    used, fresh = (Sprite(pixels.numbered(12, 4), 4, 4) for _ in range(2))
    _, before = shown(used), shown(used)
    change(used)
    change(fresh)
    assert shown(used) == shown(fresh) != before
