"""`System`, `Runtime` and the MIDlet's resources."""

from __future__ import annotations

from array import array
from typing import Any, ClassVar

from midp.base.arrays import check_range, fill_bytes, to_bytes
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    ArrayStoreException,
    IllegalArgumentException,
    SecurityException,
    not_null,
)
from midp.base.objects import SHARED_HASH, MaybeNone, Object
from midp.io import ByteArrayInputStream, InputStream, PrintStream
from midp.io.values import identity_of
from midp.lang.console import Console
from midp.lang.ref import Uncollected
from midp.runtime import phone

_BYTES = (bytes, bytearray, memoryview)
_ARRAYS = (list, tuple, array, *_BYTES)


def _holds_bytes(items: object) -> bool:
    return isinstance(items, _BYTES) or (isinstance(items, array) and items.itemsize == 1)


def getResourceAsStream(name: str) -> InputStream | MaybeNone:
    """Open one of the MIDlet's files, or return None if it has none of that name."""
    data = phone.current().find_resource(not_null(name, "the resource's name"), None)
    return None if data is None else ByteArrayInputStream(data)


class System(Object):
    out: ClassVar[PrintStream] = Console("stdout")
    err: ClassVar[PrintStream] = Console("stderr")

    @staticmethod
    def currentTimeMillis() -> int:
        """The phone's clock, never the host's."""
        return phone.current().millis()

    @staticmethod
    def arraycopy(src: Any, src_position: int, dst: Any, dst_position: int, length: int) -> None:
        """Copy between arrays, which may overlap. Bytes go into a list as -128..127."""
        if not (isinstance(src, _ARRAYS) and isinstance(dst, _ARRAYS)):
            kinds = type(not_null(src, "src")).__name__, type(not_null(dst, "dst")).__name__
            raise ArrayStoreException(f"cannot copy from {kinds[0]} to {kinds[1]}: use arrays")
        start, length = check_range(src, src_position, length, ArrayIndexOutOfBoundsException)
        to, length = check_range(dst, dst_position, length, ArrayIndexOutOfBoundsException)
        source: Any = src
        target: Any = dst
        try:
            if _holds_bytes(src) or _holds_bytes(dst):
                fill_bytes(target, to, to_bytes(source, start, length))
            elif isinstance(dst, array):
                target[to : to + length] = array(dst.typecode, source[start : start + length])
            else:
                target[to : to + length] = source[start : start + length]
        except (TypeError, ValueError, OverflowError) as error:
            raise ArrayStoreException(
                f"cannot store these elements in {type(dst).__name__}: {error}"
            ) from None

    @staticmethod
    def identityHashCode(x: object) -> int:
        return identity_of(x)

    @staticmethod
    def getProperty(key: str) -> str | None:
        if not not_null(key, "key"):
            raise IllegalArgumentException("a property's key must not be empty")
        current = phone.current()
        if key == "microedition.encoding" and current.encoding != "latin-1":
            return current.encoding
        return current.profile.properties.get(key)

    @staticmethod
    def gc() -> None:
        phone.current().service(Uncollected).clear()
        phone.current().collect_garbage()

    @staticmethod
    def exit(status: int) -> None:
        raise SecurityException("a MIDlet may not exit this way: call notifyDestroyed()")


class Runtime(Object):
    """The phone's heap. Python's memory is not counted, so the figures never change."""

    @staticmethod
    def getRuntime() -> Runtime:
        return _RUNTIME

    def totalMemory(self) -> int:
        return phone.current().profile.memory.heap_kb * 1024

    def freeMemory(self) -> int:
        return self.totalMemory() * 3 // 4

    def gc(self) -> None:
        System.gc()

    def exit(self, status: int) -> None:
        System.exit(status)


_RUNTIME = Runtime()
_RUNTIME._midp_hash = SHARED_HASH
