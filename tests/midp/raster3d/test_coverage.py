"""Which pixels triangles cover, against exact arithmetic."""

import math
import random
from fractions import Fraction

import numpy as np
import pytest

from midp.raster3d import functions, triangles
from midp.raster3d.batch import Batch, Blend, DrawStyle
from midp.raster3d.drawing import draw, draw_far_to_near
from midp.raster3d.frame_buffer import FrameBuffer, Viewport

SIDE = 16
VIEW = Viewport(0, 0, SIDE, SIDE)


def batch(points, colour=(1 / 255, 0, 0, 1), **style):
    """Triangles from a list of corners in clip space, three by three."""
    corners = np.array(points, float).reshape(-1, 3, 4).T
    return Batch(DrawStyle(**style), corners, np.array(colour, float).reshape(4, 1, 1))


def times_covered(points):
    frame = FrameBuffer(SIDE, SIDE, has_depth=False)
    draw(frame, VIEW, [batch(points, blend=Blend.ADD)])
    return frame.colours[0].reshape(SIDE, SIDE)


@pytest.mark.parametrize("seed", range(20))
def test_a_fan_that_reaches_past_the_view_covers_each_pixel_once(seed):
    """Its centre is on a pixel's centre, and many of its edges go through others."""
    dice = random.Random(seed)
    rim = [(x, y) for x in range(-4, 5) for y in range(-4, 5) if 4 in (abs(x), abs(y))]
    rim = [each for each in rim if dice.random() < 0.5 or abs(each[0]) == abs(each[1])]
    rim.sort(key=lambda point: math.atan2(*point))
    shift = (2 * dice.randrange(-4, 4) + 1) / SIDE

    def corner(x, y):
        w = dice.choice([1, 3, 0.1, 77.7])
        return (x + shift) * w, (y + shift) * w, 0, w

    centre, rim = corner(0, 0), [corner(*each) for each in rim]
    fan = [[centre, a, b] for a, b in zip(rim, rim[1:] + rim[:1], strict=True)]
    assert (times_covered([dice.sample(each, 3) for each in fan]) == 1).all()


def exact_margin(corners, column, row):
    """How far inside the triangle's visible part a pixel's centre is, by Cramer's rule."""
    x, y = Fraction(2 * column + 1, SIDE) - 1, 1 - Fraction(2 * row + 1, SIDE)

    def determinant(a, b, c):
        return sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))

    flat = [(cx, cy, w) for cx, cy, _, w in corners]
    whole = determinant(*flat)
    shares = [determinant(*flat[:i], (x, y, 1), *flat[i + 1 :]) / whole for i in range(3)]
    depth = sum(share * corner[2] for share, corner in zip(shares, corners, strict=True))
    return min(*(100 * share for share in shares), 1 - abs(depth))


@pytest.mark.parametrize("seed", range(8))
def test_a_triangle_is_cut_by_the_near_and_far_planes_even_from_behind_the_camera(seed):
    dice = random.Random(seed)
    corners = [[dice.randint(-150, 150) for _ in "xyz"] + [w] for w in (100, 70, -30 * (seed % 3))]
    margins = np.array([[exact_margin(corners, x, y) for x in range(SIDE)] for y in range(SIDE)])
    clear = abs(margins) > 0.002
    assert clear.mean() > 0.9
    assert (times_covered(corners) == (margins > 0))[clear].all()


def test_the_size_of_a_chunk_changes_nothing(monkeypatch):
    dice = np.random.default_rng(1)
    batches = [
        batch(dice.uniform([-2, -2, -1, 1], [2, 2, 1, 2], (30, 4)), dice.random(4), blend=blend)
        for blend in Blend
    ]
    frames = [FrameBuffer(SIDE, SIDE) for _ in range(2)]
    draw(frames[0], VIEW, batches)
    monkeypatch.setattr(triangles, "CHUNK", 100)
    draw(frames[1], VIEW, batches)
    assert len(np.unique(frames[0].colours)) > 20
    assert (frames[0].colours == frames[1].colours).all()


def test_sorted_drawing_gives_what_drawing_in_that_order_without_depths_does():
    dice = np.random.default_rng(2)
    blends = [*Blend, Blend.REPLACE, Blend.REPLACE] * 3
    batches = [
        batch(dice.uniform([-2, -2, -1, 1], [2, 2, 1, 2], (3, 4)), dice.random(4), blend=blend)
        for blend in blends
    ]
    distances = dice.integers(0, 9, len(batches)).astype(float)
    frames = [FrameBuffer(SIDE, SIDE, has_depth=False) for _ in range(2)]
    draw_far_to_near(frames[0], VIEW, batches, distances)
    for at in sorted(range(len(batches)), key=lambda at: -distances[at]):
        draw(frames[1], VIEW, [batches[at]])
    assert len(np.unique(frames[0].colours)) > 10
    assert (frames[0].colours == frames[1].colours).all()


def test_the_functions_agree_with_pythons():
    x = np.array([1e-9, 0.001, 0.3, 0.5, 0.999, 1, 7.7, 60])
    assert functions.log2(x) == pytest.approx([math.log2(each) for each in x], abs=1e-7)
    assert functions.exp2(-x) == pytest.approx([2**-each for each in x], rel=1e-7)
    assert functions.power(x[:6], 128) == pytest.approx([each**128 for each in x[:6]], rel=1e-5)
    assert functions.power(np.array([-1.0, 0, 0]), np.array([2, 2, 0])).tolist() == [0, 0, 1]
