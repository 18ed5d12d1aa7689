"""Every frame depends on every rule of the timing model. version-1.midprec was made of this file.

Do not edit it: the recording holds its hash. It draws no text, so that fonts may improve.
"""

import random

from midp.lang import Object, System, Thread, synchronized
from midp.lcdui import Display
from midp.lcdui.game import GameCanvas
from midp.midlet import MIDlet
from midp.rms import RecordStore
from midp.util import Random, Timer


class Fixture(MIDlet):
    def __init__(self):
        self.mix = 0
        self.lock = Object()
        self.store = RecordStore.openRecordStore("presses", True)
        self.canvas = Screen(self)
        self.stir(self.store.getNumRecords() + Random().nextInt() + self.lock.hashCode())
        Timer().schedule(self.ring, 30, 70)
        for body in (self.draw, self.listen, self.spin):
            Thread(body).start()

    def startApp(self):
        Display.getDisplay(self).setCurrent(self.canvas)

    def stir(self, value):
        self.mix = (self.mix * 31 + value + System.currentTimeMillis()) % 1_000_003

    def ring(self):
        with synchronized(self.lock):
            self.lock.notify()
        Display.getDisplay(self).callSerially(lambda: self.stir(random.randrange(99)))

    def listen(self):
        while True:
            with synchronized(self.lock):
                self.lock.wait(50)
            self.stir(1)

    def spin(self):
        while True:
            for _ in range(25_000):
                pass
            System.gc()
            for _ in range(15):
                self.stir(2)
            Thread.yield_()
            Thread.sleep(700)

    def draw(self):
        g = self.canvas.getGraphics()
        while True:
            self.stir(self.canvas.getKeyStates())
            g.setColor(self.mix * 16)
            g.fillRect(self.mix % 160, self.mix % 200, 16, 16)
            self.canvas.flushGraphics()
            Thread.sleep(self.mix % 30)


class Screen(GameCanvas):
    def __init__(self, midlet):
        super().__init__(False)
        self.setFullScreenMode(True)
        self.midlet = midlet

    def keyPressed(self, code):
        self.midlet.stir(code)
        self.midlet.store.addRecord(b"x", 0, 1)
        if code == self.KEY_POUND:
            raise ValueError("the pound key")

    def keyRepeated(self, code):
        self.midlet.stir(code)
        self.repaint()
        self.serviceRepaints()
