"""Turns touches on a pane into taps, scrolling, or events for the item under the stylus."""

from midp.lcdui._system.view import Touch
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.screens.scroll_pane import ScrollPane
from midp.lcdui._widgets.style import current_style

_SLOP = 6
"""A tap may wander this many pixels before it becomes a drag."""


class Stylus:
    """Follows one gesture at a time, from the stylus going down to its coming up.

    Where it starts decides its kind: on the "scroll bar", "captured" by an item such as a slider,
    or else a "tap", which becomes a "drag" of the contents once it moves far enough.
    """

    def __init__(self, pane: ScrollPane) -> None:
        self._pane = pane
        self._start = (0, 0, 0)  # The x, the y and the pane's scroll when the stylus went down.
        self._captured_by: AnyWidget | None = None
        self._gesture = "none"

    def touch(self, touch: Touch, x: int, y: int) -> tuple[int, int] | None:
        """Handle a stylus event. If it ends a tap, returns the tapped point of the contents."""
        pane = self._pane
        if touch == "down":
            self._begin(x, y)
        start_x, start_y, scroll = self._start
        if self._gesture == "tap" and abs(y - start_y) > _SLOP:
            self._gesture = "drag"
        gesture = self._gesture
        if touch == "up":
            self._gesture = "none"
        if gesture == "captured" and self._captured_by in pane.widgets and self._captured_by:
            self._captured_by.touch(touch, *pane.to_contents(x, y))
        elif gesture in ("drag", "scroll bar"):
            pane.follows_focus = False
            centred = (y - pane.area[1]) * pane.content_height // pane.height - pane.height // 2
            pane.scroll_to(centred if gesture == "scroll bar" else scroll + start_y - y)
        elif gesture == "tap" and touch == "up":
            return pane.to_contents(start_x, start_y)
        return None

    def _begin(self, x: int, y: int) -> None:
        pane = self._pane
        left, top, width, height = pane.area
        self._start, point = (x, y, pane.scroll), pane.to_contents(x, y)
        widget = self._captured_by = pane.widget_at(*point)
        if not top <= y < top + height:
            self._gesture = "none"
        elif pane.content_height > height and x >= left + width - current_style().scroll_bar_width:
            self._gesture = "scroll bar"
        elif widget and widget.captures_pointer(*point):
            self._gesture = "captured"
            pane.follows_focus = False  # Nothing may move under the stylus.
            pane.set_focus(widget)
        else:
            self._gesture = "tap"
