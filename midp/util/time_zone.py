"""`TimeZone`, the API over the zones of `midp.runtime.zone`."""

from __future__ import annotations

import re

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object
from midp.runtime.phone import current
from midp.runtime.zone import Zone, gmt_id
from midp.util.days import DAY_MS, day_number

_CUSTOM_ID = re.compile(r"GMT([+-])([01]?[0-9]|2[0-3])(?::?([0-5][0-9]))?")


class TimeZone(Object):
    """An offset from GMT, with any rules for daylight saving.

    Get one from `getDefault` or `getTimeZone`. The phone knows its own zone, GMT, UTC and fixed
    offsets such as `GMT+08:00`, but no cities.
    """

    _midp_how_to_get = "Get one with TimeZone.getTimeZone(ID)"

    @staticmethod
    def getDefault() -> TimeZone:
        """The phone's own zone. By default it is GMT in a test, and the computer's in a window."""
        return SimpleZone(current().zone)

    @staticmethod
    def getAvailableIDs() -> list[str]:
        """The IDs of the zones that have names: GMT, UTC and the phone's own."""
        return list(dict.fromkeys(["GMT", "UTC", current().zone.id]))

    @staticmethod
    def getTimeZone(ID: str) -> TimeZone:
        """The zone called `ID`: one of `getAvailableIDs()`, or an offset such as `"GMT-5"`.

        An unknown ID gives GMT.

        Raises:
            NullPointerException: If `ID` is None.
        """
        try:
            if match := _CUSTOM_ID.fullmatch(not_null(ID, "ID")):
                sign, hours, minutes = match[1], int(match[2]), int(match[3] or 0)
                offset = int(f"{sign}60") * (hours * 60 + minutes)
                return SimpleZone(Zone(gmt_id(offset), offset))
        except ARGUMENT_ERRORS:
            raise_for_arguments(TimeZone.getTimeZone, ID)
        zones = {current().zone.id: current().zone, "UTC": Zone("UTC")}
        return SimpleZone(zones.get(ID, Zone()))

    def getID(self) -> str | None:
        """The zone's name, such as `"GMT+08:00"`. It is None for a subclass that gives it none."""
        return None

    def getOffset(
        self, era: int, year: int, month: int, day: int, dayOfWeek: int, millis: int
    ) -> int:
        """The milliseconds to add to GMT for local time on a date, with any daylight saving.

        The date is in local standard time. `era` is 0 for BC or 1 for AD, and `year` is within it.
        `month` runs from 0 to 11, `day` from 1 to 31, and `dayOfWeek` from 1 for Sunday to 7.
        `millis` is the time since midnight, and is less than 24 hours.

        Raises:
            IllegalArgumentException: If any of those is outside its range.
        """
        raise NotImplementedError(f"{type(self).__name__} must define getOffset")

    def getRawOffset(self) -> int:
        """The milliseconds to add to GMT for local time, without daylight saving."""
        raise NotImplementedError(f"{type(self).__name__} must define getRawOffset")

    def useDaylightTime(self) -> bool:
        """Whether the zone has daylight saving for part of the year."""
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
        try:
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
        except ARGUMENT_ERRORS:
            raise_for_arguments(TimeZone.getOffset, era, year, month, day, dayOfWeek, millis)
        return self._zone.offset_at(standard_time - self.getRawOffset())

    def getRawOffset(self) -> int:
        return self._zone.standard * 1000

    def useDaylightTime(self) -> bool:
        return self._zone.daylight_saving

    def equals(self, other: object) -> bool:
        return isinstance(other, SimpleZone) and self.getID() == other.getID()

    def hashCode(self) -> int:
        return self.getRawOffset()
