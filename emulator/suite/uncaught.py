"""Reports the exceptions that a JAR does not catch."""

import sys
import traceback
from collections import Counter

from emulator.jvm.throwing import thrown
from midp.base.errors import Throwable
from midp.base.tracebacks import format_exception, java_trace
from midp.runtime.monitors import Deadlock
from midp.runtime.phone import MAX_WARNINGS, Phone


class UncaughtLog:
    """A phone shrugs off an uncaught exception. One in `paint` may come at every frame."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._counts: Counter[str] = Counter()

    def __call__(self, error: Exception) -> None:
        if isinstance(error, Deadlock):
            self._phone.warn_once(f"deadlock: {error}")
            return
        # With no Java frame, a Python error is our fault and must not pass for the JAR's null.
        ours = not (isinstance(error, Throwable) or java_trace(error))
        trace = (
            "".join(traceback.format_exception(error)) if ours else format_exception(thrown(error))
        )
        headline, _, frames = trace.partition("\n")
        key = headline.partition(":")[0] + frames
        if key not in self._counts and len(self._counts) >= MAX_WARNINGS:
            return
        self._counts[key] += 1
        count = self._counts[key]
        thread = self._phone.scheduler.current.name
        if count == 1:
            report = f'uncaught in thread "{thread}": {trace}'
            if report.partition("\n")[0] in self._phone.notices:
                print(f"midp: {report}", file=sys.stderr)
            self._phone.warn_once(report)
        elif str(count).rstrip("0") == "1":
            print(f"midp: {headline} has now happened {count} times", file=sys.stderr)
