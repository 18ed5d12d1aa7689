"""Projection, sorting, effects and the five primitives, against the javadoc and the manual."""

import pytest

from midp.lang import (
    IllegalArgumentException,
    IllegalStateException,
    NullPointerException,
    RuntimeException,
)
from midp.lcdui.game import GameCanvas
from midp.micro3d import Effect3D, FigureLayout, Light, Texture, Vector3D
from tests.midp.micro3d.helpers import (
    BLUE,
    GREEN,
    QUADS,
    QUARTERS,
    RED,
    TEXTURED,
    WHITE,
    WHOLE,
    YELLOW,
    G,
    Stage,
    about,
    filled,
    plain_texture,
    quarters,
    rectangle,
)
from tests.midp.midlets import show

SQUARE = rectangle(0, 0, 4, 4)
LIT = QUADS | G.PATTR_LIGHTING | G.PDATA_NORMAL_PER_FACE
SPRITES = G.PRIMITVE_POINT_SPRITES | G.PDATA_POINT_SPRITE_PARAMS_PER_FACE
LINES = G.PRIMITVE_LINES | G.PDATA_COLOR_PER_COMMAND
FACING = [0, 0, -4096]


def in_perspective():
    """A right angle across 20 pixels, so a unit at a distance of 10 is a pixel."""
    stage = Stage()
    stage.layout.setCenter(10, 10)
    stage.layout.setPerspective(5, 100, 1024)
    return stage


@pytest.mark.parametrize(
    ("name", "args", "width", "height"),
    [
        ("setScale", (1024, 2048), 4, 8),
        ("setParallelSize", (80, 160), 8, 2),
        ("setPerspective", (1, 99, 1024), 5, 5),
        ("setPerspective", (16, 99, 40 * 4096, 80 * 4096), 8, 2),
    ],
)
def test_each_projection_on_a_target_of_40_by_20(name, args, width, height):
    stage = Stage(40, 20)
    stage.layout.setPerspective(1, 2, 3)
    getattr(stage.layout, name)(*args)
    stage.layout.setCenter(3, 2)
    z = 64 if len(args) == 3 else 32
    stage.add(QUADS, rectangle(0, 0, 16, 16, z), [RED])
    assert stage.flushed() == filled(3, 2, 3 + width, 2 + height)


@pytest.mark.parametrize(("z", "shows"), [(-9, 0), (0, 0), (4, 0), (5, 1), (100, 1), (101, 0)])
def test_perspective_draws_only_from_near_to_far(z, shows):
    polygon = in_perspective().add(QUADS, rectangle(-50, -50, 50, 50, z), [RED])
    point = in_perspective().add(G.PRIMITVE_POINTS, [0, 0, z], [RED])
    sprite = in_perspective()
    sprite.add(SPRITES, [0, 0, z], texels=[4, 4, 0, 0, 0, 1, 1, 3], texture=plain_texture(RED))
    assert [(10, 10) in each.flushed() for each in (polygon, point, sprite)] == [shows] * 3


def test_a_floor_that_passes_under_the_camera_is_cut_and_not_mirrored():
    floor = [-999, 10, -50, 999, 10, -50, 999, 10, 50, -999, 10, 50]
    assert in_perspective().add(QUADS, floor, [RED]).flushed() == filled(0, 12, 20, 20)


def test_polygons_are_sorted_whole_within_one_flush_and_negative_z_shows():
    stage = Stage().add(QUADS, rectangle(0, 0, 4, 4, -5), [RED])
    # Its left edge is the nearest thing, but its middle is behind the red one.
    stage.add(QUADS, [0, 0, -50, 8, 0, 60, 8, 4, 60, 0, 4, -50], [GREEN])
    assert stage.flushed() == filled(0, 0, 8, 4, GREEN) | filled(0, 0, 4, 4)
    assert stage.add(QUADS, rectangle(0, 0, 8, 4, 999), [BLUE]).flushed() == filled(
        0, 0, 8, 4, BLUE
    )


def test_at_one_distance_the_later_polygon_covers_the_earlier():
    stage = Stage().add(QUADS, SQUARE, [RED])
    stage.add(TEXTURED, SQUARE, texels=WHOLE, texture=plain_texture(GREEN))
    stage.add(QUADS, rectangle(0, 0, 4, 3) + rectangle(0, 0, 4, 2), [BLUE, YELLOW], count=2)
    expected = filled(0, 0, 4, 4, GREEN) | filled(0, 0, 4, 3, BLUE) | filled(0, 0, 4, 2, YELLOW)
    assert stage.flushed() == expected


