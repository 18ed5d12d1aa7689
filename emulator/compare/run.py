"""Runs one program of a comparison, a step at a time, and notes what it does."""

import io
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast, get_args

from xxhash import xxh3_128_digest

from emulator.compare.events import Aspect, Happening, exception_name
from emulator.compare.output import PrintedLines
from emulator.compare.places import Calls, describe, program_calls
from emulator.compare.plan import Plan
from emulator.errors import BadInput
from emulator.handset.handset import File, Handset, sessions_of
from emulator.handset.messages import describe_sent
from emulator.handset.session import Session
from emulator.host.std_streams import silenced
from emulator.saves.run_storage import Change
from emulator.suite.finder import open_suite
from emulator.suite.jar import JarSuite
from midp.base.tracebacks import origin, summary
from midp.raster.bitmap import Bitmap
from midp.runtime.messages import Messages, ShortMessage

STEP_MS = 20
PATIENCE_SECONDS = 30.0
"""How much of the computer's time a program may take over one second of phone time."""
_MAX_EXCEPTIONS = 1_000
"""How many uncaught exceptions may wait to be compared."""


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class ProgramRun:
    """One program on a handset of its own, with no files, sound or network.

    It follows `plan`, and then is told to exit. If its suite has no name, it gets `name`.
    `on_launch` is called with each session before any of its code has run.
    """

    def __init__(
        self,
        target: File,
        name: str,
        plan: Plan,
        on_launch: Callable[[Session], None] = lambda session: None,
    ) -> None:
        self.target, self.name, self.plan = target, name, plan
        self.events: dict[Aspect, deque[Happening]] = {each: deque() for each in get_args(Aspect)}
        """What the program has done, for the caller to take."""
        self.initial = dict.fromkeys(self.events, Happening(0, None))
        """For each aspect, an event that stands for how things were at the first launch."""
        self.now = self.launches = 0
        self.never_started = False
        """Whether the MIDlet was still paused when it was told to exit."""
        self.hung = False
        self._hung_in = ""
        self._on_launch = on_launch
        self._inputs = iter(()) if plan.recording else plan.inputs()
        self._next_input = next(self._inputs, None)
        self._output = PrintedLines(self._note_line)
        self._last_frame = b""
        self._last_stores: dict[str, Any] = {}
        self._last_write: tuple[int, Calls] | None = None
        self._seconds_spent = self._deadline = 0.0
        self._handset = Handset(plan.device, pace="instant")
        sessions_of(self._handset).takes_checkpoints = False
        self._sessions = sessions_of(self._handset)

    @property
    def session(self) -> Session:
        return self._sessions.session

    @property
    def clock(self) -> int:
        """The time in milliseconds that the program has reached. `now` is the step's end."""
        return self._sessions.time_before + self.session.phone.scheduler.time() // 1000

    @property
    def finished(self) -> bool:
        """Whether the program has ended, and will not be started again."""
        again = self.plan.restarts and not self.hung and self.now < self.plan.length
        return self.launches > 0 and self.session.ended and not again

    def step(self) -> None:
        """Let a few milliseconds of phone time pass."""
        start, length = self.now, self.plan.length
        self.now = min(start + STEP_MS, length) if start < length else start + STEP_MS
        if start % 1000 < STEP_MS:
            self._seconds_spent = 0
        if self.hung:
            return
        with self._supervised():
            ended = self.session.ended and self.plan.restarts
            if not self.launches or (ended and start < length and start % 1000 == 0):
                self._launch()
            running = not self.session.ended
            self._advance(start)
        if self.hung:
            self._add("end", Happening(start, "hangs", "hangs", self._hung_in))
        elif running and self.session.ended:
            self._note_end()
        self._output.end_step()
        self._note_stores()

    def close(self) -> None:
        """Stop the program where it stands."""
        try:
            with self._supervised():
                self.session.end()
        finally:
            with silenced():
                self._handset.close()

    def _launch(self) -> None:
        recording = self.plan.recording
        encoding = recording.header.encoding if recording else None
        suite = open_suite(self.target, encoding=encoding or None)
        if not suite.named:  # Its file's name would differ from the other program's.
            suite.attributes["MIDlet-Name"] = self.name
        if recording:
            self._sessions.replay(suite, recording)
        else:
            self._sessions.start(suite, suite, self._sessions.register(suite), None)
        self.launches += 1
        session = self.session
        before_write = session.storage.on_write

        def on_write(change: Change) -> None:
            before_write(change)
            self._last_write = self.clock, program_calls(sys._getframe())

        session.storage.on_write = on_write
        session.on_frame = self._note_frame
        session.phone.on_uncaught = self._note_exception
        session.phone.service(Messages).on_send = self._note_message
        if self.launches == 1:
            self._last_stores = self._stores()
            self._last_frame = xxh3_128_digest(session.lcd.bitmap.raw_view())
            self.initial["stores"] = Happening(0, self._last_stores)
            self.initial["screen"] = self._frame()
        self._note_frame()  # A new launch clears the screen.
        self._on_launch(session)

    def _advance(self, start: int) -> None:
        session, handset = self.session, self._handset
        while self._next_input and self._next_input[0] < min(self.now, self.plan.length):
            handset.schedule(*self._next_input)
            self._next_input = next(self._inputs, None)
        if start == self.plan.length and not session.ended:
            self.never_started = handset.state == "paused"
            session.begin_exit()
        while handset.now < self.now:
            try:
                handset.advance(self.now - handset.now)
            except Exception as error:
                if error is not handset.error or isinstance(error, BadInput):
                    raise
        if session.exit.has_begun and not session.exit.is_within_limits():
            session.end()

    @contextmanager
    def _supervised(self) -> Iterator[None]:
        """Catch the program's output in the block, and stop the program if it takes too long."""
        began = time.monotonic()
        self._deadline = began + PATIENCE_SECONDS - self._seconds_spent
        # Stuck code is interrupted by a signal, and only the main thread can handle those.
        if threading.current_thread() is threading.main_thread():
            self._handset.on_stall = self._on_stall
        output, discard = cast(TextIO, self._output), cast(TextIO, _Discard())
        try:
            with silenced(), redirect_stdout(output), redirect_stderr(discard):
                yield
                if time.monotonic() > self._deadline and not self.session.ended:
                    self.hung = True
                    self.session.end()
        except KeyboardInterrupt:
            if not self.hung:
                raise
        finally:
            self._handset.on_stall = None
            self._seconds_spent += time.monotonic() - began

    def _on_stall(self) -> None:
        if time.monotonic() > self._deadline:
            if not self.hung:
                self.hung, self._hung_in = True, describe(program_calls(sys._getframe()))
            self._handset.abort()

    # What the program does

    def _stores(self) -> dict[str, Any]:
        """The program's record stores, without the date and count of their changes."""
        stores: dict[str, Any] = self.session.storage.snapshot()["stores"]
        for store in stores.values():
            del store["modified"], store["version"]
        return stores

    def _add(self, aspect: Aspect, event: Happening) -> None:
        self.events[aspect].append(event)

    def _frame(self) -> Happening:
        lcd, displays = self.session.lcd.bitmap, self.session.displays
        copy = Bitmap(lcd.surface.copy())
        copy.text_index = lcd.text_index.copy()
        view = displays.visible or displays.current
        corner = view.area()[:2] if view else (0, 0)
        return Happening(self.clock, self._last_frame, screen=copy, origin=corner)

    def _note_frame(self) -> None:
        session = self.session
        if session.phone.error:  # The phone's report of a crash quotes the program's own code.
            return
        # The phone's notice of a pause has the suite's name, in which two builds may differ.
        paused = not session.displays.foreground
        key = b"paused" if paused else xxh3_128_digest(session.lcd.bitmap.raw_view())
        if key != self._last_frame:
            self._last_frame = key
            self._add("screen", self._frame())

    def _note_line(self, key: bytes, text: str, place: str) -> None:
        # Stopping a thread runs its `finally` blocks in Python, but not in Java.
        if not (self.session.phone.scheduler.killing and self.session.phone.scheduler.in_thread):
            self._add("output", Happening(self.clock, key, text, place))

    def _note_message(self, message: ShortMessage) -> None:
        place = describe(program_calls(sys._getframe()))
        self._note_line(ascii(message).encode(), describe_sent(message), place)

    def _note_exception(self, error: Exception) -> None:
        if self.session.phone.error is None and len(self.events["exception"]) < _MAX_EXCEPTIONS:
            in_jar = isinstance(self.session.suite, JarSuite)
            name = exception_name(error, in_jar)
            told = summary(vars(error).get("java", error) if in_jar else error)
            self._add("exception", Happening(self.clock, name, told, origin(error) or ""))

    def _note_end(self) -> None:
        self._output.end_line()
        session = self.session
        if not session.exit.has_begun:
            how = "crashes" if session.phone.error else "exits"
            self._add("end", Happening(self.clock, how, how))
        elif not session.exit.is_within_limits():
            self._add("end", Happening(self.clock, "stuck", "never finishes its exit"))

    def _note_stores(self) -> None:
        """If the stores changed in this step, make that one event, however many writes it took."""
        if self._last_write is not None:
            (at, calls), self._last_write = self._last_write, None
            if (stores := self._stores()) != self._last_stores:
                self._last_stores = stores
                self._add("stores", Happening(at, stores, place=describe(calls)))
