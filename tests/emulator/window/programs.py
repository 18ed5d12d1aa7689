"""MIDlets on disk, for tests that launch by path."""

APP = """\
from midp.lang import getResourceAsStream
from midp.lcdui import Canvas, Display
from midp.midlet import MIDlet
from midp.rms import RecordStore

class Screen(Canvas):
    def paint(self, g):
        extra = getResourceAsStream("/res/blue.txt")
        g.setColor(255 if extra and extra.read() == ord("y") else COLOUR)
        g.fillRect(0, 0, 999, 999)

    def keyPressed(self, code):
        if code == 48:
            1 / 0
        elif code == 49:
            self.app.notifyDestroyed()
        elif code == 50:
            RecordStore.openRecordStore("twos", True).addRecord(b"2", 0, 1)

class App(MIDlet):
    def startApp(self):
        screen = Screen()
        screen.app = self
        Display.getDisplay(self).setCurrent(screen)
"""

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def write_app(path, colour=RED, extra=""):
    path.write_text(APP.replace("COLOUR", f"0x{bytes(colour).hex()}") + extra)
    return path


def write_suite(folder):
    write_app(folder / "red.py", RED)
    write_app(folder / "green.py", GREEN)
    (folder / "pair.jad").write_text(
        "MIDlet-Name: Pair\nMIDlet-1: Red, /pair.jad, red.App\nMIDlet-2: Green, , green.App\n"
    )
    return folder / "pair.jad"
