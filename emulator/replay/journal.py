"""The recording of a run that is under way."""

import os
from pathlib import Path
from typing import BinaryIO

from emulator.errors import BadInput
from emulator.replay.recording import END, MAX_BYTES, MAX_HOURS, MAX_LINES, Entry, Header

_END_BYTES = 64


class Journal:
    """Every run has one, in memory. It can also be written to a file as it grows."""

    def __init__(self, header: Header | None, problem: str | None = None) -> None:
        self._data = bytearray(header.line() if header else b"")
        self._lines = 2  # The header and the end.
        self._problem = problem
        self._file: BinaryIO | None = None
        self._check_room(0, 0)

    def write_to(self, path: str | os.PathLike[str]) -> None:
        self._require_whole()
        try:
            # Unbuffered, so that a process that is killed has lost nothing.
            self._file = Path(path).open("wb", buffering=0)  # noqa: SIM115
            self._file.write(self._data)
        except OSError as error:
            raise BadInput(f"cannot write {path}: {error.strerror}") from None

    def note(self, entry: Entry) -> str | None:
        """Returns why, if this is where a recording to a file had to stop."""
        line = entry.line()
        self._lines += 1
        self._check_room(entry.time, len(line))
        if self._problem is None:
            self._data += line
        return self._write(line, self._problem)

    def snapshot(self, time: int, frame: str) -> bytes:
        """A finished recording of the run so far."""
        self._require_whole()
        return bytes(self._data + Entry(time, END, (frame,)).line())

    def finish(self, time: int, frame: str) -> None:
        """Close the file, if there is one."""
        self._write(Entry(time, END, (frame,)).line(), None)
        self._close()

    def _write(self, line: bytes, problem: str | None) -> str | None:
        if self._file is None:
            return None
        if problem is None:
            try:
                self._file.write(line)
                return None
            except OSError as error:
                problem = error.strerror
        self._close()
        return problem

    def _close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _check_room(self, time: int, more: int) -> None:
        full = len(self._data) + more > MAX_BYTES - _END_BYTES or self._lines > MAX_LINES
        if full or time > MAX_HOURS * 3_600_000:
            self._problem = (
                f"a recording holds at most {MAX_BYTES >> 20} MB, {MAX_LINES:,} lines and"
                f" {MAX_HOURS} hours"
            )
            self._data.clear()

    def _require_whole(self) -> None:
        if self._problem is not None:
            raise BadInput(f"this run cannot be recorded: {self._problem}")
