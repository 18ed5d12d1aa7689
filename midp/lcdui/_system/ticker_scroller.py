"""Scrolls the visible view's ticker across the status bar."""

from collections.abc import Callable

from midp.lcdui._system.alarm import Alarm
from midp.lcdui._system.bars import Status
from midp.lcdui._system.drawing import paragraphs
from midp.lcdui._system.view import View
from midp.runtime.phone import Phone

_STEP_MS, _STEP_PIXELS = 60, 2


class TickerScroller:
    """Works out the ticker's position from the clock, and asks for a frame at each step.

    The position belongs to the text, so a ticker carries on when the next screen has the same one.
    """

    def __init__(self, phone: Phone, redraw: Callable[[], None]) -> None:
        self._phone = phone
        self._alarm = Alarm(redraw)
        self._text: str | None = None
        self._since = 0

    def status(self, view: View) -> Status:
        """What the status bar shows now. While that is a ticker, asks for the next frame too."""
        if view.ticker is None or view.area()[1] == 0:  # A view at the top hides the status bar.
            self._text = None
            return Status(view.status_text(), None, view.input_mode())
        now, text = self._phone.scheduler.time() // 1000, view.ticker._midp_text
        if text != self._text:
            self._text, self._since = text, now
        steps, into = divmod(now - self._since, _STEP_MS)
        self._alarm.no_later_than(self._phone, _STEP_MS - into)
        return Status(" ".join(paragraphs(text)), steps * _STEP_PIXELS, view.input_mode())
