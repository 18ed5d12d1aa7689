"""Sprites and tiled layers against a model that works one pixel at a time."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from midp.base.ints import i32
from midp.lcdui.game.layer_manager import LayerManager
from midp.lcdui.game.sprite import Sprite
from midp.lcdui.game.tiled_layer import TiledLayer
from midp.lcdui.image import Image
from tests.midp.lcdui.game.pictures import (
    CLEAR,
    OPAQUE,
    box,
    painted,
    points,
    random_sheet,
    solid,
    transforms,
    turned,
)

scenes = st.integers(0, 2**32).map(Random)
ints = st.sampled_from([0, 3, 2**31 - 1, 2**31 - 4, -(2**31)]) | st.integers(-(2**31), 2**31 - 1)
pairs = st.tuples(ints, ints)


def random_sprite(rng, **options):
    """A sprite, with the points of its collision rectangle and of its opaque pixels."""
    width, height = rng.randint(1, 6), rng.randint(1, 6)
    image, frames = random_sheet(rng, width, height, 2, 2, **options)
    sprite, frame, transform = Sprite(image, width, height), rng.randrange(4), rng.randrange(8)
    ref_x, ref_y, x, y = (rng.randint(-1, 4) for _ in range(4))
    rectangle = (0, 0, width, height)
    sprite.setFrame(frame)
    sprite.defineReferencePixel(ref_x, ref_y)
    sprite.setRefPixelPosition(x, y)
    sprite.setTransform(transform)
    if rng.random() < 0.5:
        rectangle = (rng.randint(-2, 2), rng.randint(-2, 2), rng.randint(0, 8), rng.randint(0, 8))
        sprite.defineCollisionRectangle(*rectangle)

    def placed(own):
        offsets = (turned(px - ref_x, py - ref_y, transform) for px, py in own)
        return {(x + dx, y + dy) for dx, dy in offsets}

    return sprite, placed(box(*rectangle)), placed(frames[frame])


def random_tiles(rng, **options):
    """A tiled layer, with the points of its filled cells and of its opaque pixels."""
    width, height, x, y = (rng.randint(*span) for span in ((1, 4), (1, 4), (-6, 3), (-6, 3)))
    image, frames = random_sheet(rng, width, height, 2, 2, **options)
    layer, filled, opaque = TiledLayer(4, 3, image, width, height), set(), set()
    layer.setPosition(x, y)
    shown = {tile: tile for tile in range(5)}
    shown |= {layer.createAnimatedTile(1): tile for tile in (0, rng.randint(1, 4))}
    for index in (-1, -2):
        layer.setAnimatedTile(index, shown[index])
    for col, row in sorted(box(0, 0, 4, 3)):
        cell, left, top = rng.choice([0, 0, 0, *shown]), x + col * width, y + row * height
        layer.setCell(col, row, cell)
        if cell:
            filled |= box(left, top, width, height)
        if shown[cell]:
            opaque |= {(left + px, top + py) for px, py in frames[shown[cell] - 1]}
    return layer, filled, opaque


@settings(max_examples=200)
@given(scenes)
def test_sprite_collision_is_symmetric_and_agrees_with_the_model(rng):
    (a, a_box, a_ink), (b, b_box, b_ink) = random_sprite(rng), random_sprite(rng)
    assert a.collidesWith(b, False) is b.collidesWith(a, False) is bool(a_box & b_box)
    touching = bool(a_box & b_box & a_ink & b_ink)
    assert a.collidesWith(b, True) is b.collidesWith(a, True) is touching


@settings(max_examples=200)
@given(scenes)
def test_collision_with_static_and_animated_tiles_agrees_with_the_model(rng):
    (sprite, rectangle, ink), (tiles, filled, opaque) = random_sprite(rng), random_tiles(rng)
    assert sprite.collidesWith(tiles, False) is bool(rectangle & filled)
    assert sprite.collidesWith(tiles, True) is bool(rectangle & ink & opaque)


@settings(max_examples=200)
@given(scenes, st.integers(-4, 4), st.integers(-4, 4))
def test_collision_with_an_image_agrees_with_the_model(rng, x, y):
    sprite, rectangle, ink = random_sprite(rng)
    image, [opaque] = random_sheet(rng, 5, 3, 1, 1)
    placed = {(x + px, y + py) for px, py in opaque}
    assert sprite.collidesWith(image, x, y, False) is bool(rectangle & box(x, y, 5, 3))
    assert sprite.collidesWith(image, x, y, True) is bool(rectangle & ink & placed)


@given(scenes, st.sampled_from([random_sprite, random_tiles]))
def test_a_layer_paints_the_models_pixels(rng, make):
    layer, _, opaque = make(rng, alphas=(OPAQUE, CLEAR))
    assert painted(layer) == opaque & box(0, 0, 16, 16)


@given(scenes, pairs, pairs, st.lists(transforms, min_size=1, max_size=4))
def test_the_reference_pixel_stays_put(rng, reference, position, sequence):
    sprite, _, _ = random_sprite(rng)
    sprite.defineReferencePixel(*reference)
    sprite.setRefPixelPosition(*position)
    for transform in sequence:
        sprite.setTransform(transform)
        assert (sprite.getRefPixelX(), sprite.getRefPixelY()) == position
        width, height = rng.randint(1, 5), rng.randint(1, 5)
        sprite.setImage(solid(width, height), width, height)
        assert (sprite.getRefPixelX(), sprite.getRefPixelY()) == position


@given(pairs, pairs)
def test_moving_wraps_at_32_bits(start, step):
    sprite = Sprite(solid(1, 1))
    sprite.setPosition(*start)
    sprite.move(*step)
    assert (sprite.getX(), sprite.getY()) == (i32(start[0] + step[0]), i32(start[1] + step[1]))


@given(pairs, pairs)
def test_collisions_at_extreme_positions_go_by_true_distance(here, there):
    image = solid(4, 4)
    a, b, tiles = Sprite(image), Sprite(image), TiledLayer(2, 2, image, 2, 2)
    tiles.fillCells(0, 0, 2, 2, 1)
    a.setPosition(*here)
    b.setPosition(*there)
    tiles.setPosition(*there)
    near = all(abs(p - q) < 4 for p, q in zip(here, there, strict=True))
    for level in (False, True):
        assert a.collidesWith(b, level) is a.collidesWith(tiles, level) is near
        assert a.collidesWith(image, *there, level) is near


@given(pairs, pairs, pairs, pairs)
def test_extreme_painting_stays_in_the_clip_and_restores_the_graphics(place, view, at, origin):
    image, manager, target = solid(4, 4), LayerManager(), Image.createImage(8, 8)
    tiles = TiledLayer(3, 3, image, 4, 4)
    tiles.fillCells(0, 0, 3, 3, 1)
    g = target.getGraphics()
    g.setClip(1, 2, 4, 5)
    g.translate(*origin)
    for layer in (Sprite(image), tiles):
        layer.setPosition(*place)
        layer.paint(g)
        manager.append(layer)
    manager.setViewWindow(*view, 2**31 - 1, 2**31 - 1)
    manager.paint(g, *at)
    assert points(target) <= box(1, 2, 4, 5)
    assert (g.getTranslateX(), g.getTranslateY()) == origin
    g.translate(i32(-origin[0]), i32(-origin[1]))
    assert (g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()) == (1, 2, 4, 5)


@given(pairs)
def test_a_view_window_shows_its_layers_wherever_it_is(place):
    image, manager, target = solid(2, 2), LayerManager(), Image.createImage(8, 8)
    tiles = TiledLayer(2, 1, image, 2, 2)
    tiles.setCell(1, 0, 1)
    for layer in (Sprite(image), tiles):
        layer.setPosition(*place)
        manager.append(layer)
    manager.setViewWindow(*place, 3, 3)
    manager.paint(target.getGraphics(), 4, 5)
    assert points(target) == box(4, 5, 3, 2)
