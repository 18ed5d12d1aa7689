"""A list that typing narrows, and the screen of letters that does so without a keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from emulator.launcher.menu import MenuMidlet
from emulator.launcher.screens.row_list import RowList
from emulator.launcher.screens.row_view import Banner, ListRow
from emulator.library.search import Query
from midp.lcdui import Command


class SearchList(RowList):
    """A list of `entries`, each a row with the `folded` text by which a search finds it."""

    takes_text = True

    def __init__(self, menu: MenuMidlet, title: str, highlighted: object = None) -> None:
        super().__init__(menu, title, highlighted)
        self.heading = title
        self.query = Query()
        self.entries: Sequence[tuple[str, ListRow]] = ()

    def unsearched(self, rows: list[ListRow]) -> list[ListRow]:
        """The rows to show when there is no query, given those of all the entries."""
        return rows

    def matches(self) -> list[tuple[str, ListRow]]:
        """The entries that the query finds. Those that begin with it come first."""
        found = [entry for entry in self.entries if self.query.matches(entry[0])]
        return sorted(found, key=lambda entry: not self.query.begins(entry[0]))

    def rows(self) -> Sequence[ListRow]:
        self.setTitle(f"Search: {self.query}" if self.query else self.heading)
        if self.query:
            return [row for _, row in self.matches()]
        return self.unsearched([row for _, row in self.entries])

    def banner(self) -> Banner | None:
        return Banner("Nothing matches.") if self.query and not self._shown else None

    def commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        if self.query:
            return {("Clear", Command.BACK): partial(self.search, Query())}
        return self.unsearched_commands()

    def unsearched_commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        return super().commands()

    def search(self, query: Query) -> None:
        if query != self.query:
            self.query = query
            RowList.refresh(self, to_top=True)  # The entries have not changed.

    def offer_letters(self) -> None:
        self.menu.push(_LetterList(self))

    def on_text(self, text: str) -> None:
        if text == " " and not self.query and self._shown:  # Elsewhere, Space is the joystick.
            self.commandAction(self._select, self)
        else:
            self.search(self.query.typed(text))

    def on_key(self, name: str, repeated: bool) -> bool:
        if name == "CLEAR":
            self.on_text("\b")
        elif len(name) == 1 and not repeated:
            self.search(self.query.pressed(name) if name.isdigit() else self.query.typed(name))
        return name == "CLEAR" or len(name) == 1


class _LetterList(RowList):
    """Spells a query for a gamepad or a mouse. It offers only letters that lead to a match."""

    takes_text = True

    def __init__(self, searched: SearchList) -> None:
        super().__init__(searched.menu, "Search")
        self._searched = searched

    def rows(self) -> Sequence[ListRow]:
        query, matches = self._searched.query, self._searched.matches()
        self.setTitle(f"Search: {query}_")
        letters = set[str]().union(*(query.next_letters(words) for words, _ in matches))
        rows = [
            ListRow(letter.upper(), partial(self.on_text, letter))
            for letter in sorted(letters, key=lambda letter: (letter.isdigit(), letter))
        ]
        if not query:
            return rows
        show = f"Show {len(matches):,} match{'es' * (len(matches) != 1)}"
        return [ListRow(show, self.menu.pop), *rows]

    def commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        if self._searched.query:
            return {("Delete", Command.BACK): partial(self.on_text, "\b")}
        return super().commands()

    def on_text(self, text: str) -> None:
        self._searched.query = self._searched.query.typed(text)
        self.refresh(to_top=True)

    def on_key(self, name: str, repeated: bool) -> bool:
        if name == "CLEAR":
            self.on_text("\b")
        return name == "CLEAR"
