"""Keeps a form's rows up to date, and lays out again only what a change can have moved."""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not

from midp.lcdui._models.item import ItemModel
from midp.lcdui._widgets.item_widget import AnyWidget
from midp.lcdui._widgets.screens.layout import Flow, FlowState, Row


class FormRows:
    """The cached rows of one form. Appending to a long form costs no more than to a short one.

    Layout resumes from the checkpoint before a changed item, and stops when it reaches a state that
    it had before, since everything after that would come out the same.
    """

    def __init__(self) -> None:
        self._width: int | None = None
        self._widgets: Sequence[AnyWidget] = ()
        self._rows: list[Row] = []
        self._checkpoints: list[FlowState] = []
        """The flow's state before each item, and after the last."""
        self._indexes: dict[ItemModel, int] = {}
        self._changed: set[int] = set()
        self._dynamic: set[int] = set()
        """The indexes of the items that are not static, and so are measured every time."""

    def mark_all_changed(self) -> None:
        self._width = None

    def mark_changed(self, model: ItemModel) -> None:
        if model in self._indexes:
            self._changed.add(self._indexes[model])

    def dynamic_widgets(self) -> list[AnyWidget]:
        """The items that are not static, in order."""
        return [self._widgets[at] for at in sorted(self._dynamic)]

    def update(self, widgets: Sequence[AnyWidget], width: int) -> list[Row]:
        """Bring the rows up to date for `widgets`, tell each its place, and return the rows.

        The sequence is kept for comparing with the next one, so the caller must not change it.
        """
        if width != self._width:
            self._widgets, self._rows, self._checkpoints = (), [], [FlowState(width)]
            self._indexes, self._dynamic = {}, set()
        # If a custom item throws from here on, the next update starts afresh.
        self._width = None
        old, self._widgets = self._widgets, widgets
        # The indexes at which the two differ. This runs on every item, so it avoids a Python loop.
        replaced = list(compress(count(), map(is_not, old, widgets)))
        for at in (*replaced, *range(len(widgets), len(old))):
            del self._indexes[old[at].model]
            self._dynamic.discard(at)
        stale = {*replaced, *self._changed, *self._dynamic, min(len(old), len(widgets))}
        self._changed, done = set(), 0
        for start in sorted(stale):
            if done <= start <= len(widgets):
                done = self._lay_out_from(start, width)
        self._width = width
        return self._rows

    def _lay_out_from(self, start: int, width: int) -> int:
        """Lay out from item `start` until nothing more moves. Returns the first item left alone."""
        widgets, checkpoints = self._widgets, self._checkpoints
        flow, first_row = Flow(width, checkpoints[start]), checkpoints[start].rows
        for at in range(start, len(widgets)):
            self._indexes[widgets[at].model] = at
            if not widgets[at].is_static:
                self._dynamic.add(at)
            flow.add(widgets[at])
            after = flow.checkpoint()
            if not after.cells and checkpoints[at + 1 : at + 2] == [after]:
                self._rows[first_row : after.rows] = flow.rows
                return at + 1
            checkpoints[at + 1 : at + 2] = [after]
        flow.end_row()
        self._rows[first_row:] = flow.rows
        del checkpoints[len(widgets) + 1 :]
        return len(widgets) + 1
