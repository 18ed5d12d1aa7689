"""The value of a `DateField`, as the user sees it in the field's time zone."""

from typing import NamedTuple

from midp.lcdui._models.checks import unknown_constant
from midp.lcdui._models.item import ItemModel
from midp.util.calendar import Calendar
from midp.util.date import Date
from midp.util.time_zone import TimeZone

DATE, TIME, DATE_TIME = 1, 2, 3

_FIELDS = (Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE)


class Moment(NamedTuple):
    """A local date and time, to the minute. January is month 1, unlike in `Calendar`."""

    year: int = 1970
    month: int = 1
    day: int = 1
    hour: int = 0
    minute: int = 0


class DateModel(ItemModel):
    """A `Moment` or no value, with conversions to and from `Date`."""

    mode = DATE
    zone: TimeZone | None = None
    moment: Moment | None = None

    def set_mode(self, mode: int) -> None:
        if mode not in (DATE, TIME, DATE_TIME):
            raise unknown_constant(mode, f"input mode {mode} must be DATE, TIME or DATE_TIME")
        self.mode = int(mode)
        self.set_moment(self.moment)

    def set_moment(self, moment: Moment | None) -> None:
        """Store a value, keeping only the parts that the mode shows."""
        if moment and self.mode == DATE:
            moment = Moment(*moment[:3])
        elif moment and self.mode == TIME:
            moment = Moment(hour=moment.hour, minute=moment.minute)
        self.moment = moment
        self.changed()

    def set_date(self, date: Date | None) -> None:
        moment = None if date is None else self.local(date)
        if moment and self.mode == TIME and moment[:3] != Moment()[:3]:
            moment = None
        self.set_moment(moment)

    def date(self) -> Date | None:
        moment = self.moment
        if moment is None:
            return None
        calendar = self._calendar(Date(0))
        for field, value in zip(_FIELDS, moment._replace(month=moment.month - 1), strict=True):
            calendar.set(field, value)
        return calendar.getTime()

    def local(self, date: Date) -> Moment:
        """The local time of `date` in the field's time zone."""
        year, month, *rest = map(self._calendar(date).get, _FIELDS)
        return Moment(year, month + 1, *rest)

    def _calendar(self, date: Date) -> Calendar:
        calendar = Calendar.getInstance(self.zone or TimeZone.getDefault())
        calendar.setTime(date)
        return calendar
