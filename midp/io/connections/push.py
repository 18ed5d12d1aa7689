"""`PushRegistry`, as on a phone that cannot launch a MIDlet by itself."""

from midp.base.errors import (
    ClassNotFoundException,
    ConnectionNotFoundException,
    IllegalArgumentException,
    quoted,
)
from midp.base.objects import Object
from midp.io.connections.url import scheme_of


class PushRegistry(Object):
    """Refuses every registration, and so never has one to report."""

    @staticmethod
    def registerConnection(connection: str, midlet: str, filter: str) -> None:
        scheme = scheme_of(connection)
        if not filter:
            raise IllegalArgumentException("a push filter cannot be empty: * allows any sender")
        _check_class(midlet)
        raise ConnectionNotFoundException(f"this phone has no push for {scheme}: connections")

    @staticmethod
    def registerAlarm(midlet: str, time: int) -> int:
        _check_class(midlet)
        raise ConnectionNotFoundException("this phone cannot launch a MIDlet at a set time")

    @staticmethod
    def unregisterConnection(connection: str | None) -> bool:
        return False

    @staticmethod
    def listConnections(available: bool) -> list[str]:
        return []

    @staticmethod
    def getMIDlet(connection: str | None) -> str | None:
        return None

    @staticmethod
    def getFilter(connection: str | None) -> str | None:
        return None


def _check_class(midlet: str | None) -> None:
    if not midlet:
        raise ClassNotFoundException(f"{quoted(midlet)} is not the name of a MIDlet")
