"""The lighthouse sample's sky and light, and how they change through the day."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image, ImageDraw

from midp.m3g import (
    AnimationTrack,
    CompositingMode,
    Image2D,
    KeyframeSequence,
    Light,
    PolygonMode,
    Texture2D,
)
from sample_midlets.lighthouse import model
from tools import m3g_file as file
from tools.art.lighthouse_shapes import MOTION, Point, buffer, mix, polar, scaled, track

RADIUS = 70
"""The distance to the sky, which is a cylinder."""

SEA, STARS, SUN, CLOUDS, GLITTER, LAND, FOAM, BEAMS, HALO = range(9)
"""The layers, in the order of drawing."""

DAYLIGHT = file.AnimationController(user_id=model.DAYLIGHT, speed=0)

# From the horizon upwards, at noon, sunset, night and dawn.
GRADIENTS = (
    (0xE0F4FC, 0xA4DCFC, 0x68BCF8, 0x4098F0, 0x3080E8),
    (0xFFD880, 0xFC9868, 0xD86084, 0x80448C, 0x483478),
    (0x34508C, 0x203470, 0x142054, 0x0C143C, 0x080C2C),
    (0xFFF0C8, 0xFCC8B8, 0xD0B0D8, 0x90A0E0, 0x6888D8),
)


def daily(target: int, *values: Sequence[float]) -> file.AnimationTrack:
    """A track with one value for each of the four times of day."""
    keyframes = {at * model.PHASE: value for at, value in enumerate(values)}
    return track(DAYLIGHT, target, len(values) * model.PHASE, keyframes)


def tint(*colours: int, target: int = AnimationTrack.COLOR) -> file.AnimationTrack:
    return daily(target, *([part / 255 for part in colour.to_bytes(3)] for colour in colours))


def fade(*alphas: float) -> list[file.AnimationTrack]:
    """A node's alpha through the day. While that is 0 the node is not drawn, which saves time."""
    keyframes = {}
    for at, alpha in enumerate(alphas):
        keyframes[at * model.PHASE] = [float(alpha > 0)]
        keyframes[at * model.PHASE + 1] = [float(alpha + alphas[(at + 1) % len(alphas)] > 0)]
    step = KeyframeSequence.STEP
    shown = track(DAYLIGHT, AnimationTrack.VISIBILITY, len(alphas) * model.PHASE, keyframes, step)
    return [daily(AnimationTrack.ALPHA, *([alpha] for alpha in alphas)), shown]


FOG = file.Fog(values=(12, 62), tracks=[tint(0x78BCF0, 0xC86884, 0x182860, 0xE0C0C8)])
BOTH_SIDES = file.PolygonMode(culling=PolygonMode.CULL_NONE, perspective=True)


def blended(blending: int, layer: int, **more: Any) -> file.Appearance:
    compositing = file.CompositingMode(blending=blending, depth_write=False, threshold=1)
    return file.Appearance(layer=layer, compositing=compositing, polygons=BOTH_SIDES, **more)


def image(
    pixel_format: int, width: int, height: int, pixel: Callable[[int, int], bytes]
) -> file.Image2D:
    pixels = b"".join(pixel(x, y) for y in range(height) for x in range(width))
    return file.Image2D(format=pixel_format, size=(width, height), pixels=pixels)


def band(
    radius: float,
    heights: tuple[float, float],
    repeats: tuple[float, float],
    appearance: file.Appearance,
    colour: Sequence[file.AnimationTrack] = (),
    **more: Any,
) -> file.Mesh:
    """A cylinder around the scene, with its texture repeated so many times around and down."""
    sides, (around, down) = 12, repeats
    edges = [(side / sides, top) for side in range(sides + 1) for top in (1, 0)]
    points = [polar(radius, 360 * share, heights[top]) for share, top in edges]
    coordinates = scaled(((-around * share, down * (1 - top)) for share, top in edges), 1024)
    vertices = buffer(points, coordinates=[(coordinates, (0, 0, 0), 1 / 1024)], tracks=colour)
    strip = file.TriangleStripArray(lengths=[len(points)])
    return file.Mesh(vertices=vertices, submeshes=[(strip, appearance)], **more)


