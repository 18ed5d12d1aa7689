"""`Graphics`, the API for drawing.

Its methods check their arguments, apply the translation and anchor, and leave the pixels to a
`midp.raster.painter.Painter`. If one fails, `raise_for_arguments` names any argument that has the
wrong type.
"""

# `type(x + y) is not int` finds a float among the arguments more cheaply than calling `int` on
# each. mypy cannot tell that they are all ints after that test.
# mypy: disable-error-code="arg-type, assignment"

from collections.abc import Sequence
from numbers import Real
from typing import overload

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments, without_omitted
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    IllegalStateException,
    StringIndexOutOfBoundsException,
    not_null,
)
from midp.base.ints import i32
from midp.base.objects import Object
from midp.lcdui._models.pixel_checks import check_region, check_rows, check_transform
from midp.lcdui.font import Font
from midp.lcdui.image import Image
from midp.raster.bitmap import BLEND, Bitmap
from midp.raster.blender import Blender
from midp.raster.charges import DrawingCharges
from midp.raster.colour import cached_565, to_565, to_888
from midp.raster.geometry import SWAP_AXES
from midp.raster.painter import Painter
from midp.raster.shapes import curves
from midp.runtime.phone import current

# The anchors are needed before the class exists, to build the tables below.
_HCENTER, _VCENTER, _LEFT, _RIGHT, _TOP, _BOTTOM, _BASELINE = 1, 2, 4, 8, 16, 32, 64
_TOP_LEFT = _TOP | _LEFT
_COLOUR_FIX = "Pass 0xRRGGBB, such as 0xFF0000, or red, green and blue as three arguments"


def _anchors(middle: int) -> dict[int, tuple[int, int]]:
    """Maps each valid anchor to its distance across and down, in halves of the width and height.

    `middle` is the constant between `TOP` and `BOTTOM`, which differs for images and text.
    """
    return {0: (0, 0)} | {
        horizontal | vertical: (across, down)
        for across, horizontal in enumerate((_LEFT, _HCENTER, _RIGHT))
        for down, vertical in enumerate((_TOP, middle, _BOTTOM))
    }


_IMAGE_ANCHORS, _TEXT_ANCHORS = _anchors(_VCENTER), _anchors(_BASELINE)


def _bad_anchor(anchor: int, middle: str) -> Exception:
    if not isinstance(anchor, Real):
        return TypeError("an anchor must be a number")
    return IllegalArgumentException(
        f"anchor {anchor} must be 0, or one of LEFT, HCENTER and RIGHT "
        f"with one of TOP, {middle} and BOTTOM"
    )


def _corner(x: int, y: int, width: int, height: int, anchor: int) -> tuple[int, int]:
    """The top left corner of an image of this size whose anchor point is at (x, y)."""
    if anchor not in _IMAGE_ANCHORS:
        raise _bad_anchor(anchor, "VCENTER")
    across, down = _IMAGE_ANCHORS[anchor]
    return x - width * across // 2, y - height * down // 2


