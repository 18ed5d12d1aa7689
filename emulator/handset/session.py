"""One MIDlet's run on one phone, from its launch to its end."""

import random
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, cast

from emulator.backends.card.card import MemoryCard
from emulator.backends.storage.game_index import Game
from emulator.backends.storage.identity import Names
from emulator.backends.storage.shelf import Shelf
from emulator.checkpoint.cache import Shortcut
from emulator.checkpoint.timeline import Timeline
from emulator.errors import BadInput
from emulator.handset.checkpoints import RunCheckpoints
from emulator.handset.exit_guard import ExitGuard
from emulator.handset.messages import deliver, describe_sent
from emulator.host.bundled import SAMPLES
from emulator.host.debugger import in_debugger
from emulator.host.digest import json_digest
from emulator.inputs import Input, Kind
from emulator.replay.frame_hashes import FrameHashes
from emulator.replay.header import Header
from emulator.replay.recorder import Recorder
from emulator.replay.recording import END, FRAME, READ, SHARED, Entry, Recording
from emulator.replay.replayer import Replayer
from emulator.replay.variables import hash_variables
from emulator.saves.backups import backup_name
from emulator.saves.run_card import RunCard
from emulator.saves.run_storage import Change, RunStorage
from emulator.suite.base import Read, Suite
from midp.base.tracebacks import origin, summary
from midp.lcdui._system.display_manager import DisplayManager
from midp.lcdui._system.events import EventQueue
from midp.lcdui._system.input_router import InputRouter
from midp.lcdui._system.lcd import Lcd
from midp.runtime.card import CardSlot
from midp.runtime.heap import Heap
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.messages import MAX_SENT, Messages, ShortMessage
from midp.runtime.network import Network
from midp.runtime.phone import Phone, activate, deactivate
from midp.runtime.rules import Rule
from midp.runtime.storage import Storage, StorageError

if TYPE_CHECKING:
    from emulator.replay.network import ResumingNetwork

HASH_MS = 1000
"""How often a recording notes the hashes of its frames, against which a replay is checked."""
_SLICE_MS = 50
"""How often a long step stops, to see whether a checkpoint is due."""
_BEFORE_THE_END_MS = 5_000
_SPIN_SECONDS = 3
_ONCE_WITHOUT_TAPS = [SAMPLES / name for name in ("bricks", "quest", "snake")]
_THE_CARD: Names = ("", "")
"""Stands in a `Change` for the suite, when the change is to a file of the memory card."""


