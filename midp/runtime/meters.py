"""Counts the work that a MIDlet's code does in one turn of a thread.

The emulator compiles each MIDlet, Python or Java, with statements that count down the phone's
meter. When a time slice has run out, the next loop turn calls `Scheduler.end_slice`.
"""

from collections.abc import Iterator
from functools import lru_cache
from types import CellType

from midp.runtime.profile import Speed

_NS_IN_MS = 1_000_000
_WORD_BYTES = 4

MATH_FUNCTIONS = frozenset(
    ("sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "exp", "log", "pow")
)
_NUMBER_BYTES = {
    "Short": 2,
    "UnsignedShort": 2,
    "Char": 2,
    "Int": 4,
    "Float": 4,
    "Long": 8,
    "Double": 8,
}
_CALLS_IN_A_STREAM_METHOD = {
    verb + kind: 1 + 2 * size for verb in ("read", "write") for kind, size in _NUMBER_BYTES.items()
}
"""A data stream moves a number byte by byte. Each is a call, and as much again for its work."""


def library_call_ns(speed: Speed, name: str) -> float:
    """What a call of the library's method of this name costs, whatever its arguments."""
    if name in MATH_FUNCTIONS:
        return speed.math_ns
    return speed.call_ns * _CALLS_IN_A_STREAM_METHOD.get(name, 1)


@lru_cache(maxsize=4)
def _tick_list(slice_ticks: int) -> list[bool]:
    """For each loop turn of a time slice, whether the slice has run out.

    Pre-empting can fail when the Python stack is nearly full. The extra `True` entries let the
    next loop turn try again, since an exhausted iterator cannot be reset.
    """
    return [False] * slice_ticks + [True] * slice_ticks


class TickMeter:
    """Counts a microsecond for each loop turn, and nothing else. Each does `next(ticks)`."""

    def __init__(self, slice_us: int) -> None:
        self.ticks: Iterator[bool] = iter(_tick_list(slice_us))
        self._count = 2 * slice_us
        self._rewind = self.ticks.__setstate__  # type: ignore[attr-defined]
        self._left = self.ticks.__length_hint__  # type: ignore[attr-defined]

    def reset(self) -> None:
        self._rewind(0)

    def used_us(self) -> int:
        return self._count - int(self._left())


class _PlainCounter:
    """Stands in for a cell, and is three times as fast to change through its attribute."""

    __slots__ = ("cell_contents",)
    cell_contents: float


class CostMeter:
    """Counts what each operation would take on the real phone, by the device's `speed`.

    `counter.cell_contents` is the nanoseconds that are left of the slice. The counter is a closure
    cell, so that a JAR's translated methods can share it as their variable `left`.
    """

    __slots__ = ("_slice_ns", "charges_storage", "counter", "speed")

    def __init__(self, slice_us: int, speed: Speed) -> None:
        self.speed = speed
        self.charges_storage = True
        self._slice_ns = slice_us * 1000.0
        self.counter: CellType | _PlainCounter = CellType(self._slice_ns)

    def use_plain_counter(self) -> None:
        """Change to the kind of counter that suits Python MIDlets, whose code has no such cell."""
        left, self.counter = self.counter.cell_contents, _PlainCounter()
        self.counter.cell_contents = left

    def reset(self) -> None:
        self.counter.cell_contents = self._slice_ns

    def used_us(self) -> int:
        return int(self._slice_ns - self.counter.cell_contents) // 1000

    def spend(self, nanoseconds: float) -> None:
        """Add to the running thread's work. It keeps the CPU until its next loop turn."""
        self.counter.cell_contents -= nanoseconds

    def spend_on_copy(self, size: int) -> None:
        """Add the copying of `size` bytes."""
        self.counter.cell_contents -= size * self.speed.copy_byte_ns

    def spend_on_array(self, size: int) -> None:
        """Add the clearing of a new array of `size` bytes, which goes a word at a time."""
        self.counter.cell_contents -= size // _WORD_BYTES * self.speed.copy_byte_ns

    def spend_on_storage(self, millis: float) -> None:
        if self.charges_storage:
            self.counter.cell_contents -= millis * _NS_IN_MS
