"""The screens that find games on the computer's disk, and list the folders that were added."""

import os
import string
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from emulator.errors import BadInput
from emulator.host.file_names import as_text
from emulator.launcher.listing import Launch
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.opened_game import GameSetup
from emulator.launcher.screens import pictures
from emulator.launcher.screens.row_list import RowList, ask_first
from emulator.launcher.screens.row_view import Banner, ListRow
from emulator.launcher.screens.search_list import SearchList
from emulator.library.scan import SUFFIXES
from emulator.library.search import Query, folded
from emulator.library.summary import one_line


class FileBrowser(SearchList):
    """Shows one folder at a time, starting from the current one. Choosing a file runs it."""

    def __init__(self, menu: MenuMidlet, setup: GameSetup) -> None:
        super().__init__(menu, "")
        self._setup = setup
        self._folder = Path.home()
        with suppress(BadInput, OSError):
            self._read(Path.cwd())

    def unsearched(self, rows: list[ListRow]) -> list[ListRow]:
        folder = self._folder
        first = [ListRow("Add this folder", self._add, picture=pictures.plus)]
        if folder.parent != folder:
            up = partial(self._enter, folder.parent)
            first.append(ListRow(f"Up to {_name(folder.parent)}", up, picture=pictures.folder))
        return first + rows

    def _enter(self, folder: Path) -> None:
        self._read(folder)
        self.query = Query()
        self.refresh(to_top=True)

    def _read(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as entries:
                shown = [entry.path for entry in entries if not entry.name.startswith(".")]
        except OSError as error:
            raise BadInput(f"cannot read {folder}: {error.strerror}") from None
        if sys.platform == "win32" and folder.parent == folder:
            shown += (f"{letter}:\\" for letter in string.ascii_uppercase)
        found = []
        for path in map(Path, shown):
            name = _name(path)
            if os.path.isdir(path):
                row = ListRow(name, partial(self._enter, path), picture=pictures.folder)
            elif name.lower().endswith((*SUFFIXES, ".py")):
                icon = pictures.icon(name, lambda: None)
                row = ListRow(name, partial(self._run, path), picture=icon)
            else:
                continue
            found.append((folded(name), row))
        self.entries = sorted(found, key=lambda e: (e[1].picture is not pictures.folder, e[0]))
        self._folder, self.heading = folder, _name(folder)
        self._midp.status = "Type to search"

    def _add(self) -> None:
        self._setup.scan.add_folder(self._folder)
        self.menu.pop(len(self.menu.screens) - 1)

    def _run(self, path: Path) -> None:
        self._setup.open(path)  # If it does not open, the user is told so here.
        self.menu.finish(Launch(path))


class FolderList(RowList):
    """Lists the folders that the library searches. Choosing one offers to forget it."""

    def __init__(self, menu: MenuMidlet, setup: GameSetup) -> None:
        super().__init__(menu, "Folders")
        self._setup = setup

    def banner(self) -> Banner:
        return Banner("New games in these folders are added each time that pymidp starts.")

    def rows(self) -> Sequence[ListRow]:
        rows = [
            ListRow(_name(path), partial(self._ask, path), _text(path.parent), pictures.folder)
            for path in map(Path, self._setup.library.folders())
        ]
        browse = partial(FileBrowser, self.menu, self._setup)
        add = ListRow("Open…", lambda: self.menu.push(browse()), "Add a folder", pictures.plus)
        return [*rows, add]

    def _ask(self, folder: Path) -> None:
        def forget() -> None:
            self._setup.scan.forget_folder(str(folder))
            self.menu.pop()

        text = "Its games leave the list, except those that you have played. No file is deleted."
        ask_first(self.menu, f"Forget {_name(folder)}?", text, "Forget", forget)


def _name(path: Path) -> str:
    return _text(path.name or path)


def _text(path: Path | str) -> str:
    return one_line(as_text(str(path)))
