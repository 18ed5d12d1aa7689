"""Reads the computer's date and time zone, for a phone in a window."""

import time
from collections.abc import Iterator

from midp.runtime.zone import Zone, gmt_id

# Times are in seconds.
_WEEK = 7 * 86_400
_YEAR = 53 * _WEEK
_EARLIEST = 86_400  # Windows refuses a time that is before 1970 in any zone.
_YEARS_AHEAD = 30


def host_date() -> tuple[int, Zone]:
    """The time in milliseconds since 1970, and the zone with its offsets until 30 years ahead."""
    now = time.time()
    seconds = int(now)
    offsets = {_offset(at) for at in range(seconds, seconds + _YEAR, _WEEK)}
    standard, daylight_saving = min(offsets), len(offsets) > 1
    fixed_name = gmt_id(standard) if standard else "GMT"
    name = "/".join(time.tzname) if daylight_saving else fixed_name
    end = seconds + _YEARS_AHEAD * _YEAR
    changes = ((-_YEAR, _offset(_EARLIEST)), *_offset_changes(end), (end, standard))
    return round(now * 1000), Zone(name, standard, daylight_saving, changes)


def _offset(at: int) -> int:
    """The seconds by which local time is ahead of UTC at an instant."""
    return time.localtime(at).tm_gmtoff


def _offset_changes(end: int) -> Iterator[tuple[int, int]]:
    """Yield the time and the new offset of each change of the zone's offset before `end`.

    The system only gives the offset at an instant, so each week that has a change is bisected.
    """
    offset = _offset(_EARLIEST)
    for week in range(_EARLIEST, end - _WEEK, _WEEK):
        if _offset(week + _WEEK) != offset:
            before, after = week, week + _WEEK
            while after - before > 1:
                middle = (before + after) // 2
                before, after = (middle, after) if _offset(middle) == offset else (before, middle)
            offset = _offset(week + _WEEK)
            yield after, offset
