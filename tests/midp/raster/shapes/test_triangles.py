"""pygame fills most triangles. It must give the pixels of the rule in `straight.triangle`."""

import random

import pytest

from midp.raster.shapes import straight
from tests.midp.lcdui.pixels import canvas

SIDE = 64


def filled(corners):
    image, g = canvas(SIDE, SIDE)
    g.fillTriangle(*corners)
    return image._midp.raw()


def by_the_rule(corners):
    image, g = canvas(SIDE, SIDE)
    for y, first, last in straight.triangle((0, 0, SIDE, SIDE), *corners):
        g.fillRect(first, y, last - first + 1, 1)
    return image._midp.raw()


@pytest.mark.parametrize(
    "corners",
    [(5, 31, 59, 9, 4, 32), (2, 32, -20, -28, 90, 70), (32, 27, 30, 27, 28, 27)],
    ids=["float loses a pixel", "float adds a pixel", "one row"],
)
def test_triangles_that_pygame_gets_wrong_follow_the_rule(corners):
    assert filled(corners) == by_the_rule(corners)


@pytest.mark.parametrize("reach", [3, 30, 250, 1500, 9000])
def test_random_triangles_follow_the_rule(reach, soak):
    dice = random.Random(reach)
    for _ in range(20_000 if soak else 500):
        corners = [dice.randint(32 - reach, 32 + reach) for _ in range(6)]
        assert filled(corners) == by_the_rule(corners), corners
