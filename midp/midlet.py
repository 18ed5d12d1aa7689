"""javax.microedition.midlet"""

from typing import Any, Self

from midp.base.callbacks import misspelt
from midp.base.errors import ConnectionNotFoundException, SecurityException, not_null
from midp.base.objects import MaybeNone, Object
from midp.runtime.life_cycle import LifeCycle, MIDletStateChangeException
from midp.runtime.phone import Phone, current

__all__ = ["MIDlet", "MIDletStateChangeException"]

_CALLBACKS = ("startApp", "pauseApp", "destroyApp", "commandAction")


class MIDlet(Object):
    """An application. Subclasses define `startApp`, and may define the other two callbacks."""

    _midp_phone: Phone
    __life: LifeCycle

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        phone = current()
        life = phone.part(LifeCycle)
        if not life.creating:
            raise SecurityException(
                f"only a handset may create a MIDlet: use `midp run`, or"
                f" `with emulator.Handset() as phone: phone.launch({cls.__name__})`"
            )
        self = super().__new__(cls)
        life.creating, phone.midlet = False, self
        self._midp_phone, self.__life = phone, life
        for advice in misspelt(cls, _CALLBACKS):
            phone.warn_once(advice)
        return self

    def startApp(self) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define startApp(self)")

    def pauseApp(self) -> None: ...
    def destroyApp(self, unconditional: bool, /) -> None: ...

    def notifyDestroyed(self) -> None:
        self.__life.destroyed_itself()

    def notifyPaused(self) -> None:
        self.__life.paused_itself()

    def resumeRequest(self) -> None:
        self.__life.resume()

    def getAppProperty(self, key: str) -> str | MaybeNone:
        return self._midp_phone.program.attribute(not_null(key, "the property's name"))

    def platformRequest(self, URL: str) -> bool:
        """The phone has no browser or dialler, so this fails as it would on such a device."""
        if not_null(URL, "the URL"):
            raise ConnectionNotFoundException(f"this phone has no application for {URL}")
        return False

    def checkPermission(self, permission: str) -> int:
        return int(permission in self._midp_phone.permissions)
