"""The canvas: frames, keys and the stylus.

The whole game is ordinary blocking code on one thread. Whatever wants the screen adds a painter
with `showing`, and calls `frame` in a loop until it has its answer.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from midp.lang import System, Thread, synchronized
from midp.lcdui import Graphics
from midp.lcdui.game import GameCanvas

FRAME_MS = 40
CURTAIN_FRAMES = 4

Painter = Callable[[Graphics], None]


class Key(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FIRE = auto()
    MENU = auto()
    BACK = auto()
    DEBUG = auto()


ARROWS = {
    GameCanvas.UP: Key.UP,
    GameCanvas.DOWN: Key.DOWN,
    GameCanvas.LEFT: Key.LEFT,
    GameCanvas.RIGHT: Key.RIGHT,
}
ACTIONS = {**ARROWS, GameCanvas.FIRE: Key.FIRE}
# MIDP names no soft keys. The negative codes are Sony Ericsson's and Nokia's, and the others
# serve any phone.
CODES = {
    -6: Key.MENU,
    -7: Key.BACK,
    -8: Key.BACK,
    -11: Key.BACK,
    GameCanvas.KEY_STAR: Key.MENU,
    GameCanvas.KEY_NUM0: Key.BACK,
    GameCanvas.KEY_POUND: Key.DEBUG,
}


class Tap(NamedTuple):
    """Where the stylus came down."""

    x: int
    y: int

    def within(self, x: int, y: int, width: int, height: int) -> bool:
        return x <= self.x < x + width and y <= self.y < y + height


class Closed(Exception):
    """Unwinds the game's thread, from however deep in a menu or battle it is."""


class Screen(GameCanvas):
    def __init__(self) -> None:
        super().__init__(False)  # menus want key events; walking wants getKeyStates
        self.setFullScreenMode(True)
        self.graphics = self.getGraphics()
        self.width, self.height = self.getWidth(), self.getHeight()
        self.painters: list[Painter] = []
        self.presses: deque[Key | Tap] = deque(maxlen=2)
        self.touch: Tap | None = None  # for as long as the stylus stays down
        self.stylus = 0, 0
        self.key_states = 0
        self.ticks = 0
        self.due = 0
        self.curtain = 0
        self.closed = False
        self.on_shown: Callable[[bool], None] = lambda shown: None

    @contextmanager
    def showing(self, painter: Painter, *, alone: bool = False) -> Iterator[None]:
        """Paints over what is showing, or with `alone` in place of it."""
        before = self.painters
        self.painters = [painter] if alone else [*before, painter]
        try:
            yield
        finally:
            self.painters = before

    def frame(self) -> None:
        """Draws one frame, and sleeps until the next is due."""
        with synchronized(self):
            while not self.isShown() and not self.closed:
                self.wait()
        if self.closed:
            raise Closed
        g = self.graphics
        for painter in self.painters:
            painter(g)
        if self.curtain:
            g.setColor(0)
            for y in range(0, self.height, 4 * CURTAIN_FRAMES):
                g.fillRect(0, y, self.width, 4 * self.curtain)
        self.flushGraphics()
        self.ticks += 1
        now = System.currentTimeMillis()
        self.due = max(self.due + FRAME_MS, now + 1)
        Thread.sleep(self.due - now)
        self.key_states = self.getKeyStates()

    def close_curtain(self) -> None:
        while self.curtain < CURTAIN_FRAMES:
            self.curtain += 1
            self.frame()

    def open_curtain(self) -> None:
        self.presses.clear()  # they were meant for the last scene
        while self.curtain:
            self.curtain -= 1
            self.frame()

    def key_or_tap(self) -> Key | Tap | None:
        return self.presses.popleft() if self.presses else None

    def pressed(self) -> Key | None:
        """For a screen with nothing to choose, on which a tap anywhere counts as FIRE."""
        key = self.key_or_tap()
        return Key.FIRE if isinstance(key, Tap) else key

    def held_arrow(self) -> Key | None:
        return next((key for bit, key in ARROWS.items() if self.key_states & 1 << bit), None)

    def keyPressed(self, keyCode: int) -> None:
        if key := CODES.get(keyCode) or ACTIONS.get(self.getGameAction(keyCode)):
            self.presses.append(key)

    def pointerPressed(self, x: int, y: int) -> None:
        self.touch, self.stylus = Tap(x, y), (x, y)
        self.presses.append(self.touch)

    def pointerDragged(self, x: int, y: int) -> None:
        self.stylus = x, y

    def pointerReleased(self, x: int, y: int) -> None:
        self.touch = None

    def showNotify(self) -> None:
        self.on_shown(True)
        with synchronized(self):
            self.notify()

    def hideNotify(self) -> None:
        self.touch = None  # a hidden canvas is not told when the stylus lifts
        self.on_shown(False)

    def close(self) -> None:
        with synchronized(self):
            self.closed = True
            self.notify()
