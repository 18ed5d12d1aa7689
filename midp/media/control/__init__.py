"""`javax.microedition.media.control`: the controls that `Player.getControl` returns."""

from midp.media.control.tone import ToneControl
from midp.media.control.volume import VolumeControl

__all__ = ["ToneControl", "VolumeControl"]
