"""Figures and actions, against the MBAC description and the makers' BAC and TRA specifications."""

import pickle

import pytest

from midp.lang import IllegalArgumentException, IllegalStateException, NullPointerException
from midp.micro3d import ActionTable, Figure, Light, Texture, Vector3D
from tests.midp.micro3d import files
from tests.midp.micro3d.files import IDENTITY, STILL, Face, action, keys, mbac, mtra, shorts, track
from tests.midp.micro3d.helpers import (
    BLUE,
    GREEN,
    QUADS,
    QUARTERS,
    RED,
    WHITE,
    YELLOW,
    Stage,
    about,
    filled,
    plain_texture,
    quarters,
    rectangle,
)

FRONT, BACK = (0, 1, 2, 3), (1, 0, 3, 2)
TEXELS = ((0, 0), (2, 0), (0, 2), (2, 2))
FRAME = 65536


def square(left=0, top=0, z=0):
    return [(left + x, top + y, z) for y in (0, 4) for x in (0, 4)]


def row_of_squares(*faces):
    """A figure with a square for each face, four pixels apart."""
    vertices = [vertex for at in range(len(faces)) for vertex in square(4 * at)]
    placed = [f._replace(vertices=[4 * at + v for v in f.vertices]) for at, f in enumerate(faces)]
    return Figure(mbac(vertices, placed))


def row(*colours):
    squares = (filled(4 * at, 0, 4 * at + 4, 4, c) for at, c in enumerate(colours) if c)
    return {point: colour for each in squares for point, colour in each.items()}


def drawn(figure):
    return Stage().figure(figure).flushed()


@pytest.mark.parametrize(
    ("version", "encodings"),
    [
        (3, (1, 0, 1)),
        (4, (1, 1, 1)),
        (4, (2, 2, 2)),
        (5, (2, 1, 2)),
        (5, (1, 2, 3)),
        (5, (2, 0, 3)),
    ],
)
def test_each_encoding_draws_the_same(version, encodings):
    faces = [Face(FRONT, texels=TEXELS), Face((12, 13, 14), texels=TEXELS[:3])]
    both = files.KEYED | files.TWO_SIDED
    faces += [Face((5, 4, 7, 6), texels=TEXELS, flags=both), Face((9, 8, 11, 10), texels=TEXELS)]
    vertices = [*square(), *square(4), *square(8), (12, 0, 0), (14, 0, 0), (12, 1, 0)]
    normals = [(0, 0, -1)] * 15 if encodings[1] else None
    figure = Figure(mbac(vertices, faces, normals, None, version, encodings))
    figure.setTexture(Texture(QUARTERS, True))
    mirrored = quarters(4, 0, 2, (GREEN, None, YELLOW, BLUE))
    assert drawn(figure) == quarters(0, 0, 2) | mirrored | {(12, 0): BLUE}


@pytest.mark.parametrize("distance", [100, 500, 4000, 32000])
def test_packed_vertices_of_each_width_in_several_blocks(distance):
    vertices = [(0, 0, 0)] * 66 + square(-distance, distance)
    stage = Stage()
    stage.layout.setCenter(distance, -distance)
    stage.figure(Figure(mbac(vertices, [Face((66, 67, 68, 69), RED)])))
    assert stage.flushed() == row(RED)


@pytest.mark.parametrize("encoding", [1, 2])
@pytest.mark.parametrize("normal", [*files.AXES, (0.5, -0.5, 0.707), (-0.25, 0, -0.968)])
def test_normals(normal, encoding):
    faces = [Face(FRONT, WHITE, flags=files.LIT)]
    stage = Stage()
    stage.effect.setLight(Light(Vector3D(*(-1000 * each for each in normal)), 2048, 1024))
    stage.figure(Figure(mbac(square(), faces, [normal] * 4, encodings=(2, encoding, 3))))
    assert stage.channels() == about(192, 192, 192)


@pytest.mark.parametrize(
    ("flags", "colour"),
    [
        (0, (255, 0, 0)),
        (files.HALF, (194, 65, 66)),
        (files.ADD, (255, 130, 132)),
        (files.SUB, (0, 130, 132)),
        (files.LIT, (64, 0, 0)),
        (files.SHINY, (255, 0, 255)),
    ],
)
def test_a_polygons_flags(flags, colour):
    for face in Face(FRONT, RED, flags=flags), Face(FRONT, texels=TEXELS, flags=flags):
        figure, stage = Figure(mbac(square(), [face], [(0, 0, -1)] * 4)), Stage(background=0x848284)
        figure.setTexture(plain_texture(RED))
        stage.effect.setLight(Light(Vector3D(0, 0, 1), 1024, 0))
        stage.effect.setSphereTexture(plain_texture(BLUE, False))
        assert stage.figure(figure).channels() == about(*colour)


