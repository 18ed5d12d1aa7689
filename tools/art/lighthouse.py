"""Builds the model and the icon of the lighthouse sample. Run `python -m tools.art.lighthouse`."""

import math
import random

from midp.m3g import AnimationTrack, CompositingMode, Light, PolygonMode
from sample_midlets.lighthouse import model
from tools import m3g_file as file
from tools.art import lighthouse_sky as sky
from tools.art.lighthouse_shapes import (
    MOTION,
    Face,
    Point,
    box,
    buffer,
    corners,
    cycle,
    faceted,
    lathe,
    mesh,
    mix,
    normal,
    placed,
    polar,
    polygon,
    ring,
    scaled,
    skin,
    spin,
    sway,
    track,
    triangles,
)
from tools.art.pixels import SAMPLES, Picture, grid, save

AUTHOR = "The pymidp developers"
X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)
WHITE, RED, SLATE, WOOD, SAND = 0xFCF8F0, 0xE8483C, 0x384058, 0xA87048, 0xF8E0A0
TOWER = (0.55, 1.5, -0.3)
LAMP = (TOWER[0], TOWER[1] + 3.35, TOWER[2])
COTTAGE, COTTAGE_TURN = (-1.05, 1.2, 0.75), 22

PAINT = file.Material(vertex_colours=True)
SOLID = file.Appearance(layer=sky.LAND, material=PAINT, fog=sky.FOG)
THIN = file.Appearance(
    layer=sky.LAND,
    material=file.Material(
        vertex_colours=True,
        tracks=[
            sky.tint(0x404040, 0x383030, 0x101828, 0x303030, target=AnimationTrack.EMISSIVE_COLOR)
        ],
    ),
    polygons=file.PolygonMode(culling=PolygonMode.CULL_NONE, two_sided=True),
    fog=sky.FOG,
)

ICON = """
    ssssssssssssssss
    sssssssrrsssssss
    yysssrrrrrrsssyy
    yyyyysdYYdsyyyyy
    yyyyyydYYdyyyyyy
    yysssddddddsssyy
    sssssswwwWssssss
    ssssssrrrRssssss
    ssssssrrrRssssss
    ssssswwwwwWsssss
    ssssswwwwwWsssss
    bbbbbrrrrrRbbbbb
    bbbggrrrrrRggbbb
    bbggggggggggggbb
    bfkkkkkkkkkkkkfb
    bbffbbffffbbffbb
"""
INK = {"s": 0x203470, "b": 0x2878C0, "f": 0xB0E0F8, "g": 0x68B848, "k": 0x887C80, "d": SLATE}
INK |= {"r": RED, "R": 0xB03030, "w": WHITE, "W": 0xC0C0D0, "y": 0xC8B870, "Y": 0xFFF0A0}


def shore(degrees: float) -> float:
    """How far the island reaches in a direction, where 1 is its average."""
    turn = math.radians(degrees)
    return 1 + 0.1 * math.sin(2 * turn + 4.6) + 0.06 * math.sin(3 * turn + 1)


def ground() -> list[Face]:
    """A beach, cliffs and a grassy top. Steep faces are bare rock."""
    chance, sides, rings = random.Random(4), 13, []
    contours = (3.5, -0.2), (2.75, 0.22), (2.45, 0.95), (1.9, 1.25), (0.9, 1.55)
    vary = chance.uniform
    for at, (radius, y) in enumerate(contours):
        turns = [360 * (side - at / 2 + vary(-0.15, 0.15)) / sides for side in range(sides)]
        rings.append(
            [polar(radius * shore(to) * vary(0.95, 1.05), to, y * vary(0.85, 1.12)) for to in turns]
        )
    faces = []
    # Until it is chosen, a face's colour is the number of its band.
    for face in skin([*rings, [(0.3, 1.6, -0.2)] * sides], lambda band, side: band):
        if face.colour == 0:
            shades = SAND, 0xE8C888
        elif face.colour == 1 or normal(face.corners)[1] < 0.6:
            shades = 0xB8A090, 0x887C88
        else:
            shades = 0x90D050, 0x58B048
        faces.append(Face(face.corners, mix(*shades, chance.random())))
    return faces


