"""`Handset`: the one way to drive a phone."""

import heapq
import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from emulator.backends.storage.shelf import check_data_folder
from emulator.devices import Device, load_device
from emulator.errors import BadInput
from emulator.handset.navigation import keys_to_select
from emulator.handset.readout import Readout
from emulator.handset.restore import Progress
from emulator.handset.sessions import HostAccess, SessionManager
from emulator.handset.watchdog import Watchdog
from emulator.host.output_files import RECORDING, check_output
from emulator.inputs import DEFAULT_HOLD_MS, Input, key_name
from emulator.replay.recording import Recording
from emulator.suite.finder import Target, open_suite
from midp.lcdui._system.view import Touch
from midp.runtime.phone import Phone
from midp.runtime.sound import Speaker
from midp.runtime.timing import START_MILLIS

File = str | os.PathLike[str]

_SETTLE_MS = 100
_EXIT_STEP_MS = 20
_LOAD_MS = 60_000
_NETWORK_STEP_MS = 5


class Handset(Readout):
    """A phone with no window. Its clock moves only when it is told to.

    Record stores and save states are kept in `data_dir`, or else in memory. An uncaught
    exception in a Python MIDlet is raised from the call that was advancing it. With
    `start_millis=None` each launch takes the computer's date and time zone.
    """

    def __init__(
        self,
        device: File | Device = "k700",
        data_dir: File | None = None,
        *,
        allow_network: bool = False,
        start_millis: int | None = START_MILLIS,
        speaker: Callable[[Phone], Speaker] = Speaker,
    ) -> None:
        device = device if isinstance(device, Device) else load_device(device)
        folder = None if data_dir is None else Path(data_dir)
        if folder is not None:
            check_data_folder(folder)
        self._sessions = SessionManager(
            device, HostAccess(folder, allow_network, speaker, start_millis)
        )
        self.paced = False
        """Set by a driver that keeps the wall's time itself, so that `advance` never waits."""
        self._agenda: list[tuple[int, int, Input | Callable[[], None]]] = []
        self._order = itertools.count()
        self._closed = False
        self._guest: Phone | None = None
        self._watchdog = Watchdog(
            lambda: self._busy_phone.scheduler, lambda: self._session.exit.writes
        )

    @property
    def _busy_phone(self) -> Phone:
        """The phone whose code may be running now."""
        return self._guest or (self._sessions.loading or self._session).phone

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """End the MIDlet, by way of `destroyApp`, and release everything."""
        if not self._closed:
            try:
                self.exit()
            finally:
                self._closed = True
                self._sessions.close()
                self._watchdog.close()

    # Life cycle

    def launch(
        self,
        target: Target,
        *,
        midlet: int = 1,
        encoding: str | None = None,
        record: File | None = None,
    ) -> Any:
        """Start a sample, a path or a MIDlet subclass, in place of any MIDlet that is running.

        Runs until the MIDlet is idle, for 100 ms at most, and returns it. `midlet` is the n of
        a suite's `MIDlet-n`, and `record` is a file to record to.
        """
        suite = open_suite(target, midlet, encoding)
        if record is not None:
            check_output(Path(record), RECORDING)
        game = self._sessions.enter(suite)
        self.exit()
        self._sessions.start(target, suite, game, record)
        return self._await_start()

    def pause(self) -> None:
        """Send the MIDlet to the background, as an incoming call does."""
        self.send(Input("pause"))
        self._settle()

    def resume(self) -> None:
        self.send(Input("resume"))
        self._settle()

    def exit(self) -> None:
        """Call `destroyApp`, and wait for as long as the MIDlet is saving.

        One that is stuck or endless is stopped, and `notices` says so.
        """
        session = self._session
        if session.suite is None:
            return
        self._sessions.on_exit()
        if session.ended:
            return
        start, paced = session.now, self.paced
        session.begin_exit()
        self.paced = False  # Nobody keeps the wall's time here, and a save may be an upload.
        try:
            while not session.ended and session.exit.may_go_on():
                self.advance(1 if session.now - start < _SETTLE_MS else _EXIT_STEP_MS)
                session.exit.on_wait()
        finally:
            self.paced = paced
            session.end()

    def abort(self) -> None:
        """From `on_stall`: break out of the code that is stuck."""
        self._busy_phone.scheduler.stopped = True
        raise KeyboardInterrupt

    @contextmanager
    def minding(self, guest: Phone) -> Iterator[None]:
        """`on_stall` and `abort` serve another phone, which runs in place of this one."""
        self._guest = guest
        try:
            yield
        finally:
            self._guest = None

    @property
    def on_stall(self) -> Callable[[], None] | None:
        """Called a few times a second while MIDlet code holds the host without giving way."""
        return self._watchdog.on_stall

    @on_stall.setter
    def on_stall(self, call: Callable[[], None] | None) -> None:
        self._watchdog.on_stall = call

    def mute(self, muted: bool = True) -> None:
        self._sessions.set_muted(muted)

    # Time and input

    def advance(self, millis: float) -> None:
        """Let this many milliseconds of phone time pass."""
        if self._closed:
            raise RuntimeError("this Handset is closed")
        if millis < 0:
            raise BadInput(f"the phone's clock cannot go back {-millis} ms")
        sessions, end = self._sessions, self.now + int(millis)
        while self.now < end:
            while self._agenda and self._agenda[0][0] <= self.now:
                due = heapq.heappop(self._agenda)[2]
                self.send(due) if isinstance(due, Input) else due()
            stop = min(end, self._agenda[0][0]) if self._agenda else end
            network = sessions.session.network
            if network is not None and not self.replaying:
                # While a reply is awaited, keep the wall's pace: time-outs would outrun it.
                stop = stop if self.paced else min(stop, self.now + _NETWORK_STEP_MS)
                for reply in network.poll(0 if self.paced else (stop - self.now) / 1000):
                    self.send(Input("reply", reply))
            sessions.session.run_until(stop - sessions.time_before)

    def send(self, event: Input) -> None:
        """Give the phone an input now. While a recording plays, it takes no other."""
        if not self._session.replaying:
            self._session.apply(event)

    def schedule(self, at: int, event: Input | Callable[[], None]) -> None:
        """Give the phone an input, or call a function, when the clock reaches `at`."""
        heapq.heappush(self._agenda, (at, next(self._order), event))

    def key_down(self, key: str | int) -> None:
        self.send(Input("key", (key_name(key, self.device.profile), True)))

    def key_up(self, key: str | int) -> None:
        self.send(Input("key", (key_name(key, self.device.profile), False)))

    def press(self, key: str | int, hold: int = DEFAULT_HOLD_MS) -> None:
        """Hold a key for `hold` ms, let go, and wait until the MIDlet has seen that."""
        self.key_down(key)
        self.advance(hold)
        self.key_up(key)
        self._deliver()

    def let_go(self) -> None:
        """Release every key and the stylus, such as those that a loaded state still holds."""
        for key in sorted(self.held):
            self.key_up(key)
        if self._session.stylus is not None:
            self.pointer("up", *self._session.stylus)

    def pointer(self, touch: Touch, x: float, y: float) -> None:
        """The stylus goes "down", does a "drag" or comes "up", at a point of the LCD."""
        if not self.device.profile.screen.pointer:
            raise BadInput(f"the {self.device.profile.name} has no touch screen")
        if touch not in ("down", "drag", "up"):
            raise BadInput(f"a touch is 'down', 'drag' or 'up', not {touch!r}")
        if touch == "down" and (problem := self._off_lcd(x, y)):
            raise BadInput(problem)
        self.send(Input("pointer", (touch, int(x), int(y))))

    def tap(self, x: float, y: float, hold: int = DEFAULT_HOLD_MS) -> None:
        """Touch a point of the LCD."""
        self.pointer("down", x, y)
        self.advance(hold)
        self.pointer("up", x, y)
        self._deliver()

    def type_text(self, text: str, *, wait: bool = True) -> None:
        """Type into the text field that has the focus, as the PC's keyboard does."""
        if wait:
            self._deliver()
            if not self.editing:
                raise BadInput(f"cannot type {text!r}: no text field has the focus")
        self.send(Input("text", (text,)))
        if wait:
            self._deliver()

    def select(self, label: str) -> None:
        """Choose a command or list entry by its label, through the real keys."""
        self._deliver()
        for key in keys_to_select(self._session.displays, label):
            self.press(key)

    # Replay

    def replay(self, target: Target, recording: File | Recording) -> Any:
        """Launch `target` with a recording's inputs, which `advance` then plays.

        The MIDlet has copies of the recorded stores, so saved games stay as they are.
        """
        if not isinstance(recording, Recording):
            recording = Recording.read(recording)
        self.exit()
        self._sessions.replay(target, recording)
        return self._await_start(min(_SETTLE_MS, recording.duration))

    def save_state(self, slot: int = 1) -> None:
        """Keep the run so far in a slot from 1 to 9."""
        states = self._sessions.launched.states
        if self.state == "destroyed":
            raise BadInput("there is nothing to save: the MIDlet has ended")
        session = self._session
        states.save(slot, session.state(), minor=slot in session.slots_saved)
        session.slots_saved.add(slot)

    def load_state(self, slot: int = 1, progress: Progress | None = None) -> Path | None:
        """Go back to a saved state of the MIDlet that was launched. `midlet` is then a new one.

        `progress` is called with fractions up to 1, and may raise to give up. Returns the data
        folder in which any record stores that this displaced were backed up. A state that would
        not come back as it was saved raises BadInput, and changes nothing.
        """
        return self._sessions.restore(self._sessions.launched.states.load(slot), progress, "load")

    def rewind(self, millis: float, progress: Progress | None = None) -> Path | None:
        """Go back this far, but not before the launch. Otherwise like `load_state`."""
        if millis < 0:
            raise BadInput(f"cannot rewind by {millis} ms")
        now = self._session.now
        time = max(now - int(millis), min(now, 1))  # The MIDlet is made in the first millisecond.
        return self._sessions.restore(self._session.earlier(time), progress, "rewind")

    # Waiting

    def _await_start(self, limit: int = _SETTLE_MS) -> Any:
        session = self._session
        self._run_while(lambda: session.phone.midlet is None, _LOAD_MS)
        if session.phone.midlet is None and self.state != "destroyed":
            session.end()
            raise BadInput(f"{self.title} was still running its top-level code after a minute")
        self._settle(limit - session.now)
        return session.phone.midlet

    def _run_while(self, busy: Callable[[], bool], limit: int) -> None:
        end = self.now + limit
        while self.now < end and self.state != "destroyed" and busy():
            self.advance(1)
        if self.state == "destroyed":
            self._session.end()

    def _settle(self, limit: int = _SETTLE_MS) -> None:
        session = self._session
        self._run_while(
            lambda: bool(session.life.waiting) or not session.phone.scheduler.idle(), limit
        )

    def _deliver(self) -> None:
        """Run until pending input is handled, and a frame that it asked for is on the LCD."""
        session = self._session
        self._run_while(lambda: session.events.has_urgent, _SETTLE_MS)
        frames = self.frames
        self._run_while(
            lambda: session.displays.frame_pending and self.frames == frames, _SETTLE_MS
        )


def sessions_of(phone: Handset) -> SessionManager:
    """A handset's sessions, for the window and the command line. This is not public API."""
    return phone._sessions
