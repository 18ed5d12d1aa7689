"""Kinds of BMP, and files that are damaged or too large."""

import io
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from midp.base import limits
from midp.io import IOException
from midp.lang import NullPointerException, RuntimeException
from midp.micro3d import ActionTable, Figure, Light, Texture
from tests.midp.micro3d import files
from tests.midp.micro3d.files import (
    IDENTITY,
    STILL,
    Face,
    action,
    bmp,
    keys,
    mbac,
    mtra,
    shorts,
    track,
)
from tests.midp.micro3d.helpers import (
    BLUE,
    GREEN,
    QUARTERS,
    RED,
    TEXTURED,
    WHOLE,
    YELLOW,
    G,
    Stage,
    quarters,
    rectangle,
)

ROWS, PALETTE = [[0, 1], [2, 3]], [RED, GREEN, BLUE, YELLOW]
VERTICES = [(0, 0, 0), (9, 0, 1), (0, 9, 2), (300, 300, 3)]
NORMALS = [(0, 0, -1), (0.5, 0.5, -0.7), (1, 0, 0), (0, 0.5, 0.8)]
TEXELS = [(0, 0), (2, 0), (0, 2), (2, 2)]
FACES = [Face((0, 1, 2), texels=TEXELS[:3], flags=files.LIT), Face((0, 1, 2, 3), texels=TEXELS)]
PLAIN = [Face((0, 1, 2), RED, flags=files.HALF), Face((0, 1, 2, 3), GREEN, pattern=1)]
BONES = [(3, -1, IDENTITY), (1, 0, IDENTITY)]
MODEL = mbac(VERTICES, FACES + PLAIN, NORMALS, BONES)
KEYS, ROLLS = keys((0, 0, 0, 4096), (9, 4096, 5, 0)), keys((0, 0), (9, 500))
ACTIONS = mtra(
    2,
    action(9, [track(2, KEYS, KEYS, KEYS, ROLLS), track(0, shorts(*IDENTITY))], [(3, 1)]),
    action(9, [track(3, shorts(1, 2, 3), KEYS, shorts(4)), track(5, KEYS)]),
)


def texture(data):
    return Texture(data, True)


def patched(data, at, new):
    return data[:at] + new + data[at + len(new) :]


def saved_by_pillow():
    image, out = Image.frombytes("P", (2, 2), bytes(range(4))), io.BytesIO()
    image.putpalette(b"".join(colour.to_bytes(3) for colour in PALETTE))
    image.save(out, "BMP")
    return out.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        saved_by_pillow(),
        bmp(ROWS, PALETTE, top_down=True),
        bmp(ROWS, PALETTE, header=12),
        bmp(ROWS, PALETTE, header=124),
        patched(QUARTERS, 46, bytes(4)),  # It says that it has all 256 colours.
        list(struct.unpack(f"{len(QUARTERS)}b", QUARTERS)),
    ],
    ids=["pillow", "top-down", "os2", "v5", "short-palette", "signed-list"],
)
def test_kinds_of_bmp(data):
    stage = Stage().add(TEXTURED, rectangle(0, 0, 4, 4), texels=WHOLE, texture=texture(data))
    assert stage.flushed() == quarters(0, 0, 2)


def test_the_key_is_an_index_and_not_a_colour():
    twins, command = texture(bmp(ROWS, [RED] * 4)), TEXTURED | G.PATTR_COLORKEY
    stage = Stage().add(command, rectangle(0, 0, 4, 4), texels=WHOLE, texture=twins)
    assert stage.flushed() == quarters(0, 0, 2, (None, RED, RED, RED))


