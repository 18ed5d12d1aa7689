"""Ends a run when the user asks: between the MIDlet's turns if it can, and by force if not."""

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

from emulator.commands.status import INTERRUPTED, RAN
from emulator.debugger import in_debugger, is_debugged

PATIENCE_SECONDS = 2.0
"""How long the MIDlet has to give way, before Ctrl-C is raised inside it."""
DEADLINE_SECONDS = 5.0

_TICK_SECONDS = 0.05
_WINDOW_CLOSED = 0  # No signal has this number.


class Ending:
    """Within it, the first Ctrl-C is only noted, so that it cannot cut a game's save in two."""

    def __init__(self) -> None:
        self.on_interrupt: Callable[[], None] = lambda: None
        self._interrupted = self._over = False
        self._held = ExitStack()

    def __enter__(self) -> Self:
        self._inbox, self._outbox = socket.socketpair()
        self._outbox.setblocking(False)
        thread = threading.Thread(target=self._watch, name="midp ending", daemon=True)
        thread.start()
        self._held.callback(self._inbox.close)
        self._held.callback(thread.join)
        self._held.callback(self._outbox.close)
        if _on_main() and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            self._held.callback(signal.signal, signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGINT, self._handle)
            # The thread hears of Ctrl-C even during a call that puts off Python's handlers.
            self._held.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(self._outbox.fileno()))
        return self

    def __exit__(self, *_: object) -> None:
        self._over = True
        self._held.close()

    def check(self) -> None:
        """Call this where the phone may stop."""
        if self._interrupted:
            raise KeyboardInterrupt

    def window_closed(self) -> None:
        self._outbox.send(bytes([_WINDOW_CLOSED]))

    def _handle(self, _number: int, frame: FrameType | None) -> None:
        if self._over:
            return
        if self._interrupted or in_debugger(traceback.walk_stack(frame)):
            raise KeyboardInterrupt
        self._interrupted = True
        self.on_interrupt()

    def _watch(self) -> None:
        while news := self._inbox.recv(1):
            if news[0] == _WINDOW_CLOSED:
                self._count_down(RAN)
            elif news[0] == signal.SIGINT and signal.getsignal(signal.SIGINT) == self._handle:
                self._count_down(INTERRUPTED)

    def _count_down(self, status: int) -> None:
        start, broke_in = time.monotonic(), False
        while not (self._over or is_debugged(_main_id())):
            waited = time.monotonic() - start
            if waited > DEADLINE_SECONDS:
                _force(status, "the MIDlet would not stop")
            if waited > PATIENCE_SECONDS and status == INTERRUPTED and not broke_in:
                broke_in = self._interrupted = True
                _interrupt_main()
            if select.select([self._inbox], [], [], _TICK_SECONDS)[0]:
                self._inbox.recv(64)


def leave(status: int, earlier: list[threading.Thread]) -> None:
    """Exit. Python would wait for ever for a thread that the MIDlet started behind the phone."""
    left = [each for each in threading.enumerate() if not (each.daemon or each in earlier)]
    end = time.monotonic() + PATIENCE_SECONDS
    for thread in left if _on_main() else ():
        with suppress(KeyboardInterrupt):
            thread.join(end - time.monotonic())
        if thread in threading.enumerate():
            _force(status, f"the MIDlet left the host's thread {thread.name!r} running")
    sys.exit(status)


def _on_main() -> bool:
    return threading.current_thread() is threading.main_thread()


def _main_id() -> int:
    return threading.main_thread().ident or 0


def _interrupt_main() -> None:
    """By a real signal, as `_thread.interrupt_main` does not break into `time.sleep`."""
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(_main_id(), signal.SIGINT)


def _force(status: int, why: str) -> None:
    """Record stores, states and recordings are written so as to survive this."""
    try:
        os.write(2, f"midp: {why}, so the process is ended\n".encode(errors="replace"))
        if sys.__stdout__ is not None:
            sys.__stdout__.flush()
    finally:
        os._exit(status)
