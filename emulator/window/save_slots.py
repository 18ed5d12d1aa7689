"""The hotkeys for save states, rewind and restart, and the undo and redo that reverse them."""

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
from emulator.launcher.launcher import Launcher, LauncherState
from emulator.saves.history import Action, Step
from emulator.saves.states import SLOTS, States, parse_state
from emulator.window.input.bindings import Bindings
from emulator.window.panels.help import hint
from emulator.window.panels.overlay import Overlay

_REDRAW_SECONDS = 0.03
_QUIET_SECONDS = 0.3
"""A load that ends within this time shows no progress bar, which would only flicker."""
_MESSAGE_SECONDS = 4


class _Cancelled(Exception):
    """Raised through a load when the user cancels it."""


@dataclass(frozen=True)
class _LeftProgram:
    """The program that was left last, to which Undo can return from another or from a menu.

    If `redo` is true, an undo left it, and so it is Redo that returns there.
    """

    launched: Launched
    launcher_state: LauncherState
    redo: bool


class _SavedRun(NamedTuple):
    """A run that is about to be replaced, as a save state, and whether a key was pressed in it."""

    state: bytes
    played: bool


class _Restored(NamedTuple):
    """Whether a load or rewind can be undone, and where any saves that it replaced are kept."""

    can_undo: bool
    backup: Path | None


