"""Finds and names the place in a program's code from which the API was called."""

import os
from types import FrameType

from midp.base.tracebacks import JAVA_FILE

Calls = list[tuple[FrameType, int]]
"""Some of a program's frames, innermost first, each with the line that it had reached."""

_DEPTH = 3
_PHONES_OWN = ("midp.lcdui._system", "midp.lcdui._widgets")


def program_calls(frame: FrameType | None) -> Calls:
    """The program's innermost calls that led to `frame`. None did, if the phone is drawing."""
    calls: Calls = []
    while frame is not None and len(calls) < _DEPTH:
        file, module = frame.f_code.co_filename, str(frame.f_globals.get("__name__"))
        if file.startswith(JAVA_FILE):
            calls.append((frame, frame.f_lineno or 1))
        elif module.startswith(_PHONES_OWN) or module == "emulator.handset.session":
            break
        elif not file.startswith("<") and module.partition(".")[0] not in ("midp", "emulator"):
            calls.append((frame, frame.f_lineno))
        frame = frame.f_back
    return calls


def describe(calls: Calls) -> str:
    """Calls in words: `Board.cell(Board.java:12), from Board.paint(Board.java:40)`."""
    return ", from ".join(_describe(*call) for call in calls)


def _describe(frame: FrameType, line: int) -> str:
    file = frame.f_code.co_filename
    if file.startswith(JAVA_FILE):
        return str(frame.f_globals[file[len(JAVA_FILE) : -1]].describe(line))
    return f"{frame.f_code.co_qualname} ({os.path.basename(file)}:{line})"
