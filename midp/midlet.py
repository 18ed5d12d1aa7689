"""javax.microedition.midlet"""

from typing import Any, Self

from midp.base.callbacks import misspelt
from midp.base.errors import ConnectionNotFoundException, SecurityException, not_null
from midp.base.objects import MaybeNone, Object
from midp.base.terminal import printable
from midp.runtime.life_cycle import LifeCycle, MIDletStateChangeException
from midp.runtime.phone import Phone, current
from midp.runtime.rules import Rule

__all__ = ["MIDlet", "MIDletStateChangeException"]

_CALLBACKS = ("startApp", "pauseApp", "destroyApp", "commandAction")
_PLATFORM_SCHEMES = (
    "http:",
    "https:",
    "rtsp:",
    "tel:",
    "wtai:",
    "mailto:",
    "sms:",
    "smsto:",
    "mms:",
)
_MAX_URL = 500


class MIDlet(Object):
    """An application. Subclasses define `startApp`, and may define the other two callbacks."""

    _midp_phone: Phone
    __life: LifeCycle

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        phone = current()
        life = phone.service(LifeCycle)
        if not life.creating:
            advice = (
                ": use `midp run`, or"
                f" `with emulator.Handset() as phone: phone.launch({cls.__name__})`"
            )
            raise SecurityException(
                "only a handset may create a MIDlet" + ("" if phone.java_words else advice)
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
        """Ask for a web page, a call or a message. The user is shown the URL, and nothing opens.

        Returns False, as the MIDlet need not exit. Raises `ConnectionNotFoundException` for a kind
        of URL that a phone has no application for.
        """
        if not not_null(URL, "the URL"):
            return False
        phone, url = self._midp_phone, URL.strip()
        if not (url.lower().startswith(_PLATFORM_SCHEMES) and phone.follows(Rule.PLATFORM_REQUEST)):
            raise ConnectionNotFoundException(f"this phone has no application for {URL}")
        phone.warn_once(f"the MIDlet asked to open {printable(url[:_MAX_URL])} (not opened)")
        return False

    def checkPermission(self, permission: str) -> int:
        return int(permission in self._midp_phone.permissions)
