"""`Font`, which chooses and measures text. `midp.raster.text` holds the glyphs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, without_omitted
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    StringIndexOutOfBoundsException,
    not_null,
)
from midp.base.objects import SHARED_HASH, Object
from midp.raster.text.typeface import Typeface, typeface
from midp.runtime.phone import current

_CHARACTER_FIX = "Pass text, and convert a character's code with chr()"


class Font(Object):
    """A face, style and size of text, for `Graphics.setFont`.

    Get one from `getFont` or `getDefaultFont`. The constructor is private in Java, so here it
    raises `TypeError` whatever its `arguments`.

    The handset decides each size's height, so measure text rather than assume how much room it
    needs. There is no kerning: a string is as wide as its characters added together.

    Examples:
        >>> from midp.lcdui import Font
        >>> font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD, Font.SIZE_MEDIUM)
        >>> font.isBold()
        True
        >>> font.stringWidth("Score") == 5 * font.charWidth("m")
        True
    """

    STYLE_PLAIN: Final = 0
    STYLE_BOLD: Final = 1
    STYLE_ITALIC: Final = 2
    STYLE_UNDERLINED: Final = 4
    """Styles, which may be combined with `|`."""

    SIZE_SMALL: Final = 8
    SIZE_MEDIUM: Final = 0
    SIZE_LARGE: Final = 16
    """Sizes. The handset decides how many pixels high each is."""

    FACE_SYSTEM: Final = 0
    FACE_MONOSPACE: Final = 32
    FACE_PROPORTIONAL: Final = 64
    """Faces. `FACE_SYSTEM` and `FACE_PROPORTIONAL` look the same."""

    FONT_STATIC_TEXT: Final = 0
    FONT_INPUT_TEXT: Final = 1
    """Specifiers for `getFont`: the font of the handset's labels, and that of its text fields."""

    __face: int
    __style: int
    __size: int
    _midp_hash = SHARED_HASH
    _midp_how_to_get = "Get one from Font.getFont(face, style, size)"

    def __init__(self, *arguments: object) -> None:
        raise TypeError("Font has no constructor: call Font.getFont(face, style, size)")

    @staticmethod
    @lru_cache(maxsize=512)
    def __shared(face: int, style: int, size: int) -> Font:
        """The one `Font` with these attributes, made without calling the constructor."""
        font = Font.__new__(Font)
        font.__face, font.__style, font.__size = face, style, size
        return font

    @property
    def _midp(self) -> Typeface:
        """The typeface that draws this font on the current phone.

        It is looked up each time, because a font that a MIDlet keeps in a class attribute may be
        used on a later handset with other sizes.
        """
        phone = current()
        fonts, size, style = phone.profile.fonts, self.__size, self.__style
        # The numbers are SIZE_SMALL, FACE_MONOSPACE and the STYLE_ bits, inlined for speed.
        height = fonts.medium if not size else fonts.small if size == 8 else fonts.large
        baked = phone.font_size(height)
        return typeface(
            height, baked, self.__face == 32, style & 1 > 0, style & 2 > 0, style & 4 > 0
        )

    @staticmethod
    def getDefaultFont() -> Font:
        """The font that a new `Graphics` has: the system face, plain and medium."""
        return Font.__shared(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_MEDIUM)

    @overload
    @staticmethod
    def getFont(fontSpecifier: int, /) -> Font: ...
    @overload
    @staticmethod
    def getFont(face: int, style: int, size: int) -> Font: ...
    @staticmethod
    def getFont(face: int, style: int | None = None, size: int | None = None) -> Font:
        """Get a font. The same request always gives the same object.

        - `getFont(face, style, size)` takes a `FACE_` constant, any `STYLE_` constants combined
          with `|`, and a `SIZE_` constant.
        - `getFont(fontSpecifier)` takes `FONT_STATIC_TEXT` or `FONT_INPUT_TEXT`. Both give the
          default font.

        Raises:
            IllegalArgumentException: If an argument is not one of its constants.
        """
        try:
            face = int(face)
            if style is None and size is None:
                if face not in (Font.FONT_STATIC_TEXT, Font.FONT_INPUT_TEXT):
                    raise IllegalArgumentException(
                        f"font specifier {face} must be FONT_STATIC_TEXT or FONT_INPUT_TEXT"
                    )
                return Font.getDefaultFont()
            if style is None or size is None:
                raise TypeError("getFont takes a font specifier, or a face, a style and a size")
            style, size = int(style), int(size)
            if face not in (Font.FACE_SYSTEM, Font.FACE_MONOSPACE, Font.FACE_PROPORTIONAL):
                raise IllegalArgumentException(
                    f"face {face} must be FACE_SYSTEM, FACE_MONOSPACE or FACE_PROPORTIONAL"
                )
            if style & ~(Font.STYLE_BOLD | Font.STYLE_ITALIC | Font.STYLE_UNDERLINED):
                raise IllegalArgumentException(f"style {style} must combine only STYLE_ constants")
            if size not in (Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE):
                raise IllegalArgumentException(
                    f"size {size} must be SIZE_SMALL, SIZE_MEDIUM or SIZE_LARGE"
                )
            return Font.__shared(face, style, size)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Font.getFont, *without_omitted(face, style, size))

    def getFace(self) -> int:
        """The font's `FACE_` constant."""
        return self.__face

    def getStyle(self) -> int:
        """The font's `STYLE_` constants, combined with `|`."""
        return self.__style

    def getSize(self) -> int:
        """The font's `SIZE_` constant. For its size in pixels, use `getHeight`."""
        return self.__size

    def isPlain(self) -> bool:
        """Whether the font is neither bold, italic nor underlined."""
        return self.__style == Font.STYLE_PLAIN

    def isBold(self) -> bool:
        """Whether the style includes `STYLE_BOLD`."""
        return bool(self.__style & Font.STYLE_BOLD)

    def isItalic(self) -> bool:
        """Whether the style includes `STYLE_ITALIC`."""
        return bool(self.__style & Font.STYLE_ITALIC)

    def isUnderlined(self) -> bool:
        """Whether the style includes `STYLE_UNDERLINED`."""
        return bool(self.__style & Font.STYLE_UNDERLINED)

    def getHeight(self) -> int:
        """How many pixels apart to draw successive lines, so that they do not overlap."""
        return self._midp.height

    def getBaselinePosition(self) -> int:
        """How many pixels below the top of a line the letters stand."""
        return self._midp.baseline

    def charWidth(self, ch: str) -> int:
        """The width in pixels of the character `ch`, including the gap after it.

        `ch` is a `str` of one character.

        Raises:
            NullPointerException: If `ch` is None.
        """
        try:
            return self._midp.width(not_null(ch, "the character"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Font.charWidth, ch, ch=_CHARACTER_FIX)

    def charsWidth(self, ch: Sequence[str], offset: int, length: int) -> int:
        """The width in pixels of `length` characters of `ch`, starting at index `offset`.

        `ch` is a `str` or a list of characters.

        Raises:
            ArrayIndexOutOfBoundsException: If the range does not lie within `ch`.
            NullPointerException: If `ch` is None.
        """
        try:
            offset, length, count = int(offset), int(length), len(not_null(ch, "the array"))
            if not 0 <= offset <= offset + length <= count:
                raise ArrayIndexOutOfBoundsException(_bad_range(offset, length, count))
            return self._midp.width("".join(ch[offset : offset + length]))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Font.charsWidth, ch, offset, length, ch=_CHARACTER_FIX)

    def stringWidth(self, string: str) -> int:
        """The width of `string` in pixels, including the gap after its last character.

        Raises:
            NullPointerException: If `string` is None.
        """
        try:
            return self._midp.width(not_null(string, "the string"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Font.stringWidth, string)

    def substringWidth(self, string: str, offset: int, length: int) -> int:
        """The width in pixels of `length` characters of `string`, starting at index `offset`.

        Raises:
            StringIndexOutOfBoundsException: If the range does not lie within `string`.
            NullPointerException: If `string` is None.
        """
        try:
            offset, length, count = int(offset), int(length), len(not_null(string, "the string"))
            if not 0 <= offset <= offset + length <= count:
                raise StringIndexOutOfBoundsException(_bad_range(offset, length, count))
            return self._midp.width(string[offset : offset + length])
        except ARGUMENT_ERRORS:
            raise_for_arguments(Font.substringWidth, string, offset, length)

    def hashCode(self) -> int:
        """A hash of the face, style and size."""
        # Not the usual serial number: fonts are shared, so that would depend on earlier handsets.
        return self.__face | self.__style | self.__size


def _bad_range(offset: int, length: int, count: int) -> str:
    return f"offset {offset} and length {length} must lie within {count} characters"
