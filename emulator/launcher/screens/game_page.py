"""The screen of one game in the library: continue it, start it, or change it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from emulator.errors import BadInput
from emulator.launcher.listing import Launch, Start
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.opened_game import GameSetup, OpenedGame
from emulator.launcher.screens import pictures
from emulator.launcher.screens.browser import FileBrowser
from emulator.launcher.screens.row_list import RowList, ask_first
from emulator.launcher.screens.row_view import Banner, ListRow
from emulator.launcher.screens.settings import SettingsList
from emulator.launcher.screens.slots import LoadList, saved_states
from emulator.launcher.screens.wording import time_played, when
from emulator.library.collection import LibraryGame
from emulator.library.summary import one_line
from emulator.saves.notes import StatePreview
from emulator.saves.places import Places


class GamePage(RowList):
    """Shows where a game was left, or else what it is, above what can be done with it."""

    def __init__(
        self, menu: MenuMidlet, setup: GameSetup, listed: LibraryGame, icon: pictures.Painter
    ) -> None:
        super().__init__(menu, listed.name)
        self._setup, self._listed, self._icon = setup, listed, icon
        self._banner = Banner("")
        self._at_first = setup.settings(listed.key).at_start

    def banner(self) -> Banner:
        return self._banner

    def rows(self) -> Sequence[ListRow]:
        listed, remove = self._listed, ListRow("Remove", self._ask_to_remove)
        try:
            return [*self._rows_for(self._open()), remove]
        except BadInput as error:
            if os.path.exists(listed.path):
                self._banner = Banner(str(error), "It does not open")
                return [remove]
        text = f"It was {one_line(listed.path)}. Its saves are kept."
        self._banner = Banner(text, "File not found")
        find = ListRow("Find it…", lambda: self.menu.push(FileBrowser(self.menu, self._setup)))
        return [find, remove]

    def _open(self) -> OpenedGame:
        game = self._setup.open(self._listed.path)
        game.suite.choose(min(self._listed.midlet, len(game.suite.entries)))
        if game.key != self._listed.key:  # The file has been replaced since it was scanned.
            self._setup.library.add(game.suite)
        return game

    def _rows_for(self, game: OpenedGame) -> list[ListRow]:
        states = game.states()
        places = game.places(states)
        place, saved = places.preview("place"), saved_states(states, places)
        play = partial(self.menu.finish, Launch(self._listed.path))
        if place is not None and places.can_continue():
            self._banner = _place_banner(place)
            go_on = partial(self._load, game, "continue")
            why = "to apply settings" * self._has_new_settings(game, places)
            rows = [ListRow("Continue", go_on), ListRow("Start again", play, value=why)]
        else:
            self._banner = self._about(has_newer_saves=place is not None)
            rows = [ListRow("Play", play)]
        if saved:
            slots = partial(LoadList, self.menu, saved, partial(self._load, game))
            rows.append(
                ListRow("Load state", lambda: self.menu.push(slots()), value=f"{len(saved)}")
            )
        return [*rows, ListRow("Settings", lambda: self.menu.push(SettingsList(self.menu, game)))]

    def _has_new_settings(self, game: OpenedGame, places: Places) -> bool:
        """Whether the player has chosen a setting that Continue will not use."""
        changed = game.settings.at_start != self._at_first
        with suppress(BadInput):  # Continue says what is wrong with the place.
            return changed or game.settings.are_missing_from(places.load("place").header)
        return changed

    def _about(self, has_newer_saves: bool) -> Banner:
        listed = self._listed
        text = listed.about or listed.file_name
        if has_newer_saves:
            text = "It has saved since you last left it, so it starts from those saves."
        return Banner(text, listed.vendor, self._icon)

    def _load(self, game: OpenedGame, start: Start) -> None:
        self.menu.finish(Launch(self._listed.path, game.suite.chosen, start=start))

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._setup.library.remove(self._listed.key)
            self.menu.pop(2)

        text = "This only takes it off the list. Its file and its saves stay where they are."
        ask_first(self.menu, f"Remove {self._listed.name}?", text, "Remove", remove)


def _place_banner(place: StatePreview) -> Banner:
    note = place.note
    picture = pictures.thumbnail(lambda: note.png)
    text = f"Left {when(note.date)}\n{one_line(note.device)}"
    return Banner(text, f"{time_played(place)} played", picture, large=True)
