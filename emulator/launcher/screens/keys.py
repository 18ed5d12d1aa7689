"""The screen that binds the computer's keys and a gamepad's buttons for one game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from emulator.launcher.menu import InputKind, MenuMidlet
from emulator.launcher.opened_game import KeyListing, OpenedGame
from emulator.launcher.screens.row_list import FixedList, RowList
from emulator.launcher.screens.row_view import Banner, ListRow


class KeyList(RowList):
    """Lists the phone's keys. Choosing one waits for the key or button that is to press it."""

    def __init__(self, menu: MenuMidlet, game: OpenedGame) -> None:
        super().__init__(menu, "Keys")
        self._game, self._library = game, game.setup.library

    def rows(self) -> Sequence[ListRow]:
        settings = self._game.settings
        rows = [
            ListRow(key.meaning, partial(self._wait_for, key), key.bound or "Nothing")
            for key in self._game.setup.list_keys(settings)
        ]
        if settings.keyboard or settings.gamepad:
            rows.append(ListRow("Reset keys", self._reset, "Go back to the defaults"))
        return rows

    def _wait_for(self, key: KeyListing) -> None:
        text = f"It is now {key.bound or 'not bound'}.\nEsc or Start cancels."
        banner = Banner(text, "Press a key or a gamepad's button.")
        self.menu.push(FixedList(self.menu, key.meaning, [], banner))
        self.menu.on_binding = partial(self._bind, key.action)

    def _bind(self, action: str, kind: InputKind, name: str) -> None:
        """Make `name` the action's one key or button, and take it from any other action."""
        settings = self._library.settings(self._game.key)
        table = {other: keys for other, keys in getattr(settings, kind).items() if name not in keys}
        changed = replace(settings, **{kind: table | {action: (name,)}})  # type: ignore[arg-type]
        self._library.save_settings(self._game.key, changed)
        self.menu.pop()

    def _reset(self) -> None:
        settings = self._library.settings(self._game.key)
        self._library.save_settings(self._game.key, replace(settings, keyboard={}, gamepad={}))
        self.refresh(to_top=True)
