"""The phone's time zone, as data that a recording can hold."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated

Offset = Annotated[int, range(-86_400, 86_401)]
"""Seconds to add to UTC."""


@dataclass(frozen=True)
class Zone:
    """A time zone: its name, its standard offset from UTC, and when that offset changes."""

    id: str = "GMT"
    standard: Offset = 0
    daylight_saving: bool = False
    changes: tuple[tuple[int, Offset], ...] = ()
    """In order: a UTC time in seconds since 1970, and the offset from then on."""

    def offset_at(self, utc_millis: int) -> int:
        """The milliseconds to add to UTC at that instant."""
        passed = bisect_right(self.changes, utc_millis // 1000, key=lambda change: change[0])
        return 1000 * (self.changes[passed - 1][1] if passed else self.standard)


def gmt_id(offset: int) -> str:
    """Java's name for a fixed offset in seconds, such as GMT+05:30."""
    hours, minutes = divmod(abs(offset) // 60, 60)
    return f"GMT{'-' if offset < 0 else '+'}{hours:02}:{minutes:02}"
