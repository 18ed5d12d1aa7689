"""Small MIDlets and canvases for tests to build on."""

from midp.lang import Thread
from midp.lcdui import Canvas, Display
from midp.midlet import MIDlet

RED, GREEN, BLUE = 0xFF0000, 0x00FF00, 0x0000FF


def start(phone, body=lambda midlet: None):
    """Launch a MIDlet whose startApp is `body`."""
    return phone.launch(type("App", (MIDlet,), {"startApp": body}))


def show(phone, displayable):
    midlet = start(phone, lambda self: Display.getDisplay(self).setCurrent(displayable))
    return Display.getDisplay(midlet)


def spawn(body, name="worker"):
    thread = Thread(body, name)
    thread.start()
    return thread


def clip(g):
    return g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()


class Spy(Canvas):
    """Logs each callback, and paints itself in one colour."""

    def __init__(self, log=None, tag="", colour=RED):
        self.log = [] if log is None else log
        self.tag = tag
        self.colour = colour
        self.clips = []

    def note(self, event):
        self.log.append(self.tag + event)

    def paint(self, g):
        self.note("paint")
        self.clips.append(clip(g))
        g.setColor(self.colour)
        g.fillRect(0, 0, self.getWidth(), self.getHeight())

    def showNotify(self):
        self.note("show")

    def hideNotify(self):
        self.note("hide")

    def sizeChanged(self, w, h):
        self.note(f"size {w}x{h}")

    def keyPressed(self, code):
        self.note(f"press {code}")

    def keyRepeated(self, code):
        self.note(f"repeat {code}")

    def keyReleased(self, code):
        self.note(f"release {code}")


def shown_spy(phone, cls=Spy):
    """A spy that is on the display, with nothing logged yet."""
    spy = cls()
    display = show(phone, spy)
    phone.advance(50)
    spy.log.clear()
    spy.clips.clear()
    return spy, display
