"""What the keys for save states, rewind, undo and redo do."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from emulator.errors import BadInput
from emulator.handset.handset import Handset, sessions_of
from emulator.handset.restore import Progress
from emulator.handset.session import Session
from emulator.handset.sessions import Launched
from emulator.launcher.launcher import Launcher, Place
from emulator.saves.history import Action, Step
from emulator.saves.states import SLOTS, States, parse_state
from emulator.window.input.bindings import Bindings
from emulator.window.panels.help import hint
from emulator.window.panels.overlay import Overlay

REWIND_MS = 5_000
_FRAME_SECONDS = 0.03
_READING_SECONDS = 4


class _Cancelled(Exception):
    pass


@dataclass(frozen=True)
class _Left:
    """The program that was left last. `redo` is true if it was left by an undo."""

    launched: Launched
    place: Place
    redo: bool


class _Run(NamedTuple):
    """A run that is being displaced, as a state."""

    state: bytes
    played: bool


class SaveSlots:
    """Whatever a key displaces is kept as a step of the MIDlet's history, and the message says so.

    `attend` keeps the window alive during a load, and returns False to cancel it.
    """

    def __init__(
        self,
        phone: Handset,
        launcher: Launcher,
        overlay: Overlay,
        bindings: Bindings,
        clock: Callable[[], float],
        attend: Callable[[], bool],
    ) -> None:
        self.slot = SLOTS[0]
        self._phone = phone
        self._sessions = sessions_of(phone)
        self._launcher = launcher
        self._overlay = overlay
        self._bindings = bindings
        self._clock = clock
        self._attend = attend
        self._leaving_by: tuple[Action, bool] = "exit", False
        self._noted: Session | None = None
        self._unsaid: tuple[str, str | None] | None = None
        self._left: _Left | None = None
        self._refused: set[tuple[str, int]] = set()
        """Steps that would not load. The next press goes past them."""

    def change_slot(self, step: int) -> None:
        self.slot = SLOTS[(SLOTS.index(self.slot) + step) % len(SLOTS)]
        self._overlay.flash(f"Slot {self.slot}")

    def save(self) -> None:
        states = self._sessions.launched.states
        over = "over " * (states.read(self.slot) is not None)
        self._phone.save_state(self.slot)
        self._left = None
        self._say(f"Saved {over}slot {self.slot}" + " of the replay" * states.of_replay, "undo")

    def load(self) -> None:
        slot = self.slot
        self._go_back(
            "load",
            f"Loading slot {slot}",
            lambda tell: self._phone.load_state(slot, tell),
            lambda: f"Loaded slot {slot}",
        )

    def rewind(self) -> None:
        before = self._phone.now
        self._go_back(
            "rewind",
            "Rewinding",
            lambda tell: self._phone.rewind(REWIND_MS, tell),
            lambda: f"Rewound {round((before - self._phone.now) / 1000, 1):g} s",
        )

    def restart(self) -> None:
        self._leaving_by = "restart", False
        try:
            self._launcher.restart()
        finally:
            self._leaving_by = "exit", False

    def note_exit(self) -> None:
        """The MIDlet is about to be left: keep its run."""
        session = self._sessions.session
        if session is self._noted:
            return
        self._noted = session
        if self._launcher.in_menu:
            if self._phone.midlet.chosen is not None:
                self._left = None  # From here Undo is about the program that was chosen.
            return
        (action, redo), launched = self._leaving_by, self._sessions.launched
        kept = self._keep(launched.states, action, self._way_back(), redo)
        self._left = _Left(launched, self._launcher.place, redo) if kept else None
        done = "Restarted" if action == "restart" else f"Left {self._phone.title}"
        self._unsaid = done, "undo" if kept else None

    def announce_exit(self) -> None:
        """Say what was left, now that it has finished saving and something else is running."""
        if self._unsaid is not None:
            self._say(*self._unsaid)

    def offer_to_go_on(self) -> None:
        """At the start of a program that was last left by closing the window."""
        if self._phone.title and not self._launcher.in_menu and not self._phone.replaying:
            with suppress(BadInput):
                step = self._last_step(self._sessions.launched.states, redo=False)
                keys = hint(self._bindings, undo="go on from last time")
                if step and step.action == "exit" and keys:
                    self._overlay.flash(keys, _READING_SECONDS)

    def undo(self, redo: bool = False) -> None:
        """Reverse the last save, load, rewind, restart or exit; or with `redo`, the last undo."""
        here, left = self._sessions.launched, self._left
        if left and (left.redo != redo or left.launched.states.prefix == here.states.prefix):
            left = None
        states = left.launched.states if left else here.states
        step = self._last_step(states, redo) if left or not self._launcher.in_menu else None
        if step is None:
            self._overlay.flash(f"Nothing to {'redo' if redo else 'undo'}")
            return
        was_in_menu, backup = self._launcher.in_menu, None
        if step.action == "save":
            states.save(step.slot, states.history.state(step), redo=not redo)
        else:
            try:
                backup = self._return_to_run(states, step, left)
            except _Cancelled:
                self._overlay.flash("Cancelled")
                return
        states.history.remove(step)
        what = f"the save to slot {step.slot}" if step.action == "save" else f"the {step.action}"
        way_back = None if was_in_menu else "undo" if redo else "redo"
        self._say(f"{'Redid' if redo else 'Undid'} {what}", way_back, backup)

    def _return_to_run(self, states: States, step: Step, left: _Left | None) -> Path | None:
        displaced = None if left else self._way_back()
        other = (left.launched, self._phone.exit) if left else None
        self._leaving_by = "exit", not step.redo
        try:
            state = parse_state(
                states.history.state(step), f"the run from before the {step.action}"
            )
            backup = self._with_progress(
                "Going back", lambda tell: self._sessions.restore(state, tell, "undo", other)
            )
        except BadInput:
            self._refused.add((states.prefix, step.number))
            self._left = None
            raise
        finally:
            self._leaving_by = "exit", False
        if self._left is left or not left:
            self._left = None
        if left:
            self._launcher.return_to(left.place)
        self._keep(states, step.action, displaced, not step.redo)
        return backup

    def _go_back(
        self,
        action: Action,
        title: str,
        go: Callable[[Progress], Path | None],
        done: Callable[[], str],
    ) -> None:
        displaced = self._way_back()
        try:
            backup = self._with_progress(title, go)
        except _Cancelled:
            self._overlay.flash("Cancelled")
            return
        self._left = None
        kept = self._keep(self._sessions.launched.states, action, displaced)
        self._say(done(), "undo" if kept else None, backup)
        if backup is not None and not kept:
            self._overlay.report(f"The saved games that this replaced are in {backup}")

    def _with_progress(self, title: str, go: Callable[[Progress], Path | None]) -> Path | None:
        next_frame = self._clock() + _FRAME_SECONDS

        def tell(done: float) -> None:
            nonlocal next_frame
            if self._clock() >= next_frame:
                self._overlay.progress = title, done
                if not self._attend():
                    raise _Cancelled
                next_frame = self._clock() + _FRAME_SECONDS

        try:
            return go(tell)
        finally:
            self._overlay.progress = None

    def _way_back(self) -> _Run | None:
        """None for a run that cannot be recorded, of which the user has been told."""
        with suppress(BadInput):
            return _Run(self._sessions.session.way_back(), self._sessions.session.played)
        return None

    def _keep(self, states: States, action: Action, run: _Run | None, redo: bool = False) -> bool:
        if run is None:
            return False
        try:
            if states.of_replay:  # A replay alone does not enter its game in the list.
                self._sessions.shelf.games.add(states.game)
            states.history.add(action, run.state, 0, redo, minor=not run.played)
        except BadInput as error:
            self._overlay.report(f"this {action} cannot be undone: {error}")
            return False
        return True

    def _last_step(self, states: States, redo: bool) -> Step | None:
        steps = (step for step in reversed(states.history.steps()) if step.redo == redo)
        return next((s for s in steps if (states.prefix, s.number) not in self._refused), None)

    def _say(self, done: str, way_back: str | None, backup: Path | None = None) -> None:
        self._unsaid = None
        keys = hint(self._bindings, **{way_back: way_back}) if way_back else ""
        note = "\nThe game's own saves went back too" * (backup is not None)
        self._overlay.flash(f"{done}    {keys}".rstrip() + note, _READING_SECONDS)
