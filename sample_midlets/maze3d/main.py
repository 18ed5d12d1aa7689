"""The MIDlet: the life cycle, and nothing else."""

from midp.lcdui import Display
from midp.midlet import MIDlet

from .canvas import MazeCanvas


class Maze3D(MIDlet):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = MazeCanvas(self.exit)

    def startApp(self) -> None:
        Display.getDisplay(self).setCurrent(self.canvas)
        self.canvas.start()

    def pauseApp(self) -> None:
        self.canvas.pause()

    def destroyApp(self, unconditional: bool) -> None:
        self.canvas.running = False

    def exit(self) -> None:
        self.destroyApp(True)
        self.notifyDestroyed()
