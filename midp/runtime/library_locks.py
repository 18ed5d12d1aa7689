"""The locks of library classes whose methods Java declares `synchronized`."""

from midp.base.objects import Object
from midp.runtime.phone import current


class SynchronizedObject(Object):
    """An object whose methods wait while another thread has synchronized on it.

    The methods need not take the lock themselves, because threads never switch inside library code.
    Each starts with `if self._midp_locked_once: wait_for_lock(self)`. Most of these objects are
    never locked, and that check costs less than a call.
    """

    _midp_locked_once = False


def wait_for_lock(target: SynchronizedObject) -> None:
    """Block until no other thread holds the lock of `target`."""
    phone = current()
    # A test that looks at the object is on no thread of the phone, and cannot wait.
    if phone.scheduler.in_thread and not phone.monitors.holds(target):
        phone.monitors.enter(target)
        phone.monitors.exit(target)
