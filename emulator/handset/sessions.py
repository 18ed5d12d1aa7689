"""Starts, replaces and ends a handset's sessions, and holds what outlasts each of them."""

import os
import sys
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from emulator.backends.card.card import MemoryCard
from emulator.backends.storage import snapshot as snapshots
from emulator.backends.storage.game_index import Game, IndexUnavailable
from emulator.backends.storage.shelf import Shelf
from emulator.checkpoint.cache import DiskCache, MemoryCache, Shortcut
from emulator.devices import DEFAULT_DEVICE, Device, load_device
from emulator.errors import BadInput
from emulator.guess import Guess, guess_device
from emulator.handset import restore
from emulator.handset.restore import Progress
from emulator.handset.session import Session
from emulator.host.date import host_date
from emulator.host.std_streams import silenced
from emulator.replay.device import device_of
from emulator.replay.header import STRING_HASH, Header
from emulator.replay.recording import CARD, Recording
from emulator.saves.backups import Backups, Reason
from emulator.saves.files import Files
from emulator.saves.notes import StateNote
from emulator.saves.states import States
from emulator.suite.base import Read, Suite
from emulator.suite.finder import Target, open_suite
from midp.base.terminal import printable
from midp.base.tracebacks import summary
from midp.runtime.fonts import SIZES
from midp.runtime.phone import Phone, activate
from midp.runtime.rules import Rule
from midp.runtime.sound import Speaker
from midp.runtime.timing import START_MILLIS, Pace, Timing
from midp.runtime.zone import Zone

_NO_SAVES = "none"
"""The file name in the data folder for a program that saves nothing, such as a menu."""
_TRIAL_US = 1_000_000
"""How much phone time `check_loads` gives a program's top-level code."""
_MAX_NEWS = 8


@dataclass(frozen=True)
class HostAccess:
    """What the phone may use of the computer. With no `start_millis`, it takes the date too."""

    data_dir: Path | None
    allow_network: bool
    speaker: Callable[[Phone], Speaker]
    start_millis: int | None


class Launched(NamedTuple):
    """A program and its save slots: enough to load a state once another program is running."""

    target: Target
    states: States


class _ShortcutFailed(Exception):
    """A state could not be reached from a checkpoint. A replay may still reach it."""


