"""Stacks and tracebacks that show the author's code and leave out ours."""

import itertools
import os
import sys
import traceback
from collections.abc import Iterable
from types import FrameType

from midp.base.objects import Object, java_name
from midp.base.terminal import printable, printable_lines

JAVA_FILE = "<java "
"""A translated method's file is this, the global that can `describe` its lines, and ">"."""

_JAVA_FRAMES = 40
_ROOT = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
_OURS = (os.path.join(_ROOT, "midp", ""), os.path.join(_ROOT, "emulator", ""), "<frozen ", "<java")


def _java_frames(stack: Iterable[tuple[FrameType, int]]) -> list[str]:
    found = []
    for frame, line in stack:
        if (name := frame.f_code.co_filename).startswith(JAVA_FILE):
            found.append(f"\tat {frame.f_globals[name[len(JAVA_FILE) : -1]].describe(line or 1)}")
            if len(found) == _JAVA_FRAMES:
                return [*found, "\t..."]
    return found


def java_trace(error: BaseException) -> list[str]:
    """Python records frames only as far as the handler, and Java shows its callers too."""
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
    return traceback.StackSummary.from_list(
        [frame for frame in stack if not frame.filename.startswith(_OURS)]
    )


def format_stack(frame: FrameType | None) -> str:
    if frame is None:
        return ""
    if java := _java_frames(traceback.walk_stack(frame)):
        return "\n".join([*java, ""])
    return "".join(authors_frames(traceback.extract_stack(frame)).format())


def summary(error: BaseException) -> str:
    """The last line of a traceback, in the words of the exception's own language."""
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
