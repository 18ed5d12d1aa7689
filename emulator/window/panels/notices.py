"""Tells the user what becomes of a run: the phone's warnings, and the end of a replay."""

from emulator.handset.handset import Handset, sessions_of
from emulator.window.panels.overlay import Overlay


class NoticeReporter:
    def __init__(self, handset: Handset, overlay: Overlay) -> None:
        self._handset = handset
        self._overlay = overlay
        self._shown_notices: set[str] = set()
        self._shown_faults: set[str] = set()
        self._notices_seen = 0
        self._replaying = False

    @property
    def badges(self) -> list[str]:
        if self._handset.divergence:
            return ["Diverged"]
        return ["Replay"] if self._replaying else []

    def on_new_session(self, *, same_program: bool) -> None:
        """Going back in time raises the same warnings again, and they are not news."""
        self._notices_seen, self._replaying = 0, self._handset.replaying
        self._overlay.withdraw(self._shown_faults)  # The new run may not get as far.
        self._shown_faults.clear()
        if not same_program:
            self._overlay.withdraw(self._shown_notices)
            self._shown_notices.clear()

    def update(self) -> None:
        handset = self._handset
        for notice in handset.notices[self._notices_seen :]:
            if notice not in self._shown_notices:
                self._shown_notices.add(notice)
                self._overlay.notice(notice)
        self._notices_seen = len(handset.notices)
        for fault in sessions_of(handset).session.phone.faults:
            if fault not in self._shown_faults:
                self._shown_faults.add(fault)
                self._overlay.fault(fault)

    def replay_ended(self) -> bool:
        """True once, when the recording has no more to play."""
        handset = self._handset
        if not self._replaying or (handset.replaying and handset.state != "destroyed"):
            return False
        self._replaying = False
        verdict = "its frames diverged" if handset.divergence else "no frame diverged"
        over = handset.state == "destroyed"
        after = (
            "" if over else ". The keys are yours, and the game saves apart from your own saves."
        )
        self._overlay.report(f"The replay has ended, and {verdict}{after}")
        return True
