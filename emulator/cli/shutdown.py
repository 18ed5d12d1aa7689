"""Ends a run when the user asks: cleanly if the MIDlet cooperates, and by force if it does not."""

import os
import select
import signal
import socket
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType
from typing import Self

from emulator.cli.status import RAN, SIGNALLED
from emulator.handset.handset import Handset, sessions_of
from emulator.host.debugger import in_debugger, is_debugged
from emulator.host.std_streams import output_may_fail

PATIENCE_SECONDS = 5.0
"""How long the MIDlet may go without giving way or saving, before Ctrl-C is raised inside it."""
DEADLINE_SECONDS = 8.0
"""How long it may do so before the process is ended."""

_SAVING_SECONDS = 1.0
"""A MIDlet counts as saving for this long after a write, or after the request to end."""
_HOST_THREAD_SECONDS = 2.0
_TICK_SECONDS = 0.05
_WINDOW_CLOSED = 0  # No signal has this number.
_SIGNALS = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


class ShutdownGuard:
    """Handles Ctrl-C, SIGTERM and SIGHUP during a run, so that none cuts a save in two.

    The first signal is only noted, and the run ends at its next safe point. A background thread
    then watches the MIDlet. If that neither saves nor gives way for PATIENCE_SECONDS,
    KeyboardInterrupt is raised inside it, and after DEADLINE_SECONDS the process is ended.

    Use it in a `with` block. Set `handset`, and for a window `close_window`, once they exist.
    """

    def __init__(self) -> None:
        self.handset: Handset | None = None
        self.close_window: Callable[[], None] | None = None
        self.signal: int | None = None
        """The first signal that came, if any has."""
        self._saving_until = 0.0
        self._interrupting = self._finished = False
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        self._receiver, self._sender = socket.socketpair()
        self._sender.setblocking(False)
        thread = threading.Thread(target=self._watch, name="midp shutdown", daemon=True)
        thread.start()
        self._cleanup.callback(self._receiver.close)
        self._cleanup.callback(thread.join)
        self._cleanup.callback(self._sender.close)
        if _on_main_thread():
            for number in _SIGNALS:
                # Leave alone a signal that is ignored, as under nohup, or that a script handles.
                if signal.getsignal(number) in (signal.default_int_handler, signal.SIG_DFL):
                    self._cleanup.callback(
                        signal.signal, number, signal.signal(number, self._on_signal)
                    )
            # Python runs handlers only between bytecodes, but this tells the thread at once.
            self._cleanup.callback(
                signal.set_wakeup_fd, signal.set_wakeup_fd(self._sender.fileno())
            )
        return self

    def __exit__(self, *_: object) -> None:
        self._finished = True
        self._cleanup.close()

    @property
    def status(self) -> int:
        """The exit status of a run that was asked to end."""
        return self._status_for(self.signal or signal.SIGINT)

    def check(self) -> None:
        """Raise KeyboardInterrupt if a signal has come. Call it where the phone can safely stop."""
        if self.signal is not None:
            raise KeyboardInterrupt

    def window_closed(self) -> None:
        """Start the deadline as a signal would, since the user has closed the window."""
        self._sender.send(bytes([_WINDOW_CLOSED]))

    def _status_for(self, number: int) -> int:
        """The exit status after a signal. SIGTERM and SIGHUP are normal ways to close a window."""
        return RAN if self.close_window and number != signal.SIGINT else SIGNALLED + number

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        """Note the first signal. A later Ctrl-C interrupts the MIDlet, unless it is saving."""
        if self._finished:
            return
        first, ctrl_c = self.signal is None, number == signal.SIGINT
        if first and not (ctrl_c and in_debugger(traceback.walk_stack(frame))):
            self.signal, self._saving_until = number, time.monotonic() + _SAVING_SECONDS
            # The terminal or pipe may have gone, and a `print` that fails would end the save.
            self._cleanup.enter_context(output_may_fail())
            if self.handset is not None:
                sessions_of(self.handset).session.exit.requested = True
            if self.close_window is not None:
                self.close_window()
        elif self._interrupting or (ctrl_c and time.monotonic() > self._saving_until):
            self._interrupting = False
            raise KeyboardInterrupt

    def _watch(self) -> None:
        """The background thread. It sleeps until a signal's number comes through the socket."""
        while received := self._receiver.recv(1):
            if received[0] == _WINDOW_CLOSED or signal.getsignal(received[0]) == self._on_signal:
                self._enforce_deadline(received[0])

    def _enforce_deadline(self, number: int) -> None:
        """Wait for the run to end, and use force if the MIDlet stops making progress."""
        asked = last_progress = time.monotonic()
        seen, interrupted, told = self._progress(), False, False
        while not (self._finished or is_debugged(_main_thread_id())):
            now, before, seen = time.monotonic(), seen, self._progress()
            last_progress = last_progress if seen == before else now
            if seen[0] != before[0]:
                self._saving_until = now + _SAVING_SECONDS
                if number != _WINDOW_CLOSED and not told and now - asked > _SAVING_SECONDS:
                    told = True
                    _write_to_stderr("waiting for the MIDlet to finish saving")
            if now - last_progress > DEADLINE_SECONDS:
                way_back = (
                    f". {sessions_of(self.handset).session.exit.recovery_advice}"
                    if self.handset
                    else ""
                )
                why = f"the MIDlet would not stop, so the process is ended{way_back}"
                _force_exit(self._status_for(number), why)
            # After its close button, a window interrupts the MIDlet itself: see StallHandler.
            if (
                now - last_progress > PATIENCE_SECONDS
                and number != _WINDOW_CLOSED
                and not interrupted
            ):
                interrupted = self._interrupting = True
                _signal_main(number)
            if select.select([self._receiver], [], [], _TICK_SECONDS)[0]:
                self._receiver.recv(64)

    def _progress(self) -> tuple[int, int]:
        """Counts of the MIDlet's record writes, and of the turns that its threads have had."""
        if self.handset is None:
            return 0, 0
        session = sessions_of(self.handset).session
        return session.exit.writes, session.phone.scheduler.switches


