"""`DirectGraphics`."""

from collections.abc import Callable, MutableSequence, Sequence
from typing import Any, overload

from midp.base.arrays import ByteBuffer, Bytes, check_range
from midp.base.errors import ArrayIndexOutOfBoundsException, IllegalArgumentException, not_null
from midp.base.objects import interface
from midp.base.variants import variant
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.nokia.ui.pixel_formats import Element, find_format
from midp.nokia.ui.pixel_transfer import draw_pixels, get_pixels
from midp.raster.blender import Blender
from midp.raster.shapes import straight

_FLIP_HORIZONTAL, _FLIP_VERTICAL = 0x2000, 0x4000

# Sprite's transforms flip before they swap the axes, and Nokia's manipulations flip last.
_TRANSFORMS = {
    degrees | _FLIP_HORIZONTAL * across | _FLIP_VERTICAL * down: (
        turn ^ (down << 1 | across if turn & 4 else across << 1 | down)
    )
    for degrees, turn in {0: 0, 90: 6, 180: 3, 270: 5}.items()
    for across in (0, 1)
    for down in (0, 1)
}


def _transform(manipulation: float) -> int:
    transform = _TRANSFORMS.get(int(manipulation))
    if transform is None:
        raise IllegalArgumentException(
            f"manipulation {manipulation} must be 0, 90, 180 or 270, with any FLIP_ constants"
        )
    return transform


def _slice(values: Sequence[float], offset: float, count: float) -> Sequence[float]:
    start, length = check_range(values, offset, count, ArrayIndexOutOfBoundsException)
    return values[start : start + length]


def _outline(p: Blender, xs: list[int], ys: list[int]) -> None:
    p.lines([*xs, xs[0]], [*ys, ys[0]])


