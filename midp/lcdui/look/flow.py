"""The specification's row layout of a form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from midp.lcdui.look.item import Look
from midp.lcdui.look.static import ImageLook, StringLook
from midp.lcdui.models import item as flags
from midp.lcdui.models.item import ItemModel

TOP_MARGIN = 2

_ALIGNMENT = {flags.LEFT: 0.0, flags.CENTER: 0.5, flags.RIGHT: 1.0}
_DROP = {flags.TOP: 0.0, flags.VCENTER: 0.5, flags.BOTTOM: 1.0, 0: 1.0}


@dataclass(slots=True)
class Cell:
    """A whole item, or one line or the label of a string that flows."""

    look: Look[ItemModel]
    kind: Literal["item", "line", "label"]
    width: int
    height: int = 0
    layout: int = 0
    text: str = ""
    x: int = 0
    y: int = 0


@dataclass(slots=True)
class Row:
    top: int
    bottom: int
    align: float
    cells: list[Cell]


def lay_out_rows(looks: Sequence[Look[ItemModel]], width: int) -> list[Row]:
    """Also tells each look where it is."""
    flow = _Flow(width)
    for look in looks:
        flow.add(look)
    flow.end_row()
    return flow.rows


class _Flow:
    def __init__(self, width: int) -> None:
        self.rows: list[Row] = []
        self._width = self._room = width
        self._cells: list[Cell] = []
        self._top = TOP_MARGIN
        self._align = 0.0
        self._after_newline = True
        """Whether one more newline leaves an empty row. A directive's break absorbs one."""
        self._started: set[Look[ItemModel]] = set()

    def add(self, look: Look[ItemModel]) -> None:
        layout, before = look.model.layout, self._align
        align = _ALIGNMENT.get(layout & flags.HORIZONTAL, before)
        # MIDP 1 aligned an image alone, and left what follows as it was.
        aligned_alone = (
            isinstance(look, ImageLook) and not layout & flags.LAYOUT_2 and align != before
        )
        alone = aligned_alone or look.own_row()
        if alone or align != before or layout & flags.NEWLINE_BEFORE:
            self.end_row()
        self._align = align
        if isinstance(look, StringLook) and look.flows:
            self._add_text(look)
        else:
            self._add_box(look, layout)
        if alone or layout & flags.NEWLINE_AFTER:
            self.end_row()
        if aligned_alone:
            self._align = before

    def _add_box(self, look: Look[ItemModel], layout: int) -> None:
        if isinstance(look, StringLook) and look.model.locked != flags.UNLOCKED:
            layout &= ~(flags.SHRINK | flags.EXPAND | flags.VEXPAND | flags.VSHRINK)
        width = look.min_width() if layout & flags.SHRINK else look.preferred_width()
        self._put(Cell(look, "item", min(width, self._width), layout=layout))

    def _add_text(self, look: StringLook) -> None:
        look.top = look.bottom = self._top
        if look.model.label:
            self.end_row()
            self._put(Cell(look, "label", self._width, look.label_height(self._width)))
            self.end_row()
        face, layout = look.font._midp, look.model.layout & flags.VERTICAL
        for number, lines in enumerate(look.flowed(self._width, self._room)):
            if number:
                if not self._cells and self._after_newline:
                    self._put(Cell(look, "line", 0, face.height))
                self.end_row()
                self._after_newline = True
            for row, line in enumerate(lines):
                if row:
                    self.end_row()
                if line:
                    width = min(face.width(line), self._room)
                    self._put(Cell(look, "line", width, face.height, layout, line))

    def _put(self, cell: Cell) -> None:
        if cell.width > self._room:
            self.end_row()
        self._cells.append(cell)
        self._room -= cell.width
        self._after_newline = False

    def end_row(self) -> None:
        cells = self._cells
        if not cells:
            return
        x = int(self._widen(cells) * self._align)
        height = self._heighten(cells)
        for cell in cells:
            cell.x = x
            cell.y = self._top + int((height - cell.height) * _DROP[cell.layout & flags.VERTICAL])
            x += cell.width
            self._report(cell)
        self.rows.append(Row(self._top, self._top + height, self._align, cells))
        self._cells, self._room, self._top = [], self._width, self._top + height

    def _report(self, cell: Cell) -> None:
        look = cell.look
        if cell.kind == "item":
            look.place((cell.x, cell.y, cell.width, cell.height))
            return
        if look not in self._started:
            self._started.add(look)
            look.top = cell.y
        look.bottom = cell.y + cell.height

    def _widen(self, cells: list[Cell]) -> int:
        """Share out the spare width, and return what is left."""
        room = self._room
        shrunk = [cell for cell in cells if cell.layout & flags.SHRINK]
        wants = [max(0, cell.look.preferred_width() - cell.width) for cell in shrunk]
        room -= _share(shrunk, wants, min(room, sum(wants)))
        stretchy = [cell for cell in cells if cell.layout & flags.EXPAND]
        return room - _share(stretchy, [1] * len(stretchy), room)

    def _heighten(self, cells: list[Cell]) -> int:
        """Give each item its height, and return the row's."""
        boxes = [(c, c.look.preferred_height(c.width)) for c in cells if c.kind == "item"]
        for cell, preferred in boxes:
            shrinks = cell.layout & flags.VSHRINK
            cell.height = cell.look.min_height(cell.width) if shrinks else preferred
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
