"""`Handset`: the one way to drive a phone, for the window, the command line and tests alike."""

import heapq
import itertools
import math
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, get_args

from emulator.backends.card.card import MemoryCard
from emulator.backends.storage.shelf import check_data_folder
from emulator.devices import Device, is_auto, load_device
from emulator.errors import BadInput
from emulator.handset.messages import message_input
from emulator.handset.navigation import keys_to_select
from emulator.handset.restore import Progress
from emulator.handset.session import Session
from emulator.handset.sessions import HostAccess, SessionManager
from emulator.handset.usage import ResourceUsage, measure
from emulator.handset.watchdog import Watchdog
from emulator.host.output_files import RECORDING, check_output
from emulator.host.toml_schema import suggest
from emulator.inputs import DEFAULT_HOLD_MS, Input, key_name
from emulator.replay.recording import Recording
from emulator.suite.finder import Target, open_suite
from midp.lcdui._system.effects import Effects
from midp.lcdui._system.view import Touch
from midp.raster.bitmap import Bitmap
from midp.runtime.life_cycle import State
from midp.runtime.messages import ShortMessage
from midp.runtime.phone import Phone
from midp.runtime.scheduler import ENDLESS_WORK_US
from midp.runtime.sound import Speaker
from midp.runtime.timing import START_MILLIS, Pace

File = str | os.PathLike[str]

_SETTLE_MS = 100
"""The longest that a call waits for the MIDlet to finish reacting to it."""
_CATCH_UP_ROUNDS = 3
_EXIT_STEP_MS = 20
_LOAD_MS = 60_000
_NETWORK_STEP_MS = 5


