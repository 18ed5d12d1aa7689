"""Each command does what the javadoc says: the same as some method."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midp.lang import IllegalArgumentException, NullPointerException
from midp.micro3d import AffineTrans, Effect3D, Light, Texture, Vector3D
from tests.midp.micro3d.helpers import (
    GREEN,
    QUADS,
    QUARTERS,
    RED,
    TEXTURED,
    WHITE,
    WHOLE,
    G,
    Stage,
    about,
    filled,
    plain_texture,
    quarters,
    rectangle,
)

CORNERS = rectangle(0, 0, 8, 8, 20)
SQUARE = [QUADS | 1 << 16, *CORNERS, RED]
SHINY = QUADS | G.PATTR_LIGHTING | G.PATTR_SPHERE_MAP | G.PATTR_BLEND_HALF | G.PDATA_NORMAL_PER_FACE


@pytest.mark.parametrize(
    ("command", "method", "args"),
    [
        (G.COMMAND_CENTER, "setCenter", (3, 5)),
        (G.COMMAND_PARALLEL_SCALE, "setScale", (2048, 1024)),
        (G.COMMAND_PARALLEL_SIZE, "setParallelSize", (40, 80)),
        (G.COMMAND_PERSPECTIVE_FOV, "setPerspective", (1, 99, 1024)),
        (G.COMMAND_PERSPECTIVE_WH, "setPerspective", (10, 99, 20 * 4096, 40 * 4096)),
    ],
)
def test_a_layouts_command_lasts_until_the_list_ends(command, method, args):
    expected, stage = Stage(), Stage()
    getattr(expected.layout, method)(*args)
    result = stage.commands(command, *args, *SQUARE).flushed()
    assert result == expected.add(QUADS, CORNERS, [RED]).flushed() != filled(0, 0, 8, 8)
    assert stage.commands(*SQUARE).flushed() == result | filled(0, 0, 8, 8)


def test_choosing_textures_and_matrices():
    stage, moved = Stage(), AffineTrans(4096, 0, 0, 10, 0, 4096, 0, 0, 0, 0, 4096, 0)
    stage.layout.setAffineTrans([AffineTrans(), moved])
    quad, textures = (
        [TEXTURED | 1 << 16, *CORNERS, *WHOLE],
        [plain_texture(GREEN), Texture(QUARTERS, 1)],
    )
    stage.commands(
        *quad, G.COMMAND_TEXTURE_INDEX | 1, G.COMMAND_AFFINE_INDEX | 1, *quad, textures=textures
    )
    assert stage.flushed() == filled(0, 0, 8, 8, GREEN) | quarters(10, 0, 4)
    assert Stage().commands(*quad, textures=textures[1]).flushed() == quarters(0, 0, 4)


def test_clip_nop_flush_and_end():
    stage = Stage()
    stage.commands(G.COMMAND_CLIP, 1, 2, 5, 99, G.COMMAND_NOP | 2, -7, G.COMMAND_END, *SQUARE)
    assert stage.shown() == {}
    assert stage.commands(G.COMMAND_FLUSH, G.COMMAND_END, *SQUARE).shown() == filled(1, 2, 5, 8)
    assert stage.flushed() == filled(1, 2, 5, 8)


def test_the_clip_command_stays_inside_the_graphics_clip_and_moves_with_its_origin():
    stage = Stage()
    stage.g3d.release(stage.g)
    stage.g.translate(4, 4)
    stage.g.setClip(1, 1, 5, 5)
    stage.g3d.bind(stage.g)
    assert stage.commands(G.COMMAND_CLIP, -9, 3, 4, 99, *SQUARE).flushed() == filled(5, 7, 8, 10)


def test_the_manuals_list_is_lit_without_a_light_and_matches_its_primitives():
    lit, normal = QUADS | G.PATTR_LIGHTING | G.PDATA_NORMAL_PER_FACE, [4096, 0, 0]
    lights = G.COMMAND_AMBIENT_LIGHT, 2048, G.COMMAND_DIRECTION_LIGHT, -1024, 0, 0, 1024
    listed, direct = Stage().commands(*lights, lit | 1 << 16, *CORNERS, *normal, WHITE), Stage()
    direct.effect.setLight(Light(Vector3D(-1024, 0, 0), 1024, 2048))
    direct.add(lit, CORNERS, [WHITE], normals=normal)
    assert listed.channels() == direct.channels() == about(192, 192, 192)


@pytest.mark.parametrize(
    ("attributes", "colour"),
    [
        (0, (255, 0, 0)),
        (G.ENV_ATTR_LIGHTING, (128, 0, 0)),
        (G.ENV_ATTR_LIGHTING | G.ENV_ATTR_TOON_SHADING, (200, 0, 0)),
        (G.ENV_ATTR_LIGHTING | G.ENV_ATTR_SPHERE_MAP, (128, 255, 0)),
        (G.ENV_ATTR_LIGHTING | G.ENV_ATTR_SEMI_TRANSPARENT, (64, 0, 0)),
    ],
)
def test_the_attribute_command_switches_on_just_its_effects(attributes, colour):
    stage = Stage()
    stage.effect = Effect3D(Light(), Effect3D.TOON_SHADING, True, plain_texture(GREEN, False))
    setup = G.COMMAND_ATTRIBUTE | attributes, G.COMMAND_AMBIENT_LIGHT, 2048
    stage.commands(
        *setup, G.COMMAND_THRESHOLD, 100, 200, 50, SHINY | 1 << 16, *CORNERS, 1, 0, 0, RED
    )
    assert stage.channels() == about(*colour)


@pytest.mark.parametrize(
    "commands",
    [
        [],
        [G.COMMAND_END],
        [G.COMMAND_LIST_VERSION_1_0 + 1, G.COMMAND_END],
        [G.COMMAND_LIST_VERSION_1_0, 0x88000000],
        [G.COMMAND_LIST_VERSION_1_0, *SQUARE[:-1]],
        [G.COMMAND_LIST_VERSION_1_0, G.COMMAND_NOP | 9],
        [G.COMMAND_LIST_VERSION_1_0, G.COMMAND_TEXTURE_INDEX | 1],
        [G.COMMAND_LIST_VERSION_1_0, G.COMMAND_AFFINE_INDEX],
        [G.COMMAND_LIST_VERSION_1_0, G.COMMAND_PERSPECTIVE_FOV, 5, 5, 512],
        None,
    ],
)
def test_invalid_lists(commands):
    stage = Stage()
    with pytest.raises(NullPointerException if commands is None else IllegalArgumentException):
        stage.g3d.drawCommandList(None, 0, 0, stage.layout, stage.effect, commands)


NUMBERS = st.sampled_from([0, 1, -1, 3, 10, 255, 4096, 2**31 - 1, -(2**31)])
SETUPS = [
    [],
    [G.COMMAND_PERSPECTIVE_FOV, 1, 32767, 2047],
    [G.COMMAND_PERSPECTIVE_WH, 3, 4, 0, 0],
    [G.COMMAND_PARALLEL_SCALE, 2**31 - 1, -(2**31)],
]


@pytest.mark.filterwarnings("error")
@settings(max_examples=25)
@given(st.sampled_from(SETUPS), st.lists(NUMBERS, min_size=32, max_size=32))
def test_extreme_numbers_raise_nothing_and_stay_inside_the_clip(setup, numbers):
    commands = [*setup, G.COMMAND_CLIP, 2, 2, 9, 9, G.COMMAND_DIRECTION_LIGHT, *numbers[:4]]
    for command, length in (0x01010000, 4), (0x02010000, 7), (0x04013363, 32), (0x05012010, 11):
        commands += [command, *numbers[:length]]
    stage = Stage(background=GREEN).commands(*commands, textures=Texture(QUARTERS, True))
    assert stage.flushed().keys() <= filled(2, 2, 9, 9).keys()
