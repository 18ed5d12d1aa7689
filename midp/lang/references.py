"""Casts, and the methods of `Object` for any value, since a string or a list has none."""

from typing import Any, TypeVar

from midp.base import objects
from midp.base.errors import ClassCastException, not_null
from midp.base.objects import Class, Object, is_subclass, java_name
from midp.io.values import equal, hash_of, object_text
from midp.lang.arrays import array_of
from midp.lang.string import String

T = TypeVar("T")


def cast(cls: type[T], value: Any) -> T:
    """Return `value`, which must be None or an instance of `cls`, as Java's `(Name) value` does.

    Raises:
        ClassCastException: If it is neither.
    """
    if value is not None and not (isinstance(value, cls) or is_subclass(type(value), cls)):
        names = (java_name(_java_class(each)) for each in (type(value), cls))
        raise ClassCastException("{} cannot be cast to {}".format(*names))
    return value  # type: ignore[no-any-return]


def same_object(a: object, b: object) -> bool:
    """Whether `a` is `b`. This is Java's `==` with a string literal, where Python warns of `is`."""
    return a is b


def as_object(value: object) -> Object:
    """Give the methods of `Object` to a `value` that may be a string or a list.

    So `as_object(lock).notify()` and `as_object(item).toString()` work for any Java object.

    Raises:
        NullPointerException: If `value` is None.
    """
    return value if isinstance(value, Object) else _Wrapper(not_null(value, "the object"))


def _java_class(cls: type) -> Any:
    return String if issubclass(cls, str) else array_of("int") if cls is list else cls


class _Wrapper(Object):
    """Answers `Object`'s methods for a value that does not inherit them."""

    def __init__(self, value: object) -> None:
        self._value = value

    def equals(self, other: object) -> bool:
        if isinstance(self._value, str):
            return String.equals(self._value, other)
        return equal(self._value, other)

    def hashCode(self) -> int:
        return hash_of(self._value)

    def toString(self) -> str:
        return object_text(self._value)

    def getClass(self) -> Class:
        return Class.of(_java_class(type(self._value)))

    def wait(self, timeout: float = 0, nanos: int = 0) -> None:
        objects.current_phone().wait(self._value, int(timeout), nanos)

    def notify(self) -> None:
        objects.current_phone().notify(self._value, False)

    def notifyAll(self) -> None:
        objects.current_phone().notify(self._value, True)