def tower() -> list[Face]:
    stripes = [(0.62 - 0.05 * at, 0.25 + 0.52 * at, (WHITE, RED)[at % 2]) for at in range(5)]
    gallery = (0.38, 2.8, SLATE), (0.62, 2.95, SLATE), (0.62, 3.08, 0x586078), (0.3, 3.08, 0)
    roof = (0.5, 3.6, RED), (0, 4.1, 0)
    faces = lathe(8, (0.72, -0.3, 0xA8A0A8), *stripes, *gallery, start=22.5) + lathe(8, *roof)
    faces += polygon(SLATE, *reversed(ring(0.5, 3.6, 8)))
    faces += polygon(
        0x684030, (-0.14, 0.1, 0.62), (0.14, 0.1, 0.62), (0.14, 0.62, 0.56), (-0.14, 0.62, 0.56)
    )
    return placed(faces, TOWER)


def cottage() -> list[Face]:
    faces = box(1.3, 0.8, 0.9, WHITE, top=False)
    for turn in 0, 180:
        side = polygon(
            0xE06840, (-0.76, 0.72, 0.58), (0.76, 0.72, 0.58), (0.76, 1.3, 0), (-0.76, 1.3, 0)
        )
        side += [Face(face.corners[::-1], 0x783828) for face in side]  # Under the eaves.
        side += polygon(WHITE, (0.65, 0.8, 0.45), (0.65, 0.8, -0.45), (0.65, 1.28, 0))
        faces += placed(side, (0, 0, 0), turn)
    faces += polygon(0x3870A8, *pane(0.3, 0.34, 0.455, 0.13, 0.26))
    faces += placed(box(0.2, 0.5, 0.2, 0xB8A090), (-0.35, 1.0, 0))
    return placed(faces, COTTAGE, COTTAGE_TURN)


def pane(x: float, y: float, z: float, half_width: float, half_height: float) -> list[Point]:
    """The corners of a rectangle that faces the camera."""
    signs = (-1, -1), (1, -1), (1, 1), (-1, 1)
    return [(x + across * half_width, y + up * half_height, z) for across, up in signs]


def windows() -> file.Mesh:
    """The lantern and the windows, which no light shades. They are dark glass until dusk."""
    house = polygon(0, *pane(-0.25, 0.45, 0.46, 0.16, 0.12))
    house += placed(house, (0, 0, 0), 180) + placed(
        polygon(0, *pane(0, 0.5, 0.66, 0.14, 0.13)), (0, 0, 0), -90
    )
    lantern = lathe(6, (0.32, 3.08, 0), (0.32, 3.6, 0))
    for y, z in (1.55, 0.48), (2.55, 0.39):
        lantern += polygon(0, *pane(0, y, z, 0.07, 0.12))
    faces = placed(house, COTTAGE, COTTAGE_TURN) + placed(lantern, TOWER)
    vertices = buffer(corners(faces), tracks=[sky.tint(0x68A8D0, 0xFFD878, 0xFFF0A0, 0xD8B890)])
    return file.Mesh(
        vertices=vertices, submeshes=[(triangles(len(faces)), file.Appearance(layer=sky.LAND))]
    )


def scenery() -> list[Face]:
    """Pines, rocks and a jetty."""
    pine = lathe(3, (0.09, -0.3, 0x785038), (0.07, 0.3, 0))
    pine += lathe(5, (0.46, 0.2, 0x288858), (0, 1.0, 0)) + lathe(
        5, (0.33, 0.65, 0x40A860), (0, 1.4, 0), start=36
    )
    faces = []
    for radius, turn, size in (2.05, 72, 0.8), (2.2, 108, 1.1), (1.9, 232, 1.25), (1.7, 190, 0.9):
        faces += placed(pine, polar(radius, turn, 1.1), turn, size)
    rock = lathe(5, (0.6, -0.3, 0x887C88), (0.42, 0.45, 0xB0A0A0), (0, 0.7, 0))
    for radius, turn, size in (4.0, 48, 0.8), (4.5, 57, 0.42), (4.4, 240, 1.2), (3.9, 150, 0.7):
        faces += placed(rock, polar(radius, turn), turn, size)
    jetty = placed(box(0.55, 0.08, 1.7, WOOD), (0, 0.26, 0))
    for x in -0.3, 0.3:
        jetty += placed(lathe(3, (0.07, -0.3, 0x785038), (0.07, 0.55, 0)), (x, 0, 0.75))
    return faces + placed(jetty, polar(3.3, -24), -24)