class SessionManager:
    """Holds a handset's current session, and the backends and counts that outlast it.

    A new session is built beside the current one, and takes its place only once it is known to
    work. Before the first launch, the current session is an empty one that shows a blank LCD.

    With no `device`, one is chosen for each program.
    """

    def __init__(self, device: Device | None, host: HostAccess, pace: Pace, strict: bool) -> None:
        self._given = device
        self.device = self._first_device = device or load_device(DEFAULT_DEVICE)
        """That of the current session. A loaded state has the one that it was saved on."""
        self.guess: Guess | None = None
        """Why `device` was chosen, if it was chosen for the JAR that is running."""
        self._pace, self._strict = pace, strict
        self.shelf = Shelf(host.data_dir)
        self.card = MemoryCard(host.data_dir)
        self.news: deque[str] = deque(maxlen=_MAX_NEWS)
        """The latest lines for the user, such as sent messages. The window takes them."""
        self.muted = False
        self.waits_for_slow_work = True
        """Whether a launch at the `real` pace runs on until the MIDlet has finished starting."""
        self.takes_checkpoints = True
        """False where nobody can save a state or rewind, as checkpoints cost a little speed."""
        self.time_before = self.frames_before = 0
        """What earlier sessions add to the handset's counts."""
        self.count = 0
        """Goes up each time another session becomes the current one."""
        self.frame_listeners: list[Callable[[], None]] = []
        """Called for each frame of the current session, and when another takes its place."""
        self.on_exit: Callable[[], None] = lambda: None
        """Called just before a MIDlet is told to exit, while `session` is still that MIDlet's."""
        self.around_exit: Callable[[], AbstractContextManager[None]] = nullcontext
        """Entered after `on_exit`, and left once the MIDlet has finished saving."""
        self.on_exit_wait: Callable[[], None] = lambda: None
        """Called often while a MIDlet is exiting."""
        self._host = host
        self._on_trial: Session | None = None
        self._files = Files(self.shelf.folder)
        self._cache = DiskCache() if self.shelf.folder else MemoryCache()
        self._launched: Launched | None = None
        self._record_to: str | os.PathLike[str] | None = None
        date = host.start_millis or 0, Zone()
        header = self._header(self.device, None, snapshots.dump({}), date)
        self.session = Session(header, Game(_NO_SAVES, ""), Shelf(), problem="no MIDlet is running")

    @property
    def running(self) -> Session:
        """The session whose code may be running: one that is being tried, or else the current."""
        return self._on_trial or self.session

    @property
    def now(self) -> int:
        """Milliseconds of phone time since the handset opened."""
        return self.time_before + self.session.now

    @property
    def launched(self) -> Launched:
        """The program of the current session."""
        if self._launched is None:
            raise BadInput("no MIDlet has been launched")
        return self._launched

    @property
    def preferred(self) -> tuple[Device | None, Pace]:
        """The device and pace of later launches, as `prefer` takes them."""
        return self._given, self._pace

    def note(self) -> StateNote:
        """The picture, date and handset to keep beside a state that is made now."""
        return StateNote.made_now(self.device.title, self.session.lcd.bitmap)

    def prefer(self, device: Device | None, pace: Pace) -> None:
        """Set the device and pace of later launches. With no `device`, each program has its own."""
        self._given, self._pace = device, pace

    def states_of(self, game: Game, midlet: int = 1, of_replay: bool = False) -> States:
        """The save slots of a MIDlet, which need not be running."""
        return States(self._files, game, midlet, of_replay)

    def register(self, suite: Suite) -> Game:
        """Find a suite in the data folder's list of games, or add it. That decides its saves."""
        if not suite.keeps_saves:
            return Game(_NO_SAVES, suite.name)
        try:
            game, is_new = self.shelf.games.register(suite)
        except IndexUnavailable:  # The saves can still be read, and a write will say what is wrong.
            return self.shelf.games.find(suite)
        copy = game.copies[0]
        if is_new and self.shelf.folder and not (copy.has_own_name and copy.has_own_vendor):
            # 0.1.0 filed saves by name alone, so those under a common name may be another
            # game's. Back them up before this game can write to them.
            with suppress(BadInput):
                if (stores := self.shelf.read(game))["stores"]:
                    Backups(self.shelf.folder, game).add(stores, "upgrade")
        return game

    def start(
        self, target: Target, suite: Suite, game: Game, record: str | os.PathLike[str] | None
    ) -> None:
        """Begin a session that takes live input."""
        try:
            stores, problem = self.shelf.read(game), None
        except BadInput as error:  # The MIDlet hears of it when it opens a store.
            stores, problem = snapshots.dump({}), str(error)
        start = self._host.start_millis
        date = host_date() if start is None else (start + self.now, Zone())
        device, guess = self._choose(suite)
        header = self._header(device, suite, stores, date)
        session = Session(header, game, self.shelf, problem=problem, card=self.card)
        try:
            if record is not None:
                session.recorder.write_to(record)
        except BadInput:
            self._discard(session)
            raise
        self._launch(session, suite)
        self._swap(session, device, target, record)
        self.guess = guess

    def replay(self, target: Target, recording: Recording) -> None:
        """Begin a session that a recording drives, on copies of its record stores."""
        if self._given is not None and recording.header.device != self._given.id:
            raise BadInput(
                f"{recording.source} was made on the device {recording.header.device!r}, not"
                f" {self._given.id!r}: choose that one with --device"
            )
        device, suite = self._device_of(recording), _open_for(target, recording)
        game = self.shelf.games.find(suite)
        changed = _match_to(suite, recording)
        session = self._replaying(device, suite, game, recording, changed, began_as_replay=True)
        self._swap(session, device, target, None)

    def restore(
        self,
        state: Recording,
        progress: Progress | None,
        reason: Reason,
        other: tuple[Launched, Callable[[], None]] | None = None,
    ) -> Path | None:
        """Load a state in a new session and make that the current one, or raise BadInput.

        Returns the folder in which any replaced record stores were backed up, labelled with
        `reason`. For a state of another program, `other` is that program and a function that ends
        the current one.
        """
        target, states = other[0] if other else self.launched
        old, device, backup = self.session, self._device_of(state), None
        for shortcut in self._shortcuts(state, in_this_run=not other):
            with suppress(_ShortcutFailed):
                session = self._loaded(device, target, states, state, progress, shortcut)
                break
        else:
            session = self._loaded(device, target, states, state, progress, None)
            if reason != "rewind" and state.last:
                session.checkpoints.remember(state.data, session.recorder.snapshot(state.last))
        if old.replayer is not None and not old.played:
            reason = "repeat"
        try:
            if other:
                other[1]()
            if not session.began_as_replay:
                backup = session.storage.go_live(None if other else old.storage, reason)
            elif not other:
                session.storage.take_over_backup(old.storage)
        except BaseException:
            self._discard(session)
            raise
        record = None if other else self._record_to
        old.exit.withdraw_request()
        old.storage.detach()
        old.card.live, session.card.live = False, not session.began_as_replay
        session.played = False
        self._swap(session, device, target, record, same_clock=not other)
        if record is not None:
            session.recorder.write_to(record)
        return backup

    def check_loads(self, suite: Suite) -> None:
        """Raise BadInput unless a suite's MIDlet class loads. The current session is untouched.

        The trial has no real storage, sound or network.
        """
        device, _ = self._choose(suite)
        header = self._header(device, suite, snapshots.dump({}), (START_MILLIS, Zone()))
        session = self._on_trial = Session(header, Game(_NO_SAVES, ""), Shelf(), problem="a trial")
        try:
            with silenced():
                session.load_class(suite, _TRIAL_US)
        except SystemExit:
            raise BadInput(f"{suite.path.name} is not a MIDlet: it exits as it loads") from None
        finally:
            self._on_trial = None
            self._discard(session)
        if isinstance(error := session.phone.error, BadInput):
            raise error
        if error is not None:
            raise BadInput(f"{suite.path.name} does not load: {summary(error)}")

    def set_muted(self, muted: bool) -> None:
        self.muted = self.session.phone.service(Speaker).muted = muted

    def close(self) -> None:
        self.session.close()
        self.shelf.close()

    def _shortcuts(self, state: Recording, in_this_run: bool) -> list[Shortcut]:
        """The ways to start a state from a checkpoint, best first."""
        own = self.session.checkpoints.shortcut_to(state) if in_this_run else None
        cached = self._cache.get(state.data)
        if own and cached and own.recording == cached.recording:
            merged = sorted({*own.checkpoints, *cached.checkpoints})
            own, cached = Shortcut(state.data, merged), None
        found = sorted(filter(None, (own, cached)), key=_time, reverse=True)
        # The one before is tried too, as a single checkpoint may be at fault.
        earlier = [Shortcut(data, each[:-1]) for data, each in found[:1] if len(each) > 1]
        return found + earlier

    def _loaded(
        self,
        device: Device,
        target: Target,
        states: States,
        state: Recording,
        progress: Progress | None,
        shortcut: Shortcut | None,
    ) -> Session:
        """A new session that has reached a state: by a shortcut, or else by a whole replay."""
        suite = _open_for(target, state)
        if shortcut is not None:
            whole = replace(Recording.open(shortcut.recording, state.file), source=state.source)
            state = whole.after(shortcut.checkpoints[-1].length)
        changed = _match_to(suite, state)
        # A replay makes its files again on a copy of the card, which no checkpoint has.
        needs_card = states.of_replay and any(each.kind == CARD for each in state.entries)
        if shortcut is not None and (changed or needs_card):
            raise _ShortcutFailed
        session = self._on_trial = self._replaying(
            device, suite, states.game, state, changed, states.of_replay, shortcut
        )
        session.phone.service(Speaker).muted = True
        try:
            restore.load(session, state, changed, progress)
        except BaseException as error:
            self._discard(session)
            if shortcut is not None and isinstance(error, restore.Refused):
                raise _ShortcutFailed from error
            raise
        finally:
            self._on_trial = None
        return session

    def _choose(self, suite: Suite) -> tuple[Device, Guess | None]:
        """The device for a new run of a program, with the reasons if it is a guess."""
        if self._given is not None:
            return self._given, None
        guess = guess_device(suite.runs_like or suite)
        return (guess.device, guess) if guess else (self._first_device, None)

    def _device_of(self, recording: Recording) -> Device:
        """The device that a recording or a state was made on."""
        header = recording.header
        for known in filter(None, (self.device, self._given)):
            # A folder of the user's may have a built-in handset's name.
            same_kind = bool(known.fingerprint) == bool(header.device_fingerprint)
            if known.id == header.device and (same_kind or header.profile is None):
                return known
        return device_of(recording)

    def _header(
        self, device: Device, suite: Suite | None, stores: dict[str, Any], date: tuple[int, Zone]
    ) -> Header:
        """Everything besides its inputs that will decide a new run's frames."""
        return Header(
            device=device.id,
            program=suite.name if suite else "",
            midlet=suite.chosen if suite else 1,
            encoding=(suite and suite.encoding) or "",
            network=self._host.allow_network,
            start_millis=date[0],
            zone=date[1],
            timing=Timing(),
            fonts=SIZES,
            apis=device.profile.apis,
            rules=tuple(Rule),
            stores=stores,
            profile=device.profile,
            device_fingerprint=device.fingerprint,
            string_hash=STRING_HASH,
            pace=self._pace,
            strict=self._strict,
        )

    def _launch(self, session: Session, suite: Suite, shortcut: Shortcut | None = None) -> None:
        """Give a session the host's sound and network, and start its MIDlet or go on with it."""
        session.checkpoints.cache = self._cache
        session.checkpoints.are_taken = self.takes_checkpoints
        session.phone.install(Speaker, self._host.speaker(session.phone))
        session.exit.on_wait = lambda: self.on_exit_wait()
        if session.header.network:
            # Imported here, since its HTTP and TLS modules would slow every start.
            from emulator.replay.network import ResumingNetwork

            allowed = self._host.allow_network
            session.network = ResumingNetwork(
                session.phone, lambda: allowed and not session.follows_recording
            )
        if shortcut is None:
            session.launch(suite)
            return
        session.phone.service(Speaker).muted = True
        try:
            with silenced():
                session.resume(suite, shortcut)
        except Exception as error:
            raise _ShortcutFailed from error

    def _swap(
        self,
        session: Session,
        device: Device,
        target: Target,
        record: str | os.PathLike[str] | None,
        same_clock: bool = False,
    ) -> None:
        """Make a session that is known to work the current one, and close the old."""
        assert session.suite is not None
        old, self.session = self.session, session
        self.device, self.guess = device, None
        self.time_before += 0 if same_clock else old.now
        self.frames_before += old.lcd.frames
        old.close()
        activate(session.phone)
        self.set_muted(self.muted)
        states = self.states_of(session.storage.game, session.suite.chosen, session.began_as_replay)
        again = target if isinstance(target, type) else session.suite.opened_as
        self._launched, self._record_to = Launched(again, states), record
        self.count += 1
        session.on_frame, session.on_news = self._report_frame, self._report_news
        self._report_frame()

    def _report_news(self, text: str) -> None:
        self.news.append(text)
        print(f"midp: {text}", file=sys.stderr)

    def _report_frame(self) -> None:
        for listener in self.frame_listeners:
            listener()

    def _discard(self, session: Session) -> None:
        session.close()
        activate(self.session.phone)

    def _replaying(
        self,
        device: Device,
        suite: Suite,
        game: Game,
        recording: Recording,
        changed: list[Read],
        began_as_replay: bool,
        shortcut: Shortcut | None = None,
    ) -> Session:
        """A launched session that `recording` drives. `changed` is what differs in the program."""
        recorded = recording.header
        header = replace(recorded, string_hash=STRING_HASH)
        if header.profile is None:
            profile, fingerprint = device.profile, device.fingerprint
            header = replace(header, profile=profile, device_fingerprint=fingerprint)
        session = Session(header, game, self.shelf, recording, card=self.card)
        session.began_as_replay = began_as_replay
        since = f"has changed since {recording.source} was made of {printable(recorded.program)}"
        try:
            for read in changed[:1]:
                session.phone.warn_once(f"the program {since}: {restore.describe(read, suite)}")
            if recorded.device_fingerprint != device.fingerprint:
                kept = ", which runs as it was" * (recorded.profile is not None)
                session.phone.warn_once(f"the device {since}{kept}")
            self._launch(session, suite, shortcut)
        except BaseException:
            self._discard(session)
            raise
        return session


def _time(shortcut: Shortcut) -> tuple[int, int]:
    return shortcut.checkpoints[-1].time, len(shortcut.checkpoints)


def _open_for(target: Target, recording: Recording) -> Suite:
    """Open a program with the choice of MIDlet and encoding that a recording was made with."""
    return open_suite(target, recording.header.midlet, recording.header.encoding or None)


def _match_to(suite: Suite, recording: Recording) -> list[Read]:
    """What has changed in a suite since a recording was made of it.

    A suite with no descriptor is named after its file. It gets its recorded name back here, so that
    renaming the file is not a change.
    """
    if not suite.named:
        suite.attributes["MIDlet-Name"] = recording.header.program
    return restore.changes(suite, recording)
