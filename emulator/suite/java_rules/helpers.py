"""The functions that code calls once it has been rewritten to follow Java's rules."""

import sys
from typing import Any, NoReturn

from midp.base import errors
from midp.base.limits import check_length
from midp.base.objects import is_subclass
from midp.base.python_errors import as_java
from midp.io.utf16 import distinct, join_surrogates
from midp.io.values import object_text
from midp.lang.arrays import array_length

_SEQUENCES = (list, str, bytearray, memoryview)


def catching(wanted: Any) -> Any:
    """What `except wanted` must name, to catch the Python errors that stand for it too."""
    error = sys.exception()
    return type(error) if is_subclass(type(as_java(error)), wanted) else wanted


def negative_index(container: object, index: int) -> int:
    """Throw, unless the container is one such as a dict, for which a negative key is fine."""
    if isinstance(container, _SEQUENCES):
        raise IndexError(f"{'string' if isinstance(container, str) else 'array'} index {index}")
    return index


class _Checked:
    """A sequence that refuses a negative index."""

    def __init__(self, items: Any) -> None:
        self._items = items

    def _index(self, at: Any) -> Any:
        return negative_index(self._items, at) if type(at) is int and at < 0 else at

    def __getitem__(self, at: Any) -> Any:
        return self._items[self._index(at)]

    def __setitem__(self, at: Any, value: object) -> None:
        self._items[self._index(at)] = value


def checked(container: object) -> object:
    """The slow way to refuse a negative index, for code that cannot have hidden variables."""
    return _Checked(container) if isinstance(container, _SEQUENCES) else container


def new_string(text: str) -> str:
    """The result of joining strings, which in Java is always a new object."""
    check_length(len(text), 0)
    return distinct(join_surrogates(text))


def _throw_null(*args: object, **named: object) -> NoReturn:
    raise errors.NullPointerException()


class _Null:
    """Stands for None in a method call, so that the call fails only after its arguments."""

    def __getattribute__(self, name: str) -> object:
        return _throw_null


def hidden(name: str) -> str:
    """The built-in name by which rewritten code reaches a helper, or a variable of its own."""
    return f"__midp_{name}__"


BUILTINS: dict[str, object] = {
    **{
        hidden(each.__name__): each
        for each in (as_java, catching, negative_index, checked, new_string, array_length)
    },
    hidden("text"): object_text,
    hidden("null"): _Null(),
    hidden("int"): int,
}
