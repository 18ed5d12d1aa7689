"""The hotkeys that change how the phone is shown: full screen, its body, its scale and its turn."""

from emulator.window.input.bindings import Bindings
from emulator.window.native_window import NativeWindow
from emulator.window.panels.help import hint
from emulator.window.panels.overlay import Overlay
from emulator.window.view_choices import ViewMemory

_TURN_NAMES = ("Upright", "Turned right", "Upside down", "Turned left")


class ViewControl:
    """Changes the user's choices, and has the window follow them.

    The turn is kept for each program, since it is a game that is drawn sideways.
    """

    def __init__(
        self, window: NativeWindow, memory: ViewMemory, overlay: Overlay, bindings: Bindings
    ) -> None:
        self._window = window
        self._memory = memory
        self._overlay = overlay
        self._bindings = bindings
        self._program = ""

    @property
    def fullscreen(self) -> bool:
        return self._memory.now.fullscreen

    @property
    def body_shown(self) -> bool:
        return self._window.body_shown

    @property
    def whole_scales(self) -> bool:
        return self._memory.now.whole_scales

    @property
    def turns(self) -> int:
        """How many quarter turns clockwise the present program is shown with."""
        return self._memory.now.turns.get(self._program, 0)

    def follow(self, program: str) -> None:
        """Turn the phone as it was last turned for the program that has this id."""
        self._program = program
        self._window.turn_to(self.turns)

    def toggle_fullscreen(self) -> None:
        self._window.frame.set_fullscreen(not self.fullscreen)
        self.announce_fullscreen()

    def announce_fullscreen(self) -> None:
        """In full screen, say how to leave it, since there is no title bar to click."""
        keys = hint(self._bindings, fullscreen="leave full screen")
        if self.fullscreen and keys:
            self._overlay.flash(keys, 3)
        else:
            self._overlay.withdraw([keys])

    def toggle_body(self) -> None:
        choice = "body_in_fullscreen" if self.fullscreen else "body"
        self._memory.change(**{choice: not self.body_shown})
        self._window.rearrange()

    def toggle_fit(self) -> None:
        self._memory.change(whole_scales=not self.whole_scales)
        self._window.rearrange()
        self._overlay.flash("Whole scales only" if self.whole_scales else "Fit to the window")

    def turn(self) -> None:
        """Turn the phone a quarter turn further clockwise."""
        turns = self._memory.now.turns | {self._program: (self.turns + 1) % 4}
        self._memory.change(turns={program: turn for program, turn in turns.items() if turn})
        self._window.turn_to(self.turns)
        self._overlay.flash(_TURN_NAMES[self.turns])