def test_points_go_on_top_of_polygons_however_far_they_are():
    stage = Stage().add(G.PRIMITVE_POINTS, [1, 2, 500, 3, 0, 500], [GREEN, BLUE], count=2)
    stage.add(QUADS, SQUARE, [RED])
    assert stage.flushed() == filled(0, 0, 4, 4) | {(1, 2): GREEN, (3, 0): BLUE}


def test_triangles_show_from_both_sides_and_can_share_a_colour():
    halves = [0, 0, 0, 4, 0, 0, 4, 4, 0, 0, 0, 0, 0, 4, 0, 4, 4, 0]
    command = G.PRIMITVE_TRIANGLES | G.PDATA_COLOR_PER_COMMAND
    assert Stage().add(command, halves, [0xFFFF0000], count=2).flushed() == filled(0, 0, 4, 4)


@pytest.mark.parametrize(
    ("ends", "points"),
    [
        ([2, 3, 0, 6, 3, 0], filled(2, 3, 7, 4)),
        ([2, 6, 0, 2, 3, 9], filled(2, 3, 3, 7)),
        ([4, 1, 0, 1, 4, 0], [(4, 1), (3, 2), (2, 3), (1, 4)]),
        ([0, 0, 0, 3, 1, 0], [(0, 0), (1, 0), (2, 1), (3, 1)]),
        ([-(2**31), 5, 0, 2**31 - 1, 5, 0], filled(0, 5, 20, 6)),
    ],
)
def test_a_line_is_one_pixel_thick(ends, points):
    assert Stage().add(LINES, ends, [RED]).flushed() == dict.fromkeys(points, RED)


def test_a_line_is_cut_at_the_near_plane():
    stage = in_perspective().add(LINES, [2, 0, -20, 2, 0, 20], [RED])
    assert stage.flushed() == filled(11, 10, 15, 11)


def test_textures_are_measured_in_texels_and_the_key_is_the_palettes_first_colour():
    texture = Texture(QUARTERS, isForModel=True)
    assert Stage().add(TEXTURED, SQUARE, [], WHOLE, texture=texture).flushed() == quarters(0, 0, 2)
    keyed = Stage().add(TEXTURED | G.PATTR_COLORKEY, SQUARE, [], WHOLE, texture=texture)
    keyed.effect.setTransparency(False)
    assert keyed.flushed() == quarters(0, 0, 2, (None, GREEN, BLUE, YELLOW))