def test_only_clockwise_or_two_sided_polygons_show():
    faces = Face(FRONT, RED), Face(BACK, GREEN), Face(BACK, BLUE, flags=files.TWO_SIDED)
    assert drawn(row_of_squares(*faces)) == row(RED, None, BLUE)
    assert drawn(row_of_squares(faces[1])) == drawn(Figure(mbac([], []))) == {}


def test_figures_sort_with_primitives_and_draw_figure_flushes():
    stage = Stage().add(QUADS, rectangle(0, 0, 8, 4, 5), [BLUE])
    faces = [Face(FRONT, RED), Face((4, 5, 6, 7), GREEN)]
    figure = Figure(mbac(square(-1, z=4) + square(3, z=6), faces))
    stage.g3d.drawFigure(figure, 1, 0, stage.layout, stage.effect)
    assert stage.shown() == row(RED, BLUE)


def test_patterns_add_to_the_common_set():
    faces = [Face(FRONT, c, pattern=n) for c, n in ((RED, 0), (GREEN, 1), (BLUE, 2), (WHITE, 32))]
    figure = row_of_squares(*faces)
    assert (figure.getNumPattern(), drawn(figure)) == (33, row(RED))
    figure.setPattern(1 << 1)
    assert drawn(figure) == row(RED, None, BLUE)
    figure.setPattern(-(2**31) | 1)
    assert drawn(figure) == row(RED, GREEN, None, WHITE)


def test_an_actions_key_has_bit_n_for_pattern_n():
    faces = [Face(FRONT, c, pattern=n) for c, n in ((RED, 0), (GREEN, 1), (BLUE, 2), (WHITE, 31))]
    figure = row_of_squares(*faces)
    table = ActionTable(mtra(1, action(20, [STILL], [(0, 1 << 1), (10, 1 << 2 | 1 << 31)])))
    figure.setPosture(table, 0, 10 * FRAME - 1)
    assert drawn(figure) == row(RED, GREEN)
    figure.setPosture(table, 0, 10 * FRAME)
    assert drawn(figure) == row(RED, None, BLUE, WHITE)


def test_a_model_of_several_textures_takes_them_in_order():
    places = (0, 1), (1, 0), (0, 0), (1, 1)
    figure = row_of_squares(*(Face(FRONT, None, TEXELS, 0, t, pattern) for pattern, t in places))
    figure.setTexture([plain_texture(RED), plain_texture(GREEN)])
    figure.setPattern(1)
    assert drawn(figure) == row(GREEN, RED, RED, GREEN)


def test_a_model_of_one_texture_uses_the_selected_one():
    figure = row_of_squares(Face(FRONT, texels=TEXELS))
    assert (figure.getNumTextures(), figure.getTexture()) == (0, None)
    figure.setTexture(textures := [plain_texture(RED), plain_texture(GREEN)])
    figure.selectTexture(1)
    assert (figure.getNumTextures(), figure.getTexture()) == (2, textures[1])
    assert drawn(figure) == row(GREEN)
    figure.setTexture(textures[0])
    assert (figure.getNumTextures(), figure.getTexture()) == (1, textures[0])
    textures[0].dispose()
    assert drawn(figure) == {}


def test_a_figure_with_no_texture_uses_the_last_one_as_the_tutorials_background_does():
    first, second = (row_of_squares(Face(FRONT, texels=TEXELS)) for _ in range(2))
    first.setTexture(plain_texture(RED))
    stage = Stage().figure(first)
    stage.layout.setCenter(4, 0)
    assert stage.figure(second).flushed() == row(RED, RED)


def posed(point, tracks, frame=0, bones=None, version=5):
    """Where an action takes a vertex of the last bone."""
    figure = Figure(mbac([point], [], bones=bones))
    table = mtra(len(tracks), action(11, tracks, () if version == 5 else None), version=version)
    figure.setPosture(ActionTable(table), 0, int(frame * FRAME))
    return pytest.approx(figure._midp.vertices[:, 0].tolist(), abs=0.05)


UPRIGHT, UNROLLED = keys((0, 0, 0, 4096)), keys((0, 0))


