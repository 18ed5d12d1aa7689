"""Formats stacks and exceptions to show the MIDlet's code, in Python or Java, and not the API's."""

import itertools
import os
import sys
import traceback
from collections.abc import Iterable
from types import FrameType

from midp.base.objects import Object, java_name
from midp.base.terminal import printable, printable_lines

JAVA_FILE = "<java "
"""How the file name of a method that was translated from a JAR starts.

The whole name is `<java NAME>`. `NAME` is a global of that method, whose `describe(line)` gives the
place in the Java class that a line of the translation came from.
"""

_JAVA_FRAMES = 40
_ROOT = os.path.dirname(os.path.dirname(os.path.dirname(sys._getframe().f_code.co_filename)))
_OURS = (os.path.join(_ROOT, "midp", ""), os.path.join(_ROOT, "emulator", ""), "<frozen ", "<java")


def _java_frames(stack: Iterable[tuple[FrameType, int]]) -> list[str]:
    """The `at ...` lines of a Java stack trace, for those frames of `stack` that are a JAR's."""
    found = []
    for frame, line in stack:
        if (name := frame.f_code.co_filename).startswith(JAVA_FILE):
            found.append(f"\tat {frame.f_globals[name[len(JAVA_FILE) : -1]].describe(line or 1)}")
            if len(found) == _JAVA_FRAMES:
                return [*found, "\t..."]
    return found


def java_trace(error: BaseException) -> list[str]:
    """The lines of an exception's Java stack trace, innermost first. Python code has none.

    Python's traceback stops at the handler, but Java's goes on to the handler's callers, so those
    are added from the live stack.
    """
    first = vars(error).get("_midp_traceback", error.__traceback__)
    stack = list(traceback.walk_tb(first))[::-1]
    caller = first.tb_frame.f_back if first else sys._getframe()
    return _java_frames(itertools.chain(stack, traceback.walk_stack(caller) if caller else ()))


def origin(error: BaseException) -> str | None:
    """The last place in the author's code that an exception passed, in either language."""
    if java := java_trace(error):
        return java[0].removeprefix("\tat ")
    frames = authors_frames(traceback.extract_tb(error.__traceback__))
    if not frames or isinstance(error, SyntaxError):
        return None
    return f"{os.path.basename(frames[-1].filename)}, line {frames[-1].lineno}"


def authors_frames(stack: traceback.StackSummary) -> traceback.StackSummary:
    """The frames of `stack` that are in the MIDlet's Python code, not the API or emulator."""
    return traceback.StackSummary.from_list(
        [frame for frame in stack if not frame.filename.startswith(_OURS)]
    )


def format_stack(frame: FrameType | None) -> str:
    """Where a thread is, given its innermost frame: a Java stack trace, or the MIDlet's frames."""
    if frame is None:
        return ""
    if java := _java_frames(traceback.walk_stack(frame)):
        return "\n".join([*java, ""])
    return "".join(authors_frames(traceback.extract_stack(frame)).format())


def summary(error: BaseException) -> str:
    """An exception's class and message, as Java writes them for Java's and Python for its own."""
    if isinstance(error, Object):
        try:
            # Join a JAR's surrogate pairs. A lone one could reach the terminal as a raw byte.
            text = error.toString()
            units = ("null" if text is None else str(text)).encode("utf-16", "surrogatepass")
            return printable_lines(units.decode("utf-16", "replace"))
        except Exception:  # The MIDlet's own `toString` must not hide the first fault.
            return printable(java_name(type(error)))
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def format_exception(error: BaseException, causes: int = 5) -> str:
    """A traceback that starts at the author's code, after those of its first few causes."""
    if isinstance(error, Object) and (java := java_trace(error)):
        if error.__cause__ and causes:
            java.append(f"Caused by: {format_exception(error.__cause__, causes - 1)}")
        return "\n".join([summary(error), *java])
    stack = traceback.extract_tb(error.__traceback__)
    shown = authors_frames(stack)
    if shown and not isinstance(error, Object | SyntaxError):
        # A built-in error from inside the API may be our bug, so keep the frames that show it.
        shown.extend(stack[stack.index(shown[-1]) + 1 :] if shown[-1] is not stack[-1] else [])
    text = "Traceback (most recent call last):\n" + "".join(shown.format()) if shown else ""
    if isinstance(error, Object):
        text += summary(error)
    else:
        text += "".join(traceback.format_exception_only(error)).rstrip()
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause is None or not causes:
        return text
    return f"{format_exception(cause, causes - 1)}\n\nThat led to:\n\n{text}"