def gradient() -> file.Mesh:
    """The texture has a column for each time of day, and slides from one to the next."""

    def pixel(x: int, y: int) -> bytes:
        stop, share = divmod(min((31 - y) / 31, 0.999) ** 0.7 * 4, 1)
        return mix(GRADIENTS[x][int(stop)], GRADIENTS[x][int(stop) + 1], share).to_bytes(3)

    day = 4 * model.PHASE
    slide = {0: (0.125, 0, 0), day: (1.125, 0, 0)}
    texture = file.Texture2D(
        image=image(Image2D.RGB, 4, 32, pixel),
        wrapping=(Texture2D.WRAP_REPEAT, Texture2D.WRAP_CLAMP),
        image_filter=Texture2D.FILTER_LINEAR,
        tracks=[track(DAYLIGHT, AnimationTrack.TRANSLATION, day, slide)],
    )
    appearance = file.Appearance(polygons=BOTH_SIDES, textures=[texture])
    return band(RADIUS, (-1, 36), (0, 1), appearance)


def stars() -> file.Mesh:
    chance = random.Random(3)
    lit = {
        (chance.randrange(128), chance.randrange(128)): chance.choice((70, 110, 160, 255))
        for _ in range(70)
    }
    picture = image(
        Image2D.ALPHA, 128, 128, lambda x, y: bytes([lit.get((x, y), 0) * min(128 - y, 40) // 40])
    )
    appearance = blended(CompositingMode.ALPHA, STARS, textures=[file.Texture2D(image=picture)])
    return band(RADIUS - 1, (3, 40), (11, 1), appearance, tracks=fade(0, 0, 1, 0))


def clouds() -> file.Mesh:
    """Flat-bottomed heaps of discs, lighter on top, that get smaller towards the horizon."""
    chance, picture = random.Random(8), Image.new("LA", (256, 64), (255, 0))
    for x, base, width, alpha in (
        (20, 24, 58, 245), (150, 33, 46, 235), (92, 47, 34, 200), (205, 52, 40, 170),
        (14, 58, 44, 150), (122, 61, 40, 130),
    ):  # fmt: skip
        heap = Image.new("LA", (width + 20, base), (255, 0))
        pen = ImageDraw.Draw(heap)
        bulges = [(0.1, 0.11), (0.9, 0.09), (0.72, 0.15), (0.27, 0.17), (0.48, 0.23)]
        for share, size in bulges:
            radius = round(width * size * chance.uniform(0.9, 1.1))
            left, top = 10 + round(width * share) - radius, base - round(1.45 * radius)
            pen.ellipse((left, top, left + 2 * radius, top + 2 * radius), (232, alpha))
            pen.ellipse((left, top, left + 2 * radius - 2, top + 2 * radius - 3), (255, alpha))
        for column in range(heap.width):
            if heap.getchannel("A").getpixel((column, base - 1)):
                pen.line((column, base - 2, column, base), (220, alpha))
        picture.paste(
            heap, (x - 10, 0), heap.getchannel("A").point(lambda value: 255 * bool(value))
        )
    drift = {0: (0, 0, 0), 150_000: (1, 0, 0)}
    texture = file.Texture2D(
        image=file.Image2D(
            format=Image2D.LUMINANCE_ALPHA, size=(256, 64), pixels=picture.tobytes()
        ),
        tracks=[track(MOTION, AnimationTrack.TRANSLATION, 150_000, drift)],
    )
    appearance = blended(CompositingMode.ALPHA, CLOUDS, textures=[texture])
    colour = [tint(0xFFFFFF, 0xFFB898, 0x344478, 0xFFE8E0)]
    return band(RADIUS - 6, (1, 22), (5, 1), appearance, colour, tracks=fade(1, 1, 0, 1))


def glow(colour: int, core: float, layer: int, bite: float = 0, **more: Any) -> file.Sprite3D:
    """A disc in a halo. `core` is its share of the radius, and a `bite` makes it a crescent."""

    def pixel(x: int, y: int) -> bytes:
        dx, dy = (x - 31.5) / 32, (y - 31.5) / 32
        distance = math.hypot(dx, dy)
        solid = min(max((core - distance) * 32, 0), 1)
        if bite:
            solid *= min(max((math.hypot(dx - bite, dy + bite / 2) - core * 0.9) * 32, 0.08), 1)
        halo = max(1 - distance, 0) ** 2 * (0.35 if bite else 1)
        return bytes([round(63 * max(solid, halo)) * 4 + 3 * (solid == 1)])

    palette = b"".join(
        mix(colour, 0xFFF8D8, (at / 255) ** 3).to_bytes(3) + bytes([at]) for at in range(256)
    )
    picture = image(Image2D.RGBA, 64, 64, pixel)
    picture.palette = palette
    appearance = blended(CompositingMode.ALPHA, layer)
    return file.Sprite3D(image=picture, appearance=appearance, crop=(0, 0, 64, 64), **more)


def glitter(colour: int, degrees: float, tracks: Sequence[file.AnimationTrack]) -> file.Sprite3D:
    """The sun or moon on the water: dashes that hang from the horizon, in four frames."""
    chance, picture = random.Random(5), Image.new("L", (32, 4 * 48))
    pen = ImageDraw.Draw(picture)
    for top in range(0, picture.height, 48):
        for y in 0, 1, 2, 4, 6, 8, 11, 14, 17, 21, 25, 30, 35, 41:
            half = (10 - y / 7) * chance.uniform(0.55, 1.1)
            middle = 16 + chance.uniform(-1, 1) * (1 + y / 7)
            pen.line((round(middle - half), top + y, round(middle + half), top + y), 255 - 4 * y)
    palette = b"".join(colour.to_bytes(3) + bytes([alpha]) for alpha in range(256))
    frames = {240 * at: (0, 48 * at) for at in range(4)}
    # Without the depth test it covers the sea, and then the next layer covers it.
    compositing = file.CompositingMode(
        blending=CompositingMode.ALPHA, depth_test=False, depth_write=False, threshold=1
    )
    return file.Sprite3D(
        image=file.Image2D(
            format=Image2D.RGBA, size=picture.size, palette=palette, pixels=picture.tobytes()
        ),
        appearance=file.Appearance(layer=GLITTER, compositing=compositing),
        crop=(0, 0, 32, 48),
        translation=polar(RADIUS - 8, degrees, -7.2),
        scale=(10.5, 15, 1),
        tracks=[track(MOTION, AnimationTrack.CROP, 960, frames, KeyframeSequence.STEP), *tracks],
    )


def light_from(tracks: Sequence[file.AnimationTrack], *places: Point) -> file.Light:
    """A light that is far enough away to be nearly parallel, at each time of day's place."""
    return file.Light(mode=Light.OMNI, tracks=[*tracks, daily(AnimationTrack.TRANSLATION, *places)])


def sky() -> list[file.Node]:
    distance = RADIUS - 8
    sun_path = [
        polar(distance, turn, y) for turn, y in ((172, 46), (163, 3.5), (180, -30), (197, 6))
    ]
    moon_path = [
        polar(distance, turn, y) for turn, y in ((205, -20), (205, -9), (196, 17), (180, 44))
    ]
    return [
        gradient(),
        stars(),
        glow(
            0xFFD070,
            0.27,
            SUN,
            scale=(26, 26, 26),
            tracks=[daily(AnimationTrack.TRANSLATION, *sun_path), *fade(1, 1, 0, 1)],
        ),
        glow(
            0xA8C8FF,
            0.36,
            SUN,
            0.16,
            scale=(19, 19, 19),
            tracks=[daily(AnimationTrack.TRANSLATION, *moon_path), *fade(0, 0, 1, 0)],
        ),
        clouds(),
        glitter(0xFFE098, 163, fade(0, 1, 0, 0)),
        glitter(0xD8E4FF, 196.5, fade(0, 0, 0.55, 0.9)),
        file.Light(mode=Light.AMBIENT, tracks=[tint(0x909CB4, 0x886898, 0x404C80, 0x9488AC)]),
        light_from(
            [tint(0xA89878, 0xFFA050, 0x384868, 0xE0B088)],
            *(polar(90, turn, y) for turn, y in ((-45, 100), (72, 36), (-80, 80), (-75, 42))),
        ),
    ]


def background() -> file.Background:
    """What shows above the cylinder, on a tall screen."""
    return file.Background(tracks=[tint(*(colours[-1] for colours in GRADIENTS))])
