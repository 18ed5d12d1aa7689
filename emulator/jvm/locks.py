"""Taking monitors, for translated code."""

from collections.abc import Callable
from typing import Any

from emulator.jvm.api import ApiMember
from midp.runtime.monitors import Monitors
from midp.util import Hashtable, Vector

_COLLECTIONS = ("java/util/Vector", "java/util/Stack", "java/util/Hashtable")
_NEVER_WAIT = ("<init>", "size", "isEmpty", "empty", "capacity")


def waits_for_lock(method: ApiMember) -> bool:
    """Whether Java has this method `synchronized`, and programs rely on that."""
    return method.owner in _COLLECTIONS and method.name not in _NEVER_WAIT


def once_unlocked(receiver: str) -> str:
    """Code that gives a collection when no other thread holds it. Most are never locked."""
    return f"(await_lock(t) if (t := {receiver})._midp_lockable else t)"


def helpers(monitors: Monitors) -> dict[str, Callable[..., Any]]:
    def enter(target: object, spare: int = 7) -> None:
        # Overflow before taking a lock, where the stack would have no room for the handler
        # that releases it.
        if spare:
            return enter(target, spare - 1)
        if isinstance(target, (Vector, Hashtable)):
            target._midp_lockable = True
        monitors.enter(target)

    def await_lock(target: object) -> object:
        enter(target)
        monitors.exit(target)
        return target

    return {"enter": enter, "leave": monitors.exit, "await_lock": await_lock}
