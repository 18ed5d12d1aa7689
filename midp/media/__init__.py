"""`javax.microedition.media`: playing sounds and music."""

# `manager` has `formats` parse a file into a `Clip`, and wraps that in a `player.ClipPlayer`, which
# implements `interfaces.Player`. The player's `playhead` follows the phone clock and drives
# `midp.runtime.sound.Speaker`. Its events reach the MIDlet through `listener_thread`.

from midp.media.errors import MediaException
from midp.media.interfaces import Control, Controllable, Player, PlayerListener
from midp.media.manager import Manager

__all__ = ["Control", "Controllable", "Manager", "MediaException", "Player", "PlayerListener"]