class Handset:
    """A phone with no window, whose clock moves only when it is told to.

    All times are milliseconds of phone time. An uncaught exception in a Python MIDlet is raised
    from the call that was advancing the phone. Use the handset in a `with` block, or `close` it.

    Args:
        device: The name of a built-in handset, a size such as `"240x400"`, both as in
            `"v3:128x116"`, or a folder that holds a `device.toml`. With `"auto"`, each JAR gets
            the handset that it seems to be made for, and any other program the K700.
        data_dir: The folder for record stores, save states and the memory card. Without one, they
            stay in memory until the handset closes.
        allow_network: Whether the MIDlet may open connections.
        start_millis: The phone's date, in milliseconds since 1970. The default is fixed, in GMT.
            With None, each launch takes the computer's date and time zone.
        speaker: Makes the sound backend. The default is silent.
        pace: What a MIDlet's code costs: `"real"` for the time that it would take on the real
            phone, `"simple"` for a microsecond a loop turn, or `"instant"` for next to nothing.
        strict: Whether a MIDlet that outgrows the real phone's heap or image memory gets
            `OutOfMemoryError`.

    Raises:
        BadInput: If the device or the pace is unknown, the device is faulty, or `data_dir` is not a
            folder.

    Examples:
        >>> from emulator import Handset
        >>> with Handset("k700") as phone:
        ...     game = phone.launch("bricks")
        ...     phone.press("FIRE")
        ...     phone.advance(500)
        ...     print("Level 1: FIRE" in phone.text())
        True
    """

    def __init__(
        self,
        device: File | Device = "k700",
        data_dir: File | None = None,
        *,
        allow_network: bool = False,
        start_millis: int | None = START_MILLIS,
        speaker: Callable[[Phone], Speaker] = Speaker,
        pace: Pace = "simple",
        strict: bool = False,
    ) -> None:
        if pace not in get_args(Pace):
            raise BadInput(f"there is no pace {pace!r}; {suggest(str(pace), get_args(Pace))}")
        model = None
        if not is_auto(device):
            model = device if isinstance(device, Device) else load_device(device)
        folder = None if data_dir is None else Path(data_dir)
        if folder is not None:
            check_data_folder(folder)
        host = HostAccess(folder, allow_network, speaker, start_millis)
        self._sessions = SessionManager(model, host, pace, bool(strict))
        self._sessions.frame_listeners.append(self._call_on_frame)
        self.paced = False
        """Set by a caller that keeps to real time itself, as the window does.

        Otherwise `advance` slows to real time while the MIDlet waits for the network.
        """
        self.on_frame: Callable[[], object] | None = None
        """A function with no arguments, called as each frame reaches the LCD.

        It can read the phone, and any input that it gives arrives within a millisecond. It cannot
        let time pass. An exception in it is raised from the call that was advancing the phone.
        """
        self._in_on_frame = False
        self._on_frame_error: BaseException | None = None
        self._scheduled: list[tuple[int, int, Input | Callable[[], None]]] = []
        """A heap of what `schedule` was given, by time and then by the order of the calls."""
        self._order = itertools.count()
        self._closed = False
        self._watchdog = Watchdog(
            lambda: self._sessions.running.phone.scheduler, lambda: self._session.exit.writes
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """End the MIDlet as `exit` does, and release everything."""
        if not self._closed:
            self._refuse_in_on_frame()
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
        """Start a MIDlet in place of any that is running, and return it.

        The phone runs until the MIDlet is idle, for 100 ms at most, or some seconds for a slow
        start at the `real` pace. Files are imported afresh at each launch, so reach their objects
        through the MIDlet that this returns.

        Args:
            target: A sample's name, a `.py`, `.midp`, `.jad` or `.jar` file, a folder, or a
                subclass of `MIDlet`.
            midlet: Which of a suite's MIDlets to start: the n of its `MIDlet-n` attribute.
            encoding: The phone's default text encoding, if that is not ISO 8859-1.
            record: A file to record the run to, for `replay`.

        Raises:
            BadInput: If `target` is not a MIDlet, or `record` cannot be written.
        """
        suite = open_suite(target, midlet, encoding)
        if record is not None:
            check_output(Path(record), RECORDING)
        game = self._sessions.register(suite)
        self.exit()
        self._sessions.start(target, suite, game, record)
        return self._await_start()

    def pause(self) -> None:
        """Send the MIDlet to the background, as an incoming call does."""
        self.send(Input("pause"))
        self._settle()

    def resume(self) -> None:
        """Bring a paused MIDlet back, which calls its `startApp` again."""
        self.send(Input("resume"))
        self._settle()

    def exit(self) -> None:
        """Call the MIDlet's `destroyApp`, and wait for as long as it is saving.

        A MIDlet that is stuck or never finishes is stopped, and `notices` says so.
        """
        self._refuse_in_on_frame()
        if self._session.suite is not None:
            self._sessions.on_exit()
            with self._sessions.around_exit():
                self._await_exit()

    def _await_exit(self) -> None:
        session = self._session
        if session.ended:
            return
        start, paced = session.now, self.paced
        session.begin_exit()
        self.paced = False  # The save may be an upload, and nobody else keeps to real time here.
        try:
            while not session.ended and session.exit.is_within_limits():
                self.advance(1 if session.now - start < _SETTLE_MS else _EXIT_STEP_MS)
                session.exit.on_wait()
        finally:
            self.paced = paced
            session.end()

    @property
    def on_stall(self) -> Callable[[], None] | None:
        """A function to call a few times a second while MIDlet code never gives way.

        It runs on the main thread, from inside the stuck code, so a window can stay alive.
        """
        return self._watchdog.on_stall

    @on_stall.setter
    def on_stall(self, call: Callable[[], None] | None) -> None:
        self._watchdog.on_stall = call

    def abort(self) -> None:
        """Break out of MIDlet code that is stuck. Call it from `on_stall`.

        Raises:
            KeyboardInterrupt: Always. It unwinds the stuck code, and comes out of `advance`.
        """
        self._sessions.running.phone.scheduler.stopped = True
        raise KeyboardInterrupt

    def mute(self, muted: bool = True) -> None:
        """Silence the speaker, or with `muted=False` turn it on again. A MIDlet cannot tell."""
        self._sessions.set_muted(muted)

    def lift_limit(self, lifted: bool = True) -> None:
        """Let the MIDlet run on at the `instant` pace, or with `lifted=False` at its own again.

        This is an input, so a recording keeps it. It lasts until the next launch.
        """
        self.send(Input("lift", (bool(lifted),)))

    # Time and input

    def advance(self, millis: float) -> None:
        """Let `millis` of phone time pass, as fast as the computer can.

        Raises:
            BadInput: If `millis` is negative.
            RuntimeError: If the handset is closed.
        """
        if self._closed:
            raise RuntimeError("this Handset is closed")
        self._refuse_in_on_frame()
        if millis < 0:
            raise BadInput(f"the phone's clock cannot go back {-millis} ms")
        sessions, end = self._sessions, self.now + int(millis)
        while self.now < end:
            while self._scheduled and self._scheduled[0][0] <= self.now:
                due = heapq.heappop(self._scheduled)[2]
                self.send(due) if isinstance(due, Input) else due()
            stop = min(end, self._scheduled[0][0]) if self._scheduled else end
            if self.on_frame is not None:  # It may give an input, which must not wait long.
                stop = min(stop, self.now + 1)
            network = sessions.session.network
            if network is not None and not self.replaying:
                # Keep to real time while a reply is awaited, or every time-out would come first.
                stop = stop if self.paced else min(stop, self.now + _NETWORK_STEP_MS)
                for reply in network.poll(0 if self.paced else (stop - self.now) / 1000):
                    self.send(Input("reply", reply))
            sessions.session.run_until(stop - sessions.time_before)
            if self._on_frame_error is not None:
                error, self._on_frame_error = self._on_frame_error, None
                raise error

    def send(self, event: Input) -> None:
        """Give the phone the input `event` now. While a recording plays, it is ignored."""
        if self._in_on_frame:  # An input can be recorded only between two steps of the phone.
            self.schedule(self._sessions.now, event)
        elif not self._session.replaying:
            self._session.apply(event)

    def schedule(self, at: int, event: Input | Callable[[], None]) -> None:
        """Send the input `event`, or call it if it is a function, when `now` reaches `at`."""
        heapq.heappush(self._scheduled, (at, next(self._order), event))

    def key_down(self, key: str | int) -> None:
        """Push `key` down, such as `"FIRE"`, `"SOFT_LEFT"` or `"5"`. No time passes.

        Raises:
            BadInput: If the handset has no such key.
        """
        self.send(Input("key", (key_name(key, self.device.profile), True)))

    def key_up(self, key: str | int) -> None:
        """Release `key`. No time passes.

        Raises:
            BadInput: If the handset has no such key.
        """
        self.send(Input("key", (key_name(key, self.device.profile), False)))

    def press(self, key: str | int, hold: int = DEFAULT_HOLD_MS) -> None:
        """Hold `key` for `hold` ms and release it.

        Then wait until the MIDlet has seen that, and any frame that it asked for is on the LCD.

        Raises:
            BadInput: If the handset has no such key.
        """
        self.key_down(key)
        self.advance(hold)
        self.key_up(key)
        self._await_input_and_frame()

    def let_go(self) -> None:
        """Release every key and the stylus, such as those that a loaded state still holds."""
        for key in sorted(self.held):
            self.key_up(key)
        if self._session.stylus is not None:
            self.pointer("up", *self._session.stylus)

    def pointer(self, touch: Touch, x: float, y: float) -> None:
        """Move the stylus at the point `x`, `y` of the LCD. No time passes.

        `touch` is `"down"`, `"drag"` or `"up"`.

        Raises:
            BadInput: If the handset has no touch screen, or the stylus goes down off the LCD.
        """
        if not self.device.profile.screen.pointer:
            raise BadInput(f"the {self.device.profile.name} has no touch screen")
        if touch not in ("down", "drag", "up"):
            raise BadInput(f"a touch is 'down', 'drag' or 'up', not {touch!r}")
        if touch == "down" and (problem := self._off_lcd(x, y)):
            raise BadInput(problem)
        self.send(Input("pointer", (touch, int(x), int(y))))

    def tap(self, x: float, y: float, hold: int = DEFAULT_HOLD_MS) -> None:
        """Touch the point `x`, `y` of the LCD for `hold` ms, and then wait as `press` does.

        Raises:
            BadInput: If the handset has no touch screen, or the point is off the LCD.
        """
        self.pointer("down", x, y)
        self.advance(hold)
        self.pointer("up", x, y)
        self._await_input_and_frame()

    def type_text(self, text: str, *, wait: bool = True) -> None:
        """Type `text` into the text field that has the focus, as the PC's keyboard does.

        With `wait=False` no time passes, and nothing is checked.

        Raises:
            BadInput: If no text field has the focus.
        """
        if wait:
            self._await_input_and_frame()
            if not self.editing:
                raise BadInput(f"cannot type {text!r}: no text field has the focus")
        self.send(Input("text", (text,)))
        if wait:
            self._await_input_and_frame()

    def select(self, label: str) -> None:
        """Choose the command, list entry or item called `label`, by pressing the real keys.

        Raises:
            BadInput: If the screen has no such label. The message lists those that it has.
        """
        self._await_input_and_frame()
        for key in keys_to_select(self._session.displays, label):
            self.press(key)

    def deliver_message(
        self, payload: str | bytes, port: int | str | None = None, sender: str = "+15550100"
    ) -> None:
        """Give the MIDlet a short message of text or bytes, and wait until it has reacted.

        Args:
            payload: A string for a `TextMessage`, or bytes for a `BinaryMessage`.
            port: A number, or a URL such as `"cbs://:50"`. It may be left out if the MIDlet has
                only one port open.
            sender: A phone number, or a URL such as `"sms://+15550100:5000"`.

        Raises:
            BadInput: If the MIDlet does not have that port open.
        """
        self._refuse_in_on_frame()
        if not self.replaying:
            self.send(message_input(self._session.messages, payload, port, sender))
            self._settle()
            self._await_input_and_frame()

    # Reading the phone

    def text(self) -> list[str]:
        """The strings that can be read on the LCD, in reading order."""
        return self.lcd.visible_text()

    def pixel(self, x: float, y: float) -> int:
        """The colour at the point `x`, `y` of the LCD, as 0xRRGGBB.

        The LCD has 16 bits a pixel, so the low bits may differ from those that were drawn.

        Raises:
            IndexError: If the point is off the LCD.
        """
        if problem := self._off_lcd(x, y):
            raise IndexError(problem)
        return self.lcd.pixel(int(x), int(y))

    def frame_hash(self) -> str:
        """Eight hex digits that depend only on the LCD's pixels."""
        return self._session.frame_hash()

    def screenshot(self, path: File) -> None:
        """Save the LCD to `path`, as a PNG of its true size."""
        self.lcd.save_png(path)

    def vitals(self) -> ResourceUsage:
        """Counts of frames and drawing, each thread's state, and CPU, memory and storage in use."""
        return measure(self._session)

    @property
    def lcd(self) -> Bitmap:
        """The live picture, with its `width` and `height`."""
        return self._session.lcd.bitmap

    @property
    def now(self) -> int:
        """The phone time that has passed since the handset opened."""
        session = self._session
        if session.in_step:  # The session's own clock already stands at the end of the step.
            return self._sessions.time_before + session.phone.scheduler.time() // 1000
        return self._sessions.now

    @property
    def frames(self) -> int:
        """How many frames have reached the LCD since the handset opened."""
        return self._sessions.frames_before + self._session.lcd.frames

    @property
    def state(self) -> State:
        """The MIDlet's state: `"active"`, `"paused"` or `"destroyed"`."""
        return self._session.life.state

    @property
    def midlet(self) -> Any:
        """The MIDlet that was launched last, or None."""
        return self._session.phone.midlet

    @property
    def title(self) -> str:
        """The name of the MIDlet's suite, or an empty string before a launch."""
        return self._session.suite.name if self._session.suite else ""

    @property
    def device(self) -> Device:
        """The model of phone, with its `id` and `profile`.

        A loaded state has the device that it was saved on, and a replay its recorded profile.
        """
        device, profile = self._sessions.device, self._session.phone.profile
        return device if profile is device.profile else replace(device, profile=profile)

    @property
    def pace(self) -> Pace:
        """The pace that the MIDlet is running at. A replay or a loaded state has its own."""
        return self._session.phone.scheduler.pace

    @property
    def error(self) -> Exception | None:
        """The exception that ended the MIDlet, or None."""
        return self._session.phone.error

    @property
    def notices(self) -> list[str]:
        """The first line of each warning about this MIDlet."""
        return self._session.phone.notices

    @property
    def sent_messages(self) -> list[ShortMessage]:
        """The last 1,000 short messages that this MIDlet has sent, oldest first.

        Each is a named tuple of an `address`, such as `"sms://+15550100"`, and a `payload`, which
        is a string or bytes. None of them has left the computer.
        """
        return list(self._session.messages.sent)

    @property
    def card(self) -> MemoryCard:
        """The memory card, which a device with the `files` API can use.

        It has the methods `write(path, data)`, `read(path)`, `names(path)` and `delete(path)`, for
        paths such as `"Music/tune.mid"`. Its `folder` is None if it is in memory.
        """
        return self._sessions.card

    @property
    def held(self) -> set[str]:
        """The names of the keys that are down."""
        return set(self._session.input_router.keypad.held)

    @property
    def editing(self) -> bool:
        """Whether a text field has the focus."""
        return self._session.input_router.editing

    @property
    def vibrating(self) -> bool:
        """Whether the phone is vibrating."""
        return self.state != "destroyed" and self._session.phone.service(Effects).vibrating

    @property
    def backlight(self) -> int:
        """How bright the backlight is, from 0 to 100."""
        return 100 if self.state == "destroyed" else self._session.phone.service(Effects).backlight

    # Replay

    def replay(self, target: Target, recording: File | Recording) -> Any:
        """Launch `target` with the inputs of the file `recording`, and return the MIDlet.

        `advance` then plays them. The MIDlet has copies of the recorded record stores, so saved
        games stay as they are.

        Raises:
            BadInput: If the file is not a recording, or was made on another device.
        """
        if not isinstance(recording, Recording):
            recording = Recording.read(recording)
        self.exit()
        self._sessions.replay(target, recording)
        return self._await_start(min(_SETTLE_MS, recording.duration))

    @property
    def replaying(self) -> bool:
        """Whether a recording still has time to run."""
        return self._session.replaying

    @property
    def divergence(self) -> str | None:
        """A sentence that says when a replay's frames first differed, or None if none has."""
        replayer = self._session.replayer
        return replayer.divergence if replayer else None

    def save_state(self, slot: int = 1) -> None:
        """Keep the run so far in `slot`, from 1 to 9.

        Raises:
            BadInput: If no MIDlet is running, or the state cannot be written.
        """
        self._refuse_in_on_frame()
        states = self._sessions.launched.states
        if self.state == "destroyed":
            raise BadInput("there is nothing to save: the MIDlet has ended")
        session = self._session
        note = self._sessions.note()
        states.save(slot, session.state(), minor=slot in session.slots_saved, note=note)
        session.slots_saved.add(slot)

    def load_state(self, slot: int = 1, progress: Progress | None = None) -> Path | None:
        """Go back to the state in `slot` of the MIDlet that was launched.

        `midlet` is then a new object, and `device` the one that the state was saved on. `progress`
        is called with fractions up to 1, and may raise to give up. If this replaces record stores,
        they are backed up first, and the folder of that backup is returned.

        Raises:
            BadInput: If the slot is empty, or the state would not come back as it was saved.
                Nothing has then changed.
        """
        self._refuse_in_on_frame()
        return self._sessions.restore(self._sessions.launched.states.load(slot), progress, "load")

    def rewind(self, millis: float, progress: Progress | None = None) -> Path | None:
        """Go back by `millis`, but not to before the launch.

        `progress` and the result are as for `load_state`.

        Raises:
            BadInput: If `millis` is negative, or the run cannot be repeated exactly.
        """
        self._refuse_in_on_frame()
        if millis < 0:
            raise BadInput(f"cannot rewind by {millis} ms")
        now = self._session.now
        time = max(now - int(millis), min(now, 1))  # The MIDlet is made in the first millisecond.
        return self._sessions.restore(self._session.earlier(time), progress, "rewind")

    # Private

    @property
    def _session(self) -> Session:
        return self._sessions.session

    def _off_lcd(self, x: float, y: float) -> str | None:
        """An error message if the point is off the LCD."""
        lcd = self.lcd
        if 0 <= x < lcd.width and 0 <= y < lcd.height:
            return None
        return f"({x}, {y}) is off the {lcd.width}x{lcd.height} LCD"

    def _call_on_frame(self) -> None:
        if self.on_frame is None or self._on_frame_error is not None:
            return
        self._in_on_frame = True
        try:
            with self._session.hosts_random():
                self.on_frame()
        except BaseException as error:  # The MIDlet, which is drawing, must not catch it.
            self._on_frame_error = error
        finally:
            self._in_on_frame = False

    def _refuse_in_on_frame(self) -> None:
        if self._in_on_frame:
            raise RuntimeError(
                "on_frame can read the phone and use key_down, key_up, pointer and send;"
                " for anything else, give schedule a function"
            )

    def _await_start(self, limit: int = _SETTLE_MS) -> Any:
        """Run until a new MIDlet has been made and is idle, and return it."""
        session = self._session
        phone = session.phone
        self._run_while(
            lambda: phone.midlet is None and phone.scheduler.lenient_time() < _LOAD_MS * 1000
        )
        if phone.midlet is None and self.state != "destroyed":
            session.end()
            raise BadInput(f"{self.title} was still running its top-level code after a minute")
        self._settle(limit - session.now)
        return phone.midlet

    def _run_while(self, busy: Callable[[], bool], limit: float = math.inf) -> None:
        end = self.now + limit
        while self.now < end and self.state != "destroyed" and busy():
            self.advance(1)
        if self.state == "destroyed":
            self._session.end()

    def _settle(self, limit: int = _SETTLE_MS) -> None:
        """Run until the life-cycle calls have been made and every thread is waiting."""
        session = self._session

        def busy() -> bool:
            return bool(session.life.waiting) or not session.phone.scheduler.idle()

        self._run_while(busy, limit)
        # Slow work may lead to more: `startApp` starts a thread, which loads and then paints.
        for _ in range(_CATCH_UP_ROUNDS if self._catches_up else 0):
            self._catch_up()
            self._run_while(busy, _SETTLE_MS)

    def _await_input_and_frame(self) -> None:
        """Run until pending input is handled, and a frame that it asked for is on the LCD."""
        session = self._session
        self._catch_up()
        self._run_while(lambda: session.events.has_urgent, _SETTLE_MS)
        self._catch_up()
        frames = self.frames
        self._run_while(
            lambda: session.displays.frame_pending and self.frames == frames, _SETTLE_MS
        )
        self._catch_up()

    @property
    def _catches_up(self) -> bool:
        live = not (self.paced or self._session.replayer)
        return self.pace == "real" and live and self._sessions.waits_for_slow_work

    def _catch_up(self) -> None:
        """At the `real` pace, run until each thread that is in the middle of its work has paused.

        So a test sees the same screen as it does at the other paces.
        """
        if not self._catches_up:
            return
        scheduler = self._session.phone.scheduler
        pauses = {task: task.pauses for task in scheduler.tasks}
        self._run_while(
            lambda: any(
                task.cut_off and task.pauses == count and task.busy_us < ENDLESS_WORK_US
                for task, count in pauses.items()
            )
        )
        free_at = scheduler.cpu.free_at
        self._run_while(lambda: scheduler.time() < free_at)


def sessions_of(handset: Handset) -> SessionManager:
    """A handset's sessions, which the window and the command line need. It is not public API."""
    return handset._sessions
