"""Turns touches on a pane into taps, scrolling, or strokes for the item under the stylus."""

from midp.lcdui._system.view import Touch
from midp.lcdui._widgets.screens.scroll_pane import AnyLook, ScrollPane
from midp.lcdui._widgets.style import style

_SLOP = 6
"""A tap may wander this many pixels before it becomes a drag."""


class Stylus:
    def __init__(self, pane: ScrollPane) -> None:
        self._pane = pane
        self._start = (0, 0, 0)
        self._grabbed: AnyLook | None = None
        self._doing = "nothing"

    def touch(self, touch: Touch, x: int, y: int) -> tuple[int, int] | None:
        """Returns the point of the contents that was tapped, if this ends a tap."""
        pane = self._pane
        if touch == "down":
            self._begin(x, y)
        start_x, start_y, scroll = self._start
        if self._doing == "tap" and abs(y - start_y) > _SLOP:
            self._doing = "drag"
        doing = self._doing
        if touch == "up":
            self._doing = "nothing"
        if doing == "grab" and self._grabbed in pane.widgets and self._grabbed:
            self._grabbed.touch(touch, *pane.to_contents(x, y))
        elif doing in ("drag", "bar"):
            pane.anchored = False
            centred = (y - pane.area[1]) * pane.total // pane.height - pane.height // 2
            pane.scroll_to(centred if doing == "bar" else scroll + start_y - y)
        elif doing == "tap" and touch == "up":
            return pane.to_contents(start_x, start_y)
        return None

    def _begin(self, x: int, y: int) -> None:
        pane = self._pane
        left, top, width, height = pane.area
        self._start, point = (x, y, pane.scroll), pane.to_contents(x, y)
        widget = self._grabbed = pane.widget_at(*point)
        if not top <= y < top + height:
            self._doing = "nothing"
        elif pane.total > height and x >= left + width - style().gutter:
            self._doing = "bar"
        elif widget and widget.grabs(*point):
            self._doing, pane.anchored = "grab", False  # Nothing may move under the stylus.
            pane.set_focus(widget)
        else:
            self._doing = "tap"
