"""Rules of the MIDP 2.0 game package that no recorded case covers, and Python subclassing."""

import sys

import pytest

from midp.base import errors
from midp.lcdui.game.layer import Layer
from midp.lcdui.game.layer_manager import LayerManager
from midp.lcdui.game.sprite import Sprite
from midp.lcdui.game.tiled_layer import TiledLayer
from midp.lcdui.image import Image
from tests.midp.lcdui.game.pictures import BLUE, box, painted, points, solid


def filled(image, columns=1, rows=1):
    layer = TiledLayer(columns, rows, image, image.getWidth(), image.getHeight())
    layer.fillCells(0, 0, columns, rows, 1)
    return layer


def manager_of(*layers):
    manager = LayerManager()
    for layer in layers:
        manager.append(layer)
    return manager


def test_an_animated_tile_paints_and_collides_as_its_static_tile_and_0_as_nothing():
    layer, sprite = TiledLayer(1, 1, solid(2, 2), 2, 2), Sprite(solid(1, 1))
    layer.setCell(0, 0, layer.createAnimatedTile(1))
    assert (painted(layer), sprite.collidesWith(layer, True)) == (box(0, 0, 2, 2), True)
    layer.setAnimatedTile(-1, 0)
    assert (painted(layer), sprite.collidesWith(layer, True)) == (set(), False)


@pytest.mark.parametrize("transform", [-1, 8])
def test_a_rejected_transform_does_not_move_the_sprite(transform):
    sprite = Sprite(solid(4, 2))
    sprite.setPosition(5, 5)
    sprite.setTransform(Sprite.TRANS_ROT90)
    with pytest.raises(errors.IllegalArgumentException):
        sprite.setTransform(transform)
    assert painted(sprite) == box(4, 5, 2, 4)


@pytest.mark.parametrize("transform", [None, Sprite.TRANS_NONE, Sprite.TRANS_ROT90])
def test_a_mutable_image_is_painted_as_it_is_now(transform):
    image = Image.createImage(2, 2)
    layer = filled(image) if transform is None else Sprite(image)
    if transform:
        layer.setTransform(transform)
        layer.setPosition(0, 0)
    assert painted(layer, argb=BLUE) == set()
    g = image.getGraphics()
    g.setColor(0x0000FF)
    g.fillRect(0, 0, 2, 2)
    assert painted(layer, argb=BLUE) == box(0, 0, 2, 2)
    assert Sprite(solid(1, 1)).collidesWith(layer, True)


def test_a_subclass_may_use_any_attribute_names():
    class Hero(Sprite):
        def __init__(self):
            self.x = self.image = self._state = "mine"
            super().__init__(solid(2, 3))
            self.y = self.width = self.height = self.visible = self.frame = None

    hero = Hero()
    hero.setPosition(4.9, 1.2)
    assert painted(hero) == painted(Sprite(hero)) == box(4, 1, 2, 3)
    assert (hero.x, hero.image, hero._state, hero.y) == ("mine", "mine", "mine", None)


@pytest.mark.parametrize(("base", "call"), [(Sprite, "image"), (TiledLayer, "columns")])
def test_a_forgotten_constructor_is_named(base, call):
    class Forgetful(base):
        def __init__(self):
            pass

    with pytest.raises(TypeError, match=rf"Forgetful.*super\(\).__init__\({call}"):
        Forgetful().setPosition(1, 1)


def test_a_manager_needs_no_constructor_call_and_shares_nothing():
    class World(LayerManager):
        def __init__(self):
            self.append(Sprite(solid(1, 1)))

    assert (World().getSize(), World().getSize(), LayerManager().getSize()) == (1, 1, 0)


def test_the_manager_calls_overridden_paint_back_to_front_within_the_window():
    calls = []

    class Spy(Sprite):
        def paint(self, g):
            calls.append((self, g.getTranslateX(), g.getClipWidth()))
            manager.remove(self)

    front, back, outside = (Spy(solid(2, 2)) for _ in range(3))
    outside.setPosition(6, 0)
    manager = manager_of(front, outside, back)
    manager.setViewWindow(1, 0, 5, 5)
    manager.paint(Image.createImage(16, 16).getGraphics(), 3, 0)
    assert calls == [(back, 2, 5), (front, 2, 5)]


def test_the_manager_restores_the_graphics_after_a_paint_that_meddles_and_fails():
    class Faulty(Sprite):
        def paint(self, g):
            g.translate(7, 7)
            g.setClip(0, 0, 1, 1)
            raise KeyError

    g = Image.createImage(16, 16).getGraphics()
    with pytest.raises(KeyError):
        manager_of(Faulty(solid(2, 2))).paint(g, 3, 3)
    assert (g.getTranslateX(), g.getClipX(), g.getClipWidth()) == (0, 0, 16)


def test_an_empty_clip_stays_empty_after_the_manager_paints():
    target, sprite = Image.createImage(4, 4), Sprite(solid(4, 4))
    g = target.getGraphics()
    g.setClip(1, 1, 0, 0)
    manager_of(sprite, filled(solid(4, 4))).paint(g, 0, 0)
    sprite.paint(g)
    assert points(target) == set()


def test_layers_are_told_apart_by_identity():
    class Alike(Sprite):
        def equals(self, other):
            return True

    assert manager_of(Alike(solid(1, 1)), Alike(solid(1, 1))).getSize() == 2


def test_the_second_argument_of_collideswith_may_be_named_but_not_left_out():
    sprite = Sprite(solid(1, 1))
    assert sprite.collidesWith(sprite, pixelLevel=True)
    assert sprite.collidesWith(solid(1, 1), 0, 0, pixelLevel=False)
    with pytest.raises(TypeError, match="pixelLevel"):
        sprite.collidesWith(sprite)


def test_an_impossible_grid_is_refused_at_once():
    with pytest.raises(errors.OutOfMemoryError, match="cells"):
        TiledLayer(2**31 - 1, 2**31 - 1, solid(1, 1), 1, 1)


def test_painting_and_colliding_run_the_same_steps_on_a_small_map_as_on_a_large_one():
    def steps(size):
        layer, sprite, events = filled(solid(4, 4), size, size), Sprite(solid(3, 3, 0)), []
        g = Image.createImage(16, 16).getGraphics()

        def trace(frame, event, arg):
            events.append(event)
            return trace

        previous = sys.gettrace()
        for tracer in (previous, trace):  # The first round fills the caches.
            sys.settrace(tracer)
            layer.paint(g)
            sprite.collidesWith(layer, True)
        sys.settrace(previous)
        return len(events)

    assert 0 < steps(8) == steps(800)


def test_a_layer_of_ones_own_has_its_size_and_is_painted_by_a_manager():
    class Sky(Layer):
        def paint(self, g):
            seen.append((g.getTranslateX(), self.getWidth(), self.getHeight()))

    seen, manager = [], LayerManager()
    manager.append(Sky(30, 20))
    manager.paint(Image.createImage(40, 40).getGraphics(), 5, 0)
    assert seen == [(5, 30, 20)]
