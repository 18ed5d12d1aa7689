"""Supplies the `Graphics` that a MIDlet's `paint` is given."""

from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.runtime.phone import current
from midp.runtime.rules import Rule


class PaintGraphics:
    """Gives the same object for every paint, as a phone does.

    Games keep it, or a `DirectGraphics` made from it, and expect a later paint's clip to apply.
    """

    def __init__(self) -> None:
        self._graphics: Graphics | None = None

    def reset(self, target: Image) -> Graphics:
        """The `Graphics`, now drawing on `target`, with its default colour, font and clip."""
        if self._graphics is None or not current().follows(Rule.PAINTING):
            self._graphics = target.getGraphics()
        self._graphics._midp_start_paint(target._midp)
        return self._graphics