def sea() -> file.MorphingMesh:
    """Rings of facets. Two targets a quarter of a wave apart, mixed in turn, make waves travel."""
    chance, sides = random.Random(2), 18
    radii = (sky.RADIUS + 4, 26, 15, 10.5, 7.8, 5.8, 4.3, 2.6)
    colours = (0x1060B8, 0x1064C0, 0x106CC8, 0x1074CC, 0x1484D4, 0x209CD8, 0x40C8D8)
    rings = [
        [
            polar(
                radius * chance.uniform(0.95, 1.05),
                360 * (side - at / 2 + chance.uniform(-0.15, 0.15)) / sides,
            )
            for side in range(sides)
        ]
        for at, radius in enumerate(radii)
    ]
    flat = [
        Face(face.corners, mix(face.colour, 0x60D0F0, chance.uniform(0, 0.17)))
        for face in skin(rings, lambda band, side: colours[band])
    ]

    def waves(phase: float) -> file.VertexBuffer:
        def lifted(x: float, y: float, z: float) -> Point:
            distance = math.hypot(x, z)
            height = min(0.034 * distance, 0.4) if distance < 40 else 0
            return x, height * math.sin(1.1 * x + 0.9 * z + phase), z

        faces = [Face(tuple(lifted(*each) for each in face.corners), 0) for face in flat]
        return faceted(faces, coloured=False)

    shine = sky.tint(0x182028, 0x603018, 0x101828, 0x483830, target=AnimationTrack.SPECULAR_COLOR)
    # Orange light on blue water would be a muddy green, so the sea adds the sky's own colour.
    blush = sky.tint(0, 0x240018, 0, 0x180808, target=AnimationTrack.EMISSIVE_COLOR)
    water = file.Material(vertex_colours=True, shininess=6, tracks=[shine, blush])
    weights = [(0.8, 0), (0, 0.8), (-0.8, 0), (0, -0.8)]
    return file.MorphingMesh(
        vertices=faceted(flat),
        submeshes=[
            (triangles(len(flat)), file.Appearance(layer=sky.SEA, material=water, fog=sky.FOG))
        ],
        targets=[(waves(0), 0), (waves(math.pi / 2), 0)],
        tracks=[cycle(AnimationTrack.MORPH_WEIGHTS, 4400, weights)],
    )


