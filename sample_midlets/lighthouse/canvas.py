"""The screen: its loop, its keys, and the 2D that is drawn over the scene."""

from collections.abc import Callable

from midp.lang import System, Thread
from midp.lcdui import Font, Graphics
from midp.lcdui.game import GameCanvas

from .model import PHASE, PHASES
from .scene import Scene

FRAME_MS = 66
REST_MS = 15
HINT_MS = 5000
WHITE, GOLD, NAVY = 0xFFFFFF, 0xFFD860, 0x102048


class IslandCanvas(GameCanvas):
    def __init__(self, on_exit: Callable[[], None]) -> None:
        super().__init__(False)
        self.on_exit = on_exit
        self.setFullScreenMode(True)
        self.scene = Scene()
        self.font = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_BOLD, Font.SIZE_SMALL)
        self.time = 0
        self.phase = PHASES.index("Sunset")  # It only counts up, as the days go by.
        self.time_of_day = self.phase * PHASE
        self.thread: Thread | None = None

    def showNotify(self) -> None:
        self.thread = Thread(self)
        self.thread.start()

    def hideNotify(self) -> None:
        self.thread = None

    def keyPressed(self, keyCode: int) -> None:
        if self.getGameAction(keyCode) == self.FIRE:
            self.phase += 1

    def pointerPressed(self, x: int, y: int) -> None:
        """A full-screen canvas draws its own Exit, so it must take the taps on that too."""
        left = self.getWidth() - self.font.stringWidth("Exit") - 8
        if x >= left and y >= self.getHeight() - self.font.getHeight() - 4:
            self.on_exit()
        else:
            self.phase += 1

    def run(self) -> None:
        g = self.getGraphics()
        while self.thread is Thread.currentThread():
            due = System.currentTimeMillis() + FRAME_MS
            self.update()
            self.scene.draw(g, self.getWidth(), self.getHeight(), self.time, self.time_of_day)
            self.draw_overlay(g)
            self.flushGraphics()
            # Rest even after a slow frame, so that the phone has time for its other work.
            Thread.sleep(max(due - System.currentTimeMillis(), REST_MS))

    def update(self) -> None:
        keys = self.getKeyStates()
        across = bool(keys & self.RIGHT_PRESSED) - bool(keys & self.LEFT_PRESSED)
        forward = bool(keys & self.UP_PRESSED) - bool(keys & self.DOWN_PRESSED)
        self.scene.move(3 * across, 0.3 * forward)
        self.time += FRAME_MS
        # The day catches up with FIRE gradually, and faster when it is several presses behind.
        behind = self.phase * PHASE - self.time_of_day
        self.time_of_day += min(behind, FRAME_MS * (1 + behind // (PHASE + 1)))

    def draw_overlay(self, g: Graphics) -> None:
        """Once the 3D has released `g`, ordinary drawing goes on top of it."""
        width, line = self.getWidth(), self.font.getHeight()
        bottom, now = self.getHeight() - line - 2, self.phase % len(PHASES)
        g.setFont(self.font)
        for at in range(len(PHASES)):
            g.setColor(NAVY)
            g.fillRoundRect(4 + 8 * at, bottom + line // 2 - 3, 7, 7, 4, 4)
            g.setColor(GOLD if at == now else 0x7888B8)
            g.fillRoundRect(5 + 8 * at, bottom + line // 2 - 2, 5, 5, 2, 2)
        self.write(g, PHASES[now], 7 + 8 * len(PHASES), bottom, Graphics.LEFT)
        self.write(g, "Exit", width - 4, bottom, Graphics.RIGHT)
        if self.time < HINT_MS:
            hint = "Fire: time of day" if self.time < HINT_MS / 2 else "Arrows: move"
            self.write(g, hint, width // 2, 3, Graphics.HCENTER)

    def write(self, g: Graphics, text: str, x: int, y: int, anchor: int) -> None:
        for colour, offset in (NAVY, 1), (WHITE, 0):
            g.setColor(colour)
            g.drawString(text, x + offset, y + offset, Graphics.TOP | anchor)
