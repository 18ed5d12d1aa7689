"""One MIDlet's run on one phone, from its launch to its end."""

import random
import traceback
from bdb import BdbQuit

from emulator.debugger import in_debugger
from emulator.errors import BadInput
from emulator.inputs import Input
from emulator.replay.journal import Journal
from emulator.replay.playback import Playback
from emulator.replay.recording import FRAME, Entry
from emulator.suite.base import Suite
from midp.base.tracebacks import origin, summary
from midp.lcdui.system.controls import Controls
from midp.lcdui.system.events import EventQueue
from midp.lcdui.system.lcd import Lcd
from midp.lcdui.system.stage import Stage
from midp.runtime.life_cycle import LifeCycle
from midp.runtime.network import Network
from midp.runtime.phone import Phone, activate, deactivate
from midp.runtime.profile import Profile

CHECKPOINT_MS = 1000


class Session:
    """Its times are milliseconds since the launch."""

    def __init__(self, profile: Profile, start_millis: int) -> None:
        phone = self.phone = Phone(profile, start_millis)
        activate(phone)
        self.now = 0
        self.suite: Suite | None = None
        self.journal = Journal(None, "no MIDlet is running")
        self.playback: Playback | None = None
        self.stylus: tuple[int, int] | None = None
        """Where it is touching the LCD."""
        self.life = phone.part(LifeCycle)
        self.lcd = phone.part(Lcd)
        self.stage = phone.part(Stage)
        self.events = phone.part(EventQueue)
        self.controls = phone.part(Controls)
        self.life.on_foreground = self._on_foreground
        self.lcd.announce("")
        self._random_state = random.Random(start_millis).getstate()
        self._ended = False

    @property
    def replaying(self) -> bool:
        return self.playback is not None and self.now < self.playback.recording.duration

    def frame_hash(self) -> str:
        return f"{self.lcd.bitmap.crc32():08x}"

    def launch(self, suite: Suite, journal: Journal, playback: Playback | None = None) -> None:
        self.suite = self.phone.program = suite
        self.phone.encoding = suite.encoding or self.phone.encoding
        self.journal, self.playback = journal, playback
        self.life.launch(lambda: suite.load(self.phone))
        self._play()

    def apply(self, event: Input) -> None:
        if self._ended:
            return
        activate(self.phone)
        self._note(event.kind, event.values)
        match event.kind:
            case "key" if event.values == ("SOFT_LEFT", True) and not self.stage.foreground:
                self.life.resume()
            case "key":
                self.controls.key(*event.values)
            case "pointer":
                self.stylus = None if event.values[0] == "up" else event.values[1:]
                self.controls.touch(*event.values)
            case "text":
                self.controls.type(*event.values)
            case "pause":
                self.life.pause()
            case "resume":
                self.life.resume()
            case "reply":
                self.phone.part(Network).deliver(*event.values)

    def run_until(self, end: int) -> None:
        """Raises the MIDlet's uncaught exception, once."""
        while self.now < end and (self.replaying or not self._ended):
            stop = min(end, (self.now // CHECKPOINT_MS + 1) * CHECKPOINT_MS)
            if self.playback is not None and self.replaying:
                stop = min(stop, self.playback.next_time)
            self.now = stop
            if not self._ended:
                self._run(stop)
            if stop % CHECKPOINT_MS == 0 and not self._ended:
                self._note(FRAME, (self.frame_hash(),))
            self._play()
        self.now = end

    def begin_exit(self) -> None:
        """Call `destroyApp`. A recording ends here, with the game as the player left it."""
        self.playback = None if self.replaying else self.playback
        self.journal.finish(self.now, self.frame_hash())
        if not self._ended:
            self.life.destroy()

    def end(self) -> None:
        """Stop the MIDlet where it stands. Its last frame stays on the LCD."""
        if not self._ended:
            self._ended = True
            activate(self.phone)
            self.life.destroyed_itself()
            self.phone.shut_down()

    def close(self) -> None:
        self.end()
        self.journal.finish(self.now, self.frame_hash())
        deactivate(self.phone)
        if self.suite is not None:
            self.suite.close()

    def _note(self, kind: str, values: tuple[object, ...]) -> None:
        if problem := self.journal.note(Entry(self.now, kind, values)):
            self.phone.warn_once(f"the recording has stopped: {problem}")

    def _play(self) -> None:
        if self.playback is not None:
            for event in self.playback.due(self.now, self.frame_hash):
                self.apply(event)
            if self.playback.divergence:
                self.phone.warn_once(self.playback.divergence)

    def _run(self, end: int) -> None:
        activate(self.phone)
        hosts_state = random.getstate()
        random.setstate(self._random_state)
        try:
            self.phone.scheduler.run_until(end * 1000)
            if isinstance(self.phone.error, BdbQuit):
                raise self.phone.error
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
            self._random_state = random.getstate()
            random.setstate(hosts_state)
        if self.phone.scheduler.stopped or self.phone.error:
            self.end()
            if self.phone.error:
                self._show_crash(self.phone.error)
            self.journal.finish(self.now, self.frame_hash())
            if self.phone.error:
                raise self.phone.error

    def _on_foreground(self, foreground: bool) -> None:
        self.stage.set_foreground(foreground)
        if not foreground and self.suite is not None:
            self.lcd.announce("Paused", f"{self.suite.name} is in the background.", "Resume")

    def _show_crash(self, error: Exception) -> None:
        text = str(error) if isinstance(error, BadInput) else summary(error)
        if place := origin(error):
            text = f"{place}\n{text}"
        self.lcd.announce("Application error", text, alarm=True)
