"""`TimeZone`."""

from __future__ import annotations

import re

from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object
from midp.runtime.phone import current
from midp.runtime.zone import Zone, gmt_id
from midp.util.days import DAY_MS, day_number

_CUSTOM_ID = re.compile(r"GMT([+-])([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?")


class TimeZone(Object):
    """The phone knows its own zone, GMT, UTC and fixed zones such as `GMT+08:00`."""

    @staticmethod
    def getDefault() -> TimeZone:
        return SimpleZone(current().zone)

    @staticmethod
    def getAvailableIDs() -> list[str]:
        return list(dict.fromkeys(["GMT", "UTC", current().zone.id]))

    @staticmethod
    def getTimeZone(ID: str) -> TimeZone:
        """An unknown ID gives GMT."""
        if match := _CUSTOM_ID.fullmatch(not_null(ID, "ID")):
            sign, hours, minutes = match[1], int(match[2]), int(match[3] or 0)
            offset = int(f"{sign}60") * (hours * 60 + minutes)
            return SimpleZone(Zone(gmt_id(offset), offset))
        zones = {current().zone.id: current().zone, "UTC": Zone("UTC")}
        return SimpleZone(zones.get(ID, Zone()))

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


class SimpleZone(TimeZone):
    """The `TimeZone` that the phone gives out for each of its zones."""

    def __init__(self, zone: Zone) -> None:
        self._zone = zone

    def getID(self) -> str:
        return self._zone.id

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
        standard_time = day_number(year if era else 1 - year, month, day) * DAY_MS + millis
        return self._zone.offset_at(standard_time - self.getRawOffset())

    def getRawOffset(self) -> int:
        return self._zone.standard * 1000

    def useDaylightTime(self) -> bool:
        return self._zone.daylight_saving

    def equals(self, other: object) -> bool:
        return isinstance(other, SimpleZone) and self.getID() == other.getID()

    def hashCode(self) -> int:
        return self.getRawOffset()
