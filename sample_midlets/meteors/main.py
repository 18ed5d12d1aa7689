"""The MIDlet: it hands its life cycle to the engine, one call at a time."""

from midp.lang import synchronized
from midp.lcdui import Display
from midp.midlet import MIDlet

from .app import App
from .framework.engine import Engine


class Meteors(MIDlet):
    def __init__(self) -> None:
        super().__init__()
        self.display = Display.getDisplay(self)
        self.engine = Engine(self.notifyDestroyed)
        self.app = App(self.engine, self.display)

    @synchronized
    def startApp(self) -> None:
        self.display.setCurrent(self.engine)
        self.engine.resume(self.app)

    @synchronized
    def pauseApp(self) -> None:
        self.engine.pause()

    @synchronized
    def destroyApp(self, unconditional: bool) -> None:
        self.engine.finish()
