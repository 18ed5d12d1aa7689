"""Reads and writes recordings: a line of JSON for the header, and then one for each entry.

docs/replay.md describes the format.
"""

import io
import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self, get_args

from emulator.errors import BadInput
from emulator.host.file_formats import json_line, refuse_utf16
from emulator.replay import version_1
from emulator.replay.card import is_answer
from emulator.replay.header import VERSION, Header, parse_header
from emulator.suite.base import Read, ReadKind
from midp.lcdui._system.view import Touch
from midp.runtime.card import CardOperation
from midp.runtime.profile import KeyName

MAX_BYTES = 64 << 20
MAX_LINES = 1_000_000
MAX_HOURS = 100

# The kinds of entry that are not inputs.
FRAME = "frame"
"""The hashes of the frames, once a second, against which a replay is checked."""
END = "end"
"""The last entry: the same hashes, and those of `Recording.checks`."""
READ = "read"
"""A part of the program that the run read, with its hash."""
SHARED = "shared"
"""Another suite's record stores, as they were when the run first reached them."""
CARD = "card"
"""An answer from the memory card, as `CardLog` describes."""

_READINGS = (READ, SHARED, CARD)
"""These are dated from the start of a step, and so may be written after a later checkpoint."""
_STILL_NEEDED = re.compile(rb'\n\[\d+,"(?:read|card)",')

# The values that each kind of entry has. Each is given as a type, or as a tuple of choices.
_VALUES: dict[str, tuple[Any, ...]] = {
    "key": (get_args(KeyName), bool),
    "pointer": (get_args(Touch), int, int),
    "text": (str,),
    "pause": (),
    "resume": (),
    "lift": (bool,),
    "reply": (int, dict),
    "message": (str, str, ("text", "binary"), str),
    READ: (get_args(ReadKind), str, str),
    SHARED: (str, str, dict),
    CARD: (get_args(CardOperation), str, int | str, int, dict),
    FRAME: (str, str),
    END: (str, str, dict),
}


class Entry(NamedTuple):
    """One line after the header. `time` is in milliseconds since the launch."""

    time: int
    kind: str
    values: tuple[Any, ...]

    def line(self) -> bytes:
        """The entry as it is written in a file."""
        return json_line([self.time, self.kind, *self.values])


