"""Properties that every drawing call must have, tried on generated arguments."""

import contextlib
import itertools
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from midp.base import errors
from midp.lcdui.image import Image
from midp.raster import painter
from tests.midp.lcdui.pixels import argb, box, canvas, drawn, numbered, pixels

SIDE = 16
SOURCE = numbered(9, 7, lambda i: (255, 0, 128, 255)[i % 4])
VALUES = [(i * 37 % 256) << 24 | i * 0x030507 for i in range(63)]

near = st.integers(-12, 28)
edges = st.sampled_from([-(2**31), 2**31 - 1, 2**31 - 9, 2**30, -(2**30), 32767, -32768, 65536])
any_int = near | st.integers(-600, 600) | edges | st.integers(-(2**31), 2**31 - 1)
clips = st.tuples(near, near, near, near) | st.tuples(*[st.integers(1, 12)] * 4)

# Each drawing call, made from six numbers. The pairs that pass through `at` are positions.
CALLS = {
    "drawLine": lambda at, a, b, c, d, e, f: (*at(a, b), *at(c, d)),
    "drawRect": lambda at, a, b, c, d, e, f: (*at(a, b), c, d),
    "fillRect": lambda at, a, b, c, d, e, f: (*at(a, b), c, d),
    "drawRoundRect": lambda at, a, b, c, d, e, f: (*at(a, b), c, d, e, f),
    "fillRoundRect": lambda at, a, b, c, d, e, f: (*at(a, b), c, d, e, f),
    "drawArc": lambda at, a, b, c, d, e, f: (*at(a, b), c, d, e * 13, f * 17),
    "fillArc": lambda at, a, b, c, d, e, f: (*at(a, b), c, d, e * 13, f * 17),
    "fillTriangle": lambda at, a, b, c, d, e, f: (*at(a, b), *at(c, d), *at(e, f)),
    "drawString": lambda at, a, b, c, d, e, f: ("Wg", *at(a, b), (0, 65, 40)[c % 3]),
    "drawImage": lambda at, a, b, c, d, e, f: (SOURCE, *at(a, b), (0, 3, 40)[c % 3]),
    "drawRegion": lambda at, a, b, c, d, e, f: (SOURCE, 1, 2, c % 9, d % 6, e % 8, *at(a, b), 3),
    "drawRGB": lambda at, a, b, c, d, e, f: (VALUES, 0, 9, *at(a, b), c % 10, d % 8, e % 2 == 0),
    "copyArea": lambda at, a, b, c, d, e, f: (*at(1, 2), c % 12, d % 12, *at(a, b), 0),
}
every_call = pytest.mark.parametrize("name", CALLS)
numbers = st.tuples(*[near] * 6) | st.tuples(*[any_int] * 6)
BACKGROUND = numbered(SIDE, SIDE)


def paint(name, numbers, dotted, clip=None, origin=(0, 0)):
    image, g = canvas(SIDE, SIDE)
    g.drawImage(BACKGROUND, 0, 0, 0)
    g.setColor(0xFF0000)
    g.setStrokeStyle(dotted)
    if clip:
        g.setClip(*clip)
    g.translate(*origin)
    getattr(g, name)(*CALLS[name](lambda x, y: (x - origin[0], y - origin[1]), *numbers))
    return pixels(image)


@every_call
@given(numbers, st.booleans(), clips, st.tuples(any_int, any_int))
def test_a_clip_only_masks_and_translating_equals_offsetting(name, numbers, dotted, clip, origin):
    whole, before, inside = paint(name, numbers, dotted), pixels(BACKGROUND), box(*clip)
    masked = {point: (whole if point in inside else before)[point] for point in whole}
    assert paint(name, numbers, dotted, clip) == masked
    assert paint(name, numbers, dotted, origin=origin) == whole