def _inside(p: Blender, xs: list[int], ys: list[int]) -> None:
    if len(xs) == 3:
        p.triangle(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
        return
    left, top, right, bottom = min(xs), min(ys), max(xs) + 1, max(ys) + 1
    if len(xs) == 4 and any(
        a[0] == a[1] and b[1] == b[2] and a[2] == a[3] and b[3] == b[0]
        for a, b in ((xs, ys), (ys, xs))
    ):
        # With no fillRect of their own, games draw translucent panels in this way.
        p.fill(left, top, right - left, bottom - top)
    else:
        p.runs(straight.polygon, (left, top, right, bottom), (*xs, *ys))


@interface
class DirectGraphics:
    """Nokia's additions to a `Graphics`. Get one from `DirectUtils.getDirectGraphics`."""

    FLIP_HORIZONTAL = _FLIP_HORIZONTAL
    FLIP_VERTICAL = _FLIP_VERTICAL
    ROTATE_90 = 90
    ROTATE_180 = 180
    ROTATE_270 = 270
    TYPE_BYTE_1_GRAY = 1
    TYPE_BYTE_1_GRAY_VERTICAL = -1
    TYPE_BYTE_2_GRAY = 2
    TYPE_BYTE_4_GRAY = 4
    TYPE_BYTE_8_GRAY = 8
    TYPE_BYTE_332_RGB = 332
    TYPE_USHORT_4444_ARGB = 4444
    TYPE_USHORT_444_RGB = 444
    TYPE_USHORT_555_RGB = 555
    TYPE_USHORT_1555_ARGB = 1555
    TYPE_USHORT_565_RGB = 565
    TYPE_INT_888_RGB = 888
    TYPE_INT_8888_ARGB = 8888

    _midp: Graphics

    def setARGBColor(self, argbColor: int) -> None:
        """Set the colour of the `Graphics`. Its alpha lasts until the next `setColor`."""
        self._midp.setColor(argbColor)
        if (alpha := int(argbColor) >> 24 & 255) < 255:
            Blender.of(self._midp._midp).alpha = alpha

    def getAlphaComponent(self) -> int:
        return self._midp._midp.alpha

    def getNativePixelFormat(self) -> int:
        """Games copy sprites in this format, so it has to keep their transparency."""
        return self.TYPE_USHORT_4444_ARGB

    def drawImage(self, img: Image, x: float, y: float, anchor: int, manipulation: int) -> None:
        """Rotate anticlockwise, then flip, then anchor."""
        if manipulation == 0:
            self._midp.drawImage(img, x, y, anchor)
        else:
            source, transform = not_null(img, "the image")._midp, _transform(manipulation)
            self._midp.drawRegion(img, 0, 0, source.width, source.height, transform, x, y, anchor)

    def drawTriangle(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, argbColor: int
    ) -> None:
        self.__figure(_outline, (x1, x2, x3), (y1, y2, y3), argbColor)

    def fillTriangle(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, argbColor: int
    ) -> None:
        self.__figure(_inside, (x1, x2, x3), (y1, y2, y3), argbColor)

    def drawPolygon(
        self,
        xPoints: Sequence[float],
        xOffset: int,
        yPoints: Sequence[float],
        yOffset: int,
        nPoints: int,
        argbColor: int,
    ) -> None:
        xs, ys = _slice(xPoints, xOffset, nPoints), _slice(yPoints, yOffset, nPoints)
        self.__figure(_outline, xs, ys, argbColor)

    def fillPolygon(
        self,
        xPoints: Sequence[float],
        xOffset: int,
        yPoints: Sequence[float],
        yOffset: int,
        nPoints: int,
        argbColor: int,
    ) -> None:
        """Fill by the even-odd rule. Like `Graphics.fillTriangle`, this covers the edges."""
        xs, ys = _slice(xPoints, xOffset, nPoints), _slice(yPoints, yOffset, nPoints)
        self.__figure(_inside, xs, ys, argbColor)

    def drawPixels(
        self,
        pixels: Sequence[int],
        transparency: bool | Bytes | None,
        offset: float,
        scanlength: float,
        x: float,
        y: float,
        width: float,
        height: float,
        manipulation: int,
        format: int,
    ) -> None:
        """`transparency` is a flag for shorts and ints, and a mask or None for bytes."""
        elements: tuple[Element, ...]
        elements = ("short", "int") if isinstance(transparency, int) else ("byte",)
        form, transform = find_format(format, *elements), _transform(manipulation)
        place = offset, scanlength, x, y, width, height
        draw_pixels(self._midp._midp, form, pixels, transparency, place, transform)

    @overload
    def getPixels(
        self, pixels: MutableSequence[int], offset: float, scanlength: float,
        x: float, y: float, width: float, height: float, format: int, /,
    ) -> None: ...  # fmt: skip
    @overload
    def getPixels(
        self, pixels: ByteBuffer, transparencyMask: ByteBuffer | None,
        offset: float, scanlength: float,
        x: float, y: float, width: float, height: float, format: int, /,
    ) -> None: ...  # fmt: skip
    def getPixels(self, pixels: Any, /, *args: Any) -> None:
        """Read shorts or ints, or else bytes and their mask. The clip does not matter."""
        if len(args) == 7:
            mask, form = None, find_format(args[-1], "short", "int")
        elif len(args) == 8:
            mask, form = args[0], find_format(args[-1], "byte")
        else:
            raise TypeError(
                "getPixels takes (pixels, offset, scanlength, x, y, width, height, format), "
                "with a mask or None after pixels for a format of bytes"
            )
        get_pixels(self._midp._midp, form, pixels, mask, args[-7:-1])

    # A list does not say whether it holds shorts or ints, but a JAR's descriptor does.

    @variant("drawPixels([SZIIIIIIII)")
    def _midp_draw_shorts(self, *args: Any) -> None:
        find_format(args[-1], "short")
        self.drawPixels(*args)

    @variant("drawPixels([IZIIIIIIII)")
    def _midp_draw_ints(self, *args: Any) -> None:
        find_format(args[-1], "int")
        self.drawPixels(*args)

    @variant("getPixels([SIIIIIII)")
    def _midp_get_shorts(self, *args: Any) -> None:
        find_format(args[-1], "short")
        self.getPixels(*args)

    @variant("getPixels([IIIIIIII)")
    def _midp_get_ints(self, *args: Any) -> None:
        find_format(args[-1], "int")
        self.getPixels(*args)

    def __figure(
        self,
        draw: Callable[[Blender, list[int], list[int]], None],
        xs: Sequence[float],
        ys: Sequence[float],
        colour: int,
    ) -> None:
        """Draw in a colour that lasts only for this call."""
        if xs:
            p = Blender.of(self._midp._midp)
            before = p.alpha << 24 | p.rgb
            points = [int(x) + p.tx for x in xs], [int(y) + p.ty for y in ys]
            p.set_argb(int(colour))
            draw(p, *points)
            p.set_argb(before)
