"""Decides what a phone runs next: a menu, the choice made in it, or the same program again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from emulator.devices import LARGE_DEVICE, load_device
from emulator.errors import BadInput
from emulator.handset.handset import Handset, sessions_of
from emulator.handset.restore import Progress
from emulator.handset.sessions import Launched
from emulator.launcher.file_watcher import FileWatcher
from emulator.launcher.listing import Launch, Listing, Start
from emulator.launcher.menu import MenuMidlet, menu_class
from emulator.launcher.opened_game import GameSetup, OpenedGame
from emulator.launcher.place_keeper import PlaceKeeper
from emulator.launcher.screens.games import GameList
from emulator.launcher.screens.midlets import MidletList
from emulator.library.collection import GameLibrary
from emulator.library.scan import LibraryScan, is_collection
from emulator.library.settings import GameSettings
from emulator.library.summary import key_of
from emulator.saves.backups import Reason, backup_name
from emulator.saves.places import is_nearly_full
from emulator.suite.finder import open_suite, samples
from emulator.suite.jar import JarSuite

_SCAN_SECONDS = 0.012
"""How long a scan may hold up one turn of the window's loop."""

Restore = Callable[[Progress | None], Path | None]


class LauncherState(NamedTuple):
    """The running program, or None while a menu shows, and the menus that led to it."""

    launch: Launch | None = None
    menus: tuple[Listing, ...] = ()
    game: OpenedGame | None = None


