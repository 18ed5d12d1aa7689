"""The first screen of the menu that opens over a running game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from emulator.launcher.listing import Start
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.opened_game import OpenedGame
from emulator.launcher.screens.row_list import FixedList, RowList
from emulator.launcher.screens.row_view import ListRow
from emulator.launcher.screens.settings import SettingsList
from emulator.launcher.screens.slots import LoadList, SaveList, saved_states
from emulator.replay.header import Header
from emulator.saves.states import States
from midp.lcdui import Command


class HotkeyChoice(NamedTuple):
    """A choice that the window carries out as this hotkey, in `slot` if that is given."""

    hotkey: str
    slot: int | None = None


class PausedGame(NamedTuple):
    """The game under the menu. `opened` is None for a program that no launcher started."""

    title: str
    states: States
    slot: int
    header: Header
    opened: OpenedGame | None
    more: Mapping[str, str]
    """The text of each further hotkey that the menu offers, by its name."""
    way_out: str | None
    """What to call the menu that leaving the game goes to, if there is one."""


class InGameList(RowList):
    """Offers to resume, save, load, change or leave the game."""

    def __init__(self, game: PausedGame, menu: MenuMidlet) -> None:
        super().__init__(menu, game.title)
        self._game = game
        self._at_first = game.opened and game.opened.settings.at_start
        self._midp.status = "Paused"

    def commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        return {("Resume", Command.BACK): self.menu.pop}

    def rows(self) -> Sequence[ListRow]:
        menu, game, opened = self.menu, self._game, self._game.opened
        saved = saved_states(game.states)
        save = partial(SaveList, menu, saved, partial(self._in_slot, "save"), game.slot)
        rows = [ListRow("Resume", menu.pop), ListRow("Save state", lambda: menu.push(save()))]
        if saved:
            load = partial(LoadList, menu, saved, partial(self._in_slot, "load"))
            rows.append(ListRow("Load state", lambda: menu.push(load()), value=str(len(saved))))
        if opened is not None:
            rows.append(ListRow("Settings", lambda: menu.push(SettingsList(menu, opened))))
            settings = opened.settings
            changed = settings.at_start != self._at_first or settings.are_missing_from(game.header)
            rows.append(self._hotkey("restart", "Restart", "to apply settings" * changed))
        more = [self._hotkey(*each) for each in game.more.items()]
        rows.append(ListRow("More", lambda: menu.push(FixedList(menu, "More", more))))
        return [*rows, self._hotkey("menu", game.way_out)] if game.way_out else rows

    def _hotkey(self, name: str, text: str, value: str = "") -> ListRow:
        return ListRow(text, partial(self.menu.finish, HotkeyChoice(name)), value=value)

    def _in_slot(self, hotkey: str, slot: Start) -> None:
        assert isinstance(slot, int)
        self.menu.finish(HotkeyChoice(hotkey, slot))
