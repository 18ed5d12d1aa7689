"""The classes and methods beyond CLDC that today's `javac` calls for ordinary source.

They let a MIDlet that was compiled with `javac --release 8` run, though a real phone has none of
them. Only JARs see them, and a JAR's own class of the same name is used instead.
"""

from collections.abc import Callable
from typing import Any, Self

from midp.base.errors import IllegalArgumentException, NullPointerException, not_null
from midp.base.limits import CELL_BYTES
from midp.base.objects import Class, Object, java_name
from midp.lang import (
    Boolean,
    Byte,
    Character,
    Double,
    Float,
    Integer,
    Long,
    Short,
    String,
    StringBuffer,
)

_OBJECT, _STRING = "Ljava/lang/Object;", "Ljava/lang/String;"
_BOXES: dict[str, type] = {
    "B": Byte, "S": Short, "I": Integer, "J": Long, "F": Float, "D": Double, "C": Character,
}  # fmt: skip


class StringBuilder(StringBuffer, package="java.lang"):
    """The class that `javac` uses for `a + b` on strings. To a JAR it is not a `StringBuffer`."""

    def reverse(self) -> Self:
        """Reverse the text. Unlike CLDC's, this keeps the halves of a surrogate pair in order."""
        text = self.toString()
        self.setLength(0)
        return self.append(text[::-1])

    def indexOf(self, text: str, start: int = 0) -> int:
        return String.indexOf(self.toString(), text, start)

    def substring(self, *bounds: int) -> str:
        return String.substring(self.toString(), *bounds)


class Enum(Object, package="java.lang"):
    """The superclass of every `enum`."""

    def __init__(self, name: str, ordinal: int) -> None:
        self._midp_constant = name, ordinal
        # A constant with a body is of a subclass of its enum.
        (cls,) = (each for each in type(self).__mro__ if Enum in each.__bases__)
        vars(Class.of(cls)).setdefault("_midp_constants", {})[name] = self

    def name(self) -> str:
        return self._midp_constant[0]

    def ordinal(self) -> int:
        return self._midp_constant[1]

    def toString(self) -> str:
        return self._midp_constant[0]

    def compareTo(self, other: "Enum") -> int:
        return self._midp_constant[1] - not_null(other, "the other constant")._midp_constant[1]

    @staticmethod
    def valueOf(cls: Class, name: str) -> object:
        constants = vars(not_null(cls, "the class")).get("_midp_constants", {})
        if not_null(name, "the name") not in constants:
            raise IllegalArgumentException(f"{cls.getName()} has no constant {name}")
        return constants[name]


class Objects(Object, package="java.util"):
    """The class with which `javac` checks that an inner class's outer object is not null."""

    @staticmethod
    def requireNonNull(value: object, message: str | None = None) -> object:
        if value is None:
            raise NullPointerException(message)
        return value


CLASSES: dict[type, list[str]] = {
    StringBuilder: [
        "append(Ljava/lang/CharSequence;)Ljava/lang/StringBuilder;",
        "append(Ljava/lang/StringBuffer;)Ljava/lang/StringBuilder;",
        *(f"indexOf({_STRING}{start})I" for start in ("", "I")),
        *(f"substring(I{end}){_STRING}" for end in ("", "I")),
    ],
    Enum: [
        f"protected <init>({_STRING}I)V",
        f"name(){_STRING}",
        "ordinal()I",
        f"toString(){_STRING}",
        "compareTo(Ljava/lang/Enum;)I",
        f"static valueOf(Ljava/lang/Class;{_STRING})Ljava/lang/Enum;",
    ],
    Objects: [f"static requireNonNull({_OBJECT}{message}){_OBJECT}" for message in ("", _STRING)],
}
"""Each class's methods, written as in api.json. `StringBuilder` has those of `StringBuffer` too."""


def _value_of(type_: str, box: type) -> str:
    return f"valueOf({type_})L{java_name(box).replace('.', '/')};"


_ADD_SUPPRESSED = "addSuppressed(Ljava/lang/Throwable;)V"
_APPEND_BUFFER = "append(Ljava/lang/StringBuffer;)Ljava/lang/StringBuffer;"

METHODS = {
    **{
        java_name(box).replace(".", "/"): [f"static {_value_of(type_, box)}"]
        for type_, box in (_BOXES | {"Z": Boolean}).items()
    },
    "java/lang/Class": ["desiredAssertionStatus()Z"],
    "java/lang/Throwable": [_ADD_SUPPRESSED],
    "java/lang/StringBuffer": [_APPEND_BUFFER],
    "[": [f"clone(){_OBJECT}"],
}
"""The methods added to CLDC's own classes, by class. The name "[" stands for every array."""


def natives(
    counted: Callable[[Any], Any], spend: Callable[[int], None]
) -> dict[str, Callable[..., Any]]:
    """The functions that implement `METHODS` for one launch, by `ApiMember.label`.

    `counted` counts a new object against the memory limit, and `spend` a number of bytes.
    """

    def boxing(type_: str, box: type) -> Callable[[Any], object]:
        shared: dict[int, object] = {}

        def value_of(value: Any) -> object:
            if value in shared:
                return shared[value]
            made = counted(box(chr(value) if type_ == "C" else value))
            # Java promises that small whole numbers are `==` once boxed.
            if type_ not in "FD" and -128 <= value <= 127:
                shared[value] = made
            return made

        return value_of

    def clone(array: list[Any]) -> list[Any]:
        spend(len(not_null(array, "the array")) * CELL_BYTES)
        return type(array)(array)

    def add_suppressed(error: object, other: object) -> None:
        """Drop `other`: CLDC's stack traces have no place for it, and a JAR cannot get it."""
        not_null(error, "the exception")

    return {
        **{f"{b.__name__}.{_value_of(t, b)}": boxing(t, b) for t, b in _BOXES.items()},
        f"Boolean.{_value_of('Z', Boolean)}": lambda on: Boolean.TRUE if on else Boolean.FALSE,
        "Class.desiredAssertionStatus()Z": lambda cls: 0,  # As `java` has it by default.
        f"Throwable.{_ADD_SUPPRESSED}": add_suppressed,
        f"[.clone(){_OBJECT}": clone,
    }
