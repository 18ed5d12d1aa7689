"""Taking monitors, for translated code."""

from collections.abc import Callable
from typing import Any

from midp.runtime.library_locks import SynchronizedObject
from midp.runtime.phone import Phone
from midp.util import Hashtable, Vector


def helpers(phone: Phone) -> dict[str, Callable[..., Any]]:
    monitors = phone.monitors
    waiting = (SynchronizedObject,) if phone.timing.library_locks else (Vector, Hashtable)

    def enter(target: object, spare: int = 7) -> None:
        # Overflow before taking a lock, where the stack would have no room for the handler
        # that releases it.
        if spare:
            return enter(target, spare - 1)
        if isinstance(target, waiting):
            target._midp_locked_once = True
        monitors.enter(target)

    return {"enter": enter, "leave": monitors.exit}
