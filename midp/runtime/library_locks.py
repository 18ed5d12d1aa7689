"""The locks of library classes whose methods Java declares `synchronized`."""

from midp.base.objects import Object
from midp.runtime.phone import current


class SynchronizedObject(Object):
    """An object whose methods wait while another thread has synchronized on it.

    They need not hold the lock themselves, because threads do not switch inside library code.
    Each starts with `if self._midp_locked_once: wait_for_lock(self)`, since most of these objects
    are never locked, and a test costs less than a call.
    """

    _midp_locked_once = False


def wait_for_lock(target: SynchronizedObject) -> None:
    phone = current()
    # A test that looks at the object is on no thread of the phone, and cannot wait.
    if phone.scheduler.in_thread and not phone.monitors.holds(target):
        phone.monitors.enter(target)
        phone.monitors.exit(target)
