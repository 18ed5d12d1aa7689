"""The timing model: what costs phone time, and where threads switch.

A recording holds the whole table, and replays by its own copy. A new cost therefore needs a field
whose value for older recordings keeps the old behaviour.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

START_MILLIS = 1_086_091_200_000
"""Noon UTC on 1 June 2004: the date on a handset that is not told another."""

Micros = Annotated[int, range(1, 1_000_001)]

Pace = Literal["real", "simple", "instant"]
"""What a MIDlet's code costs: the real phone's time, a microsecond a loop turn, or nothing."""


@dataclass(frozen=True)
class Timing:
    """Costs are in microseconds of phone time."""

    switch_us: Micros = 50
    """The least that a thread's turn costs, so that two which wake each other move the clock."""
    slice_ticks: Micros = 20_000
    """The length of a time slice, after which a thread is pre-empted. A tick is a microsecond."""
    clock_read_us: Micros = 100
    """What `System.currentTimeMillis` costs."""
    clock_debt_us: Micros = 1_000
    """A thread is pre-empted once its calls in one turn have been charged this much."""
    poll_us: Micros = 10
    """What a call costs that a loop may spin on, such as `repaint` or `getKeyStates`."""
    gc_us: Micros = 2_000
    """What `System.gc` costs."""
    free_polls: Annotated[int, range(100_001)] = 1_000
    """Except at the `simple` pace, how many polls and clock reads in one turn cost nothing. A
    thread that makes more is taken to be waiting."""
    free_slices: Annotated[int, range(1, 10_001)] = 500
    """At the `instant` pace, how many slices in one turn cost nothing. A loop that is running after
    that is taken to be waiting."""
    wait_us: Micros = 1_000
    """At the `instant` pace, what each slice of a waiting loop costs."""
    library_locks: bool = True
    """Whether locking a `Vector`, `Hashtable` or `StringBuffer` always keeps other threads' calls
    out. If false, only a JAR's lock on one of the first two does."""
