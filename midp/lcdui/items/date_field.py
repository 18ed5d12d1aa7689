"""The API's `DateField`: the item of a form that holds a date or a time."""

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
from midp.lcdui._models import date as dates
from midp.lcdui._widgets.items.date_field import DateWidget
from midp.lcdui.items.item import Item
from midp.util.date import Date
from midp.util.time_zone import TimeZone


class DateField(Item):
    """An item in which the user sets a date, a time of day or both, to the minute.

    `label` may be None. `mode` is `DATE`, `TIME` or `DATE_TIME`. The value is shown in `timeZone`,
    or in the phone's if that is None or left out. The field starts with no value.

    Raises:
        IllegalArgumentException: If `mode` is another value.
    """

    DATE = dates.DATE
    TIME = dates.TIME
    DATE_TIME = dates.DATE_TIME
    """The input modes: a day, a time of day, or both."""

    _midp: dates.DateModel

    def __init__(self, label: str | None, mode: int, timeZone: TimeZone | None = None) -> None:
        try:
            model = self._midp = dates.DateModel(self, label)
            model.zone = of_kind(timeZone or None, TimeZone)
            model.set_mode(mode)
            self._midp_widget = DateWidget(model)
        except ARGUMENT_ERRORS:
            fix = "Use a constant, such as DateField.DATE"
            raise_for_arguments(DateField.__init__, label, mode, timeZone, mode=fix)

    def getDate(self) -> Date | None:
        """The value as a new `Date`, or None if it has not been set.

        In `DATE` mode its time is midnight, and in `TIME` mode its day is 1 January 1970, both in
        the field's time zone.
        """
        return self._midp.date()

    def setDate(self, date: Date | None) -> None:
        """Set the value to the parts of `date` that the mode shows, or clear it with None.

        In `TIME` mode, a date that is not on 1 January 1970 clears the value too.
        """
        try:
            self._midp.set_date(of_kind(date, Date))
        except ARGUMENT_ERRORS:
            raise_for_arguments(DateField.setDate, date)

    def getInputMode(self) -> int:
        """The mode: `DATE`, `TIME` or `DATE_TIME`."""
        return self._midp.mode

    def setInputMode(self, mode: int) -> None:
        """Change to `mode`, and drop the parts of the value that it does not show.

        Raises:
            IllegalArgumentException: If `mode` is not `DATE`, `TIME` or `DATE_TIME`.
        """
        try:
            self._midp.set_mode(mode)
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                DateField.setInputMode, mode, mode="Use a constant, such as DateField.DATE"
            )
