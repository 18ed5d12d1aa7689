"""Reports the exceptions that a JAR, or a port that follows Java's rules, does not catch."""

import sys
from collections import Counter
from collections.abc import Callable

from emulator.jvm.runtime.exceptions import EmulatorBug, missing_cause, thrown
from midp.base.errors import Throwable
from midp.base.terminal import printable
from midp.base.tracebacks import format_exception, summary
from midp.runtime.monitors import Deadlock
from midp.runtime.phone import MAX_WARNINGS, Phone


class UncaughtLog:
    """Prints each uncaught exception once, and lets the MIDlet go on, as a phone does.

    One in `paint` may come at every frame, so a repeat is mentioned only the 10th time, the 100th,
    and so on. `as_java` gives Java's exception for a Python error. If it has none, as for a
    `NameError`, the MIDlet ends.
    """

    def __init__(self, phone: Phone, as_java: Callable[[Exception], Exception] = thrown) -> None:
        self._phone, self._as_java = phone, as_java
        self._counts: Counter[str] = Counter()

    def __call__(self, error: Exception) -> None:
        if isinstance(error, Deadlock):
            self._phone.report_fault(f"deadlock: {error}")
            return
        if isinstance(error := self._as_java(error), EmulatorBug):
            return  # It has had a report of its own.
        if not isinstance(error, Throwable):
            self._phone.crash(error)
            return
        if missing := missing_cause(error):
            self._phone.add_fault(f"the MIDlet may be stuck: it needs {missing}")
        trace = format_exception(error)
        headline = summary(error).partition("\n")[0]
        key = headline.partition(":")[0] + trace.replace(headline, "", 1)
        if not trace.startswith(headline):  # Python's traceback has it last.
            trace = f"{headline}\n{trace}"
        if key not in self._counts and len(self._counts) >= MAX_WARNINGS:
            return
        self._counts[key] += 1
        count = self._counts[key]
        thread = printable(self._phone.scheduler.current.name)
        if count == 1:
            report = f'uncaught in thread "{thread}": {trace}'
            if report.partition("\n")[0] in self._phone.notices:
                print(f"midp: {report}", file=sys.stderr)
            self._phone.warn_once(report)
        elif str(count).rstrip("0") == "1":
            print(f"midp: {headline} has now happened {count} times", file=sys.stderr)
