"""Takes apart the names and descriptors by which class files refer to types.

In a descriptor, B, C, D, F, I, J, S and Z are byte, char, double, float, int, long, short and
boolean. `Lname;` is a class, and `[` makes an array of what follows. A method's descriptor has its
parameters and then its result, with V for void: `(ILjava/lang/String;)V`.
"""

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
    """Raised for a class file that breaks the format's rules. The message gives the cause."""


@lru_cache(maxsize=4096)
def split_method(descriptor: str) -> tuple[tuple[str, ...], str]:
    """Split a method's descriptor: `(I[B)V` gives `(("I", "[B"), "V")`."""
    if not (match := _METHOD.fullmatch(descriptor)):
        raise BadClass(f"{descriptor[:80]!r} is not a method descriptor")
    return tuple(_FIELD.findall(match[1])), match[2]


def check_field(descriptor: str) -> str:
    """Return `descriptor` if it is that of a field, and otherwise raise BadClass."""
    if not _FIELD.fullmatch(descriptor):
        raise BadClass(f"{descriptor[:80]!r} is not a field descriptor")
    return descriptor


def kind_of(descriptor: str) -> str:
    """The kind in which the operand stack holds a type: I, J, F, D, or A for a reference."""
    first = descriptor[0]
    return "A" if first in "L[" else "I" if first in "BCSZ" else first


def default_of(descriptor: str) -> float | None:
    """The value that a new field or array element of this type has."""
    kind = kind_of(descriptor)
    return None if kind == "A" else 0.0 if kind in "FD" else 0


def array_of(name: str) -> str:
    """The name of the array whose elements are of this class."""
    return f"[{name}" if name[0] == "[" else f"[L{name};"


def element_of(array: str) -> str | None:
    """The class of an array's elements, or None where they are primitive."""
    return array[2:-1] if array[1] == "L" else array[1:] if array[1] == "[" else None


def dotted(name: str) -> str:
    """A class's name as Java source writes it, made safe to print."""
    return printable(name.replace("/", "."))
