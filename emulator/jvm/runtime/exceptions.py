"""Exceptions in translated code.

Null, bounds and stack checks cost nothing, as Python makes them. Its error becomes Java's when a
handler or the API is about to see it.
"""

import re
import traceback
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NoReturn

from emulator.jvm.classfile.descriptors import dotted
from emulator.jvm.classfile.reader import ClassFile, Member
from emulator.jvm.hierarchy import TypeTest, name_of
from midp.base import errors
from midp.base.errors import Throwable
from midp.base.terminal import printable
from midp.base.tracebacks import java_trace, summary
from midp.runtime.phone import current

FIELDS_ASSIGNED = "_midp_fields_assigned"
"""Marks an API object, such as a `Vector`, in which the JAR has set a protected field."""

_OWN_FRAMES = 20
# What Python says of a field, method, element or length of None. Its other complaints about None,
# as in arithmetic, mean that the API has returned None where Java has a number.
_USE_OF_NULL = re.compile(r"'NoneType' (object (has no attr|is not subs|does not supp)|has no len)")


class EmulatorBug(errors.Error):
    """What a JAR is thrown in place of a Python error that is our fault."""

    _midp_name = "java.lang.Error"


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
    if isinstance(error, RecursionError):
        return errors.StackOverflowError()
    if isinstance(error, MemoryError):
        return errors.OutOfMemoryError()
    # The API checks its arguments itself, so a Python error from inside it is not the JAR's,
    # unless the JAR has set the fields that the API works on.
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][::-1]
    ours = list(takewhile(lambda frame: not frame.f_code.co_filename.startswith("<java"), frames))
    in_jar = bool(frames) and not ours
    assigned = any(hasattr(frame.f_locals.get("self"), FIELDS_ASSIGNED) for frame in ours)
    about_none = "NoneType" in str(error)
    if isinstance(error, IndexError) and (in_jar or assigned):
        return errors.ArrayIndexOutOfBoundsException()
    if (in_jar and _USE_OF_NULL.search(str(error))) or (assigned and about_none):
        return errors.NullPointerException()
    if in_jar and not about_none:
        # Code that a verifier would have refused, or a call to an abstract method.
        return errors.Error("the code uses a value that is unset, or of the wrong class")
    return report_bug(error)


def report_bug(error: Exception) -> Throwable:
    """Report a bug of ours, even if the JAR goes on to catch the `Error` that this returns."""
    phone = current()
    phone.emulator_failed = True
    java_frames = "".join(f"{line}\n" for line in java_trace(error))
    phone.report_fault(
        f"pymidp has a bug, which the MIDlet has met: {summary(error)[:200]}\n"
        f"{''.join(traceback.format_exception(error, limit=-_OWN_FRAMES))}{java_frames}".rstrip()
    )
    return EmulatorBug("the emulator has failed")


def mark_missing(missing: str | None, error: Throwable) -> Throwable:
    """Mark an exception with a phrase for the class or member whose absence caused it."""
    vars(error)["_midp_missing"] = missing
    return error


def missing_cause(error: Exception) -> str | None:
    """What `mark_missing` marked an exception with."""
    return vars(error).get("_midp_missing")


def throwable(value: Any) -> Throwable:
    """What `athrow` raises. Python would lengthen the traceback each time that it is thrown."""
    if not isinstance(value, Throwable):
        return errors.NullPointerException() if value is None else errors.Error("not a Throwable")
    if value.__traceback__ is not None:
        vars(value).setdefault("_midp_traceback", value.__traceback__)
    return value.with_traceback(None)


def throw_null() -> NoReturn:
    raise errors.NullPointerException()


def check_cast(value: object, test: TypeTest) -> None:
    """Called for a value that is not an instance, which leaves only null."""
    if value is not None:
        names = dotted(name_of(type(value))), dotted(test.name)
        raise errors.ClassCastException("{} cannot be cast to {}".format(*names))
