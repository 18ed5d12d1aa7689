"""A scrolling column of widgets, one of which may have the focus."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import takewhile

from midp.lcdui._system.drawing import clipped, fill
from midp.lcdui._system.view import Rect
from midp.lcdui._widgets.item_widget import AnyWidget, Direction, inside
from midp.lcdui._widgets.items.string_item import StringWidget
from midp.lcdui._widgets.screens.form_rows import FormRows
from midp.lcdui._widgets.screens.layout import TOP_MARGIN, Cell, Row
from midp.lcdui._widgets.style import current_style
from midp.lcdui.graphics import Graphics
from midp.runtime.profile import KeyName


class ScrollPane:
    """Scrolls and paints rows of widgets within `area`, and moves the focus among them.

    `scroll` is how many pixels of the contents lie above the area. A custom item's widget runs the
    MIDlet's code, so every method that calls a widget must run on the event thread.
    """

    def __init__(self) -> None:
        self.widgets: list[AnyWidget] = []
        self.focus: AnyWidget | None = None
        self.area: Rect = (0, 0, 0, 0)
        self.scroll = self.content_height = 0
        self.follows_focus = False
        """Whether the pane scrolls to keep the focus in view. Scrolling away turns this off."""
        self.form_rows = FormRows()
        self._rows: list[Row] = []
        self._left = 0
        self._visible: list[AnyWidget] = []

    @property
    def height(self) -> int:
        return self.area[3]

    def arrange(self, widgets: Sequence[AnyWidget], area: Rect, padded: bool) -> None:
        """Lay out the widgets for `area`.

        If `padded`, they go in a form's rows, between the margin and the scroll bar. Otherwise each
        spans the whole width, and runs under the scroll bar.
        """
        style = current_style()
        self.widgets, self.area = list(widgets), area
        self._left = style.margin if padded else 0
        if self.focus:
            self.form_rows.mark_changed(self.focus.model)
        self._rows = (
            self.form_rows.update(self.widgets, style.form_width) if padded else self._stack()
        )
        self.content_height = (
            self._rows[-1].bottom + (style.pad if padded else 0) if self._rows else 0
        )
        self.scroll_to(self.scroll)
        if self.focus and not (self.focus in self.widgets and self.focus.focusable()):
            self.set_focus(None)
        for each in self.form_rows.dynamic_widgets() if padded else self.widgets:
            each.after_layout(each is self.focus)

    def _stack(self) -> list[Row]:
        """Give each widget a row of the full width."""
        rows, top, width = [], 0, self.area[2]
        for widget in self.widgets:
            height = widget.body_height(width)
            widget.place((0, top, width, height))
            rows.append(Row(top, top + height, 0, [Cell(widget, "item", width, height, y=top)]))
            top += height
        return rows

    # Focus

    def set_focus(self, widget: AnyWidget | None, direction: Direction = None) -> None:
        if widget is not self.focus:
            old, self.focus = self.focus, widget
            if old:
                self.form_rows.mark_changed(old.model)
                old.on_blur()
            if widget:
                widget.on_focus(direction)

    def focus_in_view(self) -> None:
        """Focus the first item in view, if any. Text above it is not scrolled away unread."""
        end = self.scroll + self.height
        for widget in self._widgets_near_view():
            if (
                widget.focusable()
                and self.scroll < widget.bottom
                and widget.top + current_style().line_height <= end
            ):
                self.set_focus(widget)
                top, bottom = widget.focus_span()
                hidden = widget.scrolls_itself() and not self._shows(top, top + 1)
                self.follows_focus = widget is self.widgets[0] or bottom <= end or hidden
                return

    def _widgets_near_view(self) -> Sequence[AnyWidget]:
        """The widgets that may be in view, in order. This saves searching all of a long form."""
        rows, index = self._rows, self.widgets.index
        above = bisect_right(rows, self.scroll, key=lambda row: row.bottom) - 1
        below = bisect_right(rows, self.scroll + self.height, key=lambda row: row.top)
        first = index(rows[above].cells[-1].widget) if above >= 0 else 0
        end = index(rows[below].cells[0].widget) + 1 if below < len(rows) else None
        return self.widgets[first:end]

    def step(self, direction: KeyName) -> None:
        """Handle a joystick direction: move within the focused item, or to the next, or scroll."""
        sign = 1 if direction in ("DOWN", "RIGHT") else -1
        vertical, focus = direction in ("UP", "DOWN"), self.focus
        stride = min(3 * current_style().line_height, self.height // 2)
        # First show the focused item: return to it, or scroll through one that is too tall.
        if focus and vertical:
            top, bottom = focus.focus_span()
            unseen = bottom - self.scroll - self.height if sign > 0 else self.scroll - top
            if not self._shows(top, bottom):
                self.reveal_focus()
                return
            if unseen > 0 and bottom - top > self.height and not focus.scrolls_itself():
                self._scroll_freely(sign * min(stride, unseen))
                return
        if focus and focus.traverse(direction):
            self.reveal_focus()
            return
        # The focus goes to the next item only if that is near: on the same row for left and
        # right, or within one step of scrolling for up and down.
        ahead = self._next(sign)
        if not vertical:
            near = bool(ahead and focus and ahead.top < focus.bottom and focus.top < ahead.bottom)
        elif sign > 0:
            near = bool(ahead and ahead.top < self.scroll + self.height + stride)
        else:
            near = bool(ahead and ahead.bottom > self.scroll - stride)
        if near:
            self.set_focus(ahead, direction)
            self.reveal_focus(from_below=direction == "UP")
        elif vertical:
            self._scroll_freely(sign * stride)
            if focus and not self._shows(*focus.focus_span()):
                self.set_focus(None)

    def _next(self, sign: int) -> AnyWidget | None:
        """The next focusable widget after the focus if `sign` is 1, or before it if -1.

        With no focus, the search starts from the edge of what is in view.
        """
        widgets = self.widgets[::sign]
        if self.focus:
            widgets = widgets[widgets.index(self.focus) + 1 :]
        elif sign > 0:
            widgets = [widget for widget in widgets if widget.top >= self.scroll]
        else:
            widgets = [widget for widget in widgets if widget.bottom <= self.scroll + self.height]
        return next((widget for widget in widgets if widget.focusable()), None)

    # Scrolling

    def _shows(self, top: int, bottom: int) -> bool:
        """Whether any of the span from `top` to `bottom` is in view."""
        return self.scroll < max(bottom, top + 1) and top < self.scroll + self.height

    def _scroll_freely(self, pixels: int) -> None:
        """Scroll by `pixels`, and stop following the focus."""
        self.scroll_to(self.scroll + pixels)
        self.follows_focus = False

    def scroll_to(self, offset: int) -> None:
        self.scroll = max(0, min(offset, self.content_height - self.height))

    def reveal_focus(self, from_below: bool = False) -> None:
        """Scroll to the focused item, and keep following it unless it is too tall to show."""
        if self.focus:
            top, bottom = self.focus.focus_span()
            self.scroll_into_view(top, bottom, from_below and not self.focus.scrolls_itself())
            self.follows_focus = bottom - top <= self.height

    def scroll_into_view(self, top: int, bottom: int, from_below: bool = False) -> None:
        """Scroll as little as will show the span from `top` to `bottom`.

        If it is too tall, its top is shown, or its bottom when the user comes `from_below`.
        """
        # At either end of the contents, show the margin too.
        if (
            self.content_height - bottom <= current_style().pad
            and self.content_height - top <= self.height
        ):
            bottom = self.content_height
        if top <= TOP_MARGIN and bottom <= self.height:
            top = 0
        if from_below:
            self.scroll_to(max(min(self.scroll, top), bottom - self.height))
        else:
            self.scroll_to(min(max(self.scroll, bottom - self.height), top))

    # Coordinates

    def to_contents(self, x: int, y: int) -> tuple[int, int]:
        """Convert a point of the view to a point of the scrolled contents."""
        return x - self.area[0] - self._left, y - self.area[1] + self.scroll

    def widget_at(self, x: int, y: int) -> AnyWidget | None:
        """The visible widget at a point of the contents, if there is one."""
        for _, cell in self._visible_cells():
            if inside((cell.x, cell.y, cell.width, cell.height), x, y):
                return cell.widget
        return None

    def _visible_cells(self) -> Iterator[tuple[Row, Cell]]:
        rows, end = self._rows, self.scroll + self.height
        first = bisect_right(rows, self.scroll, key=lambda row: row.bottom)
        for row in takewhile(lambda r: r.top < end, (rows[at] for at in range(first, len(rows)))):
            for cell in row.cells:
                if self._shows(cell.y, cell.y + cell.height):
                    yield row, cell

    # Drawing

    def set_visible(self, widgets: list[AnyWidget]) -> None:
        """Record which widgets are in view, and tell those that have come or gone."""
        old, self._visible = self._visible, widgets
        for widget in old:
            if widget not in widgets:
                widget.set_visible(False)
        for widget in widgets:
            if widget not in old:
                widget.set_visible(True)

    def paint(self, g: Graphics) -> None:
        cells = list(self._visible_cells())
        self.set_visible(list(dict.fromkeys(cell.widget for _, cell in cells)))
        dx, dy = self.to_contents(0, 0)
        with clipped(g, self.area):
            g.translate(-dx, -dy)
            for row, cell in cells:
                widget, focused = cell.widget, cell.widget is self.focus
                if cell.kind == "label":
                    widget.paint_label(g, cell.x, cell.width, focused, row.align)
                elif cell.kind == "line" and isinstance(widget, StringWidget):
                    widget.paint_line(
                        g, cell.text, (cell.x, cell.y, cell.width, cell.height), focused
                    )
                else:
                    widget.paint(g, focused)
            g.translate(dx, dy)
        if self.content_height > self.height:
            self._paint_scroll_bar(g)

    def _paint_scroll_bar(self, g: Graphics) -> None:
        style, (x, y, width, height) = current_style(), self.area
        x += width - style.scroll_bar_width
        thumb = max(style.line_height // 2, height * height // self.content_height)
        top = y + (height - thumb) * self.scroll // (self.content_height - height)
        fill(g, (x, y, style.scroll_bar_width, height), style.separator)
        fill(g, (x, top, style.scroll_bar_width, thumb), style.accent)
        fill(g, (x + 1, top + 1, style.scroll_bar_width - 2, thumb - 2), style.theme.highlight[0])