@pytest.mark.parametrize(
    ("flags", "side"),
    [
        (G.POINT_SPRITE_LOCAL_SIZE | G.POINT_SPRITE_PERSPECTIVE, 4),
        (G.POINT_SPRITE_LOCAL_SIZE | G.POINT_SPRITE_NO_PERS, 16),
        (G.POINT_SPRITE_PIXEL_SIZE | G.POINT_SPRITE_PERSPECTIVE, 2),
        (G.POINT_SPRITE_PIXEL_SIZE | G.POINT_SPRITE_NO_PERS, 8),
    ],
)
def test_a_sprites_size(flags, side):
    numbers, texture = [8, 8, 0, 0, 0, 2, 2, flags], Texture(QUARTERS, True)
    stage = in_perspective().add(SPRITES, [0, 0, 20], texels=numbers, texture=texture)
    assert stage.flushed() == quarters(10 - side // 2, 10 - side // 2, side // 2)


def test_sprites_turn_and_can_share_their_numbers():
    command = G.PRIMITVE_POINT_SPRITES | G.PDATA_POINT_SPRITE_PARAMS_PER_CMD
    numbers, turned = [4, 4, 1024, 0, 0, 2, 2, 0], (BLUE, RED, YELLOW, GREEN)
    stage = Stage().add(command, [2, 2, 0, 12, 2, 0], [], numbers, [], Texture(QUARTERS, True), 2)
    assert stage.flushed() == quarters(0, 0, 2, turned) | quarters(10, 0, 2, turned)


@pytest.mark.parametrize(
    ("blend", "result"),
    [
        (G.PATTR_BLEND_NORMAL, (200, 64, 0)),
        (G.PATTR_BLEND_HALF, (166, 97, 66)),
        (G.PATTR_BLEND_ADD, (255, 194, 132)),
        (G.PATTR_BLEND_SUB, (0, 66, 132)),
    ],
)
def test_blending_needs_the_effects_leave(blend, result):
    stage = Stage(background=0x848284)
    assert stage.add(QUADS | blend, SQUARE, [0xC84000]).channels() == about(*result)
    stage.effect.setTransparency(False)
    assert stage.add(QUADS | blend, SQUARE, [0xC84000]).channels() == about(200, 64, 0)


@pytest.mark.parametrize(
    ("command", "normal", "level"),
    [
        (LIT, FACING, 192),
        (LIT, [0, 3547, -2048], 128),
        (LIT, [0, 0, 4096], 64),
        (LIT & ~G.PATTR_LIGHTING, FACING, 255),
        (QUADS | G.PATTR_LIGHTING, [], 255),
    ],
)
def test_light_is_ambient_plus_parallel_times_the_cosine(command, normal, level):
    stage = Stage()
    stage.effect.setLight(Light(Vector3D(0, 0, 7), 2048, 1024))
    assert stage.add(command, SQUARE, [YELLOW], normals=normal).channels() == about(level, level, 0)


def test_normals_turn_with_the_layout_and_the_light_does_not():
    stage = Stage()
    stage.effect.setLight(Light(Vector3D(0, -4096, 0), 4096, 0))
    stage.layout.getAffineTrans().rotationZ(1024)
    stage.add(LIT, rectangle(0, -4, 4, 0), [WHITE], normals=[4096, 0, 0])
    assert stage.flushed() == filled(0, 0, 4, 4, WHITE)


def test_smooth_and_toon_shading_between_vertices():
    command, normals = LIT | G.PDATA_NORMAL_PER_VERTEX, [1, 0, 0, *FACING, *FACING, 1, 0, 0]
    stage = Stage()
    stage.effect.setLight(Light())
    stage.effect.setToonParams(64, 200, 40)

    def reds():
        row = stage.add(command, rectangle(0, 0, 8, 4), [WHITE], normals=normals).flushed()
        return tuple(row[x, 1] >> 16 for x in range(8))

    assert reds() == about(*range(16, 256, 32))
    stage.effect.setShadingType(stage.effect.TOON_SHADING)
    assert reds() == about(40, 40, *[200] * 6)


@pytest.mark.parametrize(
    ("light", "attribute", "normal", "colour"),
    [
        (Light(), G.PATTR_SPHERE_MAP, [1, -1, -1], (100, 255, 0)),
        (Light(), G.PATTR_SPHERE_MAP, [-1, 1, -1], (100, 0, 255)),
        (Light(), 0, [1, -1, -1], (100, 0, 0)),
        (None, G.PATTR_SPHERE_MAP, [1, -1, -1], (100, 0, 0)),
    ],
)
def test_the_sphere_map_is_added_while_there_is_a_light(light, attribute, normal, colour):
    stage = Stage()
    stage.effect.setLight(light)
    stage.effect.setSphereTexture(Texture(QUARTERS, False))
    stage.add(QUADS | G.PDATA_NORMAL_PER_FACE | attribute, SQUARE, [0x640000], normals=normal)
    assert stage.channels() == about(*colour)


def test_a_call_copies_its_arguments_and_shows_only_at_the_flush():
    stage, vertices, colours = Stage(), [float(each) for each in SQUARE], [RED]
    stage.add(QUADS, vertices, colours)
    stage.layout.getAffineTrans().m03, colours[0] = 10, GREEN
    stage.add(QUADS, vertices, colours)
    vertices.clear()
    assert stage.shown() == {}
    assert stage.flushed() == filled(0, 0, 4, 4) | filled(10, 0, 14, 4, GREEN)


def test_the_clip_and_translation_are_those_at_bind_and_do_not_change_the_scale():
    stage = Stage()
    stage.add(QUADS, SQUARE, [GREEN]).g3d.release(stage.g)
    stage.g.translate(5, 6)
    stage.g.setClip(2, 0, 9, 5)
    stage.g3d.bind(stage.g)
    stage.g.setClip(0, 0, 1, 1)
    stage.layout.setParallelSize(20, 20)
    stage.g3d.renderPrimitives(
        None, 1, 2, stage.layout, stage.effect, QUADS, 1, SQUARE, [], [], [RED]
    )
    assert stage.flushed() == filled(7, 8, 10, 11)


def test_an_empty_clip_takes_nothing():
    stage = Stage()
    stage.g3d.release(stage.g)
    stage.g.setClip(30, 30, -5, 5)
    stage.g3d.bind(stage.g)
    assert stage.add(QUADS, SQUARE, [RED]).flushed() == {}


def test_2d_drawing_between_flushes_keeps_its_order():
    stage = Stage().add(QUADS, SQUARE, [RED])
    stage.g3d.flush()
    stage.g.setColor(GREEN)
    stage.g.fillRect(0, 0, 4, 2)
    stage.add(QUADS | G.PATTR_BLEND_ADD, rectangle(0, 0, 4, 1), [RED])
    expected = filled(0, 0, 4, 4) | filled(0, 0, 4, 2, GREEN) | filled(0, 0, 4, 1, YELLOW)
    assert stage.flushed() == expected


def test_binding_and_disposal():
    stage = Stage()
    with pytest.raises(IllegalStateException):
        stage.g3d.bind(stage.g)
    with pytest.raises(IllegalArgumentException):
        stage.g3d.release(Stage().g)
    stage.g3d.release(stage.g)
    for call in stage.g3d.flush, stage.commands, lambda: stage.add(QUADS, SQUARE, [RED]):
        with pytest.raises(IllegalStateException):
            call()
    for method in stage.g3d.bind, stage.g3d.release:
        with pytest.raises(NullPointerException):
            method(None)
    stage.g3d.dispose()
    stage.g3d.bind(stage.g)
    assert stage.add(QUADS, SQUARE, [RED]).flushed() == {}
    stage.g3d.release(stage.g)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"command": -1}, "0xFFFFFFFF"),
        ({"command": 0x06000800}, "0x06000800"),
        ({"command": G.PRIMITVE_QUADS}, "neither colours nor"),
        ({"command": QUADS | G.PDATA_COLOR_PER_COMMAND}, "both"),
        ({"command": QUADS | 0x100}, "unknown kind of normals"),
        ({"count": 0}, "numPrimitives"),
        ({"count": 256}, "numPrimitives"),
        ({"count": 2}, "vertexCoords has 12 elements"),
        ({"colours": []}, "colors has 0"),
        ({"command": LIT}, "normals has 0"),
        ({"command": TEXTURED, "texels": WHOLE}, "need a texture"),
        ({"texture": plain_texture(RED, False)}, "isForModel true"),
    ],
)
def test_contradictions(change, words):
    with pytest.raises(IllegalArgumentException, match=words):
        Stage().add(**{"command": QUADS, "vertices": SQUARE, "colours": [RED], **change})


