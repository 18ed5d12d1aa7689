"""A MIDlet that never returns from one callback, as games do that have their loop there."""

from midp.lang import Thread
from midp.lcdui import Canvas, Command, Display, Form
from midp.media import Manager
from midp.midlet import MIDlet
from midp.rms import RecordStore
from midp.util import Timer, TimerTask


class Callbacks(MIDlet):
    turns = 0

    def __init__(self):
        super().__init__()
        self.loop("constructor")

    def loop(self, name):
        while name == self.getAppProperty("Loop"):
            self.turns += 1
            Thread.sleep(10)

    def startApp(self):
        loop, display = self.loop, Display.getDisplay(self)

        class Screen(Canvas):
            def paint(self, g):
                loop("paint")

            def showNotify(self):
                loop("showNotify")

            def hideNotify(self):
                loop("hideNotify")

            def keyPressed(self, code):
                loop("keyPressed")
                display.setCurrent(form)

        class Task(TimerTask):
            def run(self):
                loop("timer")

        form = Form("")
        form.addCommand(Command("Go", Command.OK, 1))
        form.setCommandListener(lambda command, screen: loop("commandAction"))
        display.setCurrent(screen := Screen())
        display.callSerially(lambda: loop("callSerially"))
        Timer().schedule(Task(), 1)
        player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR)
        player.addPlayerListener(lambda player, event, data: loop("playerUpdate"))
        player.close()
        Thread(screen.serviceRepaints).start()
        RecordStore.openRecordStore("a", True).addRecord(b"a", 0, 1)
        loop("startApp")

    def pauseApp(self):
        self.loop("pauseApp")
