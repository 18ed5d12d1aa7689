"""`com.nokia.mid.ui`."""

from midp.nokia.ui.device_control import DeviceControl
from midp.nokia.ui.direct_graphics import DirectGraphics
from midp.nokia.ui.direct_utils import DirectUtils
from midp.nokia.ui.full_canvas import FullCanvas

__all__ = ["DeviceControl", "DirectGraphics", "DirectUtils", "FullCanvas"]
