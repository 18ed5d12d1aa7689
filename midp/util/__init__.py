"""`java.util`: collections, dates, timers and random numbers.

`Vector`, `Stack` and `Hashtable` hold objects, and give them out through an `Enumeration`. A `Date`
is an instant, which a `Calendar` turns into a day and a time of day in a `TimeZone`. A `Timer` runs
each `TimerTask` at its time on the phone's clock.
"""

from midp.base.errors import EmptyStackException, NoSuchElementException
from midp.util.calendar import Calendar
from midp.util.date import Date
from midp.util.enumeration import Enumeration
from midp.util.hashtable import Hashtable
from midp.util.random import Random
from midp.util.stack import Stack
from midp.util.time_zone import TimeZone
from midp.util.timer import Timer, TimerTask
from midp.util.vector import Vector

__all__ = [
    "Calendar",
    "Date",
    "EmptyStackException",
    "Enumeration",
    "Hashtable",
    "NoSuchElementException",
    "Random",
    "Stack",
    "TimeZone",
    "Timer",
    "TimerTask",
    "Vector",
]
