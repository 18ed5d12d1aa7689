"""`Alert` and `AlertType`."""

from __future__ import annotations

from typing import Any, ClassVar

from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object
from midp.lcdui._models.checks import optional_text
from midp.lcdui._models.item import UNLOCKED
from midp.lcdui._models.picture import Picture
from midp.lcdui._widgets.screens import alert
from midp.lcdui.command import Command
from midp.lcdui.image import Image
from midp.lcdui.items.gauge import Gauge
from midp.lcdui.screens.screen import Screen
from midp.runtime.phone import Phone
from midp.runtime.sound import Speaker


class AlertType(Object):
    """The kind of an alert, which gives it a symbol and a beep."""

    INFO: ClassVar[AlertType]
    WARNING: ClassVar[AlertType]
    ERROR: ClassVar[AlertType]
    ALARM: ClassVar[AlertType]
    CONFIRMATION: ClassVar[AlertType]

    _midp_symbol: str | None = None
    _midp_beep: tuple[int, int] | None = None
    """A MIDI note, and its length in milliseconds."""

    def playSound(self, display: Any) -> bool:
        """Returns whether there was a beep: a subclass has none, nor has a paused MIDlet."""
        return bool(not_null(display, "the display")._midp_play_sound(self._midp_play))

    def _midp_play(self, phone: Phone) -> bool:
        if self._midp_beep:
            phone.service(Speaker).beep(*self._midp_beep)
        return self._midp_beep is not None


def _standard(symbol: str, note: int, millis: int) -> AlertType:
    kind = AlertType()
    # The hash is fixed because these outlive a handset, and so its serial numbers.
    kind._midp_symbol, kind._midp_beep, kind._midp_hash = symbol, (note, millis), note
    return kind


AlertType.INFO = _standard("info", 81, 100)
AlertType.WARNING = _standard("warning", 74, 250)
AlertType.ERROR = _standard("error", 62, 400)
AlertType.ALARM = _standard("alarm", 93, 600)
AlertType.CONFIRMATION = _standard("confirmation", 88, 120)


class Alert(Screen):
    """A message that stays for a time, or until it is dismissed."""

    FOREVER = alert.FOREVER
    DISMISS_COMMAND = alert.DISMISS_COMMAND

    _midp: alert.AlertView
    _midp_view = alert.AlertView
    __view: alert.AlertView = require_init()

    def __init__(
        self,
        title: str | None,
        alertText: str | None = None,
        alertImage: Image | None = None,
        alertType: AlertType | None = None,
    ) -> None:
        self.__view = self._midp
        Screen.setTitle(self, title)
        Alert.setString(self, alertText)
        Alert.setImage(self, alertImage)
        Alert.setType(self, alertType)

    def getDefaultTimeout(self) -> int:
        return alert.DEFAULT_TIMEOUT_MS

    def getTimeout(self) -> int:
        """FOREVER, whatever was set, if the alert scrolls or has several commands."""
        return self.__view.effective_timeout()

    def setTimeout(self, time: float) -> None:
        if int(time) <= 0 and time != Alert.FOREVER:
            raise IllegalArgumentException(f"the timeout {time} must be positive or FOREVER")
        self.__view.timeout = int(time)
        self.__view.restart()

    def getType(self) -> AlertType | None:
        kind: AlertType | None = self.__view.kind
        return kind

    def setType(self, alertType: AlertType | None) -> None:
        if alertType is not None and not isinstance(alertType, AlertType):
            raise TypeError(f"expected an AlertType or None, not {alertType!r}")
        self.__view.kind = alertType
        self.__view.relayout()

    def getString(self) -> str | None:
        return self.__view.text.text

    def setString(self, text: str | None) -> None:
        self.__view.text.text = optional_text(text, "the alert's text")
        self.__view.relayout()

    def getImage(self) -> Image | None:
        return self.__view.picture.given

    def setImage(self, img: Image | None) -> None:
        self.__view.picture = Picture(img)
        self.__view.relayout()

    def getIndicator(self) -> Gauge | None:
        widget = self.__view.indicator
        return widget.model.owner if widget else None

    def setIndicator(self, indicator: Gauge | None) -> None:
        view = self.__view
        if indicator is not None and indicator._midp_widget is not view.indicator:
            _check_indicator(indicator)
        if view.indicator:
            view.indicator.model.host, view.indicator.model.in_alert = None, False
        view.indicator = None if indicator is None else indicator._midp_widget
        if view.indicator:
            view.indicator.model.host, view.indicator.model.in_alert = view, True
        view.relayout()

    def addCommand(self, cmd: Command) -> None:
        if cmd is not Alert.DISMISS_COMMAND:
            super().addCommand(cmd)


def _check_indicator(gauge: Gauge) -> None:
    model = gauge._midp
    for broken, rule in (
        (model.interactive, "be interactive"),
        (model.host is not None, "be in a Form or another Alert"),
        (model.commands or model.listener is not None, "have commands or a command listener"),
        (model.label is not None, "have a label"),
        (model.layout or model.locked != UNLOCKED, "have a layout or a preferred size"),
    ):
        if broken:
            raise IllegalArgumentException(f"an Alert's indicator must not {rule}")
