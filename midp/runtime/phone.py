"""One running phone, as the API sees it."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, TypeVar, cast

from midp.base import objects
from midp.base.errors import IllegalStateException, not_null
from midp.base.terminal import printable_lines
from midp.runtime.caller import owners_of_caller
from midp.runtime.fonts import SIZES, Size, size_for
from midp.runtime.monitors import Monitors
from midp.runtime.profile import Profile
from midp.runtime.program import Program
from midp.runtime.rules import Rule
from midp.runtime.scheduler import Scheduler
from midp.runtime.timing import START_MILLIS, Timing
from midp.runtime.zone import Zone

T = TypeVar("T")

MAX_WARNINGS = 200


class Phone:
    """The clock, threads and services that one MIDlet runs on."""

    def __init__(
        self,
        profile: Profile,
        start_millis: int = START_MILLIS,
        zone: Zone | None = None,
        timing: Timing | None = None,
        fonts: tuple[Size, ...] = SIZES,
        rules: Iterable[str] = Rule,
    ) -> None:
        self.profile = profile
        self.start_millis = start_millis
        self.zone = zone or Zone()
        self.timing = timing or Timing()
        self.font_size = cache(partial(size_for, sizes=fonts))
        """Gives the baked fonts for a line height."""
        self.program = Program()
        self.java_words = False
        """Whether exceptions' messages are in Java's words, as for a JAR, or in Python's."""
        self.midlet: Any = None
        self.encoding = "latin-1"
        self.permissions: frozenset[str] = frozenset()
        self.scheduler = Scheduler(lambda error: self.uncaught(error), self.timing)
        self.monitors = Monitors(self.scheduler, lambda error: self.uncaught(error))
        self.uncaught: Callable[[Exception], None] = self.crash
        """What an exception that ends a thread or a callback does to the MIDlet."""
        self.error: Exception | None = None
        self.notices: list[str] = []
        """The first line of each warning given so far."""
        self.faults: list[str] = []
        """Lines that explain why the MIDlet is stuck, which a window keeps on show."""
        self.emulator_failed = False
        """Whether a JAR has met a bug of ours."""
        self._rules = frozenset(rules)
        self._services: dict[object, object] = {}
        self._serials = itertools.count(1)
        self._seeds = itertools.count(1)

    def follows(self, rule: Rule) -> bool:
        """False only while an older recording or state runs, which was made without the rule."""
        return rule in self._rules

    def service(self, kind: Callable[[Phone], T]) -> T:
        """This phone's one instance of `kind`, made on first use."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        return cast(T, self._services[kind])

    def install(self, kind: Callable[[Phone], T], service: T) -> None:
        """Put a real backend in the place of the in-memory one that `part` would make."""
        self._services[kind] = service

    def shut_down(self) -> None:
        """End every thread, and close each part that has a `close`."""
        self.scheduler.kill_all()
        for service in reversed(list(self._services.values())):
            if close := getattr(service, "close", None):
                close()

    def crash(self, error: Exception) -> None:
        self.error = self.error or error
        self.scheduler.stopped = True

    def warn_once(self, message: str) -> None:
        """Print a warning and add its first line to `notices`, unless that is there already."""
        message = printable_lines(message)
        headline = message.partition("\n")[0]
        if headline not in self.notices and len(self.notices) < MAX_WARNINGS:
            self.notices.append(headline)
            print(f"midp: {message}", file=sys.stderr)

    def report_fault(self, message: str) -> None:
        """Like `warn_once`, for a fault that the MIDlet is unlikely to get over."""
        earlier = len(self.notices)
        self.warn_once(message)
        for headline in self.notices[earlier:]:
            self.add_fault(headline)

    def add_fault(self, line: str) -> None:
        """Add to `faults` a reason that the terminal has been given in other words."""
        if line not in self.faults and len(self.faults) < MAX_WARNINGS:
            self.faults.append(line)

    def millis(self) -> int:
        """The date, as a MIDlet reads it."""
        self.scheduler.charge(self.timing.clock_read_us)
        return self.start_millis + self.scheduler.time() // 1000

    def collect_garbage(self) -> None:
        self.scheduler.charge(self.timing.gc_us)

    def next_seed(self) -> int:
        # A large odd step, since neighbouring seeds give Java's generator similar first values.
        return (self.start_millis + next(self._seeds)) * 0x9E3779B97F4A7C15 >> 16 & (2**48 - 1)

    def next_serial(self) -> int:
        return next(self._serials)

    def wait(self, target: object, millis: int, nanos: int) -> None:
        self.monitors.wait(target, millis, nanos)

    def notify(self, target: object, everyone: bool) -> None:
        self.monitors.notify(target, everyone)

    def find_class(self, name: str) -> type:
        return self.program.find_class(not_null(name, "the class name"))

    def instantiate(self, cls: type) -> Any:
        return self.program.instantiate(cls)

    def find_resource(self, name: str, owner: type | None) -> bytes | None:
        return self.program.find_resource(name, owner)


_NO_HANDSET = Phone(Profile())
_open: list[Phone] = [_NO_HANDSET]


def current() -> Phone:
    """The phone that an API call belongs to. With no handset open, a K700 that never runs.

    A test may call into a MIDlet directly, outside any of the phone's threads. The call then
    belongs to that MIDlet's phone, and otherwise to the open phone that was driven last.
    """
    last = _open[-1]
    if len(_open) <= 2 or last.scheduler.in_thread:
        return last
    return (owners_of_caller(_open) or _open)[-1]


def saving() -> Phone:
    """Like `current`, for record stores: right even once a launch has ended, and never a guess."""
    last = _open[-1]
    owners = [] if last.scheduler.in_thread else owners_of_caller(_open, search=len(_open) > 2)
    if len(owners) > 1:
        raise IllegalStateException(
            "this MIDlet class runs on several handsets, and the call does not show whose record"
            " stores it means: call a method of the MIDlet, or launch its file"
        )
    return owners[0] if owners else last


objects.current_phone = current


def running(what: str) -> Phone:
    """The current phone, for `what`, which cannot work without a handset."""
    if _open[-1] is _NO_HANDSET:
        raise IllegalStateException(
            f"{what} needs a handset: use `midp run`, or `with emulator.Handset() as phone:`"
        )
    return current()


def activate(phone: Phone) -> None:
    if _open[-1] is not phone:
        deactivate(phone)
        _open.append(phone)


def deactivate(phone: Phone) -> None:
    if phone in _open:
        _open.remove(phone)