def ripple(
    outline: list[Point],
    inner: float,
    period: int,
    start: int,
    growth: tuple[float, float],
    length: int,
) -> file.Mesh:
    """A ring of foam that spreads and fades for `length` ms, from `start` in each `period`."""
    points = [
        (x * share, y, z * share) for x, y, z in [*outline, outline[0]] for share in (inner, 1)
    ]
    vertices = buffer(points, tracks=[sky.tint(0xFFFFFF, 0xFFC8B0, 0x6080C0, 0xFFE8E0)])
    sizes = {start + at * length: [size, 1, size] for at, size in enumerate(growth)}
    alphas = {start: [0.0], start + length // 6: [0.8], start + length: [0.0]}
    return file.Mesh(
        vertices=vertices,
        submeshes=[
            (
                file.TriangleStripArray(lengths=[len(points)]),
                sky.blended(CompositingMode.ALPHA, sky.FOAM),
            )
        ],
        tracks=[
            track(MOTION, AnimationTrack.SCALE, period, sizes),
            track(MOTION, AnimationTrack.ALPHA, period, alphas),
        ],
    )


def surf() -> file.Mesh:
    outline = [polar(3.4 * shore(turn), turn, 0.11) for turn in range(0, 360, 24)]
    return ripple(outline, 0.9, 3300, 0, (0.93, 1.22), 3300)


def boat() -> file.Group:
    """A yacht, with its bow towards +X, that sails around the island."""
    deck: list[Point] = [
        (-0.6, 0.24, 0.2),
        (0.1, 0.24, 0.28),
        (0.8, 0.32, 0),
        (0.1, 0.24, -0.28),
        (-0.6, 0.24, -0.2),
    ]
    keel = [(x * 0.7, -0.2, z * 0.4) for x, _, z in deck]
    faces = skin([keel, deck], lambda band, side: RED) + polygon(0xE8C088, *deck)
    faces += polygon(WHITE, (-0.6, 0.4, 0.12), (0.08, 0.36, 0), (0.08, 1.65, 0))
    faces += polygon(0xFFC840, (0.15, 0.38, 0.14), (0.78, 0.36, 0), (0.13, 1.45, 0))
    faces += polygon(RED, (0.08, 1.62, 0), (0.08, 1.8, 0), (-0.25, 1.71, 0))
    hull = mesh(
        faces, THIN, translation=(0, 0.05, 7.6), scale=(0.85, 0.85, 0.85), tracks=[sway(8, X, 2900)]
    )
    return file.Group(children=[hull], tracks=[spin(Y, 52_000, 128)])


def dolphin() -> file.Group:
    """A skinned dolphin on the rim of a wheel, of which only the top is out of the water."""
    back, belly = 0x88A8D0, 0xE8F0F8
    profile = (
        (0, -0.72),
        (0.06, -0.6),
        (0.16, -0.2),
        (0.2, 0.2),
        (0.14, 0.52),
        (0.05, 0.62),
        (0, 0.8),
    )
    upright = skin(
        [ring(radius, x, 5, 36) for radius, x in profile],
        lambda band, side: belly if side == 0 else back,
    )
    faces = [Face(tuple((y, -z, -x) for x, y, z in face.corners), face.colour) for face in upright]
    faces += polygon(back, (0.2, 0.17, 0), (-0.22, 0.45, 0), (-0.15, 0.13, 0))
    for z in 1, -1:
        faces += polygon(back, (-0.58, 0, 0), (-0.95, 0.05 * z, 0.3 * z), (-0.8, 0, 0))
        faces += polygon(
            back, (0.35, -0.08, 0.13 * z), (0.02, -0.3, 0.36 * z), (0.12, -0.1, 0.14 * z)
        )
    tail = file.Group(translation=(-0.45, 0, 0), tracks=[sway(24, Z, 700, 150)])
    waist = file.Group(
        children=[tail],
        tracks=[
            cycle(
                AnimationTrack.ORIENTATION,
                700,
                [(0, 0, z, (1 - z * z) ** 0.5) for z in (0.14, 0.22, 0.14, 0.06)],
            )
        ],
    )
    bones = [
        (tail if x < -0.55 else waist, at, 1, 1)
        for at, (x, _, _) in enumerate(corners(faces))
        if x < -0.1
    ]
    body = file.SkinnedMesh(
        vertices=faceted(faces),
        submeshes=[(triangles(len(faces)), THIN)],
        skeleton=file.Group(children=[waist]),
        bones=bones,
        translation=(0, 2.0, 0),
    )
    period = 5200
    wheel = file.Group(
        children=[body], translation=(0, -1.15, 0), tracks=[spin((0, 0, -1), period, -120)]
    )
    splashes = [
        file.Group(
            children=[ripple(ring(0.6, 0.22, 8), 0.7, period, start, (0.3, 1.5), 1300)],
            translation=(x, 0, 0),
        )
        for x, start in ((-1.6, 750), (1.6, 2400))
    ]
    return file.Group(
        children=[wheel, *splashes],
        translation=polar(5.4, 7),
        scale=(0.8, 0.8, 0.8),
        orientation=(12, *Y),
    )


def gull(radius: float, height: float, period: int, start: float) -> file.Group:
    """A bird that circles the tower, and morphs between its wings being up and down."""

    def pose(lift: float) -> list[Face]:
        faces = polygon(WHITE, (0.24, 0, 0), (0, 0.06, 0), (-0.24, 0.02, 0), (0, -0.06, 0))
        for z in 1, -1:
            elbow = (0.12, 0.07 + 0.1 * lift, 0.24 * z), (-0.07, 0.04 + 0.1 * lift, 0.24 * z)
            faces += polygon(WHITE, (0.1, 0, 0), *elbow, (-0.1, 0, 0))
            faces += polygon(0xB8C0D0, *elbow, (-0.1, 0.02 + 0.3 * lift, 0.55 * z))
        return faces

    bird = file.MorphingMesh(
        vertices=faceted(pose(0)),
        submeshes=[(triangles(len(pose(0))), THIN)],
        targets=[(faceted(pose(1), coloured=False), 0)],
        translation=(0, 0, radius),
        orientation=(30, *X),
        scale=(1.25, 1.25, 1.25),
        tracks=[cycle(AnimationTrack.MORPH_WEIGHTS, period // 14, [[0], [1], [0], [-0.8]])],
    )
    return file.Group(
        children=[bird], translation=(TOWER[0], height, TOWER[2]), tracks=[spin(Y, period, start)]
    )


def beacon() -> file.Group:
    """Two turning beams, the lamp's halo, and the light that it throws."""
    rim = [
        (0.0, 0.09 * math.cos(turn), 0.09 * math.sin(turn))
        for turn in (at * math.pi / 3 for at in range(7))
    ]
    points = [each for _, y, z in rim for each in ((0.3, y * 1.6, z * 1.6), (6.5, y * 8, z * 8))]
    colours = scaled([(255, 236, 160, 130), (255, 236, 160, 0)] * len(rim), 1, size=1)
    vertices = buffer(points, colours=colours)
    cone = [
        (
            file.TriangleStripArray(lengths=[len(points)]),
            sky.blended(CompositingMode.ALPHA_ADD, sky.BEAMS),
        )
    ]
    beams = [
        file.Mesh(vertices=vertices, submeshes=cone, orientation=(turn, *Y)) for turn in (0, 180)
    ]
    halo = sky.glow(0xFFD878, 0, sky.HALO, scale=(2.8, 2.8, 2.8))
    turning = file.Group(children=beams, tracks=[spin(Y, 9000)])
    return file.Group(children=[turning, halo], translation=LAMP, tracks=sky.fade(0, 0, 1, 0))


def porch_light() -> file.Light:
    glow = sky.daily(AnimationTrack.INTENSITY, [0], [0.3], [1.5], [0])
    return file.Light(
        mode=Light.OMNI,
        colour=0xFFB050,
        attenuation=(0.6, 0, 0.7),
        translation=(-0.3, 2.2, 1.9),
        tracks=[glow],
    )


def world() -> file.World:
    camera = file.Camera(translation=(0, 0, 13))
    arm = file.Group(children=[camera], translation=(0, 2.1, 0), orientation=(-9, *X))
    children = [
        file.Group(user_id=model.ORBIT, children=[arm]),
        *sky.sky(),
        mesh(ground() + tower() + cottage() + scenery(), SOLID),
        windows(),
        sea(),
        surf(),
        boat(),
        dolphin(),
        gull(2.1, 4.6, 11_000, -70),
        gull(2.9, 5.5, 14_000, 110),
        beacon(),
        porch_light(),
    ]
    return file.World(children=children, camera=camera, background=sky.background())


def pictures() -> dict[str, Picture]:
    return {"icon": grid(ICON, INK)}


if __name__ == "__main__":
    save("lighthouse", pictures())
    scene = file.write(world(), compress=True, author=AUTHOR)
    (SAMPLES / "lighthouse" / "island.m3g").write_bytes(scene)
