"""`java.util`: collections, dates, timers and random numbers."""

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