@pytest.mark.parametrize("version", [4, 5])
@pytest.mark.parametrize(
    ("own", "result"),
    [
        (STILL, [10, 20, 30]),
        (track(0, shorts(8192, 0, 0, 1, 0, 0, 4096, 2, 0, -4096, 0, 3)), [21, 32, -17]),
        # Scaled to (20, 20, 15), rolled to (-20, 20, 15), turned to (15, 20, 20), and moved.
        (
            track(2, *map(keys, [(0, 1, 2, 3), (0, 8192, 4096, 2048), (0, 9, 0, 0), (0, 1024)])),
            [16, 22, 23],
        ),
        (track(3, shorts(1, 2, 3), UPRIGHT, shorts(2048)), [-9, -18, 33]),
        (track(4, UPRIGHT, keys((0, -1024))), [20, -10, 30]),
        (track(5, keys((0, 0, 0, -4096))), [10, -20, -30]),
        (track(6, keys((0, -1, -2, -3)), UPRIGHT, UNROLLED), [9, 18, 27]),
    ],
)
def test_each_kind_of_track(own, result, version):
    assert posed((10, 20, 30), [own], version=version) == result


def test_the_tra_specifications_second_sample_turns_about_y_and_then_z():
    aim = keys((0, 0, 0, 4096), (5, 2048, 2048, 2896), (10, 0, 4096, 0))
    tracks = [track(4, aim, keys((0, 0), (10, 1024)))]
    assert posed((100, 0, 0), tracks, 5) == [50, 50, -70.71]
    assert posed((0, 100, 0), tracks, 5) == [-70.71, 70.71, 0]
    assert posed((10, 20, 30), tracks, 10) == [-20, 30, -10]


@pytest.mark.parametrize(("frame", "x"), [(-1, 0), (0.5, 10), (2, 40), (6, 20), (10, 0), (999, 0)])
def test_values_go_straight_from_key_to_key(frame, x):
    moves = keys((0, 0, 0, 0), (2, 40, 0, 0), (10, 0, 0, 0))
    assert posed((0, 0, 0), [track(6, moves, UPRIGHT, UNROLLED)], frame) == [x, 0, 0]


def test_a_bone_moves_in_its_own_space_and_follows_its_parent():
    turned = (0, -4096, 0, 100, 4096, 0, 0, 0, 0, 0, 4096, 0)
    bones = [(0, -1, turned), (0, 0, turned), (1, 0, (*IDENTITY[:3], 10, *IDENTITY[4:]))]
    move = track(6, keys((0, 5, 0, 0)), UPRIGHT, UNROLLED)
    assert posed((1, 0, 0), [STILL] * 3, bones=bones) == [100, 11, 0]
    assert posed((1, 0, 0), [STILL, move, STILL], bones=bones) == [100, 11, 0]
    assert posed((1, 0, 0), [move], bones=bones) == [100, 16, 0]


def test_a_figure_is_drawn_as_it_was_posed_at_the_call_and_survives_pickling():
    moves = track(6, keys((0, 0, 0, 0), (2, 8, 0, 0)), UPRIGHT, UNROLLED)
    figure = row_of_squares(Face(FRONT, texels=TEXELS))
    figure.setTexture(plain_texture(RED))
    table = ActionTable(mtra(1, action(7, [STILL]), action(2, [moves])))
    figure, table = pickle.loads(pickle.dumps((figure, table)))
    assert (table.getNumActions(), table.getNumAction()) == (2, 2)
    assert (table.getNumFrames(0), table.getNumFrame(1)) == (7 * FRAME, 2 * FRAME)
    stage = Stage().figure(figure)
    figure.setPosture(table, 1, 2 * FRAME)
    assert stage.figure(figure).flushed() == row(RED, None, RED)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda figure, table: figure.setPosture(None, 0, 0), NullPointerException),
        (lambda figure, table: figure.setPosture(table, 1, 0), IllegalArgumentException),
        (lambda figure, table: table.getNumFrames(-1), IllegalArgumentException),
        (lambda figure, table: figure.setTexture(None), NullPointerException),
        (lambda figure, table: figure.setTexture([None]), NullPointerException),
        (lambda figure, table: figure.setTexture([]), IllegalArgumentException),
        (
            lambda figure, table: figure.setTexture(plain_texture(0, False)),
            IllegalArgumentException,
        ),
        (lambda figure, table: figure.selectTexture(0), IllegalArgumentException),
        (lambda figure, table: drawn(None), NullPointerException),
        (lambda figure, table: figure.dispose() or drawn(figure), IllegalStateException),
        (lambda figure, table: table.dispose() or table.getNumActions(), IllegalStateException),
    ],
)
def test_misuse(call, error):
    with pytest.raises(error):
        call(Figure(mbac([], [])), ActionTable(mtra(1, action(1, [STILL]))))
