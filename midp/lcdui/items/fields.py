"""The items that the user changes: `TextField`, `DateField`, `Gauge` and `ChoiceGroup`."""

from collections.abc import Sequence
from typing import Any, overload

from midp.base.errors import IllegalArgumentException, of_kind
from midp.base.objects import require_init
from midp.lcdui._models import date as dates
from midp.lcdui._models import gauge
from midp.lcdui._models import text as texts
from midp.lcdui._models.choice import ChoiceModel
from midp.lcdui._widgets.items.choice_group import ChoiceWidget
from midp.lcdui._widgets.items.choice_popup import PopupWidget
from midp.lcdui._widgets.items.date_field import DateWidget
from midp.lcdui._widgets.items.gauge import GaugeWidget
from midp.lcdui._widgets.items.text_field import TextWidget
from midp.lcdui.choice import Choice
from midp.lcdui.editable import Editable
from midp.lcdui.image import Image
from midp.lcdui.items.item import Item
from midp.util.date import Date
from midp.util.time_zone import TimeZone


class TextField(Item, Editable):
    ANY = texts.ANY
    EMAILADDR = texts.EMAILADDR
    NUMERIC = texts.NUMERIC
    PHONENUMBER = texts.PHONENUMBER
    URL = texts.URL
    DECIMAL = texts.DECIMAL
    PASSWORD = texts.PASSWORD
    UNEDITABLE = texts.UNEDITABLE
    SENSITIVE = texts.SENSITIVE
    NON_PREDICTIVE = texts.NON_PREDICTIVE
    INITIAL_CAPS_WORD = texts.CAPS_WORD
    INITIAL_CAPS_SENTENCE = texts.CAPS_SENTENCE
    CONSTRAINT_MASK = texts.MASK

    _midp_text = require_init("TextField")

    def __init__(self, label: str | None, text: str | None, maxSize: int, constraints: int) -> None:
        model = self._midp = self._midp_text = texts.TextModel(self, label)
        model.start(text, maxSize, constraints)
        self._midp_widget = TextWidget(model)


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


class Gauge(Item):
    """A slider when interactive, and otherwise a sign of progress."""

    INDEFINITE = gauge.INDEFINITE
    CONTINUOUS_IDLE = gauge.CONTINUOUS_IDLE
    INCREMENTAL_IDLE = gauge.INCREMENTAL_IDLE
    CONTINUOUS_RUNNING = gauge.CONTINUOUS_RUNNING
    INCREMENTAL_UPDATING = gauge.INCREMENTAL_UPDATING

    _midp: gauge.GaugeModel

    def __init__(
        self, label: str | None, interactive: bool, maxValue: float, initialValue: float
    ) -> None:
        model = self._midp = gauge.GaugeModel(self, label)
        model.interactive = bool(interactive)
        model.set_maximum(int(maxValue))
        model.set_value(int(initialValue))
        self._midp_widget = GaugeWidget(model)

    def getValue(self) -> int:
        return self._midp.value

    def setValue(self, value: float) -> None:
        self._midp.set_value(int(value))

    def getMaxValue(self) -> int:
        return self._midp.maximum

    def setMaxValue(self, maxValue: float) -> None:
        self._midp.set_maximum(int(maxValue))

    def isInteractive(self) -> bool:
        return self._midp.interactive


class ChoiceGroup(Item, Choice):
    """Radio buttons, check boxes or a drop-down list."""

    _midp_choice = require_init("ChoiceGroup")

    @overload
    def __init__(self, label: str | None, choiceType: int, /) -> None: ...
    @overload
    def __init__(
        self,
        label: str | None,
        choiceType: int,
        stringElements: Sequence[str],
        imageElements: Sequence[Image | None] | None,
        /,
    ) -> None: ...
    def __init__(self, label: str | None, kind: int, *contents: Any) -> None:
        if kind not in (Choice.EXCLUSIVE, Choice.MULTIPLE, Choice.POPUP):
            raise IllegalArgumentException(
                f"choice type {kind} must be EXCLUSIVE, MULTIPLE or POPUP"
            )
        model = self._midp = self._midp_choice = ChoiceModel(self, label, int(kind))
        model.fill(contents)
        self._midp_widget = PopupWidget(model) if kind == Choice.POPUP else ChoiceWidget(model)
