"""`Loader`, which makes 3D objects from files. The work is done in `midp.m3g._file`."""

from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.arrays import Bytes, to_bytes
from midp.base.errors import IndexOutOfBoundsException, not_null
from midp.base.objects import Object
from midp.m3g._file.loading import Loading
from midp.m3g.object3d import Object3D

_NAME_FIX = 'Name a resource, such as "/ship.m3g", or pass bytes as (data, 0)'


class Loader(Object):
    """Loads scenes, parts of scenes and images from `.m3g`, PNG and JPEG files.

    It has no instances: call `Loader.load`.

    Examples:
        >>> from midp.io import IOException
        >>> from midp.m3g import Loader
        >>> try:
        ...     (world,) = Loader.load("/level.m3g")
        ... except IOException as error:
        ...     print(error.getMessage())
        there is no resource named '/level.m3g'
    """

    @overload
    @staticmethod
    def load(name: str, /) -> list[Object3D]: ...
    @overload
    @staticmethod
    def load(data: Bytes, offset: int, /) -> list[Object3D]: ...
    @staticmethod
    def load(*args: Any) -> list[Object3D]:
        """Read a file, and return a list of those objects in it that no other refers to.

        - `load(name)` reads a resource, such as `"/ship.m3g"`, or a URL, as `Connector` would. The
          file may refer to other M3G and PNG files, by names that are relative to its own.
        - `load(data, offset)` reads the file that starts at index `offset` of `data`, which is
          `bytes`, a `bytearray` or a list of ints. It may refer to others only by whole URLs.

        The kind of file is told from its first bytes. A picture gives one immutable `Image2D`. For
        a PNG, that is grey or coloured as the file is, and has alpha if the file has any
        transparency. For a JPEG it is `RGB`.

        An object's user parameters become its user object: a `Hashtable` from `Integer` to
        `bytearray`. Use `Object3D.find` to reach the objects that are not in the list.

        Raises:
            IOException: If the file, or one that it refers to, is missing, damaged or too large.
            SecurityException: If a URL is needed and the network is off.
            IndexOutOfBoundsException: If `offset` is not an index of `data`.
            NullPointerException: If `name` or `data` is None.
        """
        try:
            match args:
                case (str() | None as name,):
                    return Loading().load_named(not_null(name, "name"))
                case (data, offset) if not isinstance(data, str):
                    size, at = len(not_null(data, "data")), int(offset)
                    if not 0 <= at < size:
                        raise IndexOutOfBoundsException(f"offset {at} must lie within {size} bytes")
                    return Loading().load_data(to_bytes(data, at))
            raise TypeError("no form of load takes these arguments")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Loader.load, *args, name=_NAME_FIX)
