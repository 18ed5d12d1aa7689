"""`ToneControl`."""

from midp.base.arrays import Bytes
from midp.base.objects import interface
from midp.media.interfaces import Control


@interface
class ToneControl(Control):
    """Gives the tone device its tune."""

    SILENCE = -1
    VERSION = -2
    TEMPO = -3
    RESOLUTION = -4
    BLOCK_START = -5
    BLOCK_END = -6
    PLAY_BLOCK = -7
    SET_VOLUME = -8
    REPEAT = -9
    C4 = 60

    def setSequence(self, sequence: Bytes) -> None:
        raise NotImplementedError
