"""`Font`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, overload

from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    StringIndexOutOfBoundsException,
    not_null,
)
from midp.base.objects import SHARED_HASH, Object
from midp.raster.text.typeface import Typeface, typeface
from midp.runtime.phone import current


class Font(Object):
    """A face, style and size, from `Font.getFont`. The handset's profile sets the heights."""

    STYLE_PLAIN: Final = 0
    STYLE_BOLD: Final = 1
    STYLE_ITALIC: Final = 2
    STYLE_UNDERLINED: Final = 4
    SIZE_SMALL: Final = 8
    SIZE_MEDIUM: Final = 0
    SIZE_LARGE: Final = 16
    FACE_SYSTEM: Final = 0
    FACE_MONOSPACE: Final = 32
    FACE_PROPORTIONAL: Final = 64
    FONT_STATIC_TEXT: Final = 0
    FONT_INPUT_TEXT: Final = 1

    __face: int
    __style: int
    __size: int
    _midp_hash = SHARED_HASH

    def __init__(self, *_: object) -> None:
        raise TypeError("Font has no constructor: call Font.getFont(face, style, size)")

    @staticmethod
    @lru_cache(maxsize=512)
    def __shared(face: int, style: int, size: int) -> Font:
        font = Font.__new__(Font)
        font.__face, font.__style, font.__size = face, style, size
        return font

    @property
    def _midp(self) -> Typeface:
        # Looked up each time: a font kept in a class attribute outlives its first handset.
        phone = current()
        fonts, size, style = phone.profile.fonts, self.__size, self.__style
        height = fonts.medium if not size else fonts.small if size == 8 else fonts.large
        baked = phone.font_size(height)
        return typeface(
            height, baked, self.__face == 32, style & 1 > 0, style & 2 > 0, style & 4 > 0
        )

    @staticmethod
    def getDefaultFont() -> Font:
        return Font.__shared(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_MEDIUM)

    @overload
    @staticmethod
    def getFont(fontSpecifier: int, /) -> Font: ...
    @overload
    @staticmethod
    def getFont(face: int, style: int, size: int) -> Font: ...
    @staticmethod
    def getFont(face: int, style: int | None = None, size: int | None = None) -> Font:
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

    def getFace(self) -> int:
        return self.__face

    def getStyle(self) -> int:
        return self.__style

    def getSize(self) -> int:
        return self.__size

    def isPlain(self) -> bool:
        return self.__style == Font.STYLE_PLAIN

    def isBold(self) -> bool:
        return bool(self.__style & Font.STYLE_BOLD)

    def isItalic(self) -> bool:
        return bool(self.__style & Font.STYLE_ITALIC)

    def isUnderlined(self) -> bool:
        return bool(self.__style & Font.STYLE_UNDERLINED)

    def getHeight(self) -> int:
        return self._midp.height

    def getBaselinePosition(self) -> int:
        return self._midp.baseline

    def charWidth(self, ch: str) -> int:
        return self._midp.width(not_null(ch, "the character"))

    def charsWidth(self, ch: Sequence[str], offset: int, length: int) -> int:
        offset, length, count = int(offset), int(length), len(not_null(ch, "the array"))
        if not 0 <= offset <= offset + length <= count:
            raise ArrayIndexOutOfBoundsException(_bad_range(offset, length, count))
        return self._midp.width("".join(ch[offset : offset + length]))

    def stringWidth(self, string: str) -> int:
        return self._midp.width(not_null(string, "the string"))

    def substringWidth(self, string: str, offset: int, length: int) -> int:
        offset, length, count = int(offset), int(length), len(not_null(string, "the string"))
        if not 0 <= offset <= offset + length <= count:
            raise StringIndexOutOfBoundsException(_bad_range(offset, length, count))
        return self._midp.width(string[offset : offset + length])

    def hashCode(self) -> int:
        # Fonts outlive a handset, so a serial number would depend on earlier ones.
        return self.__face | self.__style | self.__size


def _bad_range(offset: int, length: int, count: int) -> str:
    return f"offset {offset} and length {length} must lie within {count} characters"
