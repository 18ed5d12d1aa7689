"""The things that a program does which are compared, in a form that suits both languages."""

import re
from dataclasses import dataclass
from typing import Literal

from emulator.jvm.runtime.exceptions import thrown
from midp.base.errors import Throwable
from midp.base.objects import java_name
from midp.raster.bitmap import Bitmap
from midp.runtime.monitors import Deadlock

Aspect = Literal["exception", "end", "screen", "output", "stores"]
"""A kind of event. Those that tend to cause the others come first."""

# Python's own errors, by class and message, and what Java throws for the same mistake.
_JAVA_NAMES = [
    (IndexError, "string index", "StringIndexOutOfBoundsException"),
    (IndexError, "", "ArrayIndexOutOfBoundsException"),
    (ZeroDivisionError, "", "ArithmeticException"),
    (AttributeError, "NoneType", "NullPointerException"),
    (TypeError, "NoneType", "NullPointerException"),
    (ValueError, "invalid literal for int", "NumberFormatException"),
    (RecursionError, "", "StackOverflowError"),
    (MemoryError, "", "OutOfMemoryError"),
]


@dataclass(frozen=True)
class Happening:
    """One event. Two of one aspect match if they have the same `time` and `key`."""

    time: int
    """Phone time in milliseconds."""
    key: object
    text: str = ""
    """The event in words, or the line that was printed."""
    place: str = ""
    """Where in the program it happened, if that is known."""
    screen: Bitmap | None = None
    origin: tuple[int, int] = (0, 0)
    """For a frame, where on its `screen` the program's own area begins."""


def exception_name(error: Exception, in_jar: bool) -> str:
    """The name of the Java class that an error stands for, or else of its Python class.

    It has no package or outer class, since a port may arrange its classes differently.
    """
    if in_jar and not isinstance(error, Deadlock):
        error = thrown(error)
    if isinstance(error, Throwable):
        return re.split(r"[.$]", java_name(type(error)))[-1]
    names = (
        name for cls, words, name in _JAVA_NAMES if isinstance(error, cls) and words in str(error)
    )
    return next(names, type(error).__name__)
