"""The half of `Graphics` that draws nothing: origin, clip, colour, stroke and font."""

from typing import overload

from midp.base.errors import IllegalArgumentException, of_kind
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui.font import Font
from midp.raster.bitmap import Bitmap
from midp.raster.blender import Blender
from midp.raster.colour import cached_565, to_565, to_888
from midp.raster.painter import Painter


class GraphicsState(Object):
    SOLID = 0
    DOTTED = 1

    _midp_font: Font | None = None
    # What setGrayScale was given, until the next setColor.
    __gray: int | None = None

    def __init__(self, bitmap: Bitmap) -> None:
        self._midp = Painter(bitmap) if bitmap.opaque else Blender(bitmap)

    def _midp_start_paint(self, bitmap: Bitmap) -> None:
        """Reset everything, for a `paint` that draws on `bitmap`."""
        GraphicsState.__init__(self, bitmap)
        self._midp.on_screen = True
        self._midp_font = self.__gray = None

    def translate(self, x: float, y: float) -> None:
        p = self._midp
        p.tx, p.ty = i32(p.tx + int(x)), i32(p.ty + int(y))

    def getTranslateX(self) -> int:
        return self._midp.tx

    def getTranslateY(self) -> int:
        return self._midp.ty

    def setClip(self, x: float, y: float, width: float, height: float) -> None:
        p = self._midp
        if type(x + y + width + height) is not int:
            x, y, width, height = int(x), int(y), int(width), int(height)
        x += p.tx
        y += p.ty
        p.set_clip(x, y, x + width, y + height)  # type: ignore[arg-type]

    def clipRect(self, x: float, y: float, width: float, height: float) -> None:
        p = self._midp
        x, y = int(x) + p.tx, int(y) + p.ty
        p.set_clip(*p.intersect(x, y, x + int(width), y + int(height)))

    def getClipX(self) -> int:
        return i32(self._midp.left - self._midp.tx)

    def getClipY(self) -> int:
        return i32(self._midp.top - self._midp.ty)

    def getClipWidth(self) -> int:
        return self._midp.right - self._midp.left

    def getClipHeight(self) -> int:
        return self._midp.bottom - self._midp.top

    @overload
    def setColor(self, RGB: float, /) -> None: ...
    @overload
    def setColor(self, red: float, green: float, blue: float, /) -> None: ...
    def setColor(
        self, red: float, green: float | None = None, blue: float | None = None, /
    ) -> None:
        """Take 0xRRGGBB, whose top byte is ignored, or three components from 0 to 255."""
        if green is None:
            rgb = (red if type(red) is int else int(red)) & 0xFFFFFF
        elif blue is None:
            raise TypeError("setColor takes (0xRRGGBB) or (red, green, blue)")
        else:
            red, green, blue = int(red), int(green), int(blue)
            if (red | green | blue) >> 8:
                raise IllegalArgumentException(
                    f"each part of the colour ({red}, {green}, {blue}) must be from 0 to 255"
                )
            rgb = red << 16 | green << 8 | blue
        p = self._midp
        p.rgb = rgb
        p.rgb565 = cached_565[rgb]
        p.alpha = 255
        self.__gray = None

    def setGrayScale(self, value: float) -> None:
        value = int(value)
        if not 0 <= value <= 255:
            raise IllegalArgumentException(f"grey level {value} must be from 0 to 255")
        self.setColor(value * 0x010101)
        self.__gray = value

    def getColor(self) -> int:
        return self._midp.rgb

    def getRedComponent(self) -> int:
        return self._midp.rgb >> 16

    def getGreenComponent(self) -> int:
        return self._midp.rgb >> 8 & 255

    def getBlueComponent(self) -> int:
        return self._midp.rgb & 255

    def getGrayScale(self) -> int:
        if self.__gray is not None:
            return self.__gray
        red, green, blue = self._midp.rgb.to_bytes(3)
        return (76 * red + 150 * green + 29 * blue) >> 8

    def getDisplayColor(self, color: float) -> int:
        """What 0xRRGGBB becomes on a display of 65,536 colours."""
        return to_888(to_565(int(color)))

    def setStrokeStyle(self, style: int) -> None:
        if style not in (self.SOLID, self.DOTTED):
            raise IllegalArgumentException(f"stroke style {style} must be SOLID or DOTTED")
        self._midp.dotted = style == self.DOTTED

    def getStrokeStyle(self) -> int:
        return self.DOTTED if self._midp.dotted else self.SOLID

    def setFont(self, font: Font | None) -> None:
        self._midp_font = font if type(font) is Font else of_kind(font, Font, "the font")

    def getFont(self) -> Font:
        if self._midp_font is None:
            self._midp_font = Font.getDefaultFont()
        return self._midp_font
