"""`TimeZone`."""

from __future__ import annotations

import re

from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object
from midp.util.days import DAY_MS

_CUSTOM_ID = re.compile(r"GMT([+-])([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?")


class TimeZone(Object):
    """The phone keeps GMT whatever the host does, and knows UTC and zones like `GMT+08:00`."""

    @staticmethod
    def getDefault() -> TimeZone:
        return FixedZone("GMT", 0)

    @staticmethod
    def getAvailableIDs() -> list[str]:
        return ["GMT", "UTC"]

    @staticmethod
    def getTimeZone(ID: str) -> TimeZone:
        """An unknown ID gives GMT."""
        if match := _CUSTOM_ID.fullmatch(not_null(ID, "ID")):
            sign, hours, minutes = match[1], int(match[2]), int(match[3] or 0)
            offset = int(f"{sign}60000") * (hours * 60 + minutes)
            return FixedZone(f"GMT{sign}{hours:02}:{minutes:02}", offset)
        return FixedZone("UTC" if ID == "UTC" else "GMT", 0)

    def getID(self) -> str | None:
        return None

    def getOffset(
        self, era: int, year: int, month: int, day: int, dayOfWeek: int, millis: int
    ) -> int:
        raise NotImplementedError(f"{type(self).__name__} must define getOffset")

    def getRawOffset(self) -> int:
        raise NotImplementedError(f"{type(self).__name__} must define getRawOffset")

    def useDaylightTime(self) -> bool:
        raise NotImplementedError(f"{type(self).__name__} must define useDaylightTime")


class FixedZone(TimeZone):
    """A zone without daylight saving."""

    def __init__(self, name: str, offset: int) -> None:
        self._name = name
        self._offset = offset

    def getID(self) -> str:
        return self._name

    def getOffset(
        self, era: int, year: int, month: int, day: int, dayOfWeek: int, millis: int
    ) -> int:
        for name, value, low, high in (
            ("era", era, 0, 1),
            ("month", month, 0, 11),
            ("day", day, 1, 31),
            ("dayOfWeek", dayOfWeek, 1, 7),
            ("millis", millis, 0, DAY_MS - 1),
        ):
            if not low <= value <= high:
                raise IllegalArgumentException(f"{name} {value} must be from {low} to {high}")
        return self._offset

    def getRawOffset(self) -> int:
        return self._offset

    def useDaylightTime(self) -> bool:
        return False

    def equals(self, other: object) -> bool:
        return isinstance(other, FixedZone) and self._name == other._name

    def hashCode(self) -> int:
        return self._offset
