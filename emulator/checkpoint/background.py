"""Does a job in a copy of this process, so that play goes on meanwhile."""

import gc
import os
import signal
import tempfile
import warnings
from collections.abc import Callable
from contextlib import suppress

AVAILABLE = hasattr(os, "fork")
_MAX_SECONDS = 30


class BackgroundJob:
    """Starts `work` at once, on all objects as they are now. Raises OSError if it cannot."""

    def __init__(self, work: Callable[[], bytes]) -> None:
        self.result: bytes | None = None
        """What `work` returned, once `is_done`. None if it failed."""
        self.seconds = 0.0
        """The processor time that it took."""
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        # Ctrl+C reaches the copy too, which must not act on it by saving the game.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            # Python warns that other threads may hold locks. The copy takes none that they use.
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._process = os.fork()
            if not self._process:
                self._run(work)
        except OSError:
            self._file.close()
            raise
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def _run(self, work: Callable[[], bytes]) -> None:
        status = 1
        try:
            gc.disable()  # A finaliser could close a connection, or delete a temporary file.
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGALRM])
            signal.alarm(_MAX_SECONDS)
            self._file.write(work())
            self._file.flush()
            status = 0
        finally:
            os._exit(status)

    def is_done(self, wait: bool = False) -> bool:
        if self._file.closed:
            return True
        try:
            process, status, used = os.wait4(self._process, 0 if wait else os.WNOHANG)
            self.seconds = used.ru_utime
        except ChildProcessError:  # Other code has waited for it.
            process, status = self._process, 1
        if process:
            with self._file:
                self._file.seek(0)
                self.result = None if status else self._file.read()
        return bool(process)

    def cancel(self) -> None:
        if not self.is_done():
            with suppress(ProcessLookupError):
                os.kill(self._process, signal.SIGKILL)
            self.is_done(wait=True)
