"""One running phone, as the API sees it."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, TypeVar, cast

from midp.base import objects
from midp.base.api_packages import packages_named
from midp.base.errors import IllegalStateException, not_null
from midp.base.terminal import printable_lines
from midp.runtime.caller import owners_of_caller
from midp.runtime.fonts import SIZES, Size, size_for
from midp.runtime.meters import CostMeter, TickMeter
from midp.runtime.monitors import Monitors
from midp.runtime.profile import Profile
from midp.runtime.program import NothingLaunched, Program
from midp.runtime.rules import ADDED_CLASSES, Rule
from midp.runtime.scheduler import Scheduler
from midp.runtime.timing import START_MILLIS, Pace, Timing
from midp.runtime.zone import Zone

T = TypeVar("T")

MAX_WARNINGS = 200


class Phone:
    """The clock, threads and services that one MIDlet runs on.

    A service is an object of which each phone has one, such as its LCD or its event queue. API code
    gets one by its class, as in `phone.service(Lcd)`. The constructor's arguments are what a
    recording keeps of the phone.
    """

    def __init__(
        self,
        profile: Profile,
        start_millis: int = START_MILLIS,
        zone: Zone | None = None,
        timing: Timing | None = None,
        fonts: tuple[Size, ...] = SIZES,
        rules: Iterable[str] = Rule,
        apis: tuple[str, ...] | None = None,
        pace: Pace = "simple",
        strict: bool = False,
    ) -> None:
        self.profile = profile
        self.apis = profile.apis if apis is None else apis
        """The names of its optional API packages. A replay has those that it was recorded with."""
        self.start_millis = start_millis
        self.zone = zone or Zone()
        self.timing = timing or Timing()
        self.font_size = cache(partial(size_for, sizes=fonts))
        """A function that gives the font files for a line height."""
        self.program: Program = NothingLaunched()
        self.java_words = False
        """Whether exceptions' messages are in Java's words, as for a JAR, or in Python's."""
        self.canvases_get_stylus = True
        self.midlet: Any = None
        self.encoding = "latin-1"
        self.permissions: frozenset[str] = frozenset()
        self.strict = strict
        """Whether a MIDlet that outgrows the heap or the image memory gets `OutOfMemoryError`."""
        self.has_real_heap = strict or pace == "real"
        """Whether `Runtime` reports what the MIDlet holds, rather than fixed figures."""
        slice_us = self.timing.slice_ticks
        self.costs = CostMeter(slice_us, profile.speed) if pace == "real" else None
        """What the API charges for its work, if the MIDlet was launched at the `real` pace."""
        self.scheduler = Scheduler(
            self.report_uncaught, self.timing, pace, self.costs or TickMeter(slice_us)
        )
        self.monitors = Monitors(self.scheduler, self.report_uncaught)
        self.uncaught: Callable[[Exception], None] = self.crash
        """Called with an exception that ends a thread or a callback. For a JAR, it only logs."""
        self.on_uncaught: Callable[[Exception], None] = lambda error: None
        """Told of every exception that the MIDlet does not catch, whatever then comes of it."""
        self.error: Exception | None = None
        self.notices: list[str] = []
        """The first line of each warning given so far."""
        self.faults: list[str] = []
        """Lines that explain why the MIDlet is stuck. The window shows them until it ends."""
        self.emulator_failed = False
        """Whether a JAR has met a bug of ours."""
        self._rules = frozenset(rules)
        self._services: dict[object, object] = {}
        self._serials = itertools.count(1)
        self._seeds = itertools.count(1)

    def follows(self, rule: Rule) -> bool:
        """Whether this phone follows a rule. Only a replay that predates the rule does not."""
        return rule in self._rules

    @property
    def missing_classes(self) -> list[str]:
        """The API's classes that this phone lacks, since it replays a run that predates them."""
        missing = (names for rule, names in ADDED_CLASSES.items() if not self.follows(rule))
        return [name for names in missing for name in names]

    def service(self, kind: Callable[[Phone], T]) -> T:
        """This phone's one instance of the service `kind`, which is made on first use."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        return cast(T, self._services[kind])

    def install(self, kind: Callable[[Phone], T], backend: T) -> None:
        """Use a real backend for a service, in place of the in-memory or silent default."""
        self._services[kind] = backend

    def shut_down(self) -> None:
        """End every thread, and close each service that has a `close` method."""
        self.scheduler.kill_all()
        for service in reversed(list(self._services.values())):
            if close := getattr(service, "close", None):
                close()

    def report_uncaught(self, error: Exception) -> None:
        """Deal with an exception that has ended a thread or a callback."""
        self.on_uncaught(error)
        self.uncaught(error)

    def crash(self, error: Exception) -> None:
        """Stop the phone because of an exception that the MIDlet did not catch."""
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
        """Like `warn_once`, but also add the warning to `faults`."""
        earlier = len(self.notices)
        self.warn_once(message)
        for headline in self.notices[earlier:]:
            self.add_fault(headline)

    def add_fault(self, line: str) -> None:
        """Add a line to `faults` without printing it, since it has been printed in other words."""
        if line not in self.faults and len(self.faults) < MAX_WARNINGS:
            self.faults.append(line)

    def system_property(self, key: str) -> str | None:
        """A property that the device sets, or else that one of its API packages does."""
        tables = [self.profile.properties, *(api.properties for api in packages_named(self.apis))]
        return next((table[key] for table in tables if key in table), None)

    def millis(self) -> int:
        """The date in milliseconds since 1970, for a MIDlet. Reading it costs phone time."""
        self.scheduler.charge(self.timing.clock_read_us)
        return self.date

    @property
    def date(self) -> int:
        """The date in milliseconds since 1970, at no cost in phone time.

        Unlike `millis`, it never switches threads, so a record store's transaction may read it.
        """
        return self.start_millis + self.scheduler.time() // 1000

    def collect_garbage(self) -> None:
        """Charge the phone time that `System.gc` takes."""
        if self.costs:
            self.costs.spend(self.timing.gc_us * 1000)
        else:
            self.scheduler.charge(self.timing.gc_us)

    def next_seed(self) -> int:
        """A seed for `Random()`. It differs at each call, and is the same in every replay."""
        # A large odd step, since neighbouring seeds give Java's generator similar first values.
        return (self.start_millis + next(self._seeds)) * 0x9E3779B97F4A7C15 >> 16 & (2**48 - 1)

    def next_serial(self) -> int:
        """A number for an object's `hashCode`, in place of an address, which would not replay."""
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
"""Every open phone, with the one that was driven last at the end."""