class SaveSlots:
    """Saves, loads, rewinds and restarts, in a way that the user can always undo.

    Whatever one of these replaces, a run or the content of a slot, is first kept as a step in the
    MIDlet's `History`. The message that follows names the key that brings it back.

    `keep_alive` redraws the window during a load, and returns False to cancel that.
    """

    def __init__(
        self,
        handset: Handset,
        launcher: Launcher,
        overlay: Overlay,
        bindings: Bindings,
        clock: Callable[[], float],
        keep_alive: Callable[[], bool],
    ) -> None:
        self.slot = SLOTS[0]
        self._handset = handset
        self._sessions = sessions_of(handset)
        self._launcher = launcher
        self._overlay = overlay
        self._bindings = bindings
        self._clock = clock
        self._keep_alive = keep_alive
        self._exit_cause: tuple[Action, bool] = "exit", False
        """What to call the next exit in the history, and whether Redo is what reverses it."""
        self._noted_session: Session | None = None
        self._pending_message: tuple[str, str | None] | None = None
        self._left_program: _LeftProgram | None = None
        self._rewind_began_at, self._rewound = 0, _Restored(False, None)
        self._unloadable_steps: set[tuple[str, int]] = set()
        """Steps that would not load, by program and number. The next Undo skips them."""

    def change_slot(self, step: int) -> None:
        """Choose the next slot, or with a `step` of -1 the previous one."""
        self.slot = SLOTS[(SLOTS.index(self.slot) + step) % len(SLOTS)]
        self._overlay.flash(f"Slot {self.slot}")

    def save(self) -> None:
        states = self._sessions.launched.states
        over = "over " * (states.read(self.slot) is not None)
        self._handset.save_state(self.slot)
        self._left_program = None
        self._announce(
            f"Saved {over}slot {self.slot}" + " of the replay" * states.of_replay, "undo"
        )

    def load(self) -> None:
        slot = self.slot
        self._restore_run(
            "load",
            f"Loading slot {slot}",
            lambda progress: self._handset.load_state(slot, progress),
            lambda: f"Loaded slot {slot}",
        )

    def rewind(self, millis: int, further: bool = False) -> None:
        """Go back by `millis`. Going `further` adds to the last rewind, and shares its Undo."""
        if not further:
            self._rewind_began_at = self._handset.now
        restored = self._restore_run(
            "rewind",
            "Rewinding",
            lambda progress: self._handset.rewind(millis, progress),
            lambda: f"Rewound {round((self._rewind_began_at - self._handset.now) / 1000, 1):g} s",
            self._rewound if further else None,
        )
        self._rewound = restored or self._rewound

    def restart(self) -> None:
        self._exit_cause = "restart", False
        try:
            self._launcher.restart()
        finally:
            self._exit_cause = "exit", False

    def note_exit(self) -> None:
        """Keep the run of a MIDlet that is about to exit, so that the exit can be undone."""
        session = self._sessions.session
        if session is self._noted_session:
            return
        self._noted_session = session
        if self._launcher.in_menu:
            if self._handset.midlet.chosen is not None:
                self._left_program = None  # Undo now applies to the chosen program.
            return
        (action, redo), launched = self._exit_cause, self._sessions.launched
        kept = self._add_step(launched.states, action, self._save_run(), redo)
        self._left_program = _LeftProgram(launched, self._launcher.state, redo) if kept else None
        done = "Restarted" if action == "restart" else f"Left {self._handset.title}"
        self._pending_message = done, "undo" if kept else None

    def announce_exit(self) -> None:
        """Show the message about the last exit, now that the MIDlet has finished saving."""
        if self._pending_message is not None:
            self._announce(*self._pending_message)

    def offer_to_resume(self) -> None:
        """If the program was last left by closing the window, say that Undo goes on from there."""
        if self._handset.title and not self._launcher.in_menu and not self._handset.replaying:
            with suppress(BadInput):
                step = self._last_step(self._sessions.launched.states, redo=False)
                keys = hint(self._bindings, undo="go on from last time")
                if step and step.action == "exit" and keys:
                    self._overlay.flash(keys, _MESSAGE_SECONDS)

    def undo(self, redo: bool = False) -> None:
        """Reverse the last save, load, rewind, restart or exit; or with `redo`, the last undo."""
        here, left = self._sessions.launched, self._left_program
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
        reversed_by = None if was_in_menu else "undo" if redo else "redo"
        self._announce(f"{'Redid' if redo else 'Undid'} {what}", reversed_by, backup)

    def _return_to_run(self, states: States, step: Step, left: _LeftProgram | None) -> Path | None:
        """Load the run that `step` holds, and keep the present one as the opposite step.

        `left` is given if the step belongs to another program. Returns the folder in which any
        replaced record stores were backed up.
        """
        replaced_run = None if left else self._save_run()
        other = (left.launched, self._handset.exit) if left else None
        self._exit_cause = "exit", not step.redo
        try:
            state = parse_state(
                states.history.state(step), f"the run from before the {step.action}"
            )
            backup = self._with_progress(
                "Going back",
                lambda progress: self._sessions.restore(state, progress, "undo", other),
            )
        except BadInput:
            self._unloadable_steps.add((states.prefix, step.number))
            self._left_program = None
            raise
        finally:
            self._exit_cause = "exit", False
        if self._left_program is left or not left:
            self._left_program = None
        if left:
            self._launcher.return_to(left.launcher_state)
        self._add_step(states, step.action, replaced_run, not step.redo)
        return backup

    def _restore_run(
        self,
        action: Action,
        title: str,
        restore: Callable[[Progress], Path | None],
        done: Callable[[], str],
        so_far: _Restored | None = None,
    ) -> _Restored | None:
        """Load or rewind by calling `restore`, and keep the run that this replaces for Undo.

        `title` labels the progress bar, and `done` makes the message that follows. `so_far` is the
        result of an earlier call whose Undo this one shares. The result is None if it is cancelled.
        """
        replaced_run = None if so_far else self._save_run()
        try:
            backup = self._with_progress(title, restore)
        except _Cancelled:
            self._overlay.flash("Cancelled")
            return None
        self._left_program = None
        if so_far:
            kept, backup = so_far.can_undo, so_far.backup or backup
        else:
            kept = self._add_step(self._sessions.launched.states, action, replaced_run)
        self._announce(done(), "undo" if kept else None, backup)
        if backup is not None and not kept:
            self._overlay.report(f"The saved games that this replaced are in {backup}")
        return _Restored(kept, backup)

    def load_for_launcher(
        self, title: str, restore: Callable[[Progress], Path | None]
    ) -> Path | None:
        """Call `restore` behind a progress bar, and raise BadInput if the user cancels."""
        try:
            return self._with_progress(title, restore)
        except _Cancelled:
            raise BadInput("the load was cancelled") from None

    def _with_progress(self, title: str, restore: Callable[[Progress], Path | None]) -> Path | None:
        """Call `restore` behind a progress bar, and raise _Cancelled if the user cancels."""
        next_redraw = self._clock() + _QUIET_SECONDS

        def progress(done: float) -> None:
            nonlocal next_redraw
            if self._clock() >= next_redraw:
                self._overlay.progress = title, done
                if not self._keep_alive():
                    raise _Cancelled
                next_redraw = self._clock() + _REDRAW_SECONDS

        try:
            return restore(progress)
        finally:
            self._overlay.progress = None

    def _save_run(self) -> _SavedRun | None:
        """The present run as a state, or None if it cannot be recorded, as the user was told."""
        with suppress(BadInput):
            return _SavedRun(self._sessions.session.way_back(), self._sessions.session.played)
        return None

    def _add_step(
        self, states: States, action: Action, run: _SavedRun | None, redo: bool = False
    ) -> bool:
        """Add a replaced run to a program's history, and return whether that worked."""
        if run is None:
            return False
        try:
            if states.of_replay:  # A replay has not added its game to `midp saves`.
                self._sessions.shelf.games.add(states.game)
            states.history.add(action, run.state, 0, redo, minor=not run.played)
        except BadInput as error:
            self._overlay.report(f"this {action} cannot be undone: {error}")
            return False
        return True

    def _last_step(self, states: States, redo: bool) -> Step | None:
        """The newest step that Undo, or with `redo` Redo, can take."""
        steps = (step for step in reversed(states.history.steps()) if step.redo == redo)
        return next(
            (s for s in steps if (states.prefix, s.number) not in self._unloadable_steps), None
        )

    def _announce(self, done: str, reversed_by: str | None, backup: Path | None = None) -> None:
        """Say what was `done`, and name the key of the hotkey that it is `reversed_by`."""
        self._pending_message = None
        keys = hint(self._bindings, **{reversed_by: reversed_by}) if reversed_by else ""
        note = "\nThe game's own saves went back too" * (backup is not None)
        self._overlay.flash(f"{done}    {keys}".rstrip() + note, _MESSAGE_SECONDS)
