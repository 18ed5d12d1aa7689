"""Exceptions in translated code.

Null, bounds and stack checks cost nothing, as Python makes them. Its error becomes Java's when a
handler or the API is about to see it.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Any, NoReturn

from emulator.jvm.classfile import ClassFile, Member
from emulator.jvm.descriptors import dotted, printable
from emulator.jvm.hierarchy import TypeTest, name_of
from midp.base import errors
from midp.base.errors import Throwable


@dataclass
class CodeMap:
    """Leads from a line of a translated method back to its bytecode."""

    file: ClassFile
    method: Member
    pcs: list[int] = field(default_factory=list)
    """By Python's line number, less one."""
    handlers: list[tuple[int, int, int, TypeTest | None]] = field(default_factory=list)
    """The range covered, the key of the landing block, and what is caught."""

    def __call__(self, error: Exception) -> int | None:
        """The landing block for an exception that has just reached this method."""
        assert error.__traceback__ is not None
        pc, cls = self.pcs[error.__traceback__.tb_lineno - 1], type(thrown(error))
        for start, end, key, catches in self.handlers:
            if start <= pc < end and (catches is None or catches[cls]):
                return key
        return None

    def describe(self, line: int) -> str:
        """One frame of a Java stack trace."""
        pc, lines = max(self.pcs[line - 1], 0), sorted(self.method.lines)
        if at := bisect_right(lines, (pc, 0xFFFF)):
            place = f"{self.file.source or 'Unknown Source'}:{lines[at - 1][1]}"
        else:
            place = f"bytecode {pc}"
        return printable(f"{dotted(self.file.name)}.{self.method.name}({place})")


def thrown(error: Exception) -> Throwable:
    """The Java exception that a Python error stands for."""
    if isinstance(error, Throwable):
        return error
    if "java" not in vars(error):
        vars(error)["java"] = _counterpart(error)
    java: Throwable = vars(error)["java"]
    return java.with_traceback(error.__traceback__)


def _counterpart(error: Exception) -> Throwable:
    if isinstance(error, AttributeError | TypeError) and "NoneType" in str(error):
        return errors.NullPointerException()
    if isinstance(error, IndexError):
        return errors.ArrayIndexOutOfBoundsException()
    if isinstance(error, RecursionError):
        return errors.StackOverflowError()
    if isinstance(error, MemoryError):
        return errors.OutOfMemoryError()
    # Code that a verifier would have refused, an abstract method, or a fault of ours.
    return errors.Error(f"{type(error).__name__}: {error}")


def throwable(value: Any) -> Throwable:
    """What `athrow` raises. Python would lengthen the traceback each time that it is thrown."""
    if not isinstance(value, Throwable):
        return errors.NullPointerException() if value is None else errors.Error("not a Throwable")
    if value.__traceback__ is not None:
        vars(value).setdefault("_midp_traceback", value.__traceback__)
    return value.with_traceback(None)


def null() -> NoReturn:
    raise errors.NullPointerException()


def castable(value: object, test: TypeTest) -> None:
    """Called for a value that is not an instance, which leaves only null."""
    if value is not None:
        names = dotted(name_of(type(value))), dotted(test.name)
        raise errors.ClassCastException("{} cannot be cast to {}".format(*names))
