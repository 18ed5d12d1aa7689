"""`VolumeControl`."""

from midp.base.objects import interface
from midp.media.interfaces import Control


@interface
class VolumeControl(Control):
    """A Player's loudness, from 0 to 100."""

    def setMute(self, mute: bool) -> None:
        raise NotImplementedError

    def isMuted(self) -> bool:
        raise NotImplementedError

    def setLevel(self, level: float) -> int:
        raise NotImplementedError

    def getLevel(self) -> int:
        raise NotImplementedError