@pytest.mark.parametrize("at", [3, 4, 7, 8, 9, 10])
def test_only_the_texture_may_be_null(at):
    stage = Stage()
    args = [None, 0, 0, stage.layout, stage.effect, QUADS, 1, SQUARE, [], [], [RED]]
    args[at] = None
    with pytest.raises(NullPointerException):
        stage.g3d.renderPrimitives(*args)


def test_a_program_that_never_flushes_is_stopped():
    stage, arrays = Stage(), (SQUARE * 128, [RED] * 128)
    for _ in range(256):
        stage.add(QUADS, *arrays, count=128)
    with pytest.raises(RuntimeException, match="65536 triangles"):
        stage.add(QUADS, *arrays)


def test_on_a_game_canvas_a_projections_size_fills_the_part_that_shows(phone):
    canvas, g3d, layout = GameCanvas(False), G(), FigureLayout()
    show(phone, canvas)
    layout.setParallelSize(100, 100)
    g3d.bind(canvas.getGraphics())
    g3d.renderPrimitives(
        None, 0, 0, layout, Effect3D(), QUADS, 1, rectangle(0, 0, 50, 50), [], [], [RED]
    )
    g3d.flush()
    canvas.flushGraphics()
    assert [phone.pixel(87, 18 + y) for y in (87, 88)] == [RED, WHITE]
