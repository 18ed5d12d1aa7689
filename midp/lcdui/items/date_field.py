"""The API's `DateField`: the item of a form that holds a date or a time."""

from midp.base.errors import of_kind
from midp.lcdui._models import date as dates
from midp.lcdui._widgets.items.date_field import DateWidget
from midp.lcdui.items.item import Item
from midp.util.date import Date
from midp.util.time_zone import TimeZone


class DateField(Item):
    """A date, a time of day or both, to the minute. It starts with no value."""

    DATE = dates.DATE
    TIME = dates.TIME
    DATE_TIME = dates.DATE_TIME

    _midp: dates.DateModel

    def __init__(self, label: str | None, mode: int, timeZone: TimeZone | None = None) -> None:
        model = self._midp = dates.DateModel(self, label)
        model.zone = timeZone
        model.set_mode(mode)
        self._midp_widget = DateWidget(model)

    def getDate(self) -> Date | None:
        return self._midp.date()

    def setDate(self, date: Date | None) -> None:
        """In TIME mode, a date that is not on 1 January 1970 leaves the field with no value."""
        self._midp.set_date(of_kind(date, Date, "the date"))

    def getInputMode(self) -> int:
        return self._midp.mode

    def setInputMode(self, mode: int) -> None:
        self._midp.set_mode(mode)