class Launcher:
    """Launches programs and menus on a handset, and remembers the way back through the menus.

    Its methods raise what `Handset.launch` does. Only the first program is recorded to `record`.
    The `watcher`, if there is one, is told to follow each program. With no `library`, nothing is
    remembered after this process, and no place is kept. `given` is as in `GameSetup`.
    """

    def __init__(
        self,
        handset: Handset,
        *,
        encoding: str | None = None,
        record: Path | None = None,
        watcher: FileWatcher | None = None,
        library: GameLibrary | None = None,
        given: frozenset[str] = frozenset(),
    ) -> None:
        self.watcher = watcher
        self.state = LauncherState()
        """What is running. It changes only once the last MIDlet has finished exiting."""
        self.settings = GameSettings()
        """Those of the running game, as they were last read. A menu has the defaults."""
        self.with_progress: Callable[[str, Restore], Path | None] = lambda _, load: load(None)
        """Calls a function that loads a state. The window sets one that shows a titled bar."""
        self._handset = handset
        self._sessions = sessions = sessions_of(handset)
        if library is not None and watcher is None:  # An edit would make each place useless.
            sessions.around_exit = PlaceKeeper(sessions, library.news.append).around_exit
        library = library or GameLibrary(None)
        self.setup = GameSetup(
            library, LibraryScan(library), sessions, *sessions.preferred, encoding, given
        )
        self._record = record
        self._current: Launch | None = None
        self._menus: list[Listing] = []
        """The menus that led to the current program, outermost first."""
        self._scan_shown: object = None
        self._has_scanned = False

    @property
    def menu(self) -> MenuMidlet | None:
        """The menu that the phone is running, if it is running one."""
        midlet = self._handset.midlet
        return midlet if isinstance(midlet, MenuMidlet) else None

    @property
    def in_menu(self) -> bool:
        return self.menu is not None

    @property
    def way_out(self) -> str | None:
        """The name of the menu that `go_to_menu` leaves a game for, or None if there is none."""
        if self._menus and not self._menus[-1].is_library:
            return "List of MIDlets"
        return "Library" if samples() else None

    def open(self, launch: Launch) -> None:
        """Run a program, or show a menu if its suite has several MIDlets and none was chosen."""
        game = self.setup.open(launch.target, launch.midlet)
        suite, library = game.suite, self.setup.library
        # Whether a Python file is a MIDlet is not known until it has run.
        is_known_midlet = isinstance(suite, JarSuite)
        if is_known_midlet and launch.replay is None:
            library.add(suite)
        if len(suite.entries) > 1 and not (launch.midlet or launch.replay):
            self._menus.append(Listing(suite))
            self._show_menu()
            return
        if launch.start is not None:
            self._go_on(launch, launch.start, game)
        else:
            self._start(launch, game)
        if launch.replay is None:
            key = game.key if is_known_midlet else library.add(suite)
            library.note_played(key, suite.opened_as, suite.chosen)

    def open_or_add(self, launch: Launch) -> None:
        """Like `open`, but a folder of games is added to the library, which is then shown."""
        if launch.replay is None and is_collection(launch.target):
            self._add_folder(launch.target)
        else:
            self.open(launch)

    def open_instead(self, path: Path) -> None:
        """Open a dropped file or folder. If it does not load, the running MIDlet is left alone."""
        if is_collection(path):
            self._add_folder(path)
            return
        game = self.setup.open(path)
        if len(game.suite.entries) == 1:
            self._prefer(game)
            self._sessions.check_loads(game.suite)
        self._menus = [menu for menu in self._menus if menu.is_library]
        self.open(Launch(path))

    def return_to(self, state: LauncherState) -> None:
        """Go back to an earlier `state`, whose program Undo has already brought back."""
        self._current, self._menus = state.launch, list(state.menus)
        self._set_state(state.game)
        if self.watcher is not None and state.launch is not None:
            self.watcher.follow(open_suite(state.launch.target, None, self.setup.encoding))

    def restart(self) -> None:
        if self._current is None:
            raise BadInput("there is no program to restart")
        self.open(self._current)

    def go_to_menu(self) -> None:
        """Leave a program for the menu that led to it, or else show the library."""
        if not self._menus or (self.in_menu and not self._menus[-1].is_library):
            self._show_library()
        else:
            self._show_menu()

    def _show_library(self) -> None:
        if not samples():  # A program from `midp pack --exe` has none.
            raise BadInput("this program has no menu")
        self._menus = [menu for menu in self._menus if menu.is_library] or [Listing()]
        self._show_menu()

    def start_next(self) -> bool:
        """Start what follows a MIDlet that has exited. False if nothing does."""
        if menu := self.menu:
            if isinstance(menu.chosen, Launch):
                self._open_choice(menu.chosen)
                return True
            self._menus.pop()
        if self._menus:
            self._show_menu()
        return bool(self._menus)

    def read_settings(self) -> None:
        """Take up any change to the running game's volume and keys."""
        self.settings = self.state.game.settings if self.state.game else GameSettings()

    def scan_a_little(self, clock: Callable[[], float]) -> None:
        """Go on looking for games while the library is on show, so that no game ever stutters."""
        menu, scan = self.menu, self.setup.scan
        if menu is None or not (self._menus and self._menus[-1].is_library):
            return
        end = clock() + _SCAN_SECONDS
        while scan.busy and clock() < end:
            scan.step()
        # Any other screen leads back to the list, which is then refreshed anyway.
        if self._scan_shown != (scan.revision, scan.busy) and len(menu.screens) == 1:
            self._scan_shown = scan.revision, scan.busy
            menu.post(menu.refresh)

    def _start(self, launch: Launch, game: OpenedGame) -> None:
        """Run a program from its beginning."""
        if launch.replay is None:
            self._prefer(game)
        else:
            self._sessions.prefer(self.setup.device, self.setup.pace)
        self._current, suite = launch, game.suite
        if self.watcher is not None:
            self.watcher.follow(suite)
        self._exit_current(game)
        if launch.replay is not None:
            self._handset.replay(suite, launch.replay)
        else:
            record, self._record = self._record, None
            self._handset.launch(
                suite, midlet=launch.midlet or 1, encoding=suite.encoding, record=record
            )

    def _go_on(self, launch: Launch, start: Start, game: OpenedGame) -> None:
        """Run a program from a state, on the handset that the state was made on."""
        sessions = self._sessions
        states = sessions.states_of(sessions.register(game.suite), game.suite.chosen)
        places = game.places(states)
        # Another emulator may have played the game since the menu offered this.
        if start == "continue" and not places.can_continue():
            raise BadInput(f"{game.suite.name} has saved since that place: choose Play")
        if isinstance(start, int):
            state = states.load(start)
        else:
            state = places.load("place" if start == "continue" else start)
        reason: Reason = "continue" if start == "continue" else "load"
        other = Launched(launch.target, states), self._handset.exit
        sessions.prefer(self.setup.device, self.setup.pace)
        backup = self.with_progress(
            f"Loading {game.suite.name}",
            lambda progress: sessions.restore(state, progress, reason, other),
        )
        self._handset.let_go()
        self._current = replace(launch, start=None)
        self._set_state(game)
        if self.watcher is not None:
            self.watcher.follow(game.suite)
        if is_nearly_full(state):
            sessions.session.phone.warn_once(
                "This run will soon be too long for Continue, states and rewind. Save in the"
                " game's own way, and then restart it: its own saves are kept."
            )
        if backup is not None and reason == "load":
            self.setup.library.news.append(
                "The game's own saves went back too. Those from before are"
                f" {backup_name(backup)} in `midp saves`."
            )

    def _prefer(self, game: OpenedGame) -> None:
        self._sessions.prefer(game.device(), game.settings.pace or self.setup.pace)

    def _exit_current(self, game: OpenedGame | None) -> None:
        self._handset.exit()
        self._set_state(game)

    def _set_state(self, game: OpenedGame | None) -> None:
        self.state = LauncherState(self._current, tuple(self._menus), game)
        self.read_settings()

    def _add_folder(self, folder: str | Path) -> None:
        self._show_library()
        self.setup.scan.add_folder(folder)

    def _open_choice(self, launch: Launch) -> None:
        """Open what was chosen in a menu. The menu has exited, so a failure shows it again."""
        try:
            self.open(launch)
        except BadInput:
            if self.in_menu:
                self._show_menu()
            raise

    def _show_menu(self) -> None:
        listing, self._current, setup = self._menus[-1], None, self.setup
        if self.watcher is not None:
            self.watcher.follow(None)
        if listing.suite is None:
            setup.scan.add_samples()
            if not self._has_scanned:
                self._has_scanned = True
                setup.scan.refresh()
            self._scan_shown = setup.scan.revision, setup.scan.busy
            shown = open_suite(menu_class("Library", partial(GameList, setup, listing)))
            self._sessions.prefer(setup.device or load_device(LARGE_DEVICE), setup.pace)
        else:
            screen = partial(MidletList, listing, listing.suite, len(self._menus) == 1)
            shown = open_suite(menu_class(listing.suite.name, screen))
            shown.runs_like = listing.suite
            self._prefer(OpenedGame(setup, key_of(listing.suite), listing.suite))
        self._exit_current(None)
        self._handset.launch(shown)
