"""Detects a Python debugger, so that a stop at a breakpoint is not taken for a stuck MIDlet."""

import os
import sys
import traceback
from collections.abc import Iterable
from types import FrameType

_FILES = ("bdb.py", "pdb.py", "pydevd.py")


def in_debugger(stack: Iterable[tuple[FrameType, int]]) -> bool:
    """Whether any frame from `traceback.walk_stack` or `walk_tb` belongs to a debugger."""
    return any(os.path.basename(frame.f_code.co_filename) in _FILES for frame, _ in stack)


def is_debugged(thread: int) -> bool:
    """Whether the host's thread with this identifier is inside a debugger now."""
    return in_debugger(traceback.walk_stack(sys._current_frames().get(thread)))
