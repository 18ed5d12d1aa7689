"""The MIDlet: the life cycle, and nothing else."""

from midp.lcdui import Display
from midp.midlet import MIDlet

from .canvas import BricksCanvas


class Bricks(MIDlet):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = BricksCanvas(Display.getDisplay(self), self.exit)

    def startApp(self) -> None:
        Display.getDisplay(self).setCurrent(self.canvas)

    def pauseApp(self) -> None:
        self.canvas.pause()

    def destroyApp(self, unconditional: bool) -> None:
        self.canvas.pause()

    def exit(self) -> None:
        self.destroyApp(True)
        self.notifyDestroyed()