REFUSALS = [
    (texture, b"\x89PNG\r\n", "does not start with BM"),
    (texture, bmp(ROWS, PALETTE, depth=24), "24 bits a pixel"),
    (texture, bmp(ROWS, PALETTE, compression=1), "compressed"),
    (texture, bmp([[0] * 257], PALETTE), "257x1"),
    (texture, patched(QUARTERS, 22, b"\0\0\0\x80"), "2x2147483648"),
    (texture, patched(QUARTERS, 14, b"\x10"), "header of 16"),
    (texture, bmp(ROWS, []), "no palette"),
    (Figure, ACTIONS, "does not start with MB"),
    (Figure, MODEL + bytes(1 << 20), "bytes, and the limit is 1048576"),
    (Figure, patched(MODEL, 2, b"\6"), "version 6"),
    (Figure, patched(MODEL, 6, b"\4"), "polygons have the unknown encoding 4"),
    (Figure, patched(MODEL, 8, b"\3"), "more than the 3 vertices"),
    (Figure, patched(MODEL, 10, b"\2"), "do not add up"),
    (Figure, patched(MODEL, 14, shorts(1025)), "1025 bones"),
    (Figure, patched(MODEL, 20, shorts(257)), "257 textures"),
    (Figure, patched(MODEL, 22, shorts(34)), "34 patterns"),
    (Figure, patched(MODEL, 24, shorts(0)), "a polygon has colour"),
    (Figure, b"MB" + shorts(3, 3, 1, 16384, 1), "32769 triangles"),
    (Figure, b"MB\4\0\1\0\2\1" + shorts(0, 1, 0, 1) + b"\x21\0", "33 bits"),
    (Figure, b"MB\4\0\1\2\1\1" + shorts(1, 0, 0, 1, 0, 0, 0) + b"\xc0\3", "unknown axis 7"),
    (Figure, mbac(VERTICES[:3], FACES), "vertex 3"),
    (Figure, mbac(VERTICES, [], bones=[(4, 0, IDENTITY)]), "parent of bone 0"),
    (Figure, mbac(VERTICES, [], bones=BONES[:1]), "bones have 3 vertices"),
    (ActionTable, patched(ACTIONS, 2, b"\3"), "version 3"),
    (ActionTable, patched(ACTIONS, 4, shorts(257, 256)), "limit is 65536"),
    (ActionTable, mtra(1, action(32768, [STILL])), "32768 frames"),
    (ActionTable, mtra(1, action(1, [track(7)])), "kind of track 7"),
]


@pytest.mark.parametrize(("load", "data", "words"), REFUSALS, ids=[each[2] for each in REFUSALS])
def test_a_refusal_names_its_cause(load, data, words):
    with pytest.raises(RuntimeException, match=f"cannot load the .*{words}"):
        load(data)


@pytest.mark.parametrize(
    ("load", "data"), [(texture, QUARTERS), (Figure, MODEL), (ActionTable, ACTIONS)], ids="bmt"
)
def test_null_missing_and_truncated_files_and_the_count_of_memory(
    load, data, idle_phone, monkeypatch
):
    with pytest.raises(NullPointerException):
        load(None)
    with pytest.raises(IOException, match="/absent"):
        load("/absent")
    for length in range(len(data)):
        with pytest.raises(RuntimeException, match="ends too soon"):
            load(data[:length])
    counted = []
    monkeypatch.setitem(limits.meters, idle_phone, counted.append)
    load(data)
    assert sum(counted) > 0


def mutations(*originals):
    """A file with up to four bytes replaced, removed or doubled."""

    def mutate(data, edits):
        for at, length, new in edits:
            data = data[: at % len(data)] + new + data[at % len(data) + length :]
        return data

    new = st.sampled_from([b"\0", b"\1", b"\x80", b"\xff"]) | st.binary(max_size=2)
    edit = st.tuples(st.integers(2, 255), st.sampled_from([1, 1, 1, 0, 2]), new)
    return st.builds(mutate, st.sampled_from(originals), st.lists(edit, min_size=1, max_size=4))


def check_loads_or_is_refused(model=MODEL, actions=ACTIONS, picture=QUARTERS):
    try:
        figure, table, loaded = Figure(model), ActionTable(actions), texture(picture)
    except RuntimeException as error:
        refusal = type(error), error.getMessage()[:16]
    else:
        stage, refusal = Stage(4, 4), None
        stage.effect.setLight(Light())
        figure.setTexture(loaded)
        for index in range(min(table.getNumActions(), 2)):
            figure.setPosture(table, index, table.getNumFrames(index) // 2)
            stage.figure(figure)
        stage.g3d.flush()
    assert refusal in (None, (RuntimeException, "cannot load the "))


@pytest.mark.filterwarnings("error")
@given(
    mutations(
        MODEL,
        mbac(VERTICES, FACES, None, BONES, 3, (1, 0, 1)),
        mbac(VERTICES, FACES, NORMALS, BONES, 4, (2, 1, 2)),
    )
)
def test_a_mutated_figure_draws_or_is_refused(data):
    check_loads_or_is_refused(model=data)


@pytest.mark.filterwarnings("error")
@given(mutations(ACTIONS))
def test_mutated_actions_play_or_are_refused(data):
    check_loads_or_is_refused(actions=data)


@pytest.mark.filterwarnings("error")
@given(mutations(QUARTERS, bmp(ROWS, PALETTE, header=12)))
def test_a_mutated_texture_draws_or_is_refused(data):
    check_loads_or_is_refused(picture=data)


@pytest.mark.filterwarnings("error")
def test_a_chain_of_growing_bones_overflows_quietly():
    growing = (32767, 0, 0, 1, 0, 32767, 0, 1, 0, 0, 32767, 1)
    bones = [(4 if at == 399 else 0, at - 1, growing) for at in range(400)]
    assert Stage().figure(Figure(mbac(VERTICES, PLAIN, NORMALS, bones))).flushed() == {}