class Graphics(Object):
    """Draws shapes, text and images on a `Canvas` or a mutable `Image`.

    Use the one that `paint` is given, or call `getGraphics` on an `Image` or a `GameCanvas`. The
    constructor, and its `bitmap`, are for the emulator alone.

    Coordinates are in pixels, with x running right and y down from the origin, which is the top
    left corner until `translate` moves it. Unlike in Java they may be floats, which are cut towards
    zero. Only pixels inside the clip change. A new `Graphics` is clipped to its whole target, and
    draws in solid black with the default font.

    An outline is one pixel wider and taller than the filled shape of the same size. An argument of
    the wrong type raises a `TypeError` that names it.

    Examples:
        >>> from midp.lcdui import Graphics, Image
        >>> image = Image.createImage(60, 20)
        >>> g = image.getGraphics()
        >>> g.setColor(0xFF0000)
        >>> g.fillRect(0, 0, 10, 20)
        >>> g.drawString("Hi", 35, 2, Graphics.TOP | Graphics.HCENTER)
        >>> row = [0, 0]
        >>> image.getRGB(row, 0, 2, 9, 0, 2, 1)
        >>> [f"{pixel & 0xFFFFFF:06X}" for pixel in row]
        ['FF0000', 'FFFFFF']
    """

    HCENTER = _HCENTER
    VCENTER = _VCENTER
    LEFT = _LEFT
    RIGHT = _RIGHT
    TOP = _TOP
    BOTTOM = _BOTTOM
    BASELINE = _BASELINE
    """Anchors, which say which point of an image or a text is put at (x, y).

    Combine one of `LEFT`, `HCENTER` and `RIGHT` with one of `TOP`, `BOTTOM`, and either `VCENTER`
    (images only) or `BASELINE` (text only), using `|`. An anchor of 0 means `TOP | LEFT`.
    """

    SOLID = 0
    DOTTED = 1
    """Stroke styles, for `setStrokeStyle`. A dotted stroke is two pixels on and one off."""

    _midp_how_to_get = (
        "Use the one that paint is given, or getGraphics() of an Image or a GameCanvas"
    )

    _midp: Painter
    """Holds the translation, clip, colour and stroke, and draws images. Methods call it `p`."""
    __shapes: Painter | Blender
    """Draws shapes and text: the painter itself, or a `Blender` round it once alpha is needed."""
    __font: Font | None = None
    __gray: int | None = None
    """What `setGrayScale` was given, until the next `setColor`."""

    def __init__(self, bitmap: Bitmap) -> None:
        self._midp = p = Painter(bitmap)
        if costs := current().costs:
            p.charges = DrawingCharges(costs)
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
        """Move the origin by `x` pixels to the right and `y` down, from where it is now.

        The clip stays on the same pixels.
        """
        try:
            p = self._midp
            p.tx, p.ty = i32(p.tx + int(x)), i32(p.ty + int(y))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.translate, x, y)

    def getTranslateX(self) -> int:
        """How far right of the target's left edge the origin is, in pixels."""
        return self._midp.tx

    def getTranslateY(self) -> int:
        """How far below the target's top edge the origin is, in pixels."""
        return self._midp.ty

    def setClip(self, x: float, y: float, width: float, height: float) -> None:
        """Limit drawing to the rectangle of `width` by `height` at (`x`, `y`).

        This replaces the old clip, so it can make the clip larger. Any part outside the target is
        dropped. If the size is zero or negative, nothing can be drawn.
        """
        try:
            p = self._midp
            if type(x + y + width + height) is not int:
                x, y, width, height = int(x), int(y), int(width), int(height)
            x += p.tx
            y += p.ty
            right, bottom, bitmap = x + width, y + height, p.bitmap
            if (
                bitmap.active_token is p.token
                and (x >= 0 and width > 0 and right <= bitmap.width)
                and (y >= 0 and height > 0 and bottom <= bitmap.height)
            ):
                # The usual case of `p.set_clip`, inlined because MIDP 1 games clip for each tile.
                p.left, p.top = x, y
                p.right, p.bottom = right, bottom
                p.surface.set_clip((x, y, width, height))
            else:
                p.set_clip(x, y, right, bottom)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.setClip, x, y, width, height)

    def clipRect(self, x: float, y: float, width: float, height: float) -> None:
        """Shrink the clip to its overlap with a rectangle of `width` by `height` at (`x`, `y`)."""
        try:
            p = self._midp
            x, y = int(x) + p.tx, int(y) + p.ty
            p.set_clip(*p.intersect(x, y, x + int(width), y + int(height)))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.clipRect, x, y, width, height)

    def getClipX(self) -> int:
        """The clip's left edge, measured from the current origin."""
        return i32(self._midp.left - self._midp.tx)

    def getClipY(self) -> int:
        """The clip's top edge, measured from the current origin."""
        return i32(self._midp.top - self._midp.ty)

    def getClipWidth(self) -> int:
        """The clip's width in pixels, which is 0 if the clip is empty."""
        return self._midp.right - self._midp.left

    def getClipHeight(self) -> int:
        """The clip's height in pixels, which is 0 if the clip is empty."""
        return self._midp.bottom - self._midp.top

    @overload
    def setColor(self, RGB: float, /) -> None: ...
    @overload
    def setColor(self, red: float, green: float, blue: float, /) -> None: ...
    def setColor(
        self, red: float, green: float | None = None, blue: float | None = None, /
    ) -> None:
        """Set the colour of the shapes and text that are drawn from now on.

        - `setColor(RGB)` takes one number, 0xRRGGBB. Any higher bits are ignored, so there is no
          alpha.
        - `setColor(red, green, blue)` takes three numbers, each from 0 to 255.

        Raises:
            IllegalArgumentException: If `red`, `green` or `blue` is out of range.
        """
        try:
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
        except ARGUMENT_ERRORS:
            given = without_omitted(red, green, blue)
            raise_for_arguments(Graphics.setColor, *given, RGB=_COLOUR_FIX)

    def setGrayScale(self, value: float) -> None:
        """Set the colour to a grey, whose `value` is from 0 for black to 255 for white.

        Raises:
            IllegalArgumentException: If `value` is out of range.
        """
        try:
            value = int(value)
            if not 0 <= value <= 255:
                raise IllegalArgumentException(f"grey level {value} must be from 0 to 255")
            self.setColor(value * 0x010101)
            self.__gray = value
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.setGrayScale, value)

    def getColor(self) -> int:
        """The current colour, as 0xRRGGBB."""
        return self._midp.rgb

    def getRedComponent(self) -> int:
        """The red part of the current colour, from 0 to 255."""
        return self._midp.rgb >> 16

    def getGreenComponent(self) -> int:
        """The green part of the current colour, from 0 to 255."""
        return self._midp.rgb >> 8 & 255

    def getBlueComponent(self) -> int:
        """The blue part of the current colour, from 0 to 255."""
        return self._midp.rgb & 255

    def getGrayScale(self) -> int:
        """The brightness of the current colour, from 0 to 255.

        After `setGrayScale` it is exactly that value. After `setColor` it is a weighted sum of the
        three parts, by which white is 254.
        """
        if self.__gray is not None:
            return self.__gray
        red, green, blue = self._midp.rgb.to_bytes(3)
        return (76 * red + 150 * green + 29 * blue) >> 8

    def getDisplayColor(self, color: float) -> int:
        """The 0xRRGGBB that appears when `color` is drawn, on a display of 65,536 colours."""
        try:
            return to_888(to_565(int(color)))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.getDisplayColor, color)

    def setStrokeStyle(self, style: int) -> None:
        """Draw later lines and outlines in `style`, which is `SOLID` or `DOTTED`.

        Fills, text and images are not affected.

        Raises:
            IllegalArgumentException: If `style` is anything else.
        """
        try:
            if style not in (self.SOLID, self.DOTTED):
                if not isinstance(style, Real):
                    raise TypeError("a stroke style must be a number")
                raise IllegalArgumentException(f"stroke style {style} must be SOLID or DOTTED")
            self._midp.dotted = style == self.DOTTED
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.setStrokeStyle, style)

    def getStrokeStyle(self) -> int:
        """The current stroke style: `SOLID` or `DOTTED`."""
        return self.DOTTED if self._midp.dotted else self.SOLID

    def setFont(self, font: Font | None) -> None:
        """Draw later text in `font`. None selects the default font."""
        try:
            self.__font = font if type(font) is Font else of_kind(font, Font)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.setFont, font)

    def getFont(self) -> Font:
        """The font in which text is drawn."""
        if self.__font is None:
            self.__font = Font.getDefaultFont()
        return self.__font

    def drawLine(self, x1: float, y1: float, x2: float, y2: float) -> None:
        """Draw a line from (`x1`, `y1`) to (`x2`, `y2`), including both of those pixels."""
        try:
            p = self._midp
            if type(x1 + y1 + x2 + y2) is not int:
                x1, y1, x2, y2 = int(x1), int(y1), int(x2), int(y2)
            if p.charges:
                p.charges.outline(p, max(abs(x2 - x1), abs(y2 - y1)))
            self.__shapes.line(x1 + p.tx, y1 + p.ty, x2 + p.tx, y2 + p.ty)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawLine, x1, y1, x2, y2)

    def fillRect(self, x: float, y: float, width: float, height: float) -> None:
        """Fill `width` by `height` pixels, with the top left at (`x`, `y`).

        Nothing is drawn if either size is zero or negative.
        """
        try:
            p = self._midp
            if type(x + y + width + height) is not int:
                x, y, width, height = int(x), int(y), int(width), int(height)
            if p.charges:
                p.charges.area(p, x + p.tx, y + p.ty, width, height)
            self.__shapes.fill(x + p.tx, y + p.ty, width, height)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.fillRect, x, y, width, height)

    def drawRect(self, x: float, y: float, width: float, height: float) -> None:
        """Outline the rectangle from (`x`, `y`) to (`x + width`, `y + height`), inclusive.

        Nothing is drawn if either size is negative.
        """
        try:
            p = self._midp
            if type(x + y + width + height) is not int:
                x, y, width, height = int(x), int(y), int(width), int(height)
            if width >= 0 and height >= 0:
                if p.charges:
                    p.charges.outline(p, 2 * (width + height))
                self.__shapes.rectangle(x + p.tx, y + p.ty, width, height)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawRect, x, y, width, height)

    def drawRoundRect(
        self, x: float, y: float, width: float, height: float, arcWidth: float, arcHeight: float
    ) -> None:
        """Outline a rectangle that has rounded corners.

        `x`, `y`, `width` and `height` are as for `drawRect`. Each corner is a quarter of an ellipse
        of `arcWidth` by `arcHeight` pixels. If either of those is less than 4, the corners are
        square.
        """
        try:
            p, w, h = self._midp, int(width), int(height)
            a, b = min(int(arcWidth), w) // 2, min(int(arcHeight), h) // 2
            if a < 2 or b < 2:
                self.drawRect(x, y, w, h)
            else:
                if p.charges:
                    p.charges.outline(p, 2 * (w + h))
                self.__shapes.shape(
                    curves.outline, int(x) + p.tx, int(y) + p.ty, w, h, (w, h, a, b, p.dotted)
                )
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawRoundRect, x, y, width, height, arcWidth, arcHeight)

    def fillRoundRect(
        self, x: float, y: float, width: float, height: float, arcWidth: float, arcHeight: float
    ) -> None:
        """Fill a rectangle that has rounded corners.

        `x`, `y`, `width` and `height` are as for `fillRect`, and `arcWidth` and `arcHeight` as for
        `drawRoundRect`.
        """
        try:
            p, w, h = self._midp, int(width), int(height)
            a, b = min(int(arcWidth), w) // 2, min(int(arcHeight), h) // 2
            if a < 2 or b < 2:
                self.fillRect(x, y, w, h)
            else:
                if p.charges:
                    p.charges.area(p, int(x) + p.tx, int(y) + p.ty, w, h)
                self.__shapes.shape(
                    curves.solid, int(x) + p.tx, int(y) + p.ty, w, h, (w - 1, h - 1, a, b)
                )
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.fillRoundRect, x, y, width, height, arcWidth, arcHeight)

    def drawArc(
        self, x: float, y: float, width: float, height: float, startAngle: float, arcAngle: float
    ) -> None:
        """Outline all or part of an ellipse.

        The ellipse fits the rectangle that `drawRect` draws for `x`, `y`, `width` and `height`. The
        arc begins at `startAngle` and turns through `arcAngle`, so 360 gives the whole ellipse and
        a negative angle turns clockwise. Angles are whole degrees, anticlockwise from three
        o'clock. They are stretched with the ellipse: 45 points at the rectangle's top right corner,
        whatever its shape.
        """
        try:
            p, w, h, start, extent = self._midp, width, height, startAngle, arcAngle
            if type(x + y + w + h + start + extent) is not int:
                x, y, w, h, start, extent = map(int, (x, y, w, h, start, extent))
            if w < 0 or h < 0 or extent == 0:
                return
            x, y = x + p.tx, y + p.ty
            if p.charges:
                p.charges.outline(p, w + h)
            if -360 < extent < 360:
                self.__shapes.shape(curves.arc, x, y, w, h, (w, h, start % 360, extent, p.dotted))
            else:
                self.__shapes.shape(curves.outline, x, y, w, h, (w, h, w // 2, h // 2, p.dotted))
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawArc, x, y, width, height, startAngle, arcAngle)

    def fillArc(
        self, x: float, y: float, width: float, height: float, startAngle: float, arcAngle: float
    ) -> None:
        """Fill an ellipse, or a slice of it like a slice of a pie.

        The ellipse fits `width` by `height` pixels at (`x`, `y`). `startAngle` and `arcAngle` are
        as for `drawArc`. Nothing is drawn if either size is zero or negative.
        """
        try:
            p, w, h, start, extent = self._midp, width, height, startAngle, arcAngle
            if type(x + y + w + h + start + extent) is not int:
                x, y, w, h, start, extent = map(int, (x, y, w, h, start, extent))
            if w <= 0 or h <= 0 or extent == 0:
                return
            x, y = x + p.tx, y + p.ty
            if p.charges:
                p.charges.area(p, x, y, w, h)
            if -360 < extent < 360:
                self.__shapes.shape(curves.wedge, x, y, w, h, (w, h, start % 360, extent))
            else:
                self.__shapes.shape(
                    curves.solid, x, y, w, h, (w - 1, h - 1, (w - 1) // 2, (h - 1) // 2)
                )
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.fillArc, x, y, width, height, startAngle, arcAngle)

    def fillTriangle(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float
    ) -> None:
        """Fill a triangle, including its edges.

        Its corners are (`x1`, `y1`), (`x2`, `y2`) and (`x3`, `y3`).
        """
        try:
            p = self._midp
            x, y = p.tx, p.ty
            if type(x1 + y1 + x2 + y2 + x3 + y3) is not int:
                x1, y1, x2, y2, x3, y3 = int(x1), int(y1), int(x2), int(y2), int(x3), int(y3)
            if p.charges:
                p.charges.triangle(p, x1 + x, y1 + y, x2 + x, y2 + y, x3 + x, y3 + y)
            self.__shapes.triangle(x1 + x, y1 + y, x2 + x, y2 + y, x3 + x, y3 + y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.fillTriangle, x1, y1, x2, y2, x3, y3)

    def drawString(self, text: str, x: float, y: float, anchor: int) -> None:
        """Draw `text` on one line, with its `anchor` point at (`x`, `y`).

        It has the current font and colour, and is not wrapped. A line break draws nothing. `text`
        must be a `str`, so convert a number with `str()`.

        Raises:
            IllegalArgumentException: If `anchor` is not a valid anchor for text.
            NullPointerException: If `text` is None.
        """
        try:
            if not isinstance(text, str):
                of_kind(not_null(text, "the string"), str)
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
            if p.charges:  # A letter is about half as wide as it is high.
                p.charges.area(p, x, y, len(text) * face.height >> 1, face.height)
            self.__shapes.text(face, text, x, y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawString, text, x, y, anchor)

    def drawSubstring(
        self, text: str, offset: float, length: float, x: float, y: float, anchor: int
    ) -> None:
        """Draw `length` characters of `text`, starting at index `offset`.

        `x`, `y` and `anchor` are as for `drawString`.

        Raises:
            StringIndexOutOfBoundsException: If the range does not lie within `text`.
            IllegalArgumentException: If `anchor` is not a valid anchor for text.
            NullPointerException: If `text` is None.
        """
        try:
            start, end = int(offset), int(offset) + int(length)
            size = len(not_null(text, "the string"))
            if not 0 <= start <= end <= size:
                raise StringIndexOutOfBoundsException(
                    f"{length} characters at offset {offset} must lie inside a string of {size}"
                )
            self.drawString(text[start:end], x, y, anchor)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawSubstring, text, offset, length, x, y, anchor)

    def drawChar(self, character: str | int, x: float, y: float, anchor: int) -> None:
        """Draw one `character`, given as a `str` or as its code.

        `x`, `y` and `anchor` are as for `drawString`.

        Raises:
            IllegalArgumentException: If `anchor` is not a valid anchor for text.
        """
        try:
            self.drawString(_char(character), x, y, anchor)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawChar, character, x, y, anchor)

    def drawChars(
        self,
        data: Sequence[str | int],
        offset: float,
        length: float,
        x: float,
        y: float,
        anchor: int,
    ) -> None:
        """Draw `length` characters of `data`, starting at index `offset`.

        `data` is a `str`, or a list of characters or of their codes. `x`, `y` and `anchor` are as
        for `drawString`.

        Raises:
            ArrayIndexOutOfBoundsException: If the range does not lie within `data`.
            IllegalArgumentException: If `anchor` is not a valid anchor for text.
            NullPointerException: If `data` is None.
        """
        try:
            start, end = int(offset), int(offset) + int(length)
            size = len(not_null(data, "data"))
            if not 0 <= start <= end <= size:
                raise ArrayIndexOutOfBoundsException(
                    f"{length} characters at offset {offset} must lie inside an array of {size}"
                )
            self.drawString("".join(map(_char, data[start:end])), x, y, anchor)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawChars, data, offset, length, x, y, anchor)

    def drawImage(self, img: Image, x: float, y: float, anchor: int) -> None:
        """Draw the image `img`, with its `anchor` point at (`x`, `y`).

        What is already there shows through its transparent and translucent pixels.

        Raises:
            IllegalArgumentException: If `anchor` is not a valid anchor for an image.
            NullPointerException: If `img` is None.
        """
        try:
            if type(img) is not Image:  # One quick test, and the full checks only if it fails.
                of_kind(not_null(img, "the image"), Image)
            p, source = self._midp, img._midp  # Our `Painter`, and the image's `Bitmap`.
            x = (x if type(x) is int else int(x)) + p.tx
            y = (y if type(y) is int else int(y)) + p.ty
            if anchor != _TOP_LEFT and anchor != 0:
                x, y = _corner(x, y, source.width, source.height, anchor)
            if p.charges:
                p.charges.area(p, x, y, source.width, source.height)
            if source.text_index or source is p.bitmap:
                # The general way, which passes on the image's text, and allows for overlap.
                p.draw_bitmap(source, (0, 0, source.width, source.height), x, y)
            elif x > -0x8000 and x < p.right and y > -0x8000 and y < p.bottom:
                # This is `p.blit`, inlined because most games spend their frames here. The test
                # above skips an image that cannot show (none is 0x8000 across), since SDL crashes
                # on huge coordinates.
                # `begin` sets our clip on the surface, and is needed only if it may have changed.
                if p.bitmap.active_token is not p.token:
                    p.begin()
                p.surface.fblits(((source.blit_source, (x, y)),), BLEND)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Graphics.drawImage, img, x, y, anchor)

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
        """Draw part of the image `src`, and optionally flip or rotate it.

        The part is `width` by `height` pixels, with its top left at (`x_src`, `y_src`) of `src`.
        `transform` is one of the `Sprite.TRANS_` constants. The `anchor` point of the transformed
        result is put at (`x_dest`, `y_dest`).

        Raises:
            IllegalArgumentException: If the part does not lie inside `src`, if `transform` or
                `anchor` is not valid, or if `src` is the image that is being drawn on.
            NullPointerException: If `src` is None.
        """
        try:
            if type(src) is not Image:
                of_kind(not_null(src, "the image"), Image)
            p, source = self._midp, src._midp
            if source is p.bitmap:
                raise IllegalArgumentException("an image cannot be drawn on itself: use copyArea")
            area = from_x, from_y, w, h = int(x_src), int(y_src), int(width), int(height)
            check_region(source, from_x, from_y, w, h)
            x, y = int(x_dest) + p.tx, int(y_dest) + p.ty
            if transform == 0:
                if anchor != _TOP_LEFT:
                    x, y = _corner(x, y, w, h, anchor)
                if p.charges:
                    p.charges.area(p, x, y, w, h)
                if w and h:
                    p.draw_bitmap(source, area, x, y)
                return
            transform = int(transform)
            check_transform(transform)
            if transform & SWAP_AXES:
                w, h = h, w
            x, y = _corner(x, y, w, h, anchor)
            if p.charges:
                p.charges.area(p, x, y, w, h)
            p.draw_transformed(source, area, transform, x, y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Graphics.drawRegion,
                src,
                x_src,
                y_src,
                width,
                height,
                transform,
                x_dest,
                y_dest,
                anchor,
            )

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
        """Copy part of the image that is being drawn on to another place in it.

        The part is `width` by `height` pixels, with its top left at (`x_src`, `y_src`). Its
        `anchor` point is put at (`x_dest`, `y_dest`). Both points are measured from the current
        origin, and the two areas may overlap.

        Raises:
            IllegalStateException: If this is the `Graphics` that a canvas's `paint` was given.
            IllegalArgumentException: If the part does not lie inside the image, or `anchor` is not
                valid.
        """
        try:
            p, w, h = self._midp, int(width), int(height)
            if p.on_screen:
                raise IllegalStateException(
                    "copyArea works on an Image's Graphics, not the display's"
                )
            area = (int(x_src) + p.tx, int(y_src) + p.ty, w, h)
            check_region(p.bitmap, *area)
            x, y = _corner(int(x_dest) + p.tx, int(y_dest) + p.ty, w, h, anchor)
            if p.charges:
                p.charges.area(p, x, y, w, h)
            if w and h:
                p.draw_bitmap(p.bitmap, area, x, y)
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Graphics.copyArea, x_src, y_src, width, height, x_dest, y_dest, anchor
            )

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
        """Draw `width` by `height` pixels from a list of 0xAARRGGBB values, at (`x`, `y`).

        The top row starts at index `offset` of `rgbData`, and each row starts `scanlength` elements
        after the one above. A negative `scanlength` reads the rows backwards. The values may be
        signed, as in Java, or unsigned. If `processAlpha` is false, their alpha is ignored and
        every pixel is opaque.

        Raises:
            ArrayIndexOutOfBoundsException: If any pixel would lie outside `rgbData`.
            NullPointerException: If `rgbData` is None.
        """
        try:
            not_null(rgbData, "rgbData")
            p, offset, scan, w, h = (
                self._midp,
                int(offset),
                int(scanlength),
                int(width),
                int(height),
            )
            if w > 0 and h > 0:
                check_rows(len(rgbData), offset, scan, w, h)
                if p.charges:
                    p.charges.area(p, int(x) + p.tx, int(y) + p.ty, w, h)
                p.pixels(rgbData, offset, scan, (int(x) + p.tx, int(y) + p.ty, w, h), processAlpha)
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Graphics.drawRGB, rgbData, offset, scanlength, x, y, width, height, processAlpha
            )


def _char(character: str | int) -> str:
    """A character as a string. A port's arithmetic on a `char` gives a code, so accept that too."""
    return character if isinstance(character, str) else chr(int(character) & 0xFFFF)
