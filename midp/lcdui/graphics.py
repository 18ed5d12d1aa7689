"""`Graphics`: it checks and translates arguments, and its `Painter` draws."""

# One test of their sum is cheaper than `int` on each argument, but mypy cannot follow it.
# mypy: disable-error-code="arg-type"

from collections.abc import Sequence
from typing import overload

from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    IllegalStateException,
    StringIndexOutOfBoundsException,
    not_null,
    of_kind,
)
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui._models.pixel_checks import check_region, check_rows, check_transform
from midp.lcdui.font import Font
from midp.lcdui.image import Image
from midp.raster.bitmap import BLEND, Bitmap
from midp.raster.blender import Blender
from midp.raster.colour import cached_565, to_565, to_888
from midp.raster.geometry import SWAP_AXES
from midp.raster.painter import Painter
from midp.raster.shapes import curves

_HCENTER, _VCENTER, _LEFT, _RIGHT, _TOP, _BOTTOM, _BASELINE = 1, 2, 4, 8, 16, 32, 64
_TOP_LEFT = _TOP | _LEFT


def _anchors(middle: int) -> dict[int, tuple[int, int]]:
    """How far across and down each legal anchor lies, in halves."""
    return {0: (0, 0)} | {
        horizontal | vertical: (across, down)
        for across, horizontal in enumerate((_LEFT, _HCENTER, _RIGHT))
        for down, vertical in enumerate((_TOP, middle, _BOTTOM))
    }


_IMAGE_ANCHORS, _TEXT_ANCHORS = _anchors(_VCENTER), _anchors(_BASELINE)


def _bad_anchor(anchor: int, middle: str) -> IllegalArgumentException:
    return IllegalArgumentException(
        f"anchor {anchor} must be 0, or one of LEFT, HCENTER and RIGHT "
        f"with one of TOP, {middle} and BOTTOM"
    )


def _corner(x: int, y: int, width: int, height: int, anchor: int) -> tuple[int, int]:
    """The top left of an image whose anchor is at (x, y)."""
    if anchor not in _IMAGE_ANCHORS:
        raise _bad_anchor(anchor, "VCENTER")
    across, down = _IMAGE_ANCHORS[anchor]
    return x - width * across // 2, y - height * down // 2


