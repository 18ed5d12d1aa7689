"""Detects MIDlet code that never gives up the CPU, by watching from a thread of the host.

The phone's threads all run on one host thread, so such code also freezes the window. The watchdog
uses real time, and therefore only reports: it never changes what the MIDlet does.
"""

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
"""How long one turn of a thread may last before the user is shown its stack."""

# The signal that interrupts stuck code must be one that no user sends. Windows has no SIGURG, but
# never raises SIGTERM itself. Its SIGBREAK will not do, since that is Ctrl-Break.
_SIGNAL = signal.Signals(getattr(signal, "SIGURG", signal.SIGTERM))


class Watchdog:
    """Watches the host thread that creates it, until `close` is called.

    `scheduler` gives the current run's scheduler. `writes` gives its count of record writes, so
    that a long save is not reported as a fault.
    """

    def __init__(self, scheduler: Callable[[], Scheduler], writes: Callable[[], int]) -> None:
        self._writes = writes
        self._scheduler = scheduler
        self._handset_thread = threading.get_ident()
        self._on_stall: Callable[[], None] | None = None
        self._previous_handler: signal._HANDLER = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="midp watchdog", daemon=True)
        self._thread.start()

    @property
    def on_stall(self) -> Callable[[], None] | None:
        """A callback for when one turn has lasted a second, which lets a window stay responsive.

        It is called a few times a second on the main thread, by a signal handler that interrupts
        the stuck code.
        """
        return self._on_stall

    @on_stall.setter
    def on_stall(self, call: Callable[[], None] | None) -> None:
        if call and not self._on_stall:
            self._previous_handler = signal.signal(_SIGNAL, self._on_signal)
        previous, self._on_stall = self._on_stall, call
        if previous and not call:
            signal.signal(_SIGNAL, self._previous_handler)

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        self.on_stall = None

    def _on_signal(self, *_: object) -> None:
        if self._on_stall and self._scheduler().in_thread:
            self._on_stall()

    def _watch(self) -> None:
        """The watchdog's thread, which times how long the scheduler goes without a switch."""
        last, stuck_seconds, progress = None, 0.0, (0, 0)
        while not self._closed.wait(_PERIOD_SECONDS):
            scheduler = self._scheduler()
            turn = (scheduler, scheduler.switches) if scheduler.in_thread else None
            same_turn = turn and turn == last and not is_debugged(self._handset_thread)
            stuck_seconds = stuck_seconds + _PERIOD_SECONDS if same_turn else 0.0
            last = turn
            progress, earlier = (self._writes(), scheduler.free_slices), progress
            if stuck_seconds == REPORT_SECONDS and progress == earlier:
                self._report(scheduler)
            if stuck_seconds >= 1 and self._on_stall:
                if hasattr(signal, "pthread_kill"):  # A real signal also breaks into time.sleep.
                    signal.pthread_kill(self._handset_thread, _SIGNAL)
                else:
                    _thread.interrupt_main(_SIGNAL)

    def _report(self, scheduler: Scheduler) -> None:
        stack = format_stack(sys._current_frames().get(self._handset_thread))
        print(
            f'midp: thread "{printable(scheduler.current.name)}" has held the phone for'
            f" {REPORT_SECONDS:.0f} seconds without giving way; call Thread.sleep or"
            f" Thread.yield_ in its loop\n{stack}",
            file=sys.stderr,
        )
