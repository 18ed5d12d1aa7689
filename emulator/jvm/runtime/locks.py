"""Enters and leaves monitors for `synchronized` code."""

from collections.abc import Callable
from typing import Any

from midp.runtime.library_locks import SynchronizedObject
from midp.runtime.monitors import need_stack
from midp.runtime.phone import Phone
from midp.util import Hashtable, Vector


def helpers(phone: Phone) -> dict[str, Callable[..., Any]]:
    """The functions `enter` and `leave` for translated code on this phone."""
    monitors = phone.monitors
    # These classes' own methods wait for their lock, but only once a program has taken it.
    # Older recordings were made when StringBuffer's did not.
    waiting = (SynchronizedObject,) if phone.timing.library_locks else (Vector, Hashtable)

    def enter(target: object) -> None:
        need_stack()
        if isinstance(target, waiting):
            target._midp_locked_once = True
        monitors.enter(target)

    return {"enter": enter, "leave": monitors.exit}
