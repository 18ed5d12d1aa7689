"""Packs a form's items into rows, by the rules of the MIDP specification.

Items fill a row from the left until one does not fit or a layout flag asks for a new row. The row's
spare width then goes to items that can grow, and what is left aligns the row.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal, NamedTuple

from midp.lcdui._models import item as flags
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.items.image_item import ImageWidget
from midp.lcdui._widgets.items.string_item import StringWidget

TOP_MARGIN = 2

# For each alignment, the share of the spare room that goes to the left of an item, or above it.
_ALIGNMENT = {flags.LEFT: 0.0, flags.CENTER: 0.5, flags.RIGHT: 1.0}
_VERTICAL_ALIGNMENT = {flags.TOP: 0.0, flags.VCENTER: 0.5, flags.BOTTOM: 1.0, 0: 1.0}


@dataclass(slots=True)
class Cell:
    """A rectangle in a row: a whole item, or else one line or the label of flowing text."""

    widget: AnyWidget
    kind: Literal["item", "line", "label"]
    width: int
    height: int = 0
    layout: int = 0
    text: str = ""
    x: int = 0
    y: int = 0
    first: bool = False
    """Whether this is the first cell of its item."""


@dataclass(slots=True)
class Row:
    """Cells that stand side by side. `align` is 0 for left, 0.5 for centred and 1 for right."""

    top: int
    bottom: int
    align: float
    cells: list[Cell]


class FlowState(NamedTuple):
    """The state of a `Flow` between two items, from which it can go on."""

    room: int
    """The width that is left in the current row."""
    rows: int = 0
    """How many rows are finished."""
    top: int = TOP_MARGIN
    align: float = 0.0
    after_newline: bool = True
    cells: tuple[Cell, ...] = ()
    """The cells of the current row."""


def lay_out_rows(widgets: Sequence[AnyWidget], width: int) -> list[Row]:
    """Lay out all the widgets in rows of `width` pixels, and tell each where it is."""
    flow = Flow(width, FlowState(width))
    for widget in widgets:
        flow.add(widget)
    flow.end_row()
    return flow.rows


class Flow:
    """Packs items into rows, one item at a time. `rows` holds those made since `start`."""

    def __init__(self, width: int, start: FlowState) -> None:
        self.rows: list[Row] = []
        self._width, self._room = width, start.room
        self._earlier_rows = start.rows
        self._cells = list(map(copy, start.cells))
        self._top = start.top
        self._align = start.align
        self._after_newline = start.after_newline
        """Whether a newline now would leave an empty row.

        It would not just after a row was ended by a layout flag: the two count as one break.
        """
        self._starts_item = False

    def checkpoint(self) -> FlowState:
        rows, cells = self._earlier_rows + len(self.rows), tuple(map(copy, self._cells))
        return FlowState(self._room, rows, self._top, self._align, self._after_newline, cells)

    def add(self, widget: AnyWidget) -> None:
        """Add an item, and start a new row before or after it where its layout asks for one."""
        layout, before = widget.model.layout, self._align
        align = _ALIGNMENT.get(layout & flags.HORIZONTAL, before)
        # An alignment normally carries on to later items. Without LAYOUT_2 an image follows MIDP 1,
        # where it has a row to itself and its alignment does not carry on.
        aligned_alone = (
            isinstance(widget, ImageWidget) and not layout & flags.LAYOUT_2 and align != before
        )
        alone = aligned_alone or widget.needs_own_row()
        if alone or align != before or layout & flags.NEWLINE_BEFORE:
            self.end_row()
        self._align, self._starts_item = align, True
        if not isinstance(widget, StringWidget):
            self._add_box(widget, layout)
        elif widget.flows:
            self._add_text(widget)
        else:
            self._add_text_box(widget, layout)
        if alone or layout & flags.NEWLINE_AFTER:
            self.end_row()
        if aligned_alone:
            self._align = before

    def _add_box(self, widget: AnyWidget, layout: int) -> None:
        """Add an item as one rectangle."""
        width = widget.min_width() if layout & flags.SHRINK else widget.preferred_width()
        self._put(Cell(widget, "item", min(width, self._width), layout=layout))

    def _add_text_box(self, widget: StringWidget, layout: int) -> None:
        """Add a string that does not flow, with a row break for a newline at either end."""
        if widget.model.locked != flags.UNLOCKED:
            layout &= ~(flags.SHRINK | flags.EXPAND | flags.VEXPAND | flags.VSHRINK)
        break_before, _, break_after = widget.split_edge_newlines()
        if break_before:
            self._newline(widget)
        self._add_box(widget, layout)
        if break_after:
            self._newline(widget)

    def _newline(self, widget: StringWidget) -> None:
        if not self._cells and self._after_newline:
            self._put(Cell(widget, "line", 0, widget.font.getHeight()))
        self.end_row()
        self._after_newline = True

    def _add_text(self, widget: StringWidget) -> None:
        """Add flowing text, as a row for its label and a cell for each line."""
        widget.top = widget.bottom = self._top
        if widget.model.label:
            self.end_row()
            self._put(Cell(widget, "label", self._width, widget.label_height(self._width)))
            self.end_row()
        face, layout = widget.font._midp, widget.model.layout & flags.VERTICAL
        for number, lines in enumerate(widget.wrapped_paragraphs(self._width, self._room)):
            if number:
                self._newline(widget)
            for row, line in enumerate(lines):
                if row:
                    self.end_row()
                if line:
                    width = min(face.width(line), self._room)
                    self._put(Cell(widget, "line", width, face.height, layout, line))

    def _put(self, cell: Cell) -> None:
        """Add a cell to the current row, or to a new one if it does not fit."""
        if cell.width > self._room:
            self.end_row()
        cell.first, self._starts_item = self._starts_item, False
        self._cells.append(cell)
        self._room -= cell.width
        self._after_newline = False

    def end_row(self) -> None:
        """Finish the current row, if it has any cells, by fixing their sizes and places."""
        cells = self._cells
        if not cells:
            return
        x = int(self._share_width(cells) * self._align)
        height = self._set_heights(cells)
        for cell in cells:
            cell.x = x
            cell.y = self._top + int(
                (height - cell.height) * _VERTICAL_ALIGNMENT[cell.layout & flags.VERTICAL]
            )
            x += cell.width
            self._place_widget(cell)
        self.rows.append(Row(self._top, self._top + height, self._align, cells))
        self._cells, self._room, self._top = [], self._width, self._top + height

    def _place_widget(self, cell: Cell) -> None:
        """Tell a cell's widget where it is. Flowing text spans from its first cell to its last."""
        widget = cell.widget
        if cell.kind == "item":
            widget.place((cell.x, cell.y, cell.width, cell.height))
            return
        if cell.first:
            widget.top = cell.y
        widget.bottom = cell.y + cell.height

    def _share_width(self, cells: list[Cell]) -> int:
        """Give the row's spare width to shrunk and then expanding items. Returns the rest."""
        room = self._room
        shrunk = [cell for cell in cells if cell.layout & flags.SHRINK]
        wants = [max(0, cell.widget.preferred_width() - cell.width) for cell in shrunk]
        room -= _share(shrunk, wants, min(room, sum(wants)))
        stretchy = [cell for cell in cells if cell.layout & flags.EXPAND]
        return room - _share(stretchy, [1] * len(stretchy), room)

    def _set_heights(self, cells: list[Cell]) -> int:
        """Give each item its height, and return the row's."""
        boxes = [(c, c.widget.preferred_height(c.width)) for c in cells if c.kind == "item"]
        for cell, preferred in boxes:
            shrinks = cell.layout & flags.VSHRINK
            cell.height = cell.widget.min_height(cell.width) if shrinks else preferred
        height = max(cell.height for cell in cells)
        for cell, preferred in boxes:
            cell.height = height if cell.layout & flags.VEXPAND else min(preferred, height)
        return height


def _share(cells: list[Cell], weights: list[int], pixels: int) -> int:
    """Widen the cells in proportion, losing no pixel to rounding. Returns how many it gave."""
    total, given = sum(weights), 0
    for cell, weight in zip(cells, weights, strict=True):
        part = (pixels - given) * weight // total if weight else 0
        cell.width += part
        total, given = total - weight, given + part
    return given
