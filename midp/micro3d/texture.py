"""`Texture`, a picture to lay on polygons."""

from collections.abc import Iterable
from typing import overload

from midp.base.arguments import names_wrong_arguments
from midp.base.arrays import Bytes
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException
from midp.base.objects import Object
from midp.micro3d._checks import required
from midp.micro3d._files.bmp import TexturePixels, read_texture
from midp.micro3d._files.reader import open_file


@names_wrong_arguments
class Texture(Object):
    """A picture from an uncompressed BMP file of 8 bits a pixel, up to 256 pixels each way.

    On a polygon that has a colour key, the palette's first colour is transparent.

    - `Texture(name, isForModel)` loads a resource, such as `"/wall.bmp"`.
    - `Texture(b, isForModel)` takes the file's bytes.

    `isForModel` is true for a picture to lay on polygons, and false for a sphere map.

    Raises:
        NullPointerException: If `name` or `b` is None.
        IOException: If there is no such resource.
        RuntimeException: If the file is damaged, too large, or of another kind.
    """

    _midp: TexturePixels | None = require_init()

    @overload
    def __init__(self, name: str, /, isForModel: bool) -> None: ...
    @overload
    def __init__(self, b: Bytes, /, isForModel: bool) -> None: ...
    def __init__(self, source: str | Bytes, /, isForModel: bool) -> None:
        self._midp = read_texture(open_file(source, "BMP texture"))
        self._midp_for_model = bool(isForModel)

    def dispose(self) -> None:
        """Free the picture. Whatever uses the texture is then drawn as if it had none."""
        self._midp = None


def checked_texture(texture: Texture | None, for_model: bool) -> Texture:
    """Return an argument that must be a texture of one of the two kinds."""
    texture = required(texture, Texture, "the texture")
    if texture._midp_for_model != for_model:
        use, flag = ("a model", "true") if for_model else ("a sphere map", "false")
        raise IllegalArgumentException(f"a texture for {use} must be made with isForModel {flag}")
    return texture


def model_textures(given: Texture | Iterable[Texture]) -> tuple[Texture, ...]:
    """An argument that is one texture for a model, or several, as a tuple."""
    textures = given if isinstance(given, Iterable) else [given]
    return tuple(checked_texture(each, for_model=True) for each in textures)
