"""Save states and rewinding, as hotkeys work them."""

from collections.abc import Callable
from pathlib import Path

from emulator.handset import Handset
from emulator.replay.states import SLOTS
from emulator.rig import Progress
from emulator.window.overlay import Overlay

REWIND_MS = 5_000
_FRAME_SECONDS = 0.03


class _Cancelled(Exception):
    pass


class TimeMachine:
    """`attend` keeps the window alive during a load, and returns False to cancel it."""

    def __init__(
        self,
        phone: Handset,
        overlay: Overlay,
        clock: Callable[[], float],
        attend: Callable[[], bool],
    ) -> None:
        self.slot = SLOTS[0]
        self._phone = phone
        self._overlay = overlay
        self._clock = clock
        self._attend = attend

    def change_slot(self, step: int) -> None:
        self.slot = SLOTS[(SLOTS.index(self.slot) + step) % len(SLOTS)]
        self._overlay.flash(f"Slot {self.slot}")

    def save(self) -> None:
        self._phone.save_state(self.slot)
        self._overlay.flash(f"Saved slot {self.slot}")

    def load(self) -> None:
        slot = self.slot
        if self._travel(f"Loading slot {slot}", lambda tell: self._phone.load_state(slot, tell)):
            self._overlay.flash(f"Loaded slot {slot}")

    def rewind(self) -> None:
        before = self._phone.now
        if self._travel("Rewinding", lambda tell: self._phone.rewind(REWIND_MS, tell)):
            self._overlay.flash(f"Rewound {round((before - self._phone.now) / 1000, 1):g} s")

    def _travel(self, title: str, go: Callable[[Progress], Path | None]) -> bool:
        next_frame = self._clock() + _FRAME_SECONDS

        def tell(done: float) -> None:
            nonlocal next_frame
            if self._clock() >= next_frame:
                self._overlay.progress = title, done
                if not self._attend():
                    raise _Cancelled
                next_frame = self._clock() + _FRAME_SECONDS

        try:
            backup = go(tell)
        except _Cancelled:
            self._overlay.flash("Cancelled")
            return False
        finally:
            self._overlay.progress = None
        if backup is not None:
            self._overlay.report(f"The saved games that this replaced are in {backup}")
        return True
