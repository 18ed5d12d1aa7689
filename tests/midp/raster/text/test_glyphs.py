"""Coverage, metrics and drawing of the baked fonts."""

import string
import zlib
from importlib.resources import files
from itertools import product

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from midp.raster.text import font_file, typeface
from midp.raster.text.families import Family
from midp.raster.text.typeface import Typeface
from midp.runtime.fonts import SIZES

HEIGHTS = [size.height for size in SIZES]
ALPHABETS = (
    string.ascii_letters + string.digits + string.punctuation
    + "".join(map(chr, [*range(0xC0, 0x17F), *range(0x391, 0x3A2), *range(0x3A3, 0x3CF)]))
    + "".join(map(chr, range(0x410, 0x450))) + "ЁёЄєІіЇї€•…‘’“”–—™©°"
)  # fmt: skip
MISSING = "\U0001f600"


def blank(width=200, height=90):
    return pygame.Surface((width, height), 0, 16, (0xF800, 0x7E0, 0x1F, 0))


def ink(face, text, x=10, top=10, clip=None):
    surface = blank()
    surface.set_clip(clip)
    face.draw(surface, text, x, top, 0xFFFFFF)
    raw = memoryview(surface.get_buffer().raw).cast("H")
    return {(at % 200, at // 200) for at, pixel in enumerate(raw) if pixel}


@pytest.mark.parametrize("size", SIZES, ids=HEIGHTS)
def test_latin_greek_cyrillic_and_symbols_exist_in_every_face_and_style(size):
    for options in product((False, True), repeat=3):
        family = Family(size, *options)
        box = family.glyph(MISSING)
        found = {char: family.glyph(char) for char in ALPHABETS + "←↑→↓★●■あア、。「」，！"}
        assert [char for char, glyph in found.items() if glyph == box or not any(glyph.rows)] == []


@pytest.mark.parametrize("size", SIZES, ids=HEIGHTS)
def test_chinese_covers_gb2312_and_common_big5_and_above_nine_pixels_gbk(size):
    han = list(map(chr, range(0x4E00, 0x9FA6)))
    wanted = {c for c in han if c.encode("gb2312", "ignore")}
    wanted |= {c for c in han if b"" < c.encode("big5", "ignore") <= b"\xc6\x7e"}
    assert len(wanted) > 8000
    have = {char for name in size.cjk for char in font_file.load(name).characters}
    assert have >= (wanted if size.height == 9 else set(han))


def test_latin_text_loads_no_chinese(monkeypatch):
    names, load = [], font_file.load
    monkeypatch.setattr(font_file, "load", lambda name: names.append(name) or load(name))
    Typeface(15).width(ALPHABETS)
    assert set(names) == {"sans-12-even"}


def test_the_small_font_has_the_widths_that_games_assume():
    assert Typeface(15).width("开始游戏") == 48
    text = "The quick brown fox jumps over the lazy dog"
    for monospace in (False, True):
        assert 25 <= 176 * len(text) / Typeface(15, monospace=monospace).width(text) <= 32


@pytest.mark.parametrize("height", HEIGHTS)
def test_monospace_letters_share_one_advance_in_every_style(height):
    faces = [
        Typeface(height, monospace=True, bold=bold, italic=italic)
        for bold, italic in product((False, True), repeat=2)
    ]
    assert len({face.width(char) for face in faces for char in ALPHABETS + MISSING}) == 1


@pytest.mark.parametrize("height", [8, 10, 14, 20, 64, *HEIGHTS])
def test_ink_stays_within_the_line(height):
    for flag in (False, True):
        face = Typeface(height, monospace=flag, bold=flag, italic=True, underlined=True)
        rows = {y for _, y in ink(face, "ÅÉgjÇ|_Ỗ国" + MISSING)}
        assert 10 <= min(rows) <= max(rows) < 10 + height


@pytest.mark.parametrize("height", HEIGHTS)
def test_capitals_stand_on_the_baseline(height):
    for monospace in (False, True):
        face = Typeface(height, monospace=monospace)
        assert max(y for _, y in ink(face, "HEЕΓ", top=0)) == face.baseline - 1


@pytest.mark.parametrize("text", ["Ham", "国语"])
@pytest.mark.parametrize("monospace", [False, True])
def test_the_eight_styles_all_look_different(text, monospace):
    looks = {
        frozenset(ink(Typeface(15, monospace=monospace, bold=b, italic=i, underlined=u), text))
        for b, i, u in product((False, True), repeat=3)
    }
    assert len(looks) == 8


def test_an_underline_spans_the_advance_including_spaces():
    face = Typeface(18, underlined=True)
    assert ink(face, "  ", top=0) == {(10 + x, face.baseline + 1) for x in range(face.width("  "))}


def test_a_missing_glyph_is_a_hollow_box_and_a_line_end_is_nothing():
    box = ink(Typeface(15), MISSING)
    xs, ys = ({point[axis] for point in box} for axis in (0, 1))
    assert len(box) == 2 * len(xs) + 2 * len(ys) - 4 > 12
    assert Typeface(15).width("\r\n\ufeff") == 0


def test_another_height_centres_the_largest_size_that_fits():
    assert ink(Typeface(21), "Ag国") == ink(Typeface(18), "Ag国", top=11)


@pytest.mark.parametrize("rgb", [0, 0xFFFFFF, 0xFF00FF, 0x070307, 0x87C3E5])
def test_colour_keeps_its_top_bits(rgb):
    surface = blank(40, 20)
    surface.fill(0x1234)
    Typeface(15, underlined=True).draw(surface, "Hi", 2, 2, rgb)
    expected = rgb >> 19 << 11 | (rgb >> 10 & 63) << 5 | rgb >> 3 & 31
    assert set(memoryview(surface.get_buffer().raw).cast("H")) == {0x1234, expected}


@settings(max_examples=60)
@given(
    st.text("fWj 国Ж.", max_size=7), st.integers(-90, 10), st.integers(0, 60), st.integers(0, 60)
)
def test_moving_and_clipping_only_shift_and_mask(text, x, left, width):
    face, clip = Typeface(22, italic=True, underlined=True), pygame.Rect(left, 14, width, 15)
    moved = {(px + x - 10, py) for px, py in ink(face, text)}
    assert ink(face, text, x, clip=clip) == {point for point in moved if clip.collidepoint(point)}


@pytest.mark.parametrize("far", [-(2**32), -(2**31), 2**31 - 1, 2**32])
def test_text_far_away_draws_nothing(far):
    face = Typeface(15, underlined=True)
    assert ink(face, "far", x=far) == ink(face, "far", top=far) == set()


def test_coloured_glyphs_are_cached_within_a_bound():
    face, surface = Typeface(15), blank()
    for step in range(700):
        face.draw(surface, "abcdefgh", 0, 0, step % 32 << 3 | step // 32 << 10)
    assert 0 < sum(map(len, typeface._rendered.values())) <= typeface.MAX_RENDERED


def test_another_format_is_refused_by_name():
    with pytest.raises(ValueError, match="midpfnt2"):
        font_file.BitmapFont(zlib.compress(b"midpfnt2" + bytes(6)))


@pytest.mark.parametrize("height", [height for height in HEIGHTS if height >= 15])
def test_bold_capitals_have_stems_as_thick_as_small_letters(height):
    face = Typeface(height, bold=True)

    def stem(char):
        points = ink(face, char)
        return sum(y == 10 + face.baseline - 3 for _, y in points)

    assert min(map(stem, "EFILPT")) >= stem("l") >= 2


def test_packing_a_fonts_glyphs_gives_its_file_again():
    baked = font_file.load("sans-12-bold")
    packed = font_file.pack({char: baked.glyph(char) for char in baked.characters})
    shipped = (files("midp.raster.text") / "fonts" / "sans-12-bold.bin").read_bytes()
    assert zlib.decompress(packed) == zlib.decompress(shipped)


@pytest.mark.parametrize("number", ["", "1970"])
@pytest.mark.parametrize("options", list(product((False, True), repeat=3)))
def test_a_label_that_is_kept_has_the_ink_of_its_letters(options, number):
    bold, italic, underlined = options
    label = "fj 2  Åw中ÿ/j "
    text, clip = label + number, (13, 12, 150, 30)
    for height in HEIGHTS:
        face = Typeface(height, bold=bold, italic=italic, underlined=underlined)
        starts = [10 + face.width(text[:at]) for at in range(len(text))]
        letters = [ink(face, char, x, clip=clip) for char, x in zip(text, starts, strict=True)]
        assert [ink(face, text, clip=clip) for _ in range(5)] == [set().union(*letters)] * 5
        assert label in typeface._rendered[face, 0xF8FCF8]
