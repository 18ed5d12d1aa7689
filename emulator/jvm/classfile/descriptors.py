"""Type descriptors, such as `[I` and `(ILjava/lang/String;)V`."""

import re
from functools import lru_cache

from midp.base.terminal import printable

OBJECT = "java/lang/Object"
STRING = "java/lang/String"
MIDLET = "javax/microedition/midlet/MIDlet"

_TYPE = r"\[{0,255}(?:[BCDFIJSZ]|L[^;\[]+;)"
_FIELD = re.compile(_TYPE)
_METHOD = re.compile(rf"\(((?:{_TYPE}){{0,255}})\)(V|{_TYPE})")


class BadClass(ValueError):
    """A class file that breaks the format's rules."""


@lru_cache(maxsize=4096)
def split_method(descriptor: str) -> tuple[tuple[str, ...], str]:
    """The parameter types and the result type."""
    if not (match := _METHOD.fullmatch(descriptor)):
        raise BadClass(f"{descriptor[:80]!r} is not a method descriptor")
    return tuple(_FIELD.findall(match[1])), match[2]


def check_field(descriptor: str) -> str:
    if not _FIELD.fullmatch(descriptor):
        raise BadClass(f"{descriptor[:80]!r} is not a field descriptor")
    return descriptor


def kind_of(descriptor: str) -> str:
    """How the operand stack holds this type: I, J, F, D, or A for a reference."""
    first = descriptor[0]
    return "A" if first in "L[" else "I" if first in "BCSZ" else first


def default_of(descriptor: str) -> float | None:
    kind = kind_of(descriptor)
    return None if kind == "A" else 0.0 if kind in "FD" else 0


def array_of(name: str) -> str:
    """The name of the array whose elements are of this class."""
    return f"[{name}" if name[0] == "[" else f"[L{name};"


def element_of(array: str) -> str | None:
    """The class of an array's elements, or None where they are primitive."""
    return array[2:-1] if array[1] == "L" else array[1:] if array[1] == "[" else None


def dotted(name: str) -> str:
    return printable(name.replace("/", "."))
