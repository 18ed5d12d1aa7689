"""Java's arrays.

An `int[]` is a plain list, the fastest thing that Python indexes. Every other array is a subclass
of list that knows its type. Elements are signed, and a `char` is its code.
"""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, overload

from emulator.jvm.classfile.descriptors import default_of, dotted, element_of
from emulator.jvm.hierarchy import Hierarchy, TypeTest, name_of
from midp.base.arrays import signed_bytes
from midp.base.errors import (
    ArrayIndexOutOfBoundsException,
    ArrayStoreException,
    NegativeArraySizeException,
    NullPointerException,
)
from midp.base.ints import i32
from midp.base.limits import check_length
from midp.io.utf16 import char, units

_PAST_ANY_END = 2**31 - 1


class Array(list[Any]):
    """The base of every array type but `int[]`. `Arrays` makes a subclass for each."""

    fits: ClassVar[TypeTest]
    """For an array of references, the test that a value must pass to be stored in it."""


class Arrays:
    """Makes one JAR's arrays and their types. A `name` is an array's descriptor, such as `[B`."""

    def __init__(self, hierarchy: Hierarchy) -> None:
        self._hierarchy = hierarchy
        self._types: dict[str, type] = {}

    def named_type(self, name: str) -> type:
        """The subclass of `Array` for a name. Even `int[]` has one, for its `Class` to stand on."""
        if name not in self._types:
            members: dict[str, Any] = {"_jvm_name": name, "_midp_name": name.replace("/", ".")}
            if element := element_of(name):
                members["fits"] = self._hierarchy.type_test(element)
            self._types[name] = type("Array", (Array,), members)
        return self._types[name]

    def type_of(self, name: str) -> type:
        """The Python type that arrays of this name really have."""
        return list if name == "[I" else self.named_type(name)

    def new(self, cls: type, default: object, length: int) -> Any:
        """Make an array of type `cls`, full of `default`. This is the helper `new_array`."""
        if length < 0:
            raise NegativeArraySizeException(str(length))
        check_length(length)
        return [default] * length if cls is list else cls([default] * length)

    def new_nested(self, name: str, *lengths: int) -> Any:
        """Make an array of arrays, as `new int[2][3]` does."""
        if min(lengths) < 0:
            raise NegativeArraySizeException(str(min(lengths)))
        made = self.new(self.type_of(name), default_of(name[1:]), lengths[0])
        if len(lengths) > 1:
            # Not a comprehension, whose unfinished list the memory limit could not see.
            for at in range(len(made)):
                made[at] = self.new_nested(name[1:], *lengths[1:])
        return made

    def adopt(self, name: str, items: Any) -> Any:
        """Convert a sequence from the API into a Java array. One that is already Java's is kept."""
        if isinstance(items, CharView):
            return items.codes
        cls = self.type_of(name)
        if items is None or type(items) is cls or isinstance(items, Array):
            return items
        check_length(len(items))
        if name == "[B" and not isinstance(items, list):
            items = signed_bytes(bytes(items))
        elif name == "[C":
            items = map(ord, map(char, items))
        elif name == "[Ljava/lang/String;":
            items = [each and units(each) for each in items]
        return cls(items)


class CharView(Sequence[str]):
    """Shows a `char[]`, which holds codes, to the API, which expects characters.

    It is a view and not a copy, so the API's writes reach the array, and the part that it does not
    touch costs nothing.
    """

    def __init__(self, codes: list[int]) -> None:
        self.codes = codes

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[str]:
        return map(chr, self.codes)

    @overload
    def __getitem__(self, at: int) -> str: ...
    @overload
    def __getitem__(self, at: slice) -> list[str]: ...
    def __getitem__(self, at: int | slice) -> str | list[str]:
        return list(map(chr, self.codes[at])) if isinstance(at, slice) else chr(self.codes[at])

    def __setitem__(self, at: Any, value: Any) -> None:
        self.codes[at] = [ord(each) for each in value] if isinstance(at, slice) else ord(value)


def index(unwrapped: int) -> int:
    """Wrap an index that may have overflowed. If it is negative, return one that Python refuses.

    Python would count a negative index from the end.
    """
    at = i32(unwrapped)
    return at if at >= 0 else _PAST_ANY_END


def check_store(array: Array, at: int, value: object) -> None:
    """Throw for a store of `value`, which has failed the array's type test, unless it is null."""
    if value is not None:
        if not 0 <= at < len(array):
            raise ArrayIndexOutOfBoundsException(str(at))
        raise ArrayStoreException(dotted(name_of(type(value))))


def copy(source: Any, start: int, target: Any, to: int, length: int) -> None:
    """`System.arraycopy`, with the checks of element types that only a JAR's arrays allow."""
    if source is None or target is None:
        raise NullPointerException()
    alike = type(source) is type(target)
    if not isinstance(source, list) or not (
        alike or (hasattr(source, "fits") and hasattr(target, "fits"))
    ):
        names = (dotted(name_of(type(each))) for each in (source, target))
        raise ArrayStoreException("cannot copy from {} to {}".format(*names))
    if min(start, to, length) < 0 or start + length > len(source) or to + length > len(target):
        raise ArrayIndexOutOfBoundsException(f"{length} elements from {start} to {to}")
    if alike:
        target[to : to + length] = source[start : start + length]
        return
    for at, value in enumerate(source[start : start + length], to):
        if not target.fits[type(value)]:
            check_store(target, at, value)
        target[at] = value
