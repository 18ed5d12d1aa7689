"""Upright strokes have one width in each font, and redrawing them moved no letter."""

import re
import unicodedata
from itertools import product

import pytest

from emulator.replay.recording import Recording
from midp.raster.text import families, font_file
from midp.raster.text.families import Family
from midp.runtime.fonts import SIZES
from tests.paths import TESTS

RELEASED = Recording.read(TESTS / "emulator" / "replay" / "version-1.midprec").header.fonts
STEMMED = "BDEFHIJKLPRTUbdfhijklmnpqrtu1ÉÈÊËĎĐĹŁŘÙÜñřΓΠΗΚπηБГДЕКЛНПЦШЩЪЫЬЮЯгдклнпцшщъыью"


def stems(glyph, rows):
    """The widths of the runs of ink that stay the same for so many rows."""
    runs = [{run.span() for run in re.finditer("1+", f"{row:b}"[::-1])} for row in glyph.rows]
    lasting = (set.intersection(*runs[y : y + rows]) for y in range(len(runs) - rows + 1))
    return {stop - start for spans in lasting for start, stop in spans}


def uneven(size, bold):
    family, rows = Family(size, False, bold, False), 4 if size.height > 18 else 3
    usual = stems(family.glyph("l"), rows)
    return "".join(char for char in STEMMED if stems(family.glyph(char), rows) - usual)


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("size", SIZES[1:], ids=lambda size: size.sans)
def test_every_stem_is_as_wide_as_that_of_l(size, bold):
    # The three stems of these have no room to be two pixels wide each.
    assert uneven(size, bold) == ("шщ" if (size.height, bold) == (15, True) else "")


def test_the_measure_finds_the_thick_stems_of_the_released_default_font():
    assert set(uneven(next(size for size in RELEASED if size.height == 18), False)) > set("KLHDf")


@pytest.mark.parametrize(("now", "then"), list(zip(SIZES, RELEASED, strict=True)))
def test_advances_are_as_released_and_upright_letters_still_do_not_touch(now, then):
    assert now._replace(sans="") == then._replace(sans="")
    for bold, italic in product((False, True), repeat=2):
        new, old = (Family(size, False, bold, italic) for size in (now, then))
        for char in font_file.load(then.sans).characters:
            glyph = new.glyph(char)
            assert glyph.advance == old.glyph(char).advance, char
            if unicodedata.category(char) in ("Lu", "Ll") and not italic and now.height > 9:
                assert glyph.left + max(glyph.rows).bit_length() < glyph.advance, char


def test_only_a_font_that_differs_has_a_new_file():
    for name, styles in families.REDRAWN.items():
        for style in styles:
            new, old = (font_file.load(each + style) for each in (name, name.removesuffix("-even")))
            assert any(new.glyph(char) != old.glyph(char) for char in old.characters)
    assert font_file.names() == set().union(*map(families.files_of, (*SIZES, *RELEASED)))
