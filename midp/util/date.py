"""`Date`."""

from typing import Any, Self

from midp.base.objects import Object
from midp.io.values import long_hash
from midp.runtime import phone
from midp.runtime.zone import gmt_id
from midp.util.days import DAY_MS, civil_date, weekday

_DAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Date(Object):
    """An instant in milliseconds since 1970; by default, now on the phone's clock."""

    __time: int

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        # Reading the clock costs phone time, so do it only if __init__ may not be called.
        if cls.__init__ is not Date.__init__:
            self.__time = phone.current().millis()
        return self

    def __init__(self, date: float | None = None) -> None:
        self.__time = phone.current().millis() if date is None else int(date)

    def getTime(self) -> int:
        return self.__time

    def setTime(self, time: float) -> None:
        self.__time = int(time)

    def equals(self, other: object) -> bool:
        return isinstance(other, Date) and self.getTime() == other.getTime()

    def hashCode(self) -> int:
        return long_hash(self.getTime())

    def toString(self) -> str:
        offset = phone.current().zone.offset_at(self.__time)
        zone = gmt_id(offset // 1000) if offset else "GMT"
        days, millis = divmod(self.__time + offset, DAY_MS)
        year, month, day = civil_date(days)
        clock = f"{millis // 3_600_000:02}:{millis // 60_000 % 60:02}:{millis // 1000 % 60:02}"
        year = year if year > 0 else 1 - year
        return f"{_DAYS[weekday(days) - 1]} {_MONTHS[month]} {day:02} {clock} {zone} {year}"