@dataclass(frozen=True)
class Recording:
    """A recording. Its lines are parsed only when `entries` is wanted, as that may be slow."""

    header: Header
    data: bytes
    """The whole file, which is of the format `version`."""
    version: int
    source: str
    """What messages call it: a file's path, or words such as "slot 1"."""
    file: str
    """What a message about damage calls it."""

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        """Read a file, or raise BadInput that says what is wrong with it."""
        try:
            with Path(path).open("rb") as file:
                return cls.parse(file.read(MAX_BYTES + 1), str(path))
        except OSError as error:
            raise BadInput(f"cannot read {path}: {error.strerror}") from None

    @classmethod
    def parse(cls, data: bytes, source: str) -> Self:
        """Like `read`, for bytes. `source` is what messages call them."""
        recording = cls.open(data, source)
        _ = recording.entries
        return recording

    @classmethod
    def open(cls, data: bytes, source: str) -> Self:
        """Like `parse`, but damage after the first line is found only by using `entries`."""
        if len(data) > MAX_BYTES:
            raise BadInput(f"{source}: a recording may be at most {MAX_BYTES >> 20} MB")
        if data.count(b"\n") > MAX_LINES:
            raise BadInput(f"{source}: a recording may have at most {MAX_LINES:,} lines")
        refuse_utf16(data, source)
        header, version = parse_header(io.BytesIO(data).readline(), source)
        return cls(header, data, version, source, source)

    @classmethod
    def of(cls, header: Header, entries: Iterable[Entry], source: str) -> Self:
        return cls(header, _written(header, entries), VERSION, source, source)

    @cached_property
    def entries(self) -> list[Entry]:
        """Every entry. Raises BadInput if one is damaged."""
        lines = self.data.split(b"\n")[1:]
        entries: list[Entry] = []
        for number, line in enumerate(lines, 2):
            if line.strip():
                try:
                    previous = entries[-1] if entries else None
                    entries.append(_parse_entry(line, previous, self.version))
                except (ValueError, RecursionError) as error:
                    if number <= len(lines):  # A crash may leave the very last line unfinished.
                        raise BadInput(f"{self.file}, line {number} is damaged: {error}") from None
        return entries

    @cached_property
    def last(self) -> Entry | None:
        """The last entry. If that is the end, no other line is parsed."""
        with suppress(ValueError, RecursionError):
            line = self.data[self.data.rfind(b"\n", 0, -1) + 1 :]
            if (entry := _parse_entry(line, None, self.version)).kind == END:
                return entry
        return self.entries[-1] if self.entries else None

    @property
    def finished(self) -> bool:
        """Whether it has its end entry. It has none if the emulator died while recording."""
        return self.last is not None and self.last.kind == END

    @property
    def duration(self) -> int:
        """The milliseconds that a replay lasts.

        An unfinished recording gets one second more than its last entry. Entries are at most a
        second apart, so that reaches whatever ended the run.
        """
        return (self.last.time if self.last else 0) + (0 if self.finished else 1000)

    @property
    def reads(self) -> list[Read]:
        """The parts of the program that the run read."""
        return [Read(*entry.values) for entry in self.entries if entry.kind == READ]

    @property
    def checks(self) -> dict[str, Any]:
        """A save state's hashes of its record stores and variables. Other recordings have none."""
        return dict(self.last.values[2]) if self.last and self.finished else {}

    def passes(self, length: int, time: int) -> bool:
        """Whether its first `length` bytes, from a `Recorder`, have every input before `time`."""
        lines = io.BytesIO(self.data)
        lines.seek(length)
        with suppress(ValueError, RecursionError):
            for line in lines:
                if (entry := _parse_entry(line, None, self.version)).kind not in _READINGS:
                    return entry.time >= time
        return False

    def after(self, length: int) -> "Recording":
        """What a run still needs once it is past the first `length` bytes, from a `Recorder`."""
        head = io.BytesIO(self.data).readline()
        starts = (found.start() + 1 for found in _STILL_NEEDED.finditer(self.data, 0, length))
        earlier = (self.data[start : self.data.index(b"\n", start) + 1] for start in starts)
        return replace(self, data=b"".join([head, *earlier, self.data[length:]]))

    def to_bytes(self) -> bytes:
        """The recording in today's format."""
        return _written(self.header, self.entries)


def _written(header: Header, entries: Iterable[Entry]) -> bytes:
    return json_line(header.table()) + b"".join(map(Entry.line, entries))


def _parse_entry(line: bytes, previous: Entry | None, version: int) -> Entry:
    """Parse and check one line of a file of format `version`, or raise ValueError."""
    match json.loads(line):
        case [int(time), str(kind), *values] if kind in _VALUES:
            shape = _VALUES[kind]
            values = version_1.upgrade_values(kind, values) if version == 1 else values
        case _:
            raise ValueError("expected a time, a kind of event and its values")
    if len(values) != len(shape) or not all(map(_fits, values, shape)):
        raise ValueError(f"{values!r:.60} are not the values of a {kind} event")
    if kind == CARD and not is_answer(values[0], values[-1]):
        raise ValueError(f"{values[-1]!r:.60} is not the card's answer to {values[0]}")
    if previous is not None and previous.kind == END:
        raise ValueError("it comes after the end")
    if not (previous.time if previous else 0) <= time <= MAX_HOURS * 3_600_000:
        raise ValueError(f"its time is out of order, or past {MAX_HOURS} hours")
    return Entry(time, kind, tuple(values))


def _fits(value: object, expected: Any) -> bool:
    return value in expected if isinstance(expected, tuple) else isinstance(value, expected)
