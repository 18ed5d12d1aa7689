"""Room on Python's stack. The host's limit is raised only while something here needs it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

CALLS = 2_500
"""How deep a JAR may call. Much more could overflow the C stack, by way of the API."""

TRANSLATION = CALLS + 500
"""A method's first call may come when the stack is all but full."""

_wanted: list[int] = []


@contextmanager
def at_least(limit: int) -> Iterator[None]:
    """These may end in any order, as handsets may close in any order."""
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
