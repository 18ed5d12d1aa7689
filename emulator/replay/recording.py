"""The recording format: a JSON header, then a JSON list a line. docs/replay.md describes it."""

import json
import os
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, NamedTuple, Self, get_args

from emulator.errors import BadInput, refuse_utf16
from midp.lcdui.system.view import Touch
from midp.runtime.profile import KeyName

FORMAT = "pymidp recording"
VERSION = 1
MAX_BYTES = 64 << 20
MAX_LINES = 1_000_000
MAX_HOURS = 100

FRAME = "frame"
END = "end"

# What follows the time and the kind: for each value, its type or its choices.
_VALUES: dict[str, tuple[Any, ...]] = {
    "key": (get_args(KeyName), bool),
    "pointer": (get_args(Touch), int, int),
    "text": (str,),
    "pause": (),
    "resume": (),
    "reply": (int, dict),
    FRAME: (str,),
    END: (str,),
}


@dataclass(frozen=True)
class Header:
    """Everything that a run depends on, besides its inputs."""

    timing: int
    device: str
    program: str
    fingerprint: str
    midlet: int
    encoding: str
    network: bool
    start_millis: int
    stores: dict[str, Any]
    device_fingerprint: str = ""

    def line(self) -> bytes:
        return _line({"format": FORMAT, "version": VERSION, **asdict(self)})


class Entry(NamedTuple):
    time: int
    kind: str
    values: tuple[Any, ...]

    def line(self) -> bytes:
        return _line([self.time, self.kind, *self.values])


@dataclass(frozen=True)
class Recording:
    header: Header
    entries: list[Entry]
    source: str
    """What to call it in a message."""

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        try:
            with Path(path).open("rb") as file:
                return cls.parse(file.read(MAX_BYTES + 1), str(path))
        except OSError as error:
            raise BadInput(f"cannot read {path}: {error.strerror}") from None

    @classmethod
    def parse(cls, data: bytes, source: str) -> Self:
        if len(data) > MAX_BYTES:
            raise BadInput(f"{source}: a recording may be at most {MAX_BYTES >> 20} MB")
        if data.count(b"\n") > MAX_LINES:
            raise BadInput(f"{source}: a recording may have at most {MAX_LINES:,} lines")
        refuse_utf16(data, source)
        first, *lines = data.split(b"\n")
        header = _header(first, source)
        entries: list[Entry] = []
        for number, line in enumerate(lines, 2):
            if line.strip():
                try:
                    entries.append(_entry(line, entries[-1] if entries else None))
                except (ValueError, RecursionError) as error:
                    if number <= len(lines):  # A crash may leave the very last line unfinished.
                        raise BadInput(f"{source}, line {number} is damaged: {error}") from None
        return cls(header, entries, source)

    @property
    def finished(self) -> bool:
        """False if the emulator died while it was recording."""
        return bool(self.entries) and self.entries[-1].kind == END

    @property
    def duration(self) -> int:
        """An unfinished recording runs on for a second, within which it met its end."""
        return (self.entries[-1].time if self.entries else 0) + (0 if self.finished else 1000)

    def until(self, time: int) -> "Recording":
        """The part before `time`."""
        entries = [entry for entry in self.entries if entry.time < time and entry.kind != END]
        return Recording(self.header, [*entries, Entry(time, END, ("",))], self.source)


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _header(line: bytes, source: str) -> Header:
    try:
        table = json.loads(line)
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict) or table.get("format") != FORMAT:
        raise BadInput(f"{source} is not a recording, or its first line is damaged")
    for name, newest in (("version", VERSION), ("timing", 1)):
        found = table.get(name)
        if type(found) is not int or found < 1:
            raise BadInput(f"{source}, line 1 is damaged: {name} is {found!r:.20}")
        if found > newest:
            raise BadInput(
                f"{source} is from a newer pymidp ({name} {found}, where this one reads up to"
                f" {newest}): upgrade to replay it"
            )
    for field in fields(Header):
        if type(table.setdefault(field.name, field.default)) is not getattr(
            field.type, "__origin__", field.type
        ):
            raise BadInput(f"{source}, line 1 is damaged: {field.name} is missing or wrong")
    return Header(**{field.name: table[field.name] for field in fields(Header)})


def _entry(line: bytes, previous: Entry | None) -> Entry:
    match json.loads(line):
        case [int(time), str(kind), *values] if kind in _VALUES:
            shape = _VALUES[kind]
        case _:
            raise ValueError("expected a time, a kind of event and its values")
    if len(values) != len(shape) or not all(map(_fits, values, shape)):
        raise ValueError(f"{values!r:.60} are not the values of a {kind} event")
    if previous is not None and previous.kind == END:
        raise ValueError("it comes after the end")
    if not (previous.time if previous else 0) <= time <= MAX_HOURS * 3_600_000:
        raise ValueError(f"its time is out of order, or past {MAX_HOURS} hours")
    return Entry(time, kind, tuple(values))


def _fits(value: object, expected: Any) -> bool:
    return value in expected if isinstance(expected, tuple) else isinstance(value, expected)
