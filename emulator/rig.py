"""What a handset keeps between MIDlets: its backends and clock, and the session now running."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from emulator.backends.storage import Shelf
from emulator.devices import Device
from emulator.errors import BadInput
from emulator.replay.journal import Journal
from emulator.replay.playback import Playback
from emulator.replay.recording import Header, Recording
from emulator.replay.states import Owner, Slot, States
from emulator.session import Session
from emulator.silence import silenced
from emulator.suite.base import Suite
from emulator.suite.finder import Target, open_suite
from midp.base.tracebacks import summary
from midp.runtime.phone import Phone, activate
from midp.runtime.sound import Speaker

if TYPE_CHECKING:
    from emulator.replay.network import ResumingNetwork

Progress = Callable[[float], None]

_LOAD_STEP_MS = 250


@dataclass(frozen=True)
class Fittings:
    """What of the real world the phone may reach."""

    data_dir: Path | None
    allow_network: bool
    speaker: Callable[[Phone], Speaker]


class Rig:
    def __init__(self, device: Device, fittings: Fittings, start_millis: int) -> None:
        self.device = device
        self.shelf = Shelf(fittings.data_dir)
        self.states = States(self.shelf.folder)
        self.session = Session(device.profile, start_millis)
        self.muted = False
        self.time_before = self.frames_before = 0
        """What earlier sessions add to the handset's counts."""
        self._fittings = fittings
        self._start_millis = start_millis
        self._target: Target | None = None
        self.network: ResumingNetwork | None = None
        self._record_to: str | os.PathLike[str] | None = None
        self._sandboxed = False
        """True from a replay's start: the saved games are then out of reach."""

    @property
    def now(self) -> int:
        return self.time_before + self.session.now

    @property
    def owner(self) -> Owner:
        if self.session.suite is None:
            raise BadInput("no MIDlet has been launched")
        return _owner(self.session.suite)

    def slot(self, number: int) -> Slot:
        owner = self.owner
        assert self.session.suite is not None
        return Slot(owner, self.session.suite.chosen, number)

    def start(self, target: Target, suite: Suite, record: str | os.PathLike[str] | None) -> None:
        """Begin a session that takes live input."""
        owner, start_millis = _owner(suite), self._start_millis + self.now
        try:
            header = Header(
                timing=1,
                device=self.device.id,
                stores=self.shelf.export(*owner),
                program=suite.name,
                fingerprint=suite.fingerprint(),
                midlet=suite.chosen,
                encoding=suite.encoding or "",
                network=self._fittings.allow_network,
                start_millis=start_millis,
                device_fingerprint=self.device.fingerprint,
            )
            journal = Journal(header)
        except BadInput as problem:  # The MIDlet hears of it when it opens a store.
            journal = Journal(None, str(problem))
        if record is not None:
            journal.write_to(record)
        self._retire()
        self._begin(target, suite, start_millis, self._fittings.allow_network)
        self.shelf.attach(self.session.phone, *owner)
        self._record_to, self._sandboxed = record, False
        self.session.launch(suite, journal)

    def replay(self, target: Target, recording: Recording) -> None:
        """Begin a session that a recording drives, on copies of its record stores."""
        suite, scratch = self._open_for(target, recording)
        self._retire()
        self._play(target, suite, scratch, recording)
        self._record_to, self._sandboxed = None, True

    def restore(self, recording: Recording, progress: Progress | None) -> Path | None:
        """Replace the session with a recording's end, or raise and keep it. Returns any backup."""
        assert self._target is not None
        suite, scratch = self._open_for(self._target, recording)
        old, old_network = self.session, self.network
        try:
            self._play(self._target, suite, scratch, recording, muted=True)
            self._run_silently(recording.duration, progress, self._changed(suite, recording.header))
            backup = None if self._sandboxed else self._adopt_stores(scratch)
        except BaseException:
            self.session.close()
            self.session, self.network = old, old_network
            activate(old.phone)
            raise
        self.frames_before += old.lcd.frames
        old.close()
        activate(self.session.phone)
        self.set_muted(self.muted)
        if self._record_to is not None:
            self.session.journal.write_to(self._record_to)
        return backup

    def set_muted(self, muted: bool) -> None:
        self.muted = self.session.phone.part(Speaker).muted = muted

    def close(self) -> None:
        self.session.close()
        self.shelf.close()

    def _retire(self) -> None:
        self.time_before += self.session.now
        self.frames_before += self.session.lcd.frames
        self.session.close()

    def _begin(
        self, target: Target, suite: Suite, start_millis: int, network: bool, muted: bool = False
    ) -> None:
        session = self.session = Session(self.device.profile, start_millis)
        self._target = target if isinstance(target, type) else suite.opened_as
        speaker = self._fittings.speaker(session.phone)
        speaker.muted = muted or self.muted
        session.phone.fit(Speaker, speaker)
        self.network = None
        if network:
            # Its HTTP and TLS modules would slow every start.
            from emulator.replay.network import ResumingNetwork

            allowed = self._fittings.allow_network
            self.network = ResumingNetwork(session.phone, lambda: allowed and not session.replaying)

    def _open_for(self, target: Target, recording: Recording) -> tuple[Suite, Shelf]:
        header = recording.header
        if header.device != self.device.id:
            raise BadInput(
                f"{recording.source} was made on the device {header.device!r}, not"
                f" {self.device.id!r}: choose that one with --device"
            )
        suite, scratch = open_suite(target, header.midlet, header.encoding or None), Shelf()
        scratch.restore(*_owner(suite), header.stores)
        return suite, scratch

    def _play(
        self, target: Target, suite: Suite, shelf: Shelf, recording: Recording, muted: bool = False
    ) -> None:
        header = replace(
            recording.header,
            fingerprint=suite.fingerprint(),
            device_fingerprint=self.device.fingerprint,
        )
        self._begin(target, suite, header.start_millis, header.network, muted)
        shelf.attach(self.session.phone, *_owner(suite))
        if changed := self._changed(suite, recording.header):
            self.session.phone.warn_once(
                f"the {changed} has changed since {recording.source} was made of {header.program}"
            )
        self.session.launch(suite, Journal(header), Playback(recording))

    def _changed(self, suite: Suite, header: Header) -> str | None:
        if suite.fingerprint() != header.fingerprint:
            return "program"
        return "device" if self.device.fingerprint != header.device_fingerprint else None

    def _run_silently(self, duration: int, progress: Progress | None, changed: str | None) -> None:
        """With nothing `changed`, frames may differ: a later release may draw a game better."""
        session = self.session
        assert session.playback is not None
        while session.now < duration:
            try:
                with silenced():
                    session.run_until(min(duration, session.now + _LOAD_STEP_MS))
            except Exception as error:
                source = session.playback.recording.source
                fault = f"cannot load {source}: the MIDlet fails with {summary(error)}"
                raise BadInput(fault) from error
            if changed and session.playback.divergence:
                raise BadInput(f"the {changed} has changed, and {session.playback.divergence}")
            if progress is not None:
                progress(session.now / duration)

    def _adopt_stores(self, scratch: Shelf) -> Path | None:
        owner, backup = self.owner, None
        displaced, restored = self.shelf.export(*owner), scratch.export(*owner)
        if displaced != restored:
            backup = self.states.back_up(owner, displaced) if displaced["stores"] else None
            self.shelf.restore(*owner, restored)
        self.shelf.attach(self.session.phone, *owner)
        return backup


def _owner(suite: Suite) -> Owner:
    return suite.attributes["MIDlet-Vendor"], suite.name
