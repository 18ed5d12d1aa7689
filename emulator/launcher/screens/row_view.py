"""Draws a `List` whose rows have a picture and a second line, below an optional banner."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from emulator.launcher.screens.pictures import Painter
from midp.lcdui import Graphics
from midp.lcdui._models.choice import Element, element
from midp.lcdui._models.item import ItemModel
from midp.lcdui._system.drawing import draw_label, fill, system_font, wrap
from midp.lcdui._system.view import Rect, Stroke
from midp.lcdui._widgets.item_widget import AnyWidget, ItemWidget
from midp.lcdui._widgets.items.choice_group import ChoiceWidget
from midp.lcdui._widgets.screens.list import ListView
from midp.lcdui._widgets.style import current_style
from midp.runtime.phone import current
from midp.runtime.profile import Key, KeyName

_PAGE_KEYS = {"LEFT": -1, "RIGHT": 1}


class ListRow(NamedTuple):
    """One row, and what choosing it does."""

    text: str
    run: Callable[[], object]
    detail: str = ""
    """A second line, in smaller letters."""
    picture: Painter | None = None
    value: str = ""
    """Short text at the right of the first line."""
    dim: bool = False
    key: object = None
    """Lets the highlight follow the row when the list changes. The default is its text."""


class Banner(NamedTuple):
    """Text above the rows, beside a picture if there is one. The `heading` is bold."""

    text: str
    heading: str = ""
    picture: Painter | None = None
    large: bool = False
    """Whether the picture is a screenshot, which gets more room than an icon."""


class RowView(ListView):
    """The view of a `RowList`, to which it passes typing, and keys that a list does not use."""

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        self._rows = self.row_widget = _RowWidget(self.model)
        self._banner: _BannerWidget | None = None
        self.status = ""
        """Text for the status bar."""

    def show(self, rows: Sequence[ListRow], banner: Banner | None, cursor: int, tall: bool) -> None:
        """Replace the contents. Only the rows in view are ever drawn, so a long list is quick."""
        self.row_widget.rows, self.row_widget.tall = rows, tall
        self._banner = banner and _BannerWidget(banner)
        self.model.elements = cast(list[Element], _Elements(rows))
        self.model.mark_changed(0)
        self.model.move_cursor(cursor)

    def contents(self) -> Sequence[AnyWidget]:
        return (self._banner, self._rows) if self._banner else (self._rows,)

    def arrange(self) -> None:
        super().arrange()
        # A banner may fill a small screen. It is then read first, and the rows are scrolled to.
        if self.pane.focus is None and self.model.elements:
            self.pane.set_focus(self._rows)

    def move(self, rows: int) -> None:
        """Move the highlight down by `rows`, as far as the list goes."""
        self.model.move_cursor(max(0, min(self.model.cursor + rows, len(self.model.elements) - 1)))

    def status_text(self) -> str | None:
        return self.status

    def editing(self) -> bool:
        return bool(self.owner.takes_text)

    def type(self, text: str) -> None:
        self.owner.on_text(text)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        if name in _PAGE_KEYS:
            if stroke != "release":
                self.move(_PAGE_KEYS[name] * max(1, self.room()[3] // self.row_widget.row_height()))
        elif stroke == "release" or not self.owner.on_key(name, stroke == "repeat"):
            super().key(stroke, name, key)


class _Elements:
    """Stands for the rows in the list's model, which mostly needs only their number."""

    def __init__(self, rows: Sequence[ListRow]) -> None:
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Element:
        return element(self._rows[index].text, None)


