"""`Date`, an instant in time."""

from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.objects import Object
from midp.io.values import long_hash
from midp.runtime import phone
from midp.runtime.zone import gmt_id
from midp.util.days import DAY_MS, civil_date, weekday

_DAYS = ("Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Date(Object):
    """An instant, given as `date` in milliseconds since 1970 began in GMT.

    With no argument it is now, on the phone's clock. Use a `Calendar` for its day and time of day.
    """

    __time: int

    def __new__(cls, *args: Any, **named: Any) -> Self:
        self = super().__new__(cls)
        # A subclass may leave out super().__init__(). Reading the clock costs phone time, so it is
        # done here only for a subclass with a constructor of its own.
        if cls.__init__ is not Date.__init__:
            self.__time = phone.current().millis()
        return self

    def __init__(self, date: float | None = None) -> None:
        try:
            self.__time = phone.current().millis() if date is None else int(date)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Date.__init__, date)

    def getTime(self) -> int:
        """The instant, in milliseconds since 1970 began in GMT."""
        return self.__time

    def setTime(self, time: float) -> None:
        """Change the instant to `time`, in milliseconds since 1970 began in GMT."""
        try:
            self.__time = int(time)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Date.setTime, time)

    def equals(self, other: object) -> bool:
        """Whether `other` is a `Date` for the same millisecond."""
        return isinstance(other, Date) and self.getTime() == other.getTime()

    def hashCode(self) -> int:
        """The two halves of the 64-bit time, combined by exclusive or."""
        return long_hash(self.getTime())

    def toString(self) -> str:
        """The date and time in the phone's zone, as in `Thu Jan 01 00:00:00 GMT 1970`."""
        offset = phone.current().zone.offset_at(self.__time)
        zone = gmt_id(offset // 1000) if offset else "GMT"
        days, millis = divmod(self.__time + offset, DAY_MS)
        year, month, day = civil_date(days)
        clock = f"{millis // 3_600_000:02}:{millis // 60_000 % 60:02}:{millis // 1000 % 60:02}"
        year = year if year > 0 else 1 - year
        return f"{_DAYS[weekday(days) - 1]} {_MONTHS[month]} {day:02} {clock} {zone} {year}"
