"""`java.lang.ref`: references that do not keep their object alive, as for a cache."""

import weakref
from collections import deque
from collections.abc import Callable
from typing import Any

from midp.base.generics import E, Generic
from midp.base.objects import MaybeNone, Object
from midp.runtime.phone import Phone, current

__all__ = ["Reference", "WeakReference"]


class RecentReferents(deque[object]):
    """Keeps the objects of a phone's newest weak references alive until `System.gc()`.

    Java programs count on such an object lasting until a collection, and Python would free it as
    soon as its last ordinary reference went.
    """

    def __init__(self, phone: Phone) -> None:
        super().__init__(maxlen=64)


class Reference(Object, Generic[E]):
    """The base of `WeakReference`: a reference to an object, which may become None."""

    _midp_referent: Callable[[], Any] | None = None

    def get(self) -> E | MaybeNone:
        """The object, or None once it has been collected or the reference cleared."""
        return None if self._midp_referent is None else self._midp_referent()

    def clear(self) -> None:
        """Let go of the object, so that `get` returns None."""
        self._midp_referent = None


class WeakReference(Reference[E]):
    """A reference to the object `referent` that does not stop it from being collected.

    The object lasts at least until `System.gc()`, or until 64 newer references are made. After that
    Python decides when it goes, so a replay must not depend on it. Strings, numbers and plain lists
    cannot be held weakly, and stay until `clear`.

    For a type checker, `WeakReference[Image]` says what `get` returns.
    """

    def __init__(self, referent: E | None) -> None:
        current().service(RecentReferents).append(referent)
        try:
            self._midp_referent = weakref.ref(referent)
        except TypeError:
            self._midp_referent = lambda: referent
