"""`Calendar`, which converts between an instant and the fields of a date and time.

A calendar holds both forms. Setting one marks the other as stale, and the next read recomputes it.
"""

from __future__ import annotations

from typing import Any, Self, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
from midp.base.errors import ArrayIndexOutOfBoundsException, not_null
from midp.base.ints import i64
from midp.base.objects import Object
from midp.io.values import long_hash
from midp.runtime import phone
from midp.util.date import Date
from midp.util.days import DAY_MS, civil_date, day_number, weekday
from midp.util.time_zone import TimeZone

_FIELDS = (1, 2, 5, 7, 9, 10, 11, 12, 13, 14)
"""The numbers of the fields that CLDC has, from `YEAR` to `MILLISECOND`."""


class Calendar(Object):
    """Converts between an instant and fields such as the year and the hour, in a time zone.

    Get one from `getInstance`. Months count from 0. A field that is set out of range carries over
    into the others, so 32 January is 1 February. Dates before 15 October 1582 are Julian.

    Examples:
        >>> from midp.util import Calendar, Date, TimeZone
        >>> calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT"))
        >>> calendar.setTime(Date(0))
        >>> calendar.set(Calendar.YEAR, 2004)
        >>> calendar.set(Calendar.DAY_OF_MONTH, 60)
        >>> calendar.get(Calendar.MONTH) == Calendar.FEBRUARY, calendar.get(Calendar.DAY_OF_MONTH)
        (True, 29)
    """

    YEAR = 1
    MONTH = 2
    DATE = 5
    DAY_OF_MONTH = 5
    DAY_OF_WEEK = 7
    AM_PM = 9
    HOUR = 10
    HOUR_OF_DAY = 11
    MINUTE = 12
    SECOND = 13
    MILLISECOND = 14
    """The fields, for `get` and `set`.

    `DATE` and `DAY_OF_MONTH` are the same field, which counts from 1. `HOUR` runs from 0 to 11 and
    goes with `AM_PM`, and `HOUR_OF_DAY` runs from 0 to 23.
    """

    SUNDAY = 1
    MONDAY = 2
    TUESDAY = 3
    WEDNESDAY = 4
    THURSDAY = 5
    FRIDAY = 6
    SATURDAY = 7
    """The values of the `DAY_OF_WEEK` field."""

    JANUARY = 0
    FEBRUARY = 1
    MARCH = 2
    APRIL = 3
    MAY = 4
    JUNE = 5
    JULY = 6
    AUGUST = 7
    SEPTEMBER = 8
    OCTOBER = 9
    NOVEMBER = 10
    DECEMBER = 11
    """The values of the `MONTH` field."""

    AM = 0
    PM = 1
    """The values of the `AM_PM` field: before noon, and from noon on."""

    fields: list[int]
    isSet: list[bool]
    time: int
    """Java's protected fields: each field's value, whether it has one, and the instant.

    They may be out of date. Use `get` and `getTimeInMillis`, which update them first.
    """

    __zone: TimeZone
    __time_stale = False
    __fields_stale = True
    __by_weekday = False

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        self.fields, self.isSet = [0] * 15, [False] * 15
        self.time = phone.current().millis()
        self.__zone = TimeZone.getDefault()
        return self

    @overload
    @staticmethod
    def getInstance() -> Calendar: ...
    @overload
    @staticmethod
    def getInstance(zone: TimeZone, /) -> Calendar: ...
    @staticmethod
    def getInstance(*zone: TimeZone) -> Calendar:
        """Make a calendar that is set to now, on the phone's clock.

        - `getInstance()` uses the phone's time zone.
        - `getInstance(zone)` uses the `TimeZone` given.

        Raises:
            NullPointerException: If `zone` is None.
        """
        calendar = Calendar()
        try:
            if zone:
                calendar.setTimeZone(zone[0])
        except ARGUMENT_ERRORS:
            raise_for_arguments(Calendar.getInstance, *zone)
        return calendar

    def __update_time(self) -> int:
        if self.__time_stale:
            self.computeTime()
            self.__time_stale, self.__fields_stale, self.__by_weekday = False, True, False
        return self.time

    def __update_fields(self) -> None:
        self.__update_time()
        if self.__fields_stale:
            self.computeFields()
            self.__fields_stale = False

    def __offset(self, standard_time: int) -> int:
        """The zone's offset from GMT, with daylight saving, at a local standard time."""
        days, millis = divmod(standard_time, DAY_MS)
        year, month, day = civil_date(days)
        era, year = (1, year) if year > 0 else (0, 1 - year)
        return self.__zone.getOffset(era, year, month, day, weekday(days), millis)

    def computeFields(self) -> None:
        """Work out `fields` from `time`. The calendar calls this itself when it needs to."""
        local = self.time + self.__offset(self.time + self.__zone.getRawOffset())
        days, millis = divmod(local, DAY_MS)
        year, month, day = civil_date(days)
        hour = millis // 3_600_000
        date = year if year > 0 else 1 - year, month, day, weekday(days)
        clock = *divmod(hour, 12), hour, millis // 60_000 % 60, millis // 1000 % 60, millis % 1000
        for field, value in zip(_FIELDS, date + clock, strict=True):
            self.fields[field], self.isSet[field] = value, True

    def computeTime(self) -> None:
        """Work out `time` from `fields`. The calendar calls this itself when it needs to."""
        year, month, day, wanted, _, _, hour, minute, second, millis = (
            self.fields[field] for field in _FIELDS
        )
        days = day_number(year, month, day)
        if self.__by_weekday:
            days += (wanted - 1) % 7 + 1 - weekday(days)
        local = days * DAY_MS + ((hour * 60 + minute) * 60 + second) * 1000 + millis
        self.time = i64(local - self.__offset(local))

    def get(self, field: int) -> int:
        """The value of `field`, such as `Calendar.YEAR`.

        Raises:
            ArrayIndexOutOfBoundsException: If `field` is not one of the field constants.
        """
        try:
            field = _checked_field(field)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Calendar.get, field)
        self.__update_fields()
        return self.fields[field]

    def set(self, field: int, value: float) -> None:
        """Set `field` to `value`, and keep the other fields.

        Setting `DAY_OF_WEEK` moves the date within its week, which starts on Sunday.

        Raises:
            ArrayIndexOutOfBoundsException: If `field` is not one of the field constants.
        """
        try:
            field, fields = _checked_field(field), self.fields
            # Fields carry over only when one is read, so a date may be 31 February between calls.
            if not self.__time_stale:
                self.__update_fields()
            fields[field], self.isSet[field], self.__time_stale = int(value), True, True
        except ARGUMENT_ERRORS:
            raise_for_arguments(Calendar.set, field, value)
        if field in (Calendar.AM_PM, Calendar.HOUR):
            fields[Calendar.HOUR_OF_DAY] = fields[Calendar.AM_PM] * 12 + fields[Calendar.HOUR]
        elif field in (Calendar.DATE, Calendar.DAY_OF_WEEK):
            self.__by_weekday = field == Calendar.DAY_OF_WEEK

    def getTimeInMillis(self) -> int:
        """The instant, in milliseconds since 1970 began in GMT."""
        return self.__update_time()

    def setTimeInMillis(self, millis: float) -> None:
        """Set the instant to `millis`, in milliseconds since 1970 began in GMT."""
        try:
            self.time = int(millis)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Calendar.setTimeInMillis, millis)
        self.__time_stale, self.__fields_stale, self.__by_weekday = False, True, False

    def getTime(self) -> Date:
        """The instant, as a new `Date`."""
        return Date(self.getTimeInMillis())

    def setTime(self, date: Date) -> None:
        """Set the instant to that of `date`.

        Raises:
            NullPointerException: If `date` is None.
        """
        try:
            self.setTimeInMillis(not_null(date, "date").getTime())
        except ARGUMENT_ERRORS:
            raise_for_arguments(Calendar.setTime, date, date="Make one with Date(milliseconds)")

    def getTimeZone(self) -> TimeZone:
        """The time zone that the fields are in."""
        return self.__zone

    def setTimeZone(self, value: TimeZone) -> None:
        """Change the time zone to `value`. The instant stays, and the fields change.

        If a field has been set and nothing read since, the fields stay and the instant changes.

        Raises:
            NullPointerException: If `value` is None.
        """
        if value is not None and not hasattr(value, "getOffset"):
            raise wrong_type("Calendar.setTimeZone(value)", "value", value, TimeZone)
        self.__zone, self.__fields_stale = not_null(value, "the time zone"), True

    def before(self, when: object) -> bool:
        """Whether `when` is a `Calendar` and this one is earlier. A `Date` gives False."""
        return isinstance(when, Calendar) and self.getTimeInMillis() < when.getTimeInMillis()

    def after(self, when: object) -> bool:
        """Whether `when` is a `Calendar` and this one is later. A `Date` gives False."""
        return isinstance(when, Calendar) and self.getTimeInMillis() > when.getTimeInMillis()

    def equals(self, other: object) -> bool:
        """Whether `other` is a `Calendar` with the same instant and time zone."""
        return (
            isinstance(other, Calendar)
            and self.getTimeInMillis() == other.getTimeInMillis()
            and self.__zone == other.__zone
        )

    def hashCode(self) -> int:
        """A hash of the instant."""
        return long_hash(self.getTimeInMillis())


def _checked_field(field: int) -> int:
    if int(field) not in _FIELDS:
        raise ArrayIndexOutOfBoundsException(f"field {field} must be one of Calendar's {_FIELDS}")
    return int(field)
