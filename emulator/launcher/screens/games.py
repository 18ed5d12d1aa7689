"""The library's first screen: every game, with the latest first."""

from collections.abc import Callable
from functools import partial

from emulator.launcher.listing import Listing
from emulator.launcher.menu import MenuMidlet
from emulator.launcher.opened_game import GameSetup
from emulator.launcher.screens import pictures
from emulator.launcher.screens.browser import FileBrowser, FolderList
from emulator.launcher.screens.game_page import GamePage
from emulator.launcher.screens.row_view import ListRow
from emulator.launcher.screens.search_list import SearchList
from emulator.launcher.screens.wording import when
from emulator.library.collection import LibraryGame
from midp.lcdui import Command, Graphics
from midp.lcdui._system.view import Rect


class GameList(SearchList):
    """Lists the games of the library, and leads to the page of each."""

    def __init__(self, setup: GameSetup, listing: Listing, menu: MenuMidlet) -> None:
        super().__init__(menu, "Library", listing.last_chosen)
        self._setup, self._listing = setup, listing
        self._made: dict[LibraryGame, tuple[str, ListRow]] = {}
        """The entry of each game. A scan refreshes the list often, and most do not change."""
        self._icons: dict[LibraryGame, pictures.Painter] = {}
        self._only_samples = True

    def refresh(self, to_top: bool = False) -> None:
        games = self._setup.library.games()
        self._made = {game: self._made.get(game) or self._entry(game) for game in games}
        self.entries = list(self._made.values())
        self._only_samples = all(game.is_sample for game in games)
        count = f"Library: {len(games):,} game{'s' * (len(games) != 1)}"
        self.heading = count + "…" if self._setup.scan.busy else count
        self._midp.status = "Type to search"
        super().refresh(to_top)

    def unsearched(self, rows: list[ListRow]) -> list[ListRow]:
        add = ListRow("Open…", self._browse, "Add a folder, or run a file", pictures.plus)
        return [add, *rows] if self._only_samples else [*rows, add]

    def unsearched_commands(self) -> dict[tuple[str, int], Callable[[], object]]:
        return {
            ("Search", Command.SCREEN): self.offer_letters,
            ("Open…", Command.SCREEN): self._browse,
            ("Folders", Command.SCREEN): lambda: self.menu.push(FolderList(self.menu, self._setup)),
            ("Exit", Command.EXIT): self.menu.pop,
        }

    def _entry(self, game: LibraryGame) -> tuple[str, ListRow]:
        if game.missing:
            detail = "File not found"
        elif game.played:
            detail = f"Played {when(game.played)}"
        else:
            detail = "Sample" if game.is_sample else game.file_name
        run, icon = partial(self._open, game), partial(self._draw_icon, game)
        return game.words, ListRow(game.name, run, detail, icon, dim=game.missing, key=game.key)

    def _draw_icon(self, game: LibraryGame, g: Graphics, area: Rect) -> None:
        if game not in self._icons:
            read = partial(self._setup.library.icon, game.key)
            self._icons[game] = pictures.icon(game.name, read)
        self._icons[game](g, area)

    def _open(self, game: LibraryGame) -> None:
        self._listing.last_chosen = game.key
        self.menu.push(GamePage(self.menu, self._setup, game, partial(self._draw_icon, game)))

    def _browse(self) -> None:
        self._listing.last_chosen = None
        self.menu.push(FileBrowser(self.menu, self._setup))
