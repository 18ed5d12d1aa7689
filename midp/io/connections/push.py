"""`PushRegistry`, as on a phone that cannot launch a MIDlet by itself."""

from midp.base.arguments import wrong_type
from midp.base.errors import (
    ClassNotFoundException,
    ConnectionNotFoundException,
    IllegalArgumentException,
    quoted,
)
from midp.base.objects import Object
from midp.io.connections.url import URL_FIX, scheme_of


class PushRegistry(Object):
    """Asks the phone to launch a MIDlet at a set time, or when a connection comes in.

    The emulated phones support neither, which MIDP allows. Every registration is refused, so there
    is never one to look up.
    """

    @staticmethod
    def registerConnection(connection: str, midlet: str, filter: str) -> None:
        """Ask for a MIDlet to be launched by incoming connections. This is always refused.

        `connection` is a URL to listen on, `midlet` the name of the class to launch, and `filter` a
        pattern for the senders' addresses, where `*` allows any.

        Raises:
            ConnectionNotFoundException: If the arguments are valid.
            IllegalArgumentException: If `connection` has no scheme, or `filter` is empty or `None`.
            ClassNotFoundException: If `midlet` is empty or `None`.
        """
        if connection is not None and not isinstance(connection, str):
            call = "PushRegistry.registerConnection(connection, midlet, filter)"
            raise wrong_type(call, "connection", connection, str, URL_FIX)
        scheme = scheme_of(connection)
        if not filter:
            raise IllegalArgumentException("a push filter cannot be empty: * allows any sender")
        _check_class(midlet)
        raise ConnectionNotFoundException(f"this phone has no push for {scheme}: connections")

    @staticmethod
    def registerAlarm(midlet: str, time: int) -> int:
        """Ask for a MIDlet to be launched at a set time. This is always refused.

        `midlet` is the name of its class, and `time` is in milliseconds since 1970.

        Raises:
            ConnectionNotFoundException: If the arguments are valid.
            ClassNotFoundException: If `midlet` is empty or `None`.
        """
        _check_class(midlet)
        raise ConnectionNotFoundException("this phone cannot launch a MIDlet at a set time")

    @staticmethod
    def unregisterConnection(connection: str | None) -> bool:
        """Cancel the registration of the URL `connection`. There is none, so this gives False."""
        return False

    @staticmethod
    def listConnections(available: bool) -> list[str]:
        """The registered URLs, or with `available` those that have data waiting: always none."""
        return []

    @staticmethod
    def getMIDlet(connection: str | None) -> str | None:
        """The name of the MIDlet that is registered for the URL `connection`: always `None`."""
        return None

    @staticmethod
    def getFilter(connection: str | None) -> str | None:
        """The pattern of senders that is registered for the URL `connection`: always `None`."""
        return None


def _check_class(midlet: str | None) -> None:
    if not midlet:
        raise ClassNotFoundException(f"{quoted(midlet)} is not the name of a MIDlet")
