"""Raises Python's recursion limit while a JAR needs it, and then puts the host's own back.

A Java call is a Python call, so this limit is what gives a JAR `StackOverflowError`.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

CALLS = 2_500
"""How deep a JAR may call. Much more could overflow the C stack, in calls through the API."""

TRANSLATION = CALLS + 500
"""The limit while a method is translated, as its first call may come on a nearly full stack."""

_wanted: list[int] = []
"""The host's own limit, and then that of each `at_least` in force."""


@contextmanager
def at_least(limit: int) -> Iterator[None]:
    """Keep the recursion limit at `limit` or more. Uses may end in any order, as handsets do."""
    if not _wanted:
        _wanted.append(sys.getrecursionlimit())
    _wanted.append(limit)
    sys.setrecursionlimit(max(_wanted))
    try:
        yield
    finally:
        del _wanted[_wanted.index(limit, 1)]
        sys.setrecursionlimit(max(_wanted))
        if len(_wanted) == 1:
            _wanted.clear()
