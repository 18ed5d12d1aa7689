"""`Background`, which says how the view is cleared before a frame is drawn."""

from collections.abc import Iterable

import numpy as np

from midp.base.arguments import names_wrong_arguments, of_kind
from midp.base.errors import IllegalArgumentException
from midp.base.ints import i32
from midp.base.objects import MaybeNone
from midp.m3g._checks import MAX_INT, animated_crop, one_of
from midp.m3g._colours import with_channels
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.image2d import Image2D
from midp.m3g.object3d import Object3D
from midp.raster3d.charges import charge_pixels
from midp.raster3d.frame_buffer import FrameBuffer, Viewport
from midp.raster3d.functions import Ints


@names_wrong_arguments
class Background(Object3D):
    """A colour or an image that fills the viewport. At first it is transparent black."""

    BORDER = 32
    REPEAT = 33
    """What lies outside the image: the background's colour, or more copies."""

    _midp_animatable = AnimationTrack.ALPHA, AnimationTrack.COLOR, AnimationTrack.CROP
    _midp_colour = 0
    _midp_image: Image2D | None = None
    _midp_modes = BORDER, BORDER
    _midp_crop: tuple[int, ...] = 0, 0, 0, 0
    _midp_clears_colours = _midp_clears_depths = True

    def setColor(self, ARGB: int) -> None:
        """Set the colour to `ARGB`. Only an `RGBA` target keeps its alpha."""
        self._midp_colour = i32(ARGB)

    def getColor(self) -> int:
        """The colour."""
        return self._midp_colour

    def setImage(self, image: Image2D | None) -> None:
        """Stretch all of `image` over the viewport. To be drawn on a `Graphics`, it must be `RGB`.

        Raises:
            IllegalArgumentException: If it is neither `RGB` nor `RGBA`.
        """
        if of_kind(image, Image2D) and image:
            if image._midp_format not in (Image2D.RGB, Image2D.RGBA):
                raise IllegalArgumentException("a background's image must be RGB or RGBA")
            self._midp_crop = 0, 0, *image._midp_pixels.shape[:0:-1]
        self._midp_image = image

    def getImage(self) -> Image2D | MaybeNone:
        """The image, or None."""
        return self._midp_image

    def setImageMode(self, modeX: int, modeY: int) -> None:
        """Set what lies beside the image to `modeX`, and above and below it to `modeY`."""
        self._midp_modes = (
            one_of(modeX, Background, "BORDER REPEAT", "modeX"),
            one_of(modeY, Background, "BORDER REPEAT", "modeY"),
        )

    def getImageModeX(self) -> int:
        """What lies beside the image, which is `BORDER` at first."""
        return self._midp_modes[0]

    def getImageModeY(self) -> int:
        """What lies above and below the image, which is `BORDER` at first."""
        return self._midp_modes[1]

    def setCrop(self, cropX: int, cropY: int, width: int, height: int) -> None:
        """Show the `width` by `height` pixels at (`cropX`, `cropY`), which may leave the image.

        Raises:
            IllegalArgumentException: If the size is negative.
        """
        crop = i32(cropX), i32(cropY), i32(width), i32(height)
        if min(crop[2:]) < 0:
            raise IllegalArgumentException(f"the size must not be negative, as {width}x{height} is")
        self._midp_crop = crop

    def getCropX(self) -> int:
        """The left of the part that is shown."""
        return self._midp_crop[0]

    def getCropY(self) -> int:
        """The top of the part that is shown."""
        return self._midp_crop[1]

    def getCropWidth(self) -> int:
        """The width of the part that is shown."""
        return self._midp_crop[2]

    def getCropHeight(self) -> int:
        """The height of the part that is shown."""
        return self._midp_crop[3]

    def setColorClearEnable(self, enable: bool) -> None:
        """Fill the viewport, or with `enable` false, leave what is there, such as 2D drawing."""
        self._midp_clears_colours = bool(enable)

    def isColorClearEnabled(self) -> bool:
        """Whether the viewport is filled. At first it is."""
        return self._midp_clears_colours

    def setDepthClearEnable(self, enable: bool) -> None:
        """Forget the depths of what has been drawn, or not, by `enable`."""
        self._midp_clears_depths = bool(enable)

    def isDepthClearEnabled(self) -> bool:
        """Whether depths are forgotten. At first they are."""
        return self._midp_clears_depths

    def _midp_clear(self, frame: FrameBuffer, viewport: Viewport) -> None:
        left, top, right, bottom = box = frame.visible_part(viewport)
        if left == right or top == bottom:
            return
        charge_pixels((right - left) * (bottom - top))
        if self._midp_clears_depths:
            frame.clear_depths(box)
        if not self._midp_clears_colours:
            return
        red_first = [self._midp_colour >> shift & 255 for shift in (16, 8, 0, 24)]
        colours: Ints = np.array(red_first, np.uint8)[:, None, None]
        x, y, width, height = self._midp_crop
        if self._midp_image and width and height:
            pixels = self._midp_image._midp_pixels
            columns = x + _stretched(left - viewport.x, right - left, viewport.width, width)
            rows = y + _stretched(top - viewport.y, bottom - top, viewport.height, height)
            wrapped_rows, wrapped_columns = rows % pixels.shape[1], columns % pixels.shape[2]
            picture = pixels.take(wrapped_rows, 1).take(wrapped_columns, 2)
            if self._midp_modes[0] == Background.BORDER:
                picture[:, :, columns != wrapped_columns] = colours
            if self._midp_modes[1] == Background.BORDER:
                picture[:, rows != wrapped_rows] = colours
            colours = picture
        frame.fill(box, colours)

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *self._midp_tracks, self._midp_image

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.CROP:
            self._midp_crop = animated_crop(self._midp_crop, value, 0, MAX_INT)
        else:
            self._midp_colour = with_channels(self._midp_colour, value)


def _stretched(first: int, count: int, shown: int, original: int) -> Ints:
    """For some pixels of a row that is stretched to the length `shown`, those at their centres."""
    return (2 * np.arange(first, first + count, dtype=np.int64) + 1) * original // (2 * shown)
