"""What costs phone time, in microseconds.

Recordings name this model by `VERSION`. A change to a figure here, or to where threads switch,
is a new version, and the old one must stay replayable.
"""

VERSION = 1

SWITCH_US = 50
"""The least that one turn on the CPU costs, so that no ping-pong can stop the clock."""

SLICE_TICKS = 20_000
"""Loop iterations, of one microsecond each, after which a thread is pre-empted."""

CLOCK_READ_US = 100
CLOCK_DEBT_US = 1_000
"""A thread that has spent this long reading the clock gives way."""

POLL_US = 10
"""Calls that a loop may spin on, such as `repaint` and `getKeyStates`, add this to that debt."""

GC_US = 2_000

START_MILLIS = 1_086_091_200_000
"""Noon UTC on 1 June 2004: the date on a handset that is not told another."""
