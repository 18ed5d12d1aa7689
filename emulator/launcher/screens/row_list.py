"""The base class of the menus' screens, and the two plain kinds: a choice and a question."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from emulator.launcher.menu import MenuMidlet
from emulator.launcher.screens.pictures import radio_button
from emulator.launcher.screens.row_view import Banner, ListRow, RowView
from midp.lcdui import Command, Displayable, List

T = TypeVar("T")


class RowList(List):
    """A `List` whose `rows` and `banner` are made afresh each time that it comes to the top."""

    _midp: RowView
    _midp_view = RowView
    takes_text = False
    """Whether the computer's keyboard types into it, in place of pressing the phone's keys."""
    tall = False
    """Whether its rows have room for a screenshot."""

    def __init__(self, menu: MenuMidlet, title: str, highlighted: object = None) -> None:
        super().__init__(title, List.IMPLICIT)
        self.menu = menu
        self._wanted = highlighted
        self._shown: Sequence[ListRow] = ()
        self._actions: dict[Command, Callable[[], object]] = {}
        self._select = Command("Select", Command.OK, 1)
        self.setSelectCommand(self._select)
        self.setCommandListener(self)

    def rows(self) -> Sequence[ListRow]:
        raise NotImplementedError

    def banner(self) -> Banner | None:
        return None

    def commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        """What each command does, besides Select, by its label and type."""
        return {("Back", Command.BACK): self.menu.pop}

    def on_text(self, text: str) -> None:
        """Take text from the computer's keyboard, if the list `takes_text`."""

    def on_key(self, name: str, repeated: bool) -> bool:
        """Take a key of the phone, and return whether it was used."""
        return False

    def refresh(self, to_top: bool = False) -> None:
        """Make the contents again. The highlight stays with its row, unless it goes `to_top`."""
        cursor = 0 if to_top else max(0, self.getSelectedIndex())
        # At the top, it stays there as new rows arrive.
        wanted = _key(self._shown[cursor]) if cursor and self._shown else self._wanted
        self._shown, self._wanted = self.rows(), None
        if wanted is not None:
            found = (n for n, row in enumerate(self._shown) if _key(row) == wanted)
            cursor = next(found, max(0, min(cursor, len(self._shown) - 1)))
        self._midp.show(self._shown, self.banner(), cursor, self.tall)
        self._set_commands()

    def commandAction(self, command: Command, screen: Displayable) -> None:
        if command is self._select:
            self.menu.attempt(self._shown[self.getSelectedIndex()].run)
        else:
            self.menu.attempt(self._actions[command])

    def _set_commands(self) -> None:
        commands = self.commands()
        if [label for label, _ in commands] != [each.getLabel() for each in self._actions]:
            for old in self._actions:
                self.removeCommand(old)
            self._actions = {Command(*named, 2): run for named, run in commands.items()}
            for new in self._actions:
                self.addCommand(new)


def _key(row: ListRow) -> object:
    return row.text if row.key is None else row.key


class FixedList(RowList):
    """A screen whose rows and banner do not change."""

    def __init__(
        self,
        menu: MenuMidlet,
        title: str,
        rows: Sequence[ListRow],
        banner: Banner | None = None,
        highlighted: object = None,
    ) -> None:
        super().__init__(menu, title, highlighted)
        self._fixed = rows, banner

    def rows(self) -> Sequence[ListRow]:
        return self._fixed[0]

    def banner(self) -> Banner | None:
        return self._fixed[1]


def ask_choice(
    menu: MenuMidlet,
    title: str,
    options: Mapping[T, tuple[str, str]],
    current: T,
    choose: Callable[[T], object],
    more: Sequence[ListRow] = (),
) -> None:
    """Offer `options`, each with its text and its detail, and then the rows of `more`."""

    def chosen(value: T) -> None:
        choose(value)
        menu.pop()

    rows = [
        ListRow(text, partial(chosen, value), detail, radio_button(value == current), key=[value])
        for value, (text, detail) in options.items()
    ]
    menu.push(FixedList(menu, title, [*rows, *more], highlighted=[current]))


def ask_first(menu: MenuMidlet, title: str, text: str, verb: str, do: Callable[[], object]) -> None:
    """Ask before doing something. `do` must go back from the question, and as far as it wants."""
    rows = [ListRow("Cancel", menu.pop), ListRow(verb, do)]
    menu.push(FixedList(menu, title, rows, Banner(text)))
