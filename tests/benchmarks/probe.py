"""A game that sleeps 40 ms a frame, and shows three stripes for `window.py` to watch."""

from midp.lang import Thread
from midp.lcdui import Display
from midp.lcdui.game import GameCanvas
from midp.midlet import MIDlet

FRAME_MS = 40
LAP_FRAMES = 125
POLLED, HEARD, LAP = 0xC64184, 0x42C384, 0x8482C6


class Probe(MIDlet):
    def startApp(self):
        canvas = Stripes()
        Display.getDisplay(self).setCurrent(canvas)
        Thread(canvas).start()


class Stripes(GameCanvas):
    """POLLED goes dark while LEFT is down, HEARD while RIGHT is, and LAP in every other lap."""

    def __init__(self):
        super().__init__(False)
        self.g = self.getGraphics()
        self.stripe(1, HEARD, True)

    def stripe(self, row, colour, lit):
        self.g.setColor(colour if lit else 0)
        self.g.fillRect(0, row * 50, self.getWidth(), 50)

    def run(self):
        frame = 0
        while True:
            self.stripe(0, POLLED, not self.getKeyStates() & GameCanvas.LEFT_PRESSED)
            self.stripe(2, LAP, frame // LAP_FRAMES % 2 == 0)
            self.flushGraphics()
            Thread.sleep(FRAME_MS)
            frame += 1

    def keyPressed(self, code):
        self.hear(code, False)

    def keyReleased(self, code):
        self.hear(code, True)

    def hear(self, code, lit):
        if self.getGameAction(code) == GameCanvas.RIGHT:
            self.stripe(1, HEARD, lit)
            self.repaint()