@given(*[st.integers(-300, 300)] * 2, st.integers(0, 15), st.integers(0, 15), st.booleans())
def test_a_line_through_the_image_follows_the_reference_rule(dx, dy, x, y, backwards):
    x1, y1, x2, y2 = x - dx, y - dy, x + dx // 3, y + dy // 3
    if backwards:
        x1, y1, x2, y2 = x2, y2, x1, y1
    n = max(abs(x2 - x1), abs(y2 - y1))

    def along(start, end, i):
        return start + (1 if end > start else -1) * int(i * abs(end - start) / (n or 1) + 0.5)

    expected = {(along(x1, x2, i), along(y1, y2, i)) for i in range(n + 1)} & box(0, 0, 24, 24)
    assert drawn("drawLine", x1, y1, x2, y2) == expected


@pytest.mark.parametrize("name", [name for name in CALLS if name.endswith(("Arc", "Rect", "gle"))])
@given(st.tuples(*[near] * 6), st.booleans())
def test_a_shape_is_the_same_cached_or_drawn_by_spans(name, numbers, dotted):
    cached = paint(name, numbers, dotted)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(painter, "_CACHED_SHAPE_SIDE", 0)
        assert paint(name, numbers, dotted) == cached


# Each of Sprite's transforms: whether it mirrors first, then its clockwise quarter turns.
TRANSFORMS = {
    0: (0, 0),
    5: (0, 1),
    3: (0, 2),
    6: (0, 3),
    2: (1, 0),
    7: (1, 1),
    1: (1, 2),
    4: (1, 3),
}


def turned(image, transform):
    return Image.createImage(image, 0, 0, image.getWidth(), image.getHeight(), transform)


def test_the_eight_transforms_compose():
    by_parts = {parts: transform for transform, parts in TRANSFORMS.items()}
    assert len({tuple(argb(turned(SOURCE, transform))) for transform in TRANSFORMS}) == 8
    for first, second in itertools.product(TRANSFORMS, repeat=2):
        (mirror1, turns1), (mirror2, turns2) = TRANSFORMS[first], TRANSFORMS[second]
        both = by_parts[mirror1 ^ mirror2, (turns2 + (-turns1 if mirror2 else turns1)) % 4]
        assert argb(turned(turned(SOURCE, first), second)) == argb(turned(SOURCE, both))


@contextlib.contextmanager
def at_most(lines):
    """Fail as soon as more lines of Python than this have run."""
    count, previous = itertools.count(), sys.gettrace()

    def trace(frame, event, arg):
        assert next(count) < lines, "too much work for this clip"
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(previous)


# Enough for the largest cached shape or stepped curve. A huge one would need billions.
BUDGET = 60_000

RAW = {
    "drawRegion": lambda n: (SOURCE, *n[:4], n[4] % 8, *n[5:7], 0),
    "drawRGB": lambda n: (VALUES, n[0] % 3, n[1] % 2 * n[1], *n[2:6], True),
    "copyArea": lambda n: (*n[:6], 0),
    "drawArc": lambda n: n[:6],
    "fillArc": lambda n: n[:6],
}


@every_call
@given(st.tuples(*[any_int] * 7), st.booleans(), st.booleans(), st.tuples(*[any_int] * 4))
def test_any_32_bit_arguments_cost_work_in_proportion_to_the_clip(name, n, dotted, centred, clip):
    if centred:
        n = (8 - abs(n[2]) // 2, 8 - abs(n[3]) // 2, abs(n[2] + 1) - 1, abs(n[3] + 1) - 1, *n[4:])
    args = RAW[name](n) if name in RAW else CALLS[name](lambda x, y: (x, y), *n[:6])
    _, g = canvas(SIDE, SIDE)
    g.drawString("Wg", 0, 0, 0)  # loads the font outside the count
    g.setStrokeStyle(dotted)
    refusals = (errors.IllegalArgumentException, errors.ArrayIndexOutOfBoundsException)
    for _ in range(2):
        with contextlib.suppress(*refusals if name in list(RAW)[:3] else ()), at_most(BUDGET):
            getattr(g, name)(*args)
        g.setClip(*clip)
