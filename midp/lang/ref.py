"""`java.lang.ref`."""

import weakref
from collections import deque
from collections.abc import Callable
from typing import Any

from midp.base.objects import Object
from midp.runtime.phone import Phone, current

__all__ = ["Reference", "WeakReference"]


class Uncollected(deque[object]):
    """Programs count on a referent lasting until a collection, and Python would free it at once."""

    def __init__(self, phone: Phone) -> None:
        super().__init__(maxlen=64)


class Reference(Object):
    _midp_referent: Callable[[], Any] | None = None

    def get(self) -> Any:
        return None if self._midp_referent is None else self._midp_referent()

    def clear(self) -> None:
        self._midp_referent = None


class WeakReference(Reference):
    """It holds until `System.gc()`, or until 64 newer ones are made.

    After that Python decides when it clears, so a replay must not depend on it.
    Strings, numbers and plain lists cannot be held weakly, and stay until `clear`.
    """

    def __init__(self, referent: object) -> None:
        current().service(Uncollected).append(referent)
        try:
            self._midp_referent = weakref.ref(referent)
        except TypeError:
            self._midp_referent = lambda: referent