class _RowWidget(ChoiceWidget):
    """The rows, which all have one height. `tall` ones have room for a screenshot."""

    rows: Sequence[ListRow] = ()
    tall = False
    _measured: object = None

    def row_height(self) -> int:
        style = current_style()
        self._offsets(0)
        return self._tops[1] if self.rows else style.line_height

    def _offsets(self, width: int) -> list[int]:
        style = current_style()
        if self._measured is not self.rows:
            self._measured = self.rows
            height = style.line_height + 2 * style.row_pad
            if any(row.detail for row in self.rows):
                height += system_font().getHeight() + self.tall * style.line_height * 2 // 3
            self._tops = list(range(0, height * (len(self.rows) + 1), height))
        return self._tops

    def focus_span(self) -> tuple[int, int]:
        top, bottom = super().focus_span()
        container = self.model.container
        # The first row brings the banner back into view, if both fit.
        fits = container is not None and bottom <= container.viewport()[2]
        return 0 if self.model.cursor == 0 and fits else top, bottom

    def _paint_row(self, g: Graphics, index: int, area: Rect, highlighted: bool) -> None:
        style, row, (x, y, width, height) = current_style(), self.rows[index], area
        theme, small = style.theme, system_font()
        strong, weak = theme.muted if row.dim else theme.text, theme.muted
        if highlighted:
            style.draw_highlight(g, area)
            strong = weak = theme.highlight_text
        else:
            line = x + style.margin, y + height - 1, width - 2 * style.margin, 1
            fill(g, line, style.separator)
        x, right = x + style.margin, x + width - style.scroll_bar_width - style.pad
        if row.picture is not None:
            edge = style.row_pad + 1 if self.tall or not row.detail else style.pad + 2
            side = height - 2 * edge
            row.picture(g, (x, y + edge, side, side))
            x += side + style.margin + 1
        y += (height - style.line_height - small.getHeight() * bool(row.detail)) // 2
        taken = min(small.stringWidth(row.value), (right - x) * 3 // 5)
        if row.value:
            draw_label(
                g, row.value, (right - taken, y + 1, taken, style.line_height), small, weak, 1
            )
        room = right - x - (taken and taken + style.pad)
        draw_label(g, row.text, (x, y, room, style.line_height), style.font, strong)
        if row.detail:
            below = x, y + style.line_height - 1, right - x, small.getHeight()
            draw_label(g, row.detail, below, small, weak)


class _BannerWidget(ItemWidget[ItemModel]):
    def __init__(self, banner: Banner) -> None:
        super().__init__(ItemModel(None, None))
        self._banner = banner

    def body_height(self, width: int) -> int:
        heading, text = self._lines(width)
        lines = len(heading + text) * system_font().getHeight()
        return max(lines, self._picture_side(width)) + 2 * current_style().margin

    def paint_body(self, g: Graphics, focused: bool) -> None:
        style, (x, y, width, height), font = current_style(), self.body, system_font()
        fill(g, self.body, style.field_background)
        fill(g, (x, y + height - 1, width, 1), style.separator)
        if self._banner.picture is not None:
            side = self._picture_side(width)
            self._banner.picture(g, (x + style.margin, y + (height - side) // 2, side, side))
        heading, text = self._lines(width)
        left, room = self._text_span(width)
        y += (height - len(heading + text) * font.getHeight()) // 2
        for number, line in enumerate(heading + text):
            area = x + left, y + number * font.getHeight(), room, font.getHeight()
            draw_label(g, line, area, system_font(bold=number < len(heading)), style.theme.text)

    def _picture_side(self, width: int) -> int:
        if self._banner.picture is None:
            return 0
        side = min(width, current().profile.screen.height * 3 // 4)
        return side * 2 // 5 if self._banner.large else side // 5

    def _text_span(self, width: int) -> tuple[int, int]:
        """Where the text starts, and how wide it may be."""
        style, side = current_style(), self._picture_side(width)
        left = style.margin + (side and side + style.margin + 1)
        return left, width - left - style.scroll_bar_width

    def _lines(self, width: int) -> tuple[list[str], list[str]]:
        room, banner = self._text_span(width)[1], self._banner
        heading = wrap(banner.heading, system_font(bold=True), room) if banner.heading else []
        return heading, wrap(banner.text, system_font(), room) if banner.text else []
