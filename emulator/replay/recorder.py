"""Builds the recording of a run as the run goes on."""

import os
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from emulator.errors import BadInput
from emulator.host.file_formats import json_line
from emulator.replay.header import Header
from emulator.replay.recording import MAX_BYTES, MAX_HOURS, MAX_LINES, Entry

_END_BYTES = 1 << 20
"""Room kept for the last line, which in a state holds a hash for each variable."""


class Recorder:
    """The growing recording of one run. It is kept in memory, and can be copied to a file too.

    Every run has one, since save states and rewind are made from it. `warn` is called with a
    message if recording has to stop. `problem` is the reason, if any, why it cannot even start.
    """

    def __init__(
        self, header: Header, warn: Callable[[str], None], problem: str | None = None
    ) -> None:
        self._data = bytearray(json_line(header.table()))
        self._line_count = 2  # The header and the end.
        self._warn = warn
        self._problem = problem
        self._file: BinaryIO | None = None
        self._stop_if_full(0, 0)

    @property
    def has_stopped(self) -> bool:
        """Whether entries are no longer kept."""
        return self._problem is not None

    @property
    def length(self) -> int:
        """The bytes so far."""
        return len(self._data)

    def shared_with(self, other: bytes) -> int:
        """How many bytes at the start of another recording are the same as this one's."""
        start = memoryview(other)
        lengths = range(1, min(len(other), len(self._data)) + 1)
        return bisect_left(lengths, True, key=lambda n: not self._data.startswith(start[:n]))

    def start_from(self, data: bytes) -> None:
        """Go on from the start of another run's recording, in place of what has been recorded."""
        self._data, self._line_count = bytearray(data), data.count(b"\n") + 1

    def write_to(self, path: str | os.PathLike[str]) -> None:
        """Write the recording so far to a file, and every later entry as it comes."""
        self._require_complete()
        try:
            # Unbuffered, so that a process that is killed has lost nothing.
            self._file = Path(path).open("wb", buffering=0)  # noqa: SIM115
            self._file.write(self._data)
        except OSError as error:
            raise BadInput(f"cannot write {path}: {error.strerror}") from None

    def append(self, entry: Entry) -> None:
        """Add an entry, unless recording has stopped."""
        line = entry.line()
        self._line_count += 1
        self._stop_if_full(entry.time, len(line))
        if self._problem is None:
            self._data += line
            self._write(line)

    def snapshot(self, end: Entry) -> bytes:
        """A finished recording of the run so far, closed by `end`. Recording goes on."""
        self._require_complete()
        return bytes(self._data + end.line())

    def cut(self, end: Entry) -> bytes:
        """Like `snapshot`, with only the entries from before the time of `end`."""
        self._require_complete()
        data, length = self._data, len(self._data)
        while start := data.rfind(b"\n", 0, length - 1) + 1:
            if int(data[start + 1 : data.index(b",", start)]) < end.time:
                break
            length = start
        return bytes(data[:length] + end.line())

    def finish(self, end: Entry) -> None:
        """Write `end` to the file and close it, if there is one. Recording goes on in memory."""
        self._write(end.line())
        self._close()

    def _write(self, line: bytes) -> None:
        try:
            if self._file is not None:
                self._file.write(line)
        except OSError as error:
            self._close()
            self._warn(f"the recording has stopped: {error.strerror}")

    def _close(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None

    def _stop_if_full(self, time: int, more: int) -> None:
        """Stop recording if `more` bytes at `time` would make a file too large to read back."""
        full = len(self._data) + more > MAX_BYTES - _END_BYTES or self._line_count > MAX_LINES
        if self._problem is None and (full or time > MAX_HOURS * 3_600_000):
            self._problem = (
                f"a recording holds at most {MAX_BYTES >> 20} MB, {MAX_LINES:,} lines and"
                f" {MAX_HOURS} hours"
            )
            self._data.clear()
            self._close()
            self._warn(
                f"the recording has stopped: {self._problem}. The game still saves, but states,"
                " Continue, rewind and undo need a restart"
            )

    def _require_complete(self) -> None:
        if self._problem is not None:
            raise BadInput(f"this run cannot be recorded: {self._problem}")
