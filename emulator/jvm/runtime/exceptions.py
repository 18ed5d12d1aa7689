"""Throws and catches exceptions for translated code, and turns Python's errors into Java's.

Translated code has no checks for null, for an index past the end, or for a full stack. Python makes
those at no extra cost, and raises its own errors. `thrown` converts one to Java's exception when a
handler or the API is about to see it. A Python error that the JAR cannot have caused is reported as
a bug in the emulator.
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
    """The `java.lang.Error` that a JAR gets in place of a Python error that is our fault."""

    _midp_name = "java.lang.Error"


@dataclass
class CodeMap:
    """Maps the lines of a translated method back to its bytecode.

    The method's `except` clauses call it to find the right handler, and stack traces use
    `describe`.
    """

    file: ClassFile
    method: Member
    pcs: list[int] = field(default_factory=list)
    """The pc of each line of the Python source, starting with line 1."""
    handlers: list[tuple[int, int, int, TypeTest | None]] = field(default_factory=list)
    """For each handler: the pcs that it covers, its landing block's key, and what it catches."""

    def __call__(self, error: Exception) -> int | None:
        """The key of the landing block for an exception that has just arrived here, if any."""
        assert error.__traceback__ is not None
        pc, cls = self.pcs[error.__traceback__.tb_lineno - 1], type(thrown(error))
        for start, end, key, catches in self.handlers:
            if start <= pc < end and (catches is None or catches[cls]):
                return key
        return None

    def describe(self, line: int) -> str:
        """A line of the Python as a frame of a Java stack trace: `Game.run(Game.java:12)`."""
        pc, lines = max(self.pcs[line - 1], 0), sorted(self.method.lines)
        if at := bisect_right(lines, (pc, 0xFFFF)):
            place = f"{self.file.source or 'Unknown Source'}:{lines[at - 1][1]}"
        else:
            place = f"bytecode {pc}"
        return printable(f"{dotted(self.file.name)}.{self.method.name}({place})")


def thrown(error: Exception) -> Throwable:
    """The Java exception that an error stands for. It is the same object each time it is asked."""
    if isinstance(error, Throwable):
        return error
    if "java" not in vars(error):
        vars(error)["java"] = _counterpart(error)
    java: Throwable = vars(error)["java"]
    return java.with_traceback(error.__traceback__)


def _counterpart(error: Exception) -> Throwable:
    """Choose Java's exception for a Python error, by its type and by where it was raised."""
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
    """Report a Python error as the emulator's bug, and return the `Error` to throw to the JAR.

    The report is made now, since the JAR may catch that.
    """
    phone = current()
    phone.emulator_failed = True
    java_frames = "".join(f"{line}\n" for line in java_trace(error))
    phone.report_fault(
        f"pymidp has a bug, which the MIDlet has met: {summary(error)[:200]}\n"
        f"{''.join(traceback.format_exception(error, limit=-_OWN_FRAMES))}{java_frames}".rstrip()
    )
    return EmulatorBug("the emulator has failed")


def mark_missing(missing: str | None, error: Throwable) -> Throwable:
    """Note on an exception which missing class or member caused it, and return the exception.

    If the JAR does not catch it, the window shows the phrase `missing`.
    """
    vars(error)["_midp_missing"] = missing
    return error


def missing_cause(error: Exception) -> str | None:
    """The phrase that `mark_missing` noted on an exception, if any."""
    return vars(error).get("_midp_missing")


def throwable(value: Any) -> Throwable:
    """The exception that `athrow` raises for `value`.

    Python would lengthen its traceback each time that it is thrown. So that is cleared, and the
    first one is kept aside for stack traces.
    """
    if not isinstance(value, Throwable):
        return errors.NullPointerException() if value is None else errors.Error("not a Throwable")
    if value.__traceback__ is not None:
        vars(value).setdefault("_midp_traceback", value.__traceback__)
    return value.with_traceback(None)


def throw_null() -> NoReturn:
    raise errors.NullPointerException()


def check_cast(value: object, test: TypeTest) -> None:
    """Throw for a cast of `value`, which has failed the type test, unless it is null."""
    if value is not None:
        names = dotted(name_of(type(value))), dotted(test.name)
        raise errors.ClassCastException("{} cannot be cast to {}".format(*names))
