"""`javax.microedition.midlet`: the class that every application extends."""

from typing import Any, Self

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments, wrong_type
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
"""The most characters of a URL that a warning shows."""


class MIDlet(Object):
    """An application, which the phone creates, starts, pauses and destroys.

    Subclass it and define `startApp`. Unlike in Java, `pauseApp` and `destroyApp` are optional. The
    constructor takes no arguments, and need not call `super().__init__()`. Run the class with
    `midp run` or `Handset.launch`: calling it yourself raises `SecurityException`.

    Examples:
        >>> from midp.lcdui import Display, Form
        >>> from midp.midlet import MIDlet
        >>> class Hello(MIDlet):
        ...     def startApp(self):
        ...         Display.getDisplay(self).setCurrent(Form("Hello"))
        >>> Hello()  # doctest: +ELLIPSIS
        Traceback (most recent call last):
        midp.base.errors.SecurityException: ...only a handset may create a MIDlet: use `midp run`...

        A running MIDlet can read its descriptor:

        >>> midlet.getAppProperty("Difficulty") or "normal"
        'normal'
    """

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
        """Called when the MIDlet starts, and again each time that it resumes after a pause.

        Define it to show a screen and start any threads. Raise `MIDletStateChangeException` from it
        to stay paused for now. Any other exception ends the MIDlet.
        """
        raise NotImplementedError(f"{type(self).__name__} must define startApp(self)")

    def pauseApp(self) -> None:
        """Called when the phone pauses the MIDlet, as for a call. Override it to halt a game."""

    def destroyApp(self, unconditional: bool, /) -> None:
        """Called when the phone ends the MIDlet. Override it to save the MIDlet's state.

        The phone always passes True for `unconditional`, so raising `MIDletStateChangeException`
        does not keep the MIDlet alive.
        """

    def notifyDestroyed(self) -> None:
        """End the MIDlet. This is how an application exits.

        `destroyApp` is not called, so save first. This method returns, and the calling thread runs
        on until it next waits or is pre-empted. Nothing runs after that.
        """
        self.__life.destroyed_itself()

    def notifyPaused(self) -> None:
        """Pause the MIDlet, without a call of `pauseApp`. Its threads and timers keep running."""
        self.__life.paused_itself()

    def resumeRequest(self) -> None:
        """Ask for a paused MIDlet to be made active, which the phone does by calling `startApp`."""
        self.__life.resume()

    def getAppProperty(self, key: str) -> str | MaybeNone:
        """The value of the attribute `key` in the suite's descriptor or manifest, or None.

        Raises:
            NullPointerException: If `key` is None.
        """
        try:
            return self._midp_phone.program.attribute(not_null(key, "the property's name"))
        except ARGUMENT_ERRORS:
            raise_for_arguments(MIDlet.getAppProperty, key)

    def platformRequest(self, URL: str) -> bool:
        """Ask the phone to open `URL`: a web page, a stream, a call or a message.

        The emulator opens nothing, and shows the URL in a warning. An empty string does nothing.
        The result is always False, which means that the MIDlet need not exit first.

        Raises:
            ConnectionNotFoundException: If a phone would have no application for the URL's scheme.
            NullPointerException: If `URL` is None.
        """
        if not not_null(URL, "the URL"):
            return False
        if not isinstance(URL, str):
            raise wrong_type("MIDlet.platformRequest(URL)", "URL", URL, str)
        phone, url = self._midp_phone, URL.strip()
        if not (url.lower().startswith(_PLATFORM_SCHEMES) and phone.follows(Rule.PLATFORM_REQUEST)):
            raise ConnectionNotFoundException(f"this phone has no application for {URL}")
        phone.warn_once(f"the MIDlet asked to open {printable(url[:_MAX_URL])} (not opened)")
        return False

    def checkPermission(self, permission: str) -> int:
        """1 if the MIDlet has `permission`, and 0 if not.

        A permission has a name such as `"javax.microedition.io.Connector.http"`. The MIDlet has
        those for the network when the network is allowed, and no others. Java's -1, for one that
        the user would be asked about, is never returned.
        """
        try:
            return int(permission in self._midp_phone.permissions)
        except ARGUMENT_ERRORS:
            raise_for_arguments(MIDlet.checkPermission, permission)
