"""The menu that opens over a running game."""

from collections.abc import Callable
from functools import partial

from emulator.handset.handset import Handset, sessions_of
from emulator.launcher.launcher import Launcher
from emulator.launcher.menu import menu_class
from emulator.launcher.screens.in_game import HotkeyChoice, InGameList, PausedGame
from emulator.window.pacer import Pacer
from emulator.window.skin.phone_view import PhoneLook
from emulator.window.speed import SpeedControl
from emulator.window.view_control import ViewControl
from midp.runtime.phone import activate

LEAVE_IT_OPEN = (
    "game_menu", "help", "fullscreen", "body", "fit", "monitor", "mute", "fast_forward",
)  # fmt: skip
"""The hotkeys that work while the menu is open. Any other closes it first."""


class GameMenu:
    """Runs the menu on a second phone of the same model, while the game's phone stands still.

    So the game cannot tell, and its recording has no trace of it.
    """

    def __init__(
        self,
        handset: Handset,
        launcher: Launcher,
        view: ViewControl,
        speed: SpeedControl,
        clock: Callable[[], float],
    ) -> None:
        self.phone: Handset | None = None
        """The menu's phone, while the menu is open."""
        self.look: PhoneLook | None = None
        self._handset, self._launcher, self._view, self._speed = handset, launcher, view, speed
        self._sessions = sessions_of(handset)
        self._pacer = Pacer(clock)

    def open(self, slot: int) -> None:
        game = PausedGame(
            self._handset.title,
            self._sessions.launched.states,
            slot,
            self._sessions.session.header,
            self._launcher.state.game,
            self._more(),
            self._launcher.way_out,
        )
        self._handset.mute()
        self.phone = Handset(self._handset.device)
        self.phone.launch(menu_class("Menu", partial(InGameList, game)))
        self.look = PhoneLook.of(self.phone)
        self._pacer.skip()

    def advance(self) -> HotkeyChoice | None:
        """Run the menu for the time that has passed. Returns the user's choice once there is one.

        Going back to the game is the choice of the menu's own hotkey, which closes it.
        """
        assert self.phone is not None
        for ms in self._pacer.slices(1):
            self.phone.advance(ms)
        self.look = PhoneLook.of(self.phone, self.look)
        if self.phone.state != "destroyed":
            return None
        return self.phone.midlet.chosen or HotkeyChoice("game_menu")

    def close(self) -> None:
        if self.phone is not None:
            self.phone.close()
            self.phone = self.look = None
            activate(self._sessions.session.phone)
            self._launcher.read_settings()

    def _more(self) -> dict[str, str]:
        """The hotkeys that a gamepad or a mouse could not otherwise reach, with their texts."""
        view, lifted = self._view, self._handset.pace != self._sessions.session.header.pace
        return {
            "fullscreen": "Leave full screen" if view.fullscreen else "Full screen",
            "body": "Hide the phone" if view.body_shown else "Show the phone",
            "fit": "Fit to the window" if view.whole_scales else "Whole scales only",
            "turn": "Turn the screen",
            "mute": "Sound on" if self._speed.muted else "Mute",
            "rewind": "Rewind 5 seconds",
            "undo": "Undo",
            "redo": "Redo",
            "pace": "Limit the speed" if lifted else "Lift the speed limit",
            "screenshot": "Screenshot",
            "call": "Incoming call",
        }
