"""Tells the user what becomes of a run: the phone's warnings, and the end of a replay."""

from emulator.handset.handset import Handset, sessions_of
from emulator.window.panels.overlay import Overlay


class NoticeReporter:
    def __init__(self, phone: Handset, overlay: Overlay) -> None:
        self._phone = phone
        self._overlay = overlay
        self._told: set[str] = set()
        self._faults: set[str] = set()
        self._count = 0
        self._replaying = False

    @property
    def badges(self) -> list[str]:
        if self._phone.divergence:
            return ["Diverged"]
        return ["Replay"] if self._replaying else []

    def new_run(self, *, same_program: bool) -> None:
        """Going back in time raises the same warnings again, and they are not news."""
        self._count, self._replaying = 0, self._phone.replaying
        self._overlay.withdraw(self._faults)  # The new run may not get as far.
        self._faults.clear()
        if not same_program:
            self._overlay.withdraw(self._told)
            self._told.clear()

    def update(self) -> None:
        phone = self._phone
        for notice in phone.notices[self._count :]:
            if notice not in self._told:
                self._told.add(notice)
                self._overlay.notice(notice)
        self._count = len(phone.notices)
        for fault in sessions_of(phone).session.phone.faults:
            if fault not in self._faults:
                self._faults.add(fault)
                self._overlay.fault(fault)

    def replay_ended(self) -> bool:
        """True once, when the recording has no more to play."""
        phone = self._phone
        if not self._replaying or (phone.replaying and phone.state != "destroyed"):
            return False
        self._replaying = False
        verdict = "its frames diverged" if phone.divergence else "no frame diverged"
        over = phone.state == "destroyed"
        after = (
            "" if over else ". The keys are yours, and the game saves apart from your own saves."
        )
        self._overlay.report(f"The replay has ended, and {verdict}{after}")
        return True