class Session:
    """One MIDlet's run, from launch to exit. Every input passes through it and is recorded.

    Times are milliseconds since the launch. The phone runs in steps, and takes inputs only between
    them. If a `recording` is given, its inputs drive the run, on copies of its record stores.
    If `problem` is given, the run cannot be recorded, and that is the reason to tell the user.
    With no `card`, the phone has an empty memory card of its own.
    """

    CHECKPOINTED = (
        *("lcd", "displays", "events", "input_router", "messages", "stylus", "reads", "_hashes"),
        *("_last_press", "_ran_until", "_frames_seen", "_messages_shown"),
    )

    def __init__(
        self,
        header: Header,
        game: Game,
        shelf: Shelf,
        recording: Recording | None = None,
        problem: str | None = None,
        card: MemoryCard | None = None,
    ) -> None:
        assert header.profile is not None
        self.header = header
        self.phone = phone = Phone(
            header.profile,
            header.start_millis,
            header.zone,
            header.timing,
            header.fonts,
            header.rules,
            header.apis,
            header.pace,
            header.strict,
        )
        self.storage = RunStorage(phone, game, shelf, header.stores if recording else None)
        self.exit = ExitGuard(phone, self.storage, game.name)
        self.recorder = Recorder(header, phone.warn_once, problem)
        self.replayer = Replayer(recording) if recording else None
        self.began_as_replay = False
        """Whether this run began as a replay, and so may never write to the real saved games."""
        self.network: ResumingNetwork | None = None
        self.now = 0
        """Phone time in ms since the launch. During a step, it is already the step's end."""
        self.in_step = False
        self.on_frame: Callable[[], None] = lambda: None
        self.on_news: Callable[[str], None] = lambda text: None
        """Given each line for the user that is not a warning, such as a sent message."""
        self.ended = False
        self.played = False
        """Whether a key has been pressed since the launch, or since this run was loaded."""
        self.slots_saved: set[int] = set()
        self.suite: Suite | None = None
        self.stylus: tuple[int, int] | None = None
        """Where the stylus is touching the LCD, if it is."""
        activate(phone)
        phone.service(Heap)  # A strict one must hear of the API's allocations from the start.
        self.life = phone.service(LifeCycle)
        self.lcd = phone.service(Lcd)
        self.displays = phone.service(DisplayManager)
        self.events = phone.service(EventQueue)
        self.input_router = phone.service(InputRouter)
        self.messages = phone.service(Messages)
        self.messages.on_send = self._show_sent
        self.card = RunCard(phone, card or MemoryCard(), self, recording)
        self.card.on_change = self._before_card_change
        phone.install(CardSlot, cast(CardSlot, self.card))
        self.life.on_foreground = self._on_foreground
        self.lcd.announce("")
        self._hashes = FrameHashes(self.lcd, phone.scheduler)
        self.lcd.on_frame = self._note_frame
        self._other_random_state = random.Random(header.start_millis).getstate()
        """For Python's `random`: the MIDlet's state between steps, and the host's during one."""
        self._is_swapped = False
        self.reads: set[Read] = set()
        """The parts of the program that the run has used."""
        self._step_start = self._last_press = self._ran_until = 0
        self._left_at = self._frames_seen = self._messages_shown = 0
        self.checkpoints = RunCheckpoints(self)

    @property
    def replaying(self) -> bool:
        """Whether a recording still has time to run."""
        return self.replayer is not None and self.now < self.replayer.recording.duration

    @property
    def follows_recording(self) -> bool:
        """Like `replaying`, but still true during the step that reaches the recording's end."""
        return self.replayer is not None and self._step_start < self.replayer.recording.duration

    def record(self, kind: str, values: tuple[Any, ...]) -> None:
        """Record something that the run has read.

        It is dated from the start of the step, so that a replay has it before it is needed.
        """
        self.recorder.append(Entry(self._step_start, kind, values))

    def frame_hash(self) -> str:
        return self._hashes.current()[0]

    def launch(self, suite: Suite) -> None:
        """Install a suite on the phone. Its MIDlet is loaded and started by the first step."""
        self._install(suite)
        self.life.launch(lambda: suite.load(self.phone))
        self._apply_due_entries()

    def resume(self, suite: Suite, shortcut: Shortcut) -> None:
        """Install a suite, and go on from the last of some checkpoints. Any exception may come."""
        from emulator.handset import snapshot  # It is slow to import, and seldom needed.

        checkpoint = shortcut.checkpoints[-1]
        self._install(suite)
        snapshot.revive(self, checkpoint)
        self.recorder.start_from(shortcut.recording[: checkpoint.length])
        self.checkpoints.timeline = Timeline(shortcut.checkpoints)
        self.now = self._step_start = checkpoint.time
        self._apply_due_entries()

    def _install(self, suite: Suite) -> None:
        self.suite = self.phone.program = suite
        self.phone.encoding = suite.encoding or self.phone.encoding
        if not self.phone.follows(Rule.SAMPLE_TAPS) and suite.path.parent in _ONCE_WITHOUT_TAPS:
            self.phone.canvases_get_stylus = False
        suite.on_read = self._note_read
        self.storage.suite = suite.vendor, suite.name
        self.storage.on_other_suite = self._record_other_suite
        self.storage.on_write = self._before_write
        self.phone.install(Storage, cast(Storage, self.storage))

    def load_class(self, suite: Suite, limit_us: int) -> None:
        """Only load a suite's MIDlet class, as a trial. Any failure is left in `phone.error`."""
        self.suite = self.phone.program = suite
        self.phone.scheduler.spawn("main", lambda: suite.load(self.phone))
        self.phone.scheduler.run_until(limit_us)

    def apply(self, event: Input) -> None:
        """Record an input, and pass it to the part of the phone that handles it."""
        if self.ended:
            return
        activate(self.phone)
        self.recorder.append(Entry(self.now, event.kind, event.values))
        if event.values[1:] == (True,) or event.values[:1] == ("down",):  # A key or the stylus.
            self._last_press, self.played = self.now, True
        match event.kind:
            case "key" if event.values == ("SOFT_LEFT", True) and not self.displays.foreground:
                self.life.resume()  # That key is labelled Resume while the MIDlet is paused.
            case "key":
                self.input_router.key(*event.values)
            case "pointer":
                self.stylus = None if event.values[0] == "up" else event.values[1:]
                self.input_router.touch(*event.values)
            case "text":
                self.input_router.type(*event.values)
            case "pause":
                self.life.pause()
            case "resume":
                self.life.resume()
            case "lift":
                self.phone.scheduler.lift_limit(*event.values)
            case "reply":
                self.phone.service(Network).deliver(*event.values)
            case "message":
                deliver(self.messages, event.values)

    def run_until(self, end: int) -> None:
        """Run the phone up to a time. If the MIDlet crashes, raise its exception, once.

        A step ends early at each whole second, and at each input of a recording.
        """
        self.checkpoints.start_clock()
        while self.now < end and (self.replaying or not self.ended):
            stop = min(end, (self.now // HASH_MS + 1) * HASH_MS)
            if self.replayer is not None and self.replaying:
                stop = min(stop, self.replayer.next_time)
            self._step_start, self.now = self.now, stop
            if not self.ended:
                self._ran_until = self._step_start
                self._run(stop)
            self._step_start = stop
            if stop % HASH_MS == 0 and not self.ended:
                self.recorder.append(Entry(stop, FRAME, self._hashes.current()))
                self._report_spinning()
            self._apply_due_entries()
        self.now = end
        self.checkpoints.stop_clock()

    def random_state(self) -> Any:
        """The state of Python's `random`, as the MIDlet has it."""
        return random.getstate() if self._is_swapped else self._other_random_state

    def set_random_state(self, state: Any) -> None:
        self._other_random_state = state

    @contextmanager
    def hosts_random(self) -> Iterator[None]:
        """Let the user's code run inside a step without using up the MIDlet's random numbers."""
        if was_swapped := self._is_swapped:
            self._swap_random_state()
        try:
            yield
        finally:
            if was_swapped:
                self._swap_random_state()

    def stores_hash(self) -> str:
        return json_digest(self.storage.snapshot())

    def variable_hashes(self) -> dict[str, int]:
        assert self.suite is not None
        return hash_variables(self.suite, self.phone)

    def state(self) -> bytes:
        """A save state: the recording so far, with hashes of the record stores and variables."""
        state = self._state_now()
        self.checkpoints.remember(state, state)
        return state

    def _state_now(self) -> bytes:
        checks = {"stores": self.stores_hash(), "variables": self.variable_hashes()}
        return self.recorder.snapshot(self._end(checks))

    def earlier(self, time: int) -> Recording:
        """The recording of this run, cut off at a time that has passed."""
        end = Entry(time, END, ("", self._hashes.running_hash_at(time), {}))
        return Recording.open(self.recorder.cut(end), "this run")

    def way_back(self) -> bytes:
        """A save state that Undo can load to bring this run back.

        If the run has ended, the state is from just before the last key press, which probably ended
        it. With no recent press, it is from five seconds before the end.
        """
        state = self._before_the_end() if self.ended else Recording.open(self._state_now(), "")
        self.checkpoints.remember_for_undo(state)
        return state.data

    def _before_the_end(self) -> Recording:
        earliest = self._ran_until - _BEFORE_THE_END_MS
        time = self._last_press if self._last_press > max(earliest, 0) else earliest
        if self._ran_until < 1:
            raise BadInput("the MIDlet ended as it started")
        return self.earlier(max(time, 1))

    def begin_exit(self) -> None:
        """Call `destroyApp`. A recording ends here, with the game as the player left it."""
        self.replayer = None if self.replaying else self.replayer
        self._left_at = self.now
        self.recorder.finish(self._end())
        self.exit.begin()
        self.life.destroy()

    def end(self) -> None:
        """Stop the MIDlet where it stands. Its last frame stays on the LCD."""
        if not self.ended:
            self.ended = True
            activate(self.phone)
            self.exit.conclude()
            self.life.destroyed_itself()
            self.phone.shut_down()

    def close(self) -> None:
        """Stop the MIDlet, finish its recording and release its files."""
        self.end()
        self.recorder.finish(self._end())
        self.storage.close_backup()
        self.checkpoints.close()
        deactivate(self.phone)
        if self.suite is not None:
            self.suite.close()

    def _end(self, checks: dict[str, Any] | None = None) -> Entry:
        """The last line of a recording that ends now."""
        return Entry(self.now, END, (*self._hashes.current(), checks or {}))

    def _note_frame(self) -> None:
        self._hashes.add_frame()
        self.on_frame()

    def _note_read(self, read: Read) -> None:
        """Record that the run used a part of the program, so a replay can tell if that changed."""
        if read not in self.reads:
            self.reads.add(read)
            self.record(READ, read)

    def _record_other_suite(self, names: Names, view: dict[str, Any]) -> None:
        """Record another suite's shared stores, as the MIDlet found them."""
        self.record(SHARED, (*names, view))

    def _show_sent(self, message: ShortMessage) -> None:
        """Tell the user of a message, unless a runaway MIDlet is filling the terminal with them."""
        self._messages_shown += 1
        if self._messages_shown <= MAX_SENT:
            self.on_news(describe_sent(message))
        else:
            self.phone.warn_once(f"only the first {MAX_SENT:,} messages of a run are shown")

    def _before_card_change(self, path: str, offset: int | None) -> None:
        """Let an exit wait for a thread that is saving to the card, as for one that uses stores."""
        self.exit.before_write(Change(_THE_CARD, path, offset))

    def _before_write(self, change: Change) -> None:
        """Called before each record write. Play that goes on after a replay saves to a backup."""
        if self._played_past_replay() and not self.storage.saves_to_backup:
            try:
                folder = self.storage.save_to_backup()
            except BadInput as error:
                raise StorageError(str(error)) from None
            if folder is not None:
                self.phone.warn_once(
                    f"what the game saves after this replay goes to {backup_name(folder)} in"
                    " `midp saves`. Your own saved games stay as they are"
                )
        self.exit.before_write(change)

    def _played_past_replay(self) -> bool:
        if not self.began_as_replay or self.replayer is None or self.ended:
            return False
        played_until = self._left_at if self.exit.has_begun else self.now
        return played_until > self.replayer.recording.duration

    def _apply_due_entries(self) -> None:
        """Apply the recording's entries that are due now."""
        if self.replayer is None:
            return
        for _, kind, values in self.replayer.due(self.now, self._hashes.current):
            if kind == SHARED:
                self.storage.set_other_suite(values[:2], values[2])
            else:
                self.apply(Input(cast(Kind, kind), values))
        if self.replayer.divergence:
            self.phone.warn_once(self.replayer.divergence)

    def _swap_random_state(self) -> None:
        other, self._other_random_state = self._other_random_state, random.getstate()
        random.setstate(other)
        self._is_swapped = not self._is_swapped

    def _run(self, end: int) -> None:
        """Run one step."""
        activate(self.phone)
        scheduler = self.phone.scheduler
        # Most short steps run nothing, and the swap would be nearly all of their cost.
        is_idle = scheduler.next_due is None or scheduler.next_due >= end * 1000
        if not is_idle or self.life.state == "destroyed" or scheduler.stopped:
            self._swap_random_state()
        self.in_step = True
        try:
            self._run_slices(end)
            if isinstance(self.phone.error, BdbQuit):
                raise self.phone.error
            if self.phone.scheduler.stopped and self.exit.has_begun:
                self.exit.finish_saves()
            elif self.life.state == "destroyed" and self.phone.costs and not self.phone.error:
                self.exit.finish_work()
        except (SystemExit, BdbQuit) as error:
            # Quitting the debugger is no crash. From Python 3.14, pdb does it by `sys.exit`.
            if isinstance(error, BdbQuit) or in_debugger(traceback.walk_tb(error.__traceback__)):
                self.phone.error = None
                self.end()
                raise KeyboardInterrupt from None
            self.life.destroyed_itself()
        except BaseException:
            self.end()
            raise
        finally:
            self.in_step = False
            if self._is_swapped:
                self._swap_random_state()
        if self.phone.scheduler.stopped or self.phone.error:
            self.end()
            if self.phone.error:
                self._show_crash(self.phone.error)
            self.recorder.finish(self._end())
            if self.phone.error:
                raise self.phone.error

    def _run_slices(self, end: int) -> None:
        scheduler, time = self.phone.scheduler, self._step_start
        while True:
            idle = HASH_MS if (due := scheduler.next_due) is None else max(due // 1000 - time, 0)
            self.checkpoints.offer(time, idle)
            time = min(end, time + idle + _SLICE_MS)
            scheduler.run_until(time * 1000)
            if time == end or scheduler.stopped:
                return

    def _report_spinning(self) -> None:
        """Warn of a life-cycle call that loops without giving way, and shows nothing new."""
        drawn, self._frames_seen = self.lcd.frames > self._frames_seen, self.lcd.frames
        for task, call in self.life.calls.items():
            if task.busy_us >= _SPIN_SECONDS * 1_000_000 and not drawn:
                stack = self.phone.scheduler.stack(task).rstrip()
                self.phone.warn_once(
                    f"{call} has run for {_SPIN_SECONDS} seconds without giving way or drawing;"
                    f" a loop there should sleep or yield\n{stack}"
                )

    def _on_foreground(self, foreground: bool) -> None:
        self.displays.set_foreground(foreground)
        if not foreground and self.suite is not None:
            self.lcd.announce("Paused", f"{self.suite.name} is in the background.", "Resume")

    def _show_crash(self, error: Exception) -> None:
        text = str(error) if isinstance(error, BadInput) else summary(error)
        if place := origin(error):
            text = f"{place}\n{text}"
        self.lcd.announce("Application error", text, alarm=True)
