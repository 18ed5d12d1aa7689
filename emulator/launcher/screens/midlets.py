"""The screen that chooses among the MIDlets of one suite."""

from collections.abc import Callable, Sequence
from functools import partial

from emulator.launcher.listing import Launch, Listing
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.screens import pictures
from emulator.launcher.screens.row_list import RowList
from emulator.launcher.screens.row_view import ListRow
from emulator.library.summary import one_line
from emulator.suite.base import Suite
from midp.lcdui import Command


class MidletList(RowList):
    """Lists a suite's MIDlets. If it is the `outermost` menu, it has Exit in place of Back."""

    def __init__(self, listing: Listing, suite: Suite, outermost: bool, menu: MenuMidlet) -> None:
        super().__init__(menu, suite.name, listing.last_chosen)
        self._listing, self._suite, self._outermost = listing, suite, outermost

    def rows(self) -> Sequence[ListRow]:
        rows, suite = [], self._suite
        for number, entry in enumerate(suite.entries, 1):
            name = one_line(entry.name or entry.class_name)
            file = entry.icon or suite.attributes.get("MIDlet-Icon", "")
            icon = pictures.icon(name, partial(suite.find_resource, file, None))
            rows.append(ListRow(name, partial(self._choose, number), picture=icon, key=number))
        return rows

    def commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        return {("Exit", Command.EXIT): self.menu.pop} if self._outermost else super().commands()

    def _choose(self, number: int) -> None:
        self._listing.last_chosen = number
        self.menu.finish(Launch(self._suite.opened_as, number))
