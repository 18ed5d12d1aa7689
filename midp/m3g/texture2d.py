"""`Texture2D`, a picture that is laid on triangles."""

from collections.abc import Iterable

from midp.base.arguments import names_wrong_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.m3g._checks import one_of, required
from midp.m3g._colours import channels, with_channels
from midp.m3g._limits import MAX_TEXTURE
from midp.m3g.animation_track import AnimationTrack
from midp.m3g.image2d import Image2D
from midp.m3g.object3d import Object3D
from midp.m3g.transformable import Transformable
from midp.raster3d.textures import Combine, Mipmapping, TextureUnit

# Both are in the order of their constants.
_MIPMAPPINGS = Mipmapping.NONE, Mipmapping.BETWEEN, Mipmapping.NEAREST
_COMBINES = Combine.ADD, Combine.BLEND, Combine.DECAL, Combine.MULTIPLY, Combine.REPLACE


@names_wrong_arguments
class Texture2D(Transformable):
    """An `image`, and how it is laid on triangles. Its transformation moves their coordinates.

    At first it repeats, uses the nearest texel of the image itself, and is `FUNC_MODULATE`. The
    constructor raises as `setImage` does.
    """

    FILTER_BASE_LEVEL = 208
    FILTER_LINEAR = 209
    FILTER_NEAREST = 210
    """Filters: no mipmaps, a blend of the nearest mipmaps or texels, or the one nearest."""

    FUNC_ADD = 224
    FUNC_BLEND = 225
    FUNC_DECAL = 226
    FUNC_MODULATE = 227
    FUNC_REPLACE = 228
    """What a texel does to the surface's colour. In order, it adds to it, moves it towards the
    blend colour, covers it by the texel's alpha, multiplies it, or replaces it."""

    WRAP_CLAMP = 240
    WRAP_REPEAT = 241
    """What lies outside the image: the colour of its edge, or more copies."""

    _midp_animatable = *Transformable._midp_animatable, AnimationTrack.COLOR
    _midp_image: Image2D = require_init()
    _midp_filters = FILTER_BASE_LEVEL, FILTER_NEAREST
    _midp_wrapping = WRAP_REPEAT, WRAP_REPEAT
    _midp_function = FUNC_MODULATE
    _midp_colour = 0

    def __init__(self, image: Image2D) -> None:
        Texture2D.setImage(self, image)

    def setImage(self, image: Image2D) -> None:
        """Use `image`. Later changes to it show too.

        Raises:
            IllegalArgumentException: If a side is not a power of two, or is over 1,024.
        """
        _, height, width = required(image, Image2D, "image")._midp_pixels.shape
        if any(side & side - 1 or side > MAX_TEXTURE for side in (width, height)):
            raise IllegalArgumentException(
                f"a texture's sides must be powers of two up to {MAX_TEXTURE}, not {width}x{height}"
            )
        self._midp_image = image

    def getImage(self) -> Image2D:
        """The image."""
        return self._midp_image

    def setFiltering(self, levelFilter: int, imageFilter: int) -> None:
        """Choose among mipmaps by `levelFilter`, and among texels by `imageFilter`.

        Mipmaps are smaller copies of the image, which keep a distant texture from shimmering.

        Raises:
            IllegalArgumentException: If `imageFilter` is `FILTER_BASE_LEVEL`.
        """
        filters = "FILTER_LINEAR FILTER_NEAREST"
        self._midp_filters = (
            one_of(levelFilter, Texture2D, f"FILTER_BASE_LEVEL {filters}", "levelFilter"),
            one_of(imageFilter, Texture2D, filters, "imageFilter"),
        )

    def getLevelFilter(self) -> int:
        """The filter among mipmaps."""
        return self._midp_filters[0]

    def getImageFilter(self) -> int:
        """The filter among texels."""
        return self._midp_filters[1]

    def setWrapping(self, wrapS: int, wrapT: int) -> None:
        """Wrap by `wrapS` across the image, and by `wrapT` down it."""
        self._midp_wrapping = (
            one_of(wrapS, Texture2D, "WRAP_CLAMP WRAP_REPEAT", "wrapS"),
            one_of(wrapT, Texture2D, "WRAP_CLAMP WRAP_REPEAT", "wrapT"),
        )

    def getWrappingS(self) -> int:
        """The wrapping across the image."""
        return self._midp_wrapping[0]

    def getWrappingT(self) -> int:
        """The wrapping down the image."""
        return self._midp_wrapping[1]

    def setBlending(self, func: int) -> None:
        """Change the surface's colour by `func`."""
        functions = "FUNC_ADD FUNC_BLEND FUNC_DECAL FUNC_MODULATE FUNC_REPLACE"
        self._midp_function = one_of(func, Texture2D, functions, "func")

    def getBlending(self) -> int:
        """What a texel does to the surface's colour."""
        return self._midp_function

    def setBlendColor(self, RGB: int) -> None:
        """Set the colour of `FUNC_BLEND` to `RGB`."""
        self._midp_colour = int(RGB) & 0xFFFFFF

    def getBlendColor(self) -> int:
        """The colour of `FUNC_BLEND`, as 0xRRGGBB. It is black at first."""
        return self._midp_colour

    def _midp_unit(self) -> TextureUnit:
        return TextureUnit(
            self._midp_image._midp_texels(),
            _COMBINES[self._midp_function - Texture2D.FUNC_ADD],
            self._midp_wrapping[0] == Texture2D.WRAP_REPEAT,
            self._midp_wrapping[1] == Texture2D.WRAP_REPEAT,
            self._midp_filters[1] == Texture2D.FILTER_LINEAR,
            _MIPMAPPINGS[self._midp_filters[0] - Texture2D.FILTER_BASE_LEVEL],
            channels(self._midp_colour)[:3],
        )

    def _midp_references(self) -> Iterable[Object3D | None]:
        return *self._midp_tracks, self._midp_image

    def _midp_animate(self, property: int, value: list[float]) -> None:
        if property == AnimationTrack.COLOR:
            self._midp_colour = with_channels(0, value)
        else:
            super()._midp_animate(property, value)
