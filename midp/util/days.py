"""Converts between dates and day numbers, which count days since 1 January 1970.

Python's `datetime` will not do, because it lacks most of Java's range. As in Java, the Julian
calendar holds before 15 October 1582. Months count from 0, and year 0 is 1 BC.
"""

DAY_MS = 86_400_000
_FIRST_GREGORIAN_DAY = -141_427

# Years are counted from March here, which puts the leap day last.
_GREGORIAN_EPOCH = 719_468
_JULIAN_EPOCH = 719_470


def day_number(year: int, month: int, day: int) -> int:
    """The day number of a date. A month or day that is out of range carries over."""
    year, month = divmod(year * 12 + month - 2, 12)
    days = year * 365 + year // 4 + (153 * month + 2) // 5 + day - 1
    gregorian = days - year // 100 + year // 400 - _GREGORIAN_EPOCH
    return gregorian if gregorian >= _FIRST_GREGORIAN_DAY else days - _JULIAN_EPOCH


def civil_date(number: int) -> tuple[int, int, int]:
    """The year, month and day of a day number."""
    if number >= _FIRST_GREGORIAN_DAY:
        centuries, rest = divmod(4 * (number + _GREGORIAN_EPOCH) + 3, 146_097)
        days = rest // 4
    else:
        centuries, days = 0, number + _JULIAN_EPOCH
    years, rest = divmod(4 * days + 3, 1461)
    month, rest = divmod(5 * (rest // 4) + 2, 153)
    year, month = divmod((centuries * 100 + years) * 12 + month + 2, 12)
    return year, month, rest // 5 + 1


def weekday(number: int) -> int:
    """The day of the week of a day number, from 1 for Sunday to 7 for Saturday."""
    return (number + 4) % 7 + 1
