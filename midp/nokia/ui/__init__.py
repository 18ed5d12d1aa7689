"""`com.nokia.mid.ui`: Nokia's full-screen canvas, extra drawing, lights and vibration."""

# Each public class has a module. `drawPixels` and `getPixels` are done by `pixel_transfer`, which
# finds pixels in an array with `pixel_layout` and converts them with `pixel_formats`.

from midp.nokia.ui.device_control import DeviceControl
from midp.nokia.ui.direct_graphics import DirectGraphics
from midp.nokia.ui.direct_utils import DirectUtils
from midp.nokia.ui.full_canvas import FullCanvas

__all__ = ["DeviceControl", "DirectGraphics", "DirectUtils", "FullCanvas"]
