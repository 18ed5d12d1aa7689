"""The interfaces of `javax.microedition.media`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

from midp.base.objects import interface


@interface
class Control:
    """One adjustable side of a Player."""


@interface
class Controllable:
    def getControl(self, controlType: str) -> Any:
        """The control with this class name, such as "VolumeControl", or None."""
        raise NotImplementedError

    def getControls(self) -> list[Control]:
        raise NotImplementedError


@interface
class PlayerListener:
    STARTED = "started"
    STOPPED = "stopped"
    END_OF_MEDIA = "endOfMedia"
    DURATION_UPDATED = "durationUpdated"
    DEVICE_UNAVAILABLE = "deviceUnavailable"
    DEVICE_AVAILABLE = "deviceAvailable"
    VOLUME_CHANGED = "volumeChanged"
    ERROR = "error"
    CLOSED = "closed"

    def playerUpdate(self, player: Player, event: str, eventData: Any) -> None:
        raise NotImplementedError


class _HasPlayerUpdate(Protocol):
    def playerUpdate(self, player: Player, event: str, eventData: Any, /) -> object: ...


Listens: TypeAlias = "_HasPlayerUpdate | Callable[[Player, str, Any], object]"


@interface
class Player(Controllable):
    """Plays one piece of sound; `Manager` makes them. Times are microseconds."""

    UNREALIZED = 100
    REALIZED = 200
    PREFETCHED = 300
    STARTED = 400
    CLOSED = 0
    TIME_UNKNOWN = -1

    def realize(self) -> None:
        raise NotImplementedError

    def prefetch(self) -> None:
        raise NotImplementedError

    def start(self) -> None:
        """Play on from the media time, or from the beginning once the end has been reached."""
        raise NotImplementedError

    def stop(self) -> None:
        """Pause, keeping the media time and the passes that are left."""
        raise NotImplementedError

    def deallocate(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def setMediaTime(self, now: float) -> int:
        raise NotImplementedError

    def getMediaTime(self) -> int:
        raise NotImplementedError

    def getState(self) -> int:
        raise NotImplementedError

    def getDuration(self) -> int:
        raise NotImplementedError

    def getContentType(self) -> str:
        raise NotImplementedError

    def setLoopCount(self, count: int) -> None:
        """How many times to play; -1 is for ever."""
        raise NotImplementedError

    def addPlayerListener(self, playerListener: Listens | None) -> None:
        raise NotImplementedError

    def removePlayerListener(self, playerListener: Listens | None) -> None:
        raise NotImplementedError
