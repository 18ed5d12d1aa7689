"""`Font`, against the MIDP 2.0 specification and the profile."""

from dataclasses import replace
from itertools import product

import pytest

from midp.base import errors
from midp.lcdui.font import Font
from midp.runtime.phone import current
from midp.runtime.profile import Fonts

SIZES = (Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE)
FACES = (Font.FACE_SYSTEM, Font.FACE_MONOSPACE, Font.FACE_PROPORTIONAL)


def test_every_font_reports_its_attributes_and_the_k700s_height():
    for face, style, (size, height) in product(
        FACES, range(8), zip(SIZES, (15, 18, 22), strict=True)
    ):
        font = Font.getFont(face, style, size)
        assert (font.getFace(), font.getStyle(), font.getSize()) == (face, style, size)
        assert font.isPlain() == (style == 0)
        assert font.isBold() + 2 * font.isItalic() + 4 * font.isUnderlined() == style
        assert font.getHeight() == height
        assert height / 2 < font.getBaselinePosition() < height


def test_the_default_and_both_specifiers_are_the_plain_medium_system_font():
    default = Font.getDefaultFont()
    assert default is Font.getFont(0, 0, 0)
    assert default is Font.getFont(Font.FONT_STATIC_TEXT) is Font.getFont(Font.FONT_INPUT_TEXT)


@pytest.mark.parametrize("args", [(2,), (-1,), (96, 0, 0), (1, 0, 0), (0, 8, 0), (0, 0, 24)])
def test_illegal_attributes_are_refused(args):
    with pytest.raises(errors.IllegalArgumentException):
        Font.getFont(*args)


def test_the_four_ways_to_measure_agree():
    font, text = Font.getDefaultFont(), "Wi Ж国"
    assert font.stringWidth(text) == sum(map(font.charWidth, text)) > 0
    assert font.substringWidth(text, 1, 3) == font.stringWidth("i Ж")
    assert font.charsWidth(list(text), 1.9, 3) == font.stringWidth("i Ж")
    assert font.substringWidth(text, 5, 0) == font.stringWidth("") == 0


@pytest.mark.parametrize("span", [(-1, 1), (0, -1), (2, 2), (4, 0), (2**31 - 1, 2**31 - 1)])
def test_a_range_outside_the_text_is_refused(span):
    with pytest.raises(errors.StringIndexOutOfBoundsException):
        Font.getDefaultFont().substringWidth("abc", *span)
    with pytest.raises(errors.ArrayIndexOutOfBoundsException):
        Font.getDefaultFont().charsWidth(list("abc"), *span)


@pytest.mark.parametrize(
    ("method", "rest"), [("stringWidth", ()), ("substringWidth", (0, 0)), ("charsWidth", (0, 0))]
)
def test_null_text_is_refused(method, rest):
    with pytest.raises(errors.NullPointerException):
        getattr(Font.getDefaultFont(), method)(None, *rest)


def test_a_font_made_earlier_follows_the_running_phones_profile(monkeypatch):
    fonts = [Font.getFont(0, 0, size) for size in SIZES]
    assert [font.getHeight() for font in fonts] == [15, 18, 22]
    monkeypatch.setattr(current(), "profile", replace(current().profile, fonts=Fonts(9, 13, 30)))
    assert [font.getHeight() for font in fonts] == [9, 13, 30]


def test_the_constructor_points_to_getfont():
    with pytest.raises(TypeError, match="getFont"):
        Font(0, 0, 0)


def test_a_fonts_hash_depends_only_on_its_attributes():
    styles = [Font.getFont(Font.FACE_MONOSPACE, style, Font.SIZE_LARGE) for style in range(8)]
    assert [font.hashCode() for font in styles] == [
        Font.FACE_MONOSPACE | Font.SIZE_LARGE | style for style in range(8)
    ]
