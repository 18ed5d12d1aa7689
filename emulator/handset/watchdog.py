"""Notices, on the host's clock, MIDlet code that never gives way. It never changes a result."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable

from emulator.host.debugger import is_debugged
from midp.base.terminal import printable
from midp.base.tracebacks import format_stack
from midp.runtime.scheduler import Scheduler

_PERIOD_SECONDS = 0.25
REPORT_SECONDS = 4.0

# One that no user sends. Windows never raises the second, and its SIGBREAK is Ctrl-Break.
_SIGNAL = signal.Signals(getattr(signal, "SIGURG", signal.SIGTERM))


class Watchdog:
    """`writes` counts the MIDlet's record writes: a long save is not reported as a fault."""

    def __init__(self, scheduler: Callable[[], Scheduler], writes: Callable[[], int]) -> None:
        self._writes = writes
        self._scheduler = scheduler
        self._driver = threading.get_ident()
        self._on_stall: Callable[[], None] | None = None
        self._former_handler: signal._HANDLER = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="midp watchdog", daemon=True)
        self._thread.start()

    @property
    def on_stall(self) -> Callable[[], None] | None:
        """Called a few times a second on the main thread, from inside the stuck code."""
        return self._on_stall

    @on_stall.setter
    def on_stall(self, call: Callable[[], None] | None) -> None:
        if call and not self._on_stall:
            self._former_handler = signal.signal(_SIGNAL, self._interrupted)
        had, self._on_stall = self._on_stall, call
        if had and not call:
            signal.signal(_SIGNAL, self._former_handler)

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self.on_stall = None

    def _interrupted(self, *_: object) -> None:
        if self._on_stall and self._scheduler().in_thread:
            self._on_stall()

    def _watch(self) -> None:
        last, stuck, writes = None, 0.0, 0
        while not self._closed.wait(_PERIOD_SECONDS):
            scheduler = self._scheduler()
            turn = (scheduler, scheduler.switches) if scheduler.in_thread else None
            held = turn and turn == last and not is_debugged(self._driver)
            stuck = stuck + _PERIOD_SECONDS if held else 0.0
            last = turn
            writes, earlier_writes = self._writes(), writes
            if stuck == REPORT_SECONDS and writes == earlier_writes:
                self._report(scheduler)
            if stuck >= 1 and self._on_stall:
                if hasattr(signal, "pthread_kill"):  # A real signal also breaks into time.sleep.
                    signal.pthread_kill(self._driver, _SIGNAL)
                else:
                    _thread.interrupt_main(_SIGNAL)

    def _report(self, scheduler: Scheduler) -> None:
        stack = format_stack(sys._current_frames().get(self._driver))
        print(
            f'midp: thread "{printable(scheduler.current.name)}" has held the phone for'
            f" {REPORT_SECONDS:.0f} seconds without giving way; call Thread.sleep or"
            f" Thread.yield_ in its loop\n{stack}",
            file=sys.stderr,
        )