def exit_process(status: int, earlier: list[threading.Thread]) -> None:
    """Exit with `status`, even if the MIDlet has left a thread of Python's own running.

    Python would wait for such a thread for ever. Those in `earlier` were there before the run, and
    are not the MIDlet's.
    """
    remaining = [each for each in threading.enumerate() if not (each.daemon or each in earlier)]
    end = time.monotonic() + _HOST_THREAD_SECONDS
    for thread in remaining if _on_main_thread() else ():
        with suppress(KeyboardInterrupt):
            thread.join(end - time.monotonic())
        if thread in threading.enumerate():
            why = f"the MIDlet left the host's thread {thread.name!r} running"
            _force_exit(status, f"{why}, so the process is ended")
    sys.exit(status)


def _on_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _main_thread_id() -> int:
    return threading.main_thread().ident or 0


def _signal_main(number: int) -> None:
    """Interrupt the main thread. Unlike `_thread.interrupt_main`, this ends a `time.sleep`."""
    if sys.platform == "win32":
        signal.raise_signal(number)
    else:
        signal.pthread_kill(_main_thread_id(), number)


def _write_to_stderr(text: str) -> None:
    """Print a message without `sys.stderr`, whose lock a stuck MIDlet may hold."""
    with suppress(OSError):
        os.write(2, f"midp: {text}\n".encode(errors="replace"))


def _force_exit(status: int, why: str) -> None:
    """End the process at once. Record stores, states and recordings are written to survive it."""
    try:
        _write_to_stderr(why)
        if sys.__stdout__ is not None:
            sys.__stdout__.flush()
    finally:
        os._exit(status)
