"""The MIDlet: the life cycle, and nothing else."""

from midp.lcdui import Command, Display, Displayable, Form
from midp.midlet import MIDlet

from .canvas import SnakeCanvas
from .scene import LEAST_COLUMNS, LEAST_ROWS


class Snake(MIDlet):
    def __init__(self) -> None:
        super().__init__()
        self.canvas = SnakeCanvas(self.exit)

    def startApp(self) -> None:
        if self.canvas.scene.columns < LEAST_COLUMNS or self.canvas.scene.rows < LEAST_ROWS:
            self.apologise()
            return
        Display.getDisplay(self).setCurrent(self.canvas)
        self.canvas.start()

    def apologise(self) -> None:
        form = Form("Snake")
        form.append("Sorry, this screen is too small.")
        form.addCommand(Command("Exit", Command.EXIT, 1))
        form.setCommandListener(self)
        Display.getDisplay(self).setCurrent(form)

    def commandAction(self, command: Command, displayable: Displayable) -> None:
        self.exit()

    def pauseApp(self) -> None:
        self.canvas.pause()

    def destroyApp(self, unconditional: bool) -> None:
        self.canvas.stop()

    def exit(self) -> None:
        self.destroyApp(True)
        self.notifyDestroyed()
