"""The view of an `Alert`: its centred contents, its timeout and its dismissal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from midp.base.objects import SHARED_HASH
from midp.lcdui._models import item as flags
from midp.lcdui._models.item import ImageModel, SpacerModel, StringModel
from midp.lcdui._models.picture import Picture
from midp.lcdui._system.alarm import Alarm
from midp.lcdui._system.view import Stroke, View
from midp.lcdui._widgets import icons
from midp.lcdui._widgets.bound_command import BoundCommand
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.items.image_item import ImageWidget
from midp.lcdui._widgets.items.spacer import SpacerWidget
from midp.lcdui._widgets.items.string_item import StringWidget
from midp.lcdui._widgets.screens.layout import lay_out_rows
from midp.lcdui._widgets.screens.screen import ScreenView
from midp.lcdui.command import Command
from midp.runtime.profile import Key, KeyName

FOREVER = -2
DEFAULT_TIMEOUT_MS = 2000
DISMISS_COMMAND = Command("", Command.OK, 0)
DISMISS_COMMAND._midp_hash = SHARED_HASH

_CENTRED_ROW = flags.CENTER | flags.LAYOUT_2 | flags.NEWLINE_BEFORE | flags.NEWLINE_AFTER


def _gap(height: int) -> SpacerWidget:
    """An empty row of `height` pixels."""
    model = SpacerModel()
    model.size, model.layout = (0, height), _CENTRED_ROW
    return SpacerWidget(model)


class AlertView(ScreenView):
    """Shows an image, a text and a gauge in a column, and dismisses itself when its time is up."""

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self.text = StringModel()
        self.text.layout = _CENTRED_ROW
        self.picture = Picture()
        self.kind: Any = None
        """The `AlertType`, or None."""
        self.indicator: AnyWidget | None = None
        self.timeout = DEFAULT_TIMEOUT_MS
        self.next: View | None = None
        """The view that becomes current when the alert is dismissed."""
        self.has_appeared = False
        """Whether the alert has appeared since it was last made current."""
        self._text_widget = StringWidget(self.text)
        self._timer = Alarm(self._expire)
        self._expired = False

    def contents(self) -> Sequence[AnyWidget]:
        """The widgets, centred vertically.

        An alert with no image shows its type's symbol, which is made smaller or left out if the
        text would otherwise have to scroll.
        """
        symbol, line = getattr(self.kind, "_midp_symbol", None), self.style.line_height
        sizes = (2 * line, line + 2) if symbol and not self.picture.snapshot else ()
        for size in (*sizes, 0):
            widgets = self._stack(Picture(icons.symbol(symbol, size)) if size else self.picture)
            spare = self._spare_height(widgets)
            if spare >= 0:
                break
        return [_gap(max(0, spare) // 2), *widgets]

    def _stack(self, picture: Picture) -> list[AnyWidget]:
        """The widgets for `picture`, the text and the indicator, with gaps between them."""
        image, gap = ImageModel(), self.style.pad
        image.picture, image.layout = picture, _CENTRED_ROW
        widgets: list[AnyWidget] = [_gap(gap), ImageWidget(image)] if picture.snapshot else []
        widgets += [_gap(gap), self._text_widget]
        return [*widgets, _gap(gap), self.indicator] if self.indicator else widgets

    def _spare_height(self, widgets: list[AnyWidget]) -> int:
        """The pixels that are left below the widgets: negative if they would have to scroll."""
        rows = lay_out_rows(widgets, self.style.form_width)
        return self.room()[3] - self.style.pad - rows[-1].bottom

    def effective_timeout(self) -> int:
        """The timeout in milliseconds, or FOREVER if the user must scroll or choose a command."""
        if self.timeout == FOREVER or len(self.commands) > 1:
            return FOREVER
        scrolls = self._spare_height(self._stack(self.picture)) < 0
        self._stale = True  # Measuring has moved the widgets.
        return FOREVER if scrolls else self.timeout

    def restart(self) -> None:
        """Give the alert its whole time again."""
        self._timer.stop()
        self._expired = False
        self.changed()

    def shown(self) -> None:
        if not self.has_appeared:
            self.has_appeared, self.pane.scroll = True, 0
            if self.kind is not None:
                self.kind._midp_play(self.phone)
        self.restart()

    def hidden(self) -> None:
        super().hidden()
        self._timer.stop()

    def on_replaced(self) -> None:
        self.has_appeared = False

    def on_refreshed(self) -> None:
        super().on_refreshed()
        timeout = self.effective_timeout()
        if timeout == FOREVER:
            self._timer.stop()
        elif not self._expired:
            self._timer.no_later_than(self.phone, timeout)

    def _expire(self) -> None:
        self._expired = True
        self.send_command(self.commands[0] if self.commands else DISMISS_COMMAND)

    def screen_commands(self) -> list[Command]:
        return self.commands or [
            BoundCommand("OK", partial(self.send_command, DISMISS_COMMAND), Command.OK)
        ]

    def listener_call(self, command: Command) -> Callable[[], object] | None:
        """The call of the MIDlet's listener. With no listener, any command dismisses the alert."""
        return super().listener_call(command) or self._advance

    def _advance(self) -> None:
        """Show the screen that follows the alert."""
        if self.display:
            self.display.replace(self, self.next)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        if (stroke, name) == ("press", "BACK") and not self.commands:
            self.send_command(DISMISS_COMMAND)
        else:
            super().key(stroke, name, key)

    def tapped(self, x: int, y: int) -> None:
        if not self.commands:
            self.send_command(DISMISS_COMMAND)