class Graphics(Object):
    """Draws on a Canvas or a mutable Image. An outline is a pixel larger than its fill."""

    HCENTER = _HCENTER
    VCENTER = _VCENTER
    LEFT = _LEFT
    RIGHT = _RIGHT
    TOP = _TOP
    BOTTOM = _BOTTOM
    BASELINE = _BASELINE

    SOLID = 0
    DOTTED = 1

    _midp: Painter
    """Holds the translation, clip, colour and stroke, and draws images. Methods call it `p`."""
    __shapes: Painter | Blender
    """Draws shapes and text: the painter itself, or a `Blender` round it once alpha is needed."""
    __font: Font | None = None
    __gray: int | None = None
    """What `setGrayScale` was given, until the next `setColor`."""

    def __init__(self, bitmap: Bitmap) -> None:
        self._midp = p = Painter(bitmap)
        self.__shapes = p if bitmap.opaque else Blender(p)

    def _midp_start_paint(self, bitmap: Bitmap) -> None:
        """Reset all state, for a call of a Canvas's `paint` that draws on `bitmap`."""
        Graphics.__init__(self, bitmap)
        self._midp.on_screen = True
        self.__font = self.__gray = None

    def _midp_set_alpha(self, alpha: int) -> None:
        """Make the colour translucent until the next `setColor`, as Nokia's API can."""
        self._midp.alpha = alpha
        self.__shapes = Blender(self._midp)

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
        p.set_clip(x, y, x + width, y + height)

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
        self.__font = font if type(font) is Font else of_kind(font, Font, "the font")

    def getFont(self) -> Font:
        if self.__font is None:
            self.__font = Font.getDefaultFont()
        return self.__font

    def drawLine(self, x1: float, y1: float, x2: float, y2: float) -> None:
        p = self._midp
        if type(x1 + y1 + x2 + y2) is not int:
            x1, y1, x2, y2 = int(x1), int(y1), int(x2), int(y2)
        self.__shapes.line(x1 + p.tx, y1 + p.ty, x2 + p.tx, y2 + p.ty)

    def fillRect(self, x: float, y: float, width: float, height: float) -> None:
        p = self._midp
        if type(x + y + width + height) is not int:
            x, y, width, height = int(x), int(y), int(width), int(height)
        self.__shapes.fill(x + p.tx, y + p.ty, width, height)

    def drawRect(self, x: float, y: float, width: float, height: float) -> None:
        p = self._midp
        if type(x + y + width + height) is not int:
            x, y, width, height = int(x), int(y), int(width), int(height)
        if width >= 0 and height >= 0:
            self.__shapes.rectangle(x + p.tx, y + p.ty, width, height)

    def drawRoundRect(
        self, x: float, y: float, width: float, height: float, arcWidth: float, arcHeight: float
    ) -> None:
        p, w, h = self._midp, int(width), int(height)
        a, b = min(int(arcWidth), w) // 2, min(int(arcHeight), h) // 2
        if a < 2 or b < 2:
            self.drawRect(x, y, w, h)
        else:
            self.__shapes.shape(
                curves.outline, int(x) + p.tx, int(y) + p.ty, w, h, (w, h, a, b, p.dotted)
            )

    def fillRoundRect(
        self, x: float, y: float, width: float, height: float, arcWidth: float, arcHeight: float
    ) -> None:
        p, w, h = self._midp, int(width), int(height)
        a, b = min(int(arcWidth), w) // 2, min(int(arcHeight), h) // 2
        if a < 2 or b < 2:
            self.fillRect(x, y, w, h)
        else:
            self.__shapes.shape(
                curves.solid, int(x) + p.tx, int(y) + p.ty, w, h, (w - 1, h - 1, a, b)
            )

    def drawArc(
        self, x: float, y: float, width: float, height: float, startAngle: float, arcAngle: float
    ) -> None:
        """Angles are degrees anticlockwise from three o'clock, stretched with the box."""
        p, w, h, start, extent = self._midp, width, height, startAngle, arcAngle
        if type(x + y + w + h + start + extent) is not int:
            x, y, w, h, start, extent = map(int, (x, y, w, h, start, extent))
        if w < 0 or h < 0 or extent == 0:
            return
        x, y = x + p.tx, y + p.ty
        if -360 < extent < 360:
            self.__shapes.shape(curves.arc, x, y, w, h, (w, h, start % 360, extent, p.dotted))
        else:
            self.__shapes.shape(curves.outline, x, y, w, h, (w, h, w // 2, h // 2, p.dotted))

    def fillArc(
        self, x: float, y: float, width: float, height: float, startAngle: float, arcAngle: float
    ) -> None:
        p, w, h, start, extent = self._midp, width, height, startAngle, arcAngle
        if type(x + y + w + h + start + extent) is not int:
            x, y, w, h, start, extent = map(int, (x, y, w, h, start, extent))
        if w <= 0 or h <= 0 or extent == 0:
            return
        x, y = x + p.tx, y + p.ty
        if -360 < extent < 360:
            self.__shapes.shape(curves.wedge, x, y, w, h, (w, h, start % 360, extent))
        else:
            self.__shapes.shape(
                curves.solid, x, y, w, h, (w - 1, h - 1, (w - 1) // 2, (h - 1) // 2)
            )

    def fillTriangle(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float
    ) -> None:
        p = self._midp
        x, y = p.tx, p.ty
        if type(x1 + y1 + x2 + y2 + x3 + y3) is not int:
            x1, y1, x2, y2, x3, y3 = int(x1), int(y1), int(x2), int(y2), int(x3), int(y3)
        self.__shapes.triangle(x1 + x, y1 + y, x2 + x, y2 + y, x3 + x, y3 + y)

    def drawString(self, text: str, x: float, y: float, anchor: int) -> None:
        if not isinstance(text, str):
            not_null(text, "the string")
            raise TypeError(f"drawString takes a str, not {text!r}: convert it with str()")
        p, face = self._midp, (self.__font or self.getFont())._midp
        x = (x if type(x) is int else int(x)) + p.tx
        y = (y if type(y) is int else int(y)) + p.ty
        if anchor != _TOP_LEFT:
            if anchor not in _TEXT_ANCHORS:
                raise _bad_anchor(anchor, "BASELINE")
            across, down = _TEXT_ANCHORS[anchor]
            if across:
                x -= face.width(text) * across // 2
            y -= (0, face.baseline, face.height)[down]
        self.__shapes.text(face, text, x, y)

    def drawSubstring(
        self, text: str, offset: float, length: float, x: float, y: float, anchor: int
    ) -> None:
        start, end = int(offset), int(offset) + int(length)
        size = len(not_null(text, "the string"))
        if not 0 <= start <= end <= size:
            raise StringIndexOutOfBoundsException(
                f"{length} characters at offset {offset} must lie inside a string of {size}"
            )
        self.drawString(text[start:end], x, y, anchor)

    def drawChar(self, character: str | int, x: float, y: float, anchor: int) -> None:
        self.drawString(_char(character), x, y, anchor)

    def drawChars(
        self,
        data: Sequence[str | int],
        offset: float,
        length: float,
        x: float,
        y: float,
        anchor: int,
    ) -> None:
        start, end = int(offset), int(offset) + int(length)
        size = len(not_null(data, "data"))
        if not 0 <= start <= end <= size:
            raise ArrayIndexOutOfBoundsException(
                f"{length} characters at offset {offset} must lie inside an array of {size}"
            )
        self.drawString("".join(map(_char, data[start:end])), x, y, anchor)

    def drawImage(self, img: Image, x: float, y: float, anchor: int) -> None:
        if type(img) is not Image:
            of_kind(not_null(img, "the image"), Image, "the image")
        p, source = self._midp, img._midp
        x = (x if type(x) is int else int(x)) + p.tx
        y = (y if type(y) is int else int(y)) + p.ty
        if anchor != _TOP_LEFT and anchor != 0:
            x, y = _corner(x, y, source.width, source.height, anchor)
        if source.text_index or source is p.bitmap:
            p.draw_bitmap(source, (0, 0, source.width, source.height), x, y)
        elif x > -0x8000 and x < p.right and y > -0x8000 and y < p.bottom:
            # Painter.blit, written out: most games spend their frames here.
            if p.bitmap.active_token is not p.token:
                p.begin()
            p.surface.fblits(((source.blit_source, (x, y)),), BLEND)

    def drawRegion(
        self,
        src: Image,
        x_src: float,
        y_src: float,
        width: float,
        height: float,
        transform: int,
        x_dest: float,
        y_dest: float,
        anchor: int,
    ) -> None:
        """Draw part of an image, under a Sprite transform. The anchor is on the result."""
        if type(src) is not Image:
            of_kind(not_null(src, "the image"), Image, "the image")
        p, source = self._midp, src._midp
        if source is p.bitmap:
            raise IllegalArgumentException("an image cannot be drawn on itself: use copyArea")
        area = from_x, from_y, w, h = int(x_src), int(y_src), int(width), int(height)
        check_region(source, from_x, from_y, w, h)
        x, y = int(x_dest) + p.tx, int(y_dest) + p.ty
        if transform == 0:
            if anchor != _TOP_LEFT:
                x, y = _corner(x, y, w, h, anchor)
            if w and h:
                p.draw_bitmap(source, area, x, y)
            return
        transform = int(transform)
        check_transform(transform)
        if transform & SWAP_AXES:
            w, h = h, w
        x, y = _corner(x, y, w, h, anchor)
        p.draw_transformed(source, area, transform, x, y)

    def copyArea(
        self,
        x_src: float,
        y_src: float,
        width: float,
        height: float,
        x_dest: float,
        y_dest: float,
        anchor: int,
    ) -> None:
        """Copy part of the image within itself. The two areas may overlap."""
        p, w, h = self._midp, int(width), int(height)
        if p.on_screen:
            raise IllegalStateException("copyArea works on an Image's Graphics, not the display's")
        area = (int(x_src) + p.tx, int(y_src) + p.ty, w, h)
        check_region(p.bitmap, *area)
        x, y = _corner(int(x_dest) + p.tx, int(y_dest) + p.ty, w, h, anchor)
        if w and h:
            p.draw_bitmap(p.bitmap, area, x, y)

    def drawRGB(
        self,
        rgbData: Sequence[int],
        offset: float,
        scanlength: float,
        x: float,
        y: float,
        width: float,
        height: float,
        processAlpha: bool,
    ) -> None:
        """Draw rows of 0xAARRGGBB values that start `scanlength` apart."""
        not_null(rgbData, "rgbData")
        p, offset, scan, w, h = self._midp, int(offset), int(scanlength), int(width), int(height)
        if w > 0 and h > 0:
            check_rows(len(rgbData), offset, scan, w, h)
            p.pixels(rgbData, offset, scan, (int(x) + p.tx, int(y) + p.ty, w, h), processAlpha)


def _char(character: str | int) -> str:
    """Ports do arithmetic on a `char`, which leaves them with its code."""
    return character if isinstance(character, str) else chr(int(character) & 0xFFFF)
