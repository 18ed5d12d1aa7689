"""Makes the lists that stand for Java's arrays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Self

from midp.base import arrays
from midp.base.arguments import wrong_type
from midp.base.errors import ArrayStoreException, NegativeArraySizeException
from midp.base.limits import check_length
from midp.base.objects import Class, Object, java_name

PRIMITIVES: dict[str, tuple[str, object]] = {
    "boolean": ("Z", False),
    "byte": ("B", 0),
    "char": ("C", "\0"),
    "short": ("S", 0),
    "int": ("I", 0),
    "long": ("J", 0),
    "float": ("F", 0.0),
    "double": ("D", 0.0),
}
"""Each primitive type's letter in a class name, and its default value."""


def new_array(fill: object, *lengths: int) -> list[Any]:
    """Make nested lists with these `lengths`, whose innermost elements are `fill`.

    `new_array(0, 3, 4)` is Java's `new int[3][4]`. Every row is a list of its own.

    Raises:
        NegativeArraySizeException: If a length is negative.
    """
    for length in lengths or [None]:
        if not hasattr(length, "__index__"):
            raise wrong_type("new_array(fill, *lengths)", "lengths", length, int)
    first, *rest = map(array_length, lengths)
    return [new_array(fill, *rest) for _ in range(first)] if rest else [fill] * first


def array_length(length: int) -> int:
    """Return the length for a new array, or throw as Java does if there can be no such array."""
    if length < 0:
        raise NegativeArraySizeException(str(length))
    return check_length(length, 0)


def signed_bytes(data: Any) -> Any:
    """Copy the `bytearray` that the API gave as `data` to a list of -128..127. None stays None."""
    return arrays.signed_bytes(data) if isinstance(data, bytes | bytearray) else data


def signed_view(data: Any) -> Any:
    """Show the `bytearray` in `data` as -128..127, with no copy, so that stores reach it.

    This is for a `byte[]` that the API passes to your method. A list or None is returned as it is.
    """
    return memoryview(data).cast("b") if isinstance(data, bytes | bytearray) else data


class _ArrayType(type):
    """The metaclass of typed arrays, by which a `String[]` is also an `Object[]`."""

    element: Any = None

    def __instancecheck__(cls, value: object) -> bool:
        return issubclass(type(value), cls)

    def __subclasscheck__(cls, other: type) -> bool:
        if other is list:
            return bool(cls.element == "int")
        if not isinstance(other, _ArrayType):
            return False
        if isinstance(cls.element, str) or isinstance(other.element, str):
            return bool(cls.element == other.element)
        return Class.of(cls.element).isAssignableFrom(Class.of(other.element))


class TypedArray(list[Any], metaclass=_ArrayType):
    """A list that knows the type of its elements. `array_of` makes a subclass for each."""

    _of_primitives: ClassVar[dict[str, type[TypedArray]]] = {}

    @classmethod
    def new(cls, length: int, *more: int) -> Self:
        """An array of default values. With `more` lengths, its elements are arrays in turn."""
        for each in (length, *more):
            array_length(each)
        if more:
            return cls(cls.element.new(*more) for _ in range(length))
        return cls([PRIMITIVES.get(cls.element, ("", None))[1]] * length)

    @classmethod
    def of(cls, items: Iterable[Any] | None) -> Any:
        """An array of these items, or None for None."""
        return items if items is None or type(items) is cls else cls(items)

    def __setitem__(self, at: Any, value: Any) -> None:
        element = type(self).element
        if isinstance(at, int):
            self[at]  # A bad index is reported before a bad value.
        for each in () if isinstance(element, str) else value if type(at) is slice else [value]:
            if each is not None and not Class.of(element).isInstance(each):
                raise ArrayStoreException(java_name(type(each)))
        super().__setitem__(at, value)


def array_of(element: type | str) -> Any:
    """The class of Java's arrays of `element`, which is a class, or a name such as `"byte"`.

    Only a program that asks an array for its type needs this. It is a subclass of `list` that works
    with `isinstance`, `cast` and `Class.of`, and checks what is stored in it. Its `new(3)` makes an
    array of three default values. A plain list counts as an `int[]`.
    """
    if not (element in PRIMITIVES if isinstance(element, str) else isinstance(element, type)):
        fix = f"The only names are {', '.join(PRIMITIVES)}"
        raise wrong_type("array_of(element)", "element", element, type | str, fix)
    # Kept on the element's class, so that it lasts no longer than a MIDlet's own class does.
    if isinstance(element, str):
        made, key, code = TypedArray._of_primitives, element, PRIMITIVES[element][0]
    else:
        made, key, name = vars(Class.of(element)), "_midp_array", java_name(element)
        code = name if name.startswith("[") else f"L{name};"
    if key not in made:
        made[key] = type("Array", (TypedArray,), {"element": element, "_midp_name": f"[{code}"})
    return made[key]


def check_copy(source: object, target: object) -> None:
    """Throw if one of two arrays is typed, and Java could not copy between them."""
    if isinstance(type(source), _ArrayType) or isinstance(type(target), _ArrayType):
        kinds = [getattr(type(each), "element", "int") for each in (source, target)]
        if len({each if isinstance(each, str) else Object for each in kinds}) > 1:
            raise ArrayStoreException("the two arrays have different types of element")
