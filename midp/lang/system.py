"""`System`, `Runtime` and `getResourceAsStream`: what a MIDlet can ask of the phone as a whole."""

from __future__ import annotations

from array import array
from typing import Any, ClassVar

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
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
from midp.lang.arrays import check_copy
from midp.lang.console import Console
from midp.lang.ref import RecentReferents
from midp.runtime import phone
from midp.runtime.footprint import element_bytes
from midp.runtime.heap import Heap

_BYTES = (bytes, bytearray, memoryview)
_ARRAYS = (list, tuple, array, *_BYTES)


def _holds_bytes(items: object) -> bool:
    return isinstance(items, _BYTES) or (isinstance(items, array) and items.itemsize == 1)


def getResourceAsStream(name: str) -> InputStream | MaybeNone:
    """Open the file called `name` in the MIDlet's folder or JAR, or return None if it has none.

    This is Java's `getClass().getResourceAsStream(name)` for code that has no `Object` to hand. The
    name is a path from the top folder, such as `"/levels/1.bin"`. Letter case is ignored if nothing
    matches exactly.

    Raises:
        NullPointerException: If `name` is None.
    """
    try:
        data = phone.current().find_resource(not_null(name, "the resource's name"), None)
    except ARGUMENT_ERRORS:
        raise_for_arguments(getResourceAsStream, name)
    return None if data is None else ByteArrayInputStream(data)


class System(Object):
    """Static access to the phone's clock, properties and console, and copying between arrays.

    Examples:
        >>> from midp.lang import System, Thread
        >>> start = System.currentTimeMillis()
        >>> Thread.sleep(250)
        >>> System.currentTimeMillis() - start
        250
        >>> System.out.println(System.getProperty("microedition.configuration"))
        CLDC-1.1
    """

    out: ClassVar[PrintStream] = Console("stdout")
    err: ClassVar[PrintStream] = Console("stderr")
    """Streams that print to the host's standard output and standard error."""

    @staticmethod
    def currentTimeMillis() -> int:
        """The date on the phone's clock, in milliseconds since 1970 began in GMT.

        Use it in place of Python's `time`, which reads the host's clock and so breaks a replay.
        Each call takes a little phone time, so a loop that polls it comes to an end.
        """
        return phone.current().millis()

    @staticmethod
    def arraycopy(src: Any, src_position: int, dst: Any, dst_position: int, length: int) -> None:
        """Copy `length` elements from `src` at `src_position` to `dst` at `dst_position`.

        The arrays are lists, bytes-like objects or `array.array`s, and the two ranges may overlap.
        Bytes go into a list as -128 to 127. Nothing is copied if it raises.

        Raises:
            ArrayIndexOutOfBoundsException: If either range lies outside its array.
            ArrayStoreException: If either is not an array, or `dst` cannot take the elements.
            NullPointerException: If `src` or `dst` is None.
        """
        if not (isinstance(src, _ARRAYS) and isinstance(dst, _ARRAYS)):
            kinds = type(not_null(src, "src")).__name__, type(not_null(dst, "dst")).__name__
            raise ArrayStoreException(f"cannot copy from {kinds[0]} to {kinds[1]}: use arrays")
        check_copy(src, dst)
        try:
            start, length = check_range(src, src_position, length, ArrayIndexOutOfBoundsException)
            to, length = check_range(dst, dst_position, length, ArrayIndexOutOfBoundsException)
        except ARGUMENT_ERRORS:
            raise_for_arguments(System.arraycopy, src, src_position, dst, dst_position, length)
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
        if costs := phone.current().costs:
            width = 1 if isinstance(dst, _BYTES) else element_bytes(type(dst))
            costs.spend_on_copy(length * getattr(dst, "itemsize", width))

    @staticmethod
    def identityHashCode(x: object) -> int:
        """The hash that `x` would have if its class did not override `hashCode`, or 0 for None."""
        return identity_of(x)

    @staticmethod
    def getProperty(key: str) -> str | None:
        """The phone's property called `key`, such as `"microedition.platform"`, or None.

        Raises:
            IllegalArgumentException: If `key` is empty.
            NullPointerException: If `key` is None.
        """
        if not not_null(key, "key"):
            raise IllegalArgumentException("a property's key must not be empty")
        current = phone.current()
        if key == "microedition.encoding" and current.encoding != "latin-1":
            return current.encoding
        try:
            return current.system_property(key)
        except ARGUMENT_ERRORS:
            raise_for_arguments(System.getProperty, key)

    @staticmethod
    def gc() -> None:
        """Collect garbage, which takes phone time and lets weak references clear."""
        phone.current().service(RecentReferents).clear()
        phone.current().service(Heap).collect()
        phone.current().collect_garbage()

    @staticmethod
    def exit(status: int) -> None:
        """Refuse to exit, whatever the `status`. A MIDlet ends with `MIDlet.notifyDestroyed`.

        Raises:
            SecurityException: Always.
        """
        raise SecurityException("a MIDlet may not exit this way: call notifyDestroyed()")


class Runtime(Object):
    """Reports on the phone's heap.

    At the `real` pace, and on a strict phone, the figures follow what the MIDlet holds. Otherwise
    they never change.
    """

    @staticmethod
    def getRuntime() -> Runtime:
        """The one `Runtime` object."""
        return _RUNTIME

    def totalMemory(self) -> int:
        """The size of the device's heap, in bytes."""
        current = phone.current()
        if current.has_real_heap:
            return current.service(Heap).total()
        return current.profile.memory.heap_kb * 1024

    def freeMemory(self) -> int:
        """The free part of the heap, in bytes. If the figures are fixed, it is three quarters."""
        current = phone.current()
        if current.has_real_heap:
            return current.service(Heap).free()
        return self.totalMemory() * 3 // 4

    def gc(self) -> None:
        """Collect garbage, as `System.gc` does."""
        System.gc()

    def exit(self, status: int) -> None:
        """Refuse to exit, whatever the `status`. A MIDlet ends with `MIDlet.notifyDestroyed`.

        Raises:
            SecurityException: Always.
        """
        System.exit(status)


_RUNTIME = Runtime()
_RUNTIME._midp_hash = SHARED_HASH
