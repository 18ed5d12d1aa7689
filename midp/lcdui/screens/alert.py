"""The API's `Alert`, a screen with a message, and `AlertType`, its symbol and sound."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from midp.base.arguments import ARGUMENT_ERRORS, of_kind, raise_for_arguments
from midp.base.construction import require_init
from midp.base.errors import IllegalArgumentException, not_null
from midp.base.objects import Object
from midp.lcdui._models.item import UNLOCKED
from midp.lcdui._models.picture import Picture
from midp.lcdui._widgets.screens import alert
from midp.lcdui.command import Command
from midp.lcdui.image import Image
from midp.lcdui.items.gauge import Gauge
from midp.lcdui.screens.screen import Screen
from midp.runtime.phone import Phone
from midp.runtime.sound import Speaker

if TYPE_CHECKING:
    from midp.lcdui.display import Display


class AlertType(Object):
    """The kind of an alert, which gives it a symbol and a beep. Use one of the five constants."""

    INFO: ClassVar[AlertType]
    WARNING: ClassVar[AlertType]
    ERROR: ClassVar[AlertType]
    ALARM: ClassVar[AlertType]
    CONFIRMATION: ClassVar[AlertType]
    """The kinds: news, a risk, a failure, a reminder that is due, and an action that succeeded."""

    _midp_how_to_get = "Use a constant, such as AlertType.INFO"
    _midp_symbol: str | None = None
    _midp_beep: tuple[int, int] | None = None
    """A MIDI note, and its length in milliseconds."""

    def playSound(self, display: Display) -> bool:
        """Play this type's beep on the phone of `display`, without showing an alert.

        Returns whether it was played. A MIDlet in the background is silent, and so is a subclass.

        Raises:
            NullPointerException: If `display` is None.
        """
        try:
            play_sound = not_null(display, "the display")._midp_play_sound
        except AttributeError:
            # `wrong_type` would need the class Display, whose module imports this one.
            raise TypeError(
                "AlertType.playSound(display): display must be a Display."
                " Get it with Display.getDisplay(midlet)"
            ) from None
        return play_sound(self._midp_play)

    def _midp_play(self, phone: Phone) -> bool:
        """Beep, and return whether this type has a beep."""
        if self._midp_beep:
            phone.service(Speaker).beep(*self._midp_beep)
        return self._midp_beep is not None


def _standard(symbol: str, note: int, millis: int) -> AlertType:
    """Make one of the five standard types."""
    kind = AlertType()
    # A hash code is normally a serial number from the handset. These objects outlive a handset,
    # so theirs is fixed, or it would depend on which one ran first.
    kind._midp_symbol, kind._midp_beep, kind._midp_hash = symbol, (note, millis), note
    return kind


AlertType.INFO = _standard("info", 81, 100)
AlertType.WARNING = _standard("warning", 74, 250)
AlertType.ERROR = _standard("error", 62, 400)
AlertType.ALARM = _standard("alarm", 93, 600)
AlertType.CONFIRMATION = _standard("confirmation", 88, 120)


class Alert(Screen):
    """A screen with a message, which stays for a time or until the user dismisses it.

    `title`, `alertText`, `alertImage` and `alertType` may each be None, and all but the title may
    be left out. An alert with no image shows the symbol of its type.

    `Display.setCurrent` shows the alert, and decides which screen follows it. If the alert has a
    command listener, that must choose the next screen itself.

    Examples:
        >>> from midp.lang import Thread
        >>> from midp.lcdui import Alert, AlertType, Display, Form
        >>> display = Display.getDisplay(midlet)
        >>> alert = Alert("Saved", "Your score is saved.", None, AlertType.CONFIRMATION)
        >>> alert.setTimeout(1000)
        >>> display.setCurrent(alert, Form("Scores"))
        >>> display.getCurrent().getTitle()
        'Saved'
        >>> Thread.sleep(1100)
        >>> display.getCurrent().getTitle()
        'Scores'
    """

    FOREVER = alert.FOREVER
    """The timeout of an alert that stays until the user dismisses it."""
    DISMISS_COMMAND = alert.DISMISS_COMMAND
    """The command that an alert with no others sends when it is dismissed or times out."""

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
        try:
            self.__view = self._midp
            Screen.setTitle(self, title)
            Alert.setString(self, alertText)
            Alert.setImage(self, alertImage)
            Alert.setType(self, alertType)
        except ARGUMENT_ERRORS:
            raise_for_arguments(Alert.__init__, title, alertText, alertImage, alertType)

    def getDefaultTimeout(self) -> int:
        """The timeout of a new alert: 2,000 milliseconds."""
        return alert.DEFAULT_TIMEOUT_MS

    def getTimeout(self) -> int:
        """How long the alert stays, in milliseconds, or `FOREVER`.

        It is `FOREVER`, whatever was set, if the alert has to scroll or has several commands.
        """
        return self.__view.effective_timeout()

    def setTimeout(self, time: float) -> None:
        """Make the alert stay for `time` milliseconds, or `FOREVER`.

        The time counts from when the alert appears, or from now if it is showing.

        Raises:
            IllegalArgumentException: If `time` is neither positive nor `FOREVER`.
        """
        try:
            if int(time) <= 0 and time != Alert.FOREVER:
                raise IllegalArgumentException(f"the timeout {time} must be positive or FOREVER")
            self.__view.timeout = int(time)
            self.__view.restart()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Alert.setTimeout, time)

    def getType(self) -> AlertType | None:
        """The `AlertType`, or None."""
        kind: AlertType | None = self.__view.kind
        return kind

    def setType(self, alertType: AlertType | None) -> None:
        """Set the symbol and the beep to those of `alertType`, or remove them with None."""
        try:
            self.__view.kind = of_kind(alertType, AlertType)
            self.__view.relayout()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Alert.setType, alertType)

    def getString(self) -> str | None:
        """The message, or None."""
        return self.__view.text.text

    def setString(self, text: str | None) -> None:
        """Set the message to `text`, or remove it with None."""
        try:
            self.__view.text.text = of_kind(text, str)
            self.__view.relayout()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Alert.setString, text)

    def getImage(self) -> Image | None:
        """The image that was set, or None."""
        return self.__view.picture.given

    def setImage(self, img: Image | None) -> None:
        """Show `img`, as it is now, above the message, or remove the image with None."""
        try:
            self.__view.picture = Picture(img)
            self.__view.relayout()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Alert.setImage, img)

    def getIndicator(self) -> Gauge | None:
        """The gauge below the message, or None."""
        widget = self.__view.indicator
        return widget.model.owner if widget else None

    def setIndicator(self, indicator: Gauge | None) -> None:
        """Show the gauge `indicator` below the message, or remove it with None.

        While it is there, only its value and its maximum can be changed.

        Raises:
            IllegalArgumentException: If the gauge is interactive, is in a form or another alert, or
                has a label, a layout, a preferred size, commands or a command listener.
        """
        try:
            view = self.__view
            if indicator is not None and indicator._midp_widget is not view.indicator:
                _check_indicator(indicator)
            if view.indicator:
                view.indicator.model.container, view.indicator.model.in_alert = None, False
            view.indicator = None if indicator is None else indicator._midp_widget
            if view.indicator:
                view.indicator.model.container, view.indicator.model.in_alert = view, True
            view.relayout()
        except ARGUMENT_ERRORS:
            raise_for_arguments(Alert.setIndicator, indicator)

    def addCommand(self, cmd: Command) -> None:
        """Add `cmd`, which takes the place of `DISMISS_COMMAND`.

        An alert with one command sends it when its time is up. With two or more, it waits for the
        user. Adding `DISMISS_COMMAND` itself does nothing.

        Raises:
            NullPointerException: If `cmd` is None.
        """
        if cmd is not Alert.DISMISS_COMMAND:
            super().addCommand(cmd)


def _check_indicator(gauge: Gauge) -> None:
    """Refuse a gauge that an alert may not hold."""
    model = gauge._midp
    for broken, rule in (
        (model.interactive, "be interactive"),
        (model.container is not None, "be in a Form or another Alert"),
        (model.commands or model.listener is not None, "have commands or a command listener"),
        (model.label is not None, "have a label"),
        (model.layout or model.locked != UNLOCKED, "have a layout or a preferred size"),
    ):
        if broken:
            raise IllegalArgumentException(f"an Alert's indicator must not {rule}")
