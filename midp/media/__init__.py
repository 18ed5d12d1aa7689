"""javax.microedition.media"""

from midp.media.errors import MediaException
from midp.media.interfaces import Control, Controllable, Player, PlayerListener
from midp.media.manager import Manager

__all__ = ["Control", "Controllable", "Manager", "MediaException", "Player", "PlayerListener"]
