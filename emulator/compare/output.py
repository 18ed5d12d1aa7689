"""Collects what a program prints, as lines, in a bounded amount of memory."""

import io
import sys
from collections.abc import Callable

from xxhash import xxh3_128

from emulator.compare.places import describe, program_calls
from midp.base.terminal import printable_lines
from midp.io.utf16 import join_surrogates

_KEPT_CHARACTERS = 500
_LINES_IN_A_STEP = 10_000


class PrintedLines(io.TextIOBase):
    """A standard output that gives `on_line` the hash, the start and the origin of each line.

    If one step prints too many lines, the rest of them count as one.
    """

    encoding = "utf-8"

    def __init__(self, on_line: Callable[[bytes, str, str], None]) -> None:
        self._on_line = on_line
        self._hash = xxh3_128()
        self._start = ""
        self._lines = 0

    def write(self, text: str) -> int:
        # System.out escapes its text like this, and Python's `print` must come out the same.
        data = printable_lines(join_surrogates(text)).encode(errors="backslashreplace")
        for piece in data.splitlines(keepends=True):
            self._hash.update(piece)
            if len(self._start) < _KEPT_CHARACTERS:
                self._start = (self._start + piece.decode())[:_KEPT_CHARACTERS]
            if piece.endswith(b"\n"):
                self._lines += 1
                if self._lines <= _LINES_IN_A_STEP:
                    self.end_line(describe(program_calls(sys._getframe())))
        return len(text)

    def end_step(self) -> None:
        if self._lines > _LINES_IN_A_STEP:
            self._start = f"({self._lines - _LINES_IN_A_STEP:,} more lines)\n"
            self.end_line()
        self._lines = 0

    def end_line(self, place: str = "") -> None:
        """Pass on whatever has been printed since the last line."""
        if self._start:
            self._on_line(self._hash.digest(), self._start, place)
            self._hash.reset()
            self._start = ""