def current() -> Phone:
    """The phone that an API call belongs to. With no handset open, a K700 that never runs.

    A test may call into a MIDlet directly, outside any of the phone's threads. The call then
    belongs to that MIDlet's phone, and otherwise to the open phone that was driven last.
    """
    last = _open[-1]
    if len(_open) <= 2 or last.scheduler.in_thread:
        return last
    return (owners_of_caller(_open) or _open)[-1]


def phone_for_storage() -> Phone:
    """Like `current`, but for record stores, where the wrong phone would mean the wrong saves.

    It still finds a MIDlet's own phone after that MIDlet has ended, and it raises if the call could
    belong to several phones.
    """
    last = _open[-1]
    owners = [] if last.scheduler.in_thread else owners_of_caller(_open, search=len(_open) > 2)
    if len(owners) > 1:
        raise IllegalStateException(
            "this MIDlet class runs on several handsets, and the call does not show whose record"
            " stores it means: call a method of the MIDlet, or launch its file"
        )
    return owners[0] if owners else last


objects.current_phone = current  # `midp.base` is below this module, and cannot import it.


def require_phone(what: str) -> Phone:
    """Like `current`, but raise if no handset is open. `what` names the caller in the message."""
    if _open[-1] is _NO_HANDSET:
        raise IllegalStateException(
            f"{what} needs a handset: use `midp run`, or `with emulator.Handset() as phone:`"
        )
    return current()


def activate(phone: Phone) -> None:
    """Make a phone the current one. The emulator does this each time before it drives a phone."""
    if _open[-1] is not phone:
        deactivate(phone)
        _open.append(phone)


def deactivate(phone: Phone) -> None:
    """Forget a phone that has closed."""
    if phone in _open:
        _open.remove(phone)
