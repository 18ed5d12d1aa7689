"""The MIDlet, which first makes sure that the phone has 3D."""

from midp.lang import System
from midp.lcdui import Command, Display, Displayable, Form
from midp.midlet import MIDlet


class Lighthouse(MIDlet):
    def __init__(self) -> None:
        super().__init__()
        self.screen: Displayable
        if System.getProperty("microedition.m3g.version") is None:
            form = self.screen = Form("Lighthouse")
            form.append("Sorry, this phone has no 3D graphics (JSR 184). Try the K700 or the K800.")
        else:
            # Imported only now, since importing midp.m3g fails on a phone that lacks it.
            from .canvas import IslandCanvas

            self.screen = IslandCanvas(self.notifyDestroyed)
        self.screen.addCommand(Command("Exit", Command.EXIT, 1))
        self.screen.setCommandListener(self)

    def startApp(self) -> None:
        Display.getDisplay(self).setCurrent(self.screen)

    def commandAction(self, command: Command, displayable: Displayable) -> None:
        self.notifyDestroyed()
