"""`Calendar`."""

from __future__ import annotations

from typing import Any, Self, overload

from midp.base.errors import ArrayIndexOutOfBoundsException, not_null
from midp.base.ints import i64
from midp.base.objects import Object
from midp.io.values import long_hash
from midp.runtime import phone
from midp.util.date import Date
from midp.util.days import DAY_MS, civil_date, day_number, weekday
from midp.util.time_zone import TimeZone

_FIELDS = (1, 2, 5, 7, 9, 10, 11, 12, 13, 14)


class Calendar(Object):
    """Turns an instant into fields and back. A field set out of range carries over."""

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

    SUNDAY = 1
    MONDAY = 2
    TUESDAY = 3
    WEDNESDAY = 4
    THURSDAY = 5
    FRIDAY = 6
    SATURDAY = 7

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

    AM = 0
    PM = 1

    fields: list[int]
    isSet: list[bool]
    time: int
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
        calendar = Calendar()
        if zone:
            calendar.setTimeZone(zone[0])
        return calendar

    def __settle_time(self) -> int:
        if self.__time_stale:
            self.computeTime()
            self.__time_stale, self.__fields_stale, self.__by_weekday = False, True, False
        return self.time

    def __settle_fields(self) -> None:
        self.__settle_time()
        if self.__fields_stale:
            self.computeFields()
            self.__fields_stale = False

    def __offset(self, standard_time: int) -> int:
        days, millis = divmod(standard_time, DAY_MS)
        year, month, day = civil_date(days)
        era, year = (1, year) if year > 0 else (0, 1 - year)
        return self.__zone.getOffset(era, year, month, day, weekday(days), millis)

    def computeFields(self) -> None:
        local = self.time + self.__offset(self.time + self.__zone.getRawOffset())
        days, millis = divmod(local, DAY_MS)
        year, month, day = civil_date(days)
        hour = millis // 3_600_000
        date = year if year > 0 else 1 - year, month, day, weekday(days)
        clock = *divmod(hour, 12), hour, millis // 60_000 % 60, millis // 1000 % 60, millis % 1000
        for field, value in zip(_FIELDS, date + clock, strict=True):
            self.fields[field], self.isSet[field] = value, True

    def computeTime(self) -> None:
        year, month, day, wanted, _, _, hour, minute, second, millis = (
            self.fields[field] for field in _FIELDS
        )
        days = day_number(year, month, day)
        if self.__by_weekday:
            days += (wanted - 1) % 7 + 1 - weekday(days)
        local = days * DAY_MS + ((hour * 60 + minute) * 60 + second) * 1000 + millis
        self.time = i64(local - self.__offset(local))

    def get(self, field: int) -> int:
        field = _checked(field)
        self.__settle_fields()
        return self.fields[field]

    def set(self, field: int, value: float) -> None:
        field, fields = _checked(field), self.fields
        # Fields carry over only when read, so 31 February may stand between two calls.
        if not self.__time_stale:
            self.__settle_fields()
        fields[field], self.isSet[field], self.__time_stale = int(value), True, True
        if field in (Calendar.AM_PM, Calendar.HOUR):
            fields[Calendar.HOUR_OF_DAY] = fields[Calendar.AM_PM] * 12 + fields[Calendar.HOUR]
        elif field in (Calendar.DATE, Calendar.DAY_OF_WEEK):
            self.__by_weekday = field == Calendar.DAY_OF_WEEK

    def getTimeInMillis(self) -> int:
        return self.__settle_time()

    def setTimeInMillis(self, millis: float) -> None:
        self.time = int(millis)
        self.__time_stale, self.__fields_stale, self.__by_weekday = False, True, False

    def getTime(self) -> Date:
        return Date(self.getTimeInMillis())

    def setTime(self, date: Date) -> None:
        self.setTimeInMillis(not_null(date, "date").getTime())

    def getTimeZone(self) -> TimeZone:
        return self.__zone

    def setTimeZone(self, value: TimeZone) -> None:
        self.__zone, self.__fields_stale = not_null(value, "the time zone"), True

    def before(self, when: object) -> bool:
        return isinstance(when, Calendar) and self.getTimeInMillis() < when.getTimeInMillis()

    def after(self, when: object) -> bool:
        return isinstance(when, Calendar) and self.getTimeInMillis() > when.getTimeInMillis()

    def equals(self, other: object) -> bool:
        return (
            isinstance(other, Calendar)
            and self.getTimeInMillis() == other.getTimeInMillis()
            and self.__zone == other.__zone
        )

    def hashCode(self) -> int:
        return long_hash(self.getTimeInMillis())


def _checked(field: int) -> int:
    if int(field) not in _FIELDS:
        raise ArrayIndexOutOfBoundsException(f"field {field} must be one of Calendar's {_FIELDS}")
    return int(field)
