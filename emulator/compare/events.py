"""The things that a program does which are compared, in a form that suits both languages."""

import re
from dataclasses import dataclass
from typing import Literal

from emulator.jvm.runtime.exceptions import thrown
from midp.base.objects import java_name
from midp.base.python_errors import as_java
from midp.raster.bitmap import Bitmap
from midp.runtime.monitors import Deadlock

Aspect = Literal["exception", "end", "screen", "output", "stores"]
"""A kind of event. Those that tend to cause the others come first."""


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
    if not isinstance(error, Deadlock):
        error = thrown(error) if in_jar else as_java(error)
    if isinstance(error, ValueError) and "invalid literal for int" in str(error):
        return "NumberFormatException"
    return re.split(r"[.$]", java_name(type(error)))[-1]
