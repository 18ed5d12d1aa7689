"""The game's thread, and how it keeps step with the MIDlet's life cycle.

    INITIALISED -> RUNNING -> PAUSED or FINISHED -> IDLE, and from IDLE to RUNNING on a resume

PAUSED and FINISHED are requests. Their caller waits until the game's thread has done the work
and answered with IDLE, so screens, sound and saves are only ever touched by that one thread.
"""

from collections.abc import Callable
from enum import Enum, auto

from midp.lang import Object, System, Thread, synchronized
from midp.lcdui import Canvas
from midp.lcdui.game import GameCanvas

from .input import Input, Key, Stroke, Touch
from .screen import Game, Screen
from .viewport import Viewport

FRAME_MS = 33
MOST_MS = 2 * FRAME_MS
"""After a longer stall the game slows down, so that nothing jumps through anything."""

ACTIONS = {
    Canvas.UP: Key.UP,
    Canvas.DOWN: Key.DOWN,
    Canvas.LEFT: Key.LEFT,
    Canvas.RIGHT: Key.RIGHT,
    Canvas.FIRE: Key.FIRE,
}
# MIDP gives the soft keys and Back no names; Nokia and Sony Ericsson agree on these codes.
SOFT_KEYS = {-6: Key.SELECT, -7: Key.BACK, -11: Key.BACK}


class State(Enum):
    INITIALISED = auto()
    RUNNING = auto()
    PAUSED = auto()
    FINISHED = auto()
    IDLE = auto()


class Engine(GameCanvas):
    def __init__(self, on_quit: Callable[[], None]) -> None:
        super().__init__(False)
        self.setFullScreenMode(True)
        self.view = Viewport(self.getGraphics(), self.getWidth(), self.getHeight())
        self.input = Input()
        self.state = State.INITIALISED
        self.screen = Screen()
        self._next: Screen | None = None
        self._lock = Object()
        self._serving = False
        self._quitting = False
        self._on_quit = on_quit

    # For the MIDlet

    def resume(self, game: Game) -> None:
        with synchronized(self._lock):
            if self.state is State.INITIALISED:
                self._serving = True
                Thread(lambda: self._serve(game)).start()
            if self._serving:
                self._enter(State.RUNNING)

    def pause(self) -> None:
        self._request(State.PAUSED)

    def finish(self) -> None:
        self._request(State.FINISHED)

    def _request(self, state: State) -> None:
        with synchronized(self._lock):
            if self._serving:
                self._enter(state)
                while self.state is state:
                    self._lock.wait()

    def _enter(self, state: State) -> None:
        with synchronized(self._lock):
            self.state = state
            self._lock.notifyAll()

    # For screens

    def show(self, screen: Screen) -> None:
        """Change screens before the next frame. What is left of the input is dropped."""
        self._next = screen

    def quit(self) -> None:
        self._quitting = True

    # The game's thread

    def _serve(self, game: Game) -> None:
        try:
            self.screen = game.first_screen()
            while not self._quitting and self._await_work() is State.RUNNING:
                self._run()
                game.pause()
            self.screen.dispose()
            game.dispose()
        finally:  # also after a crash, or destroyApp would wait for ever
            self._serving = False
            self._enter(State.IDLE)
        if self._quitting:
            self._on_quit()

    def _await_work(self) -> State:
        with synchronized(self._lock):
            while self.state in (State.PAUSED, State.IDLE):
                self._enter(State.IDLE)
                self._lock.wait()
            return self.state

    def _run(self) -> None:
        self._bring_in()
        last, elapsed = System.currentTimeMillis(), 0
        while self.state is State.RUNNING and not self._quitting:
            self._frame(min(elapsed, MOST_MS))
            # Whole frames, so that a millisecond of jitter never shows as uneven motion.
            spent = System.currentTimeMillis() - last
            elapsed = (spent // FRAME_MS + 1) * FRAME_MS
            last += elapsed
            with synchronized(self._lock):
                if self.state is State.RUNNING:
                    self._lock.wait(elapsed - spent)  # a sleep that a request can cut short
        self.screen.pause()

    def _frame(self, elapsed: int) -> None:
        events, keys = self.input.take()
        for event in events:
            if self._next is None:
                self.screen.handle(event)
        if self._next is None:
            self.screen.update(elapsed, keys)
        if self._next is not None:
            following = self._next
            self.screen.pause()
            self._next = following  # a screen that is leaving has no say in where to
            self._bring_in()
        self.screen.present(self.view)
        self.flushGraphics()

    def _bring_in(self) -> None:
        if self._next is not None:
            self.screen.dispose()
            self.screen, self._next = self._next, None
        self.input.reset()
        self.screen.resume()

    # The event thread

    def keyPressed(self, keyCode: int) -> None:
        key = SOFT_KEYS.get(keyCode) or ACTIONS.get(self.getGameAction(keyCode))
        if key is not None:
            self.input.press(keyCode, key)

    def keyReleased(self, keyCode: int) -> None:
        self.input.release(keyCode)

    def pointerPressed(self, x: int, y: int) -> None:
        self.input.touch(Touch(Stroke.DOWN, *self.view.to_world(x, y)))

    def pointerDragged(self, x: int, y: int) -> None:
        self.input.touch(Touch(Stroke.DRAG, *self.view.to_world(x, y)))

    def pointerReleased(self, x: int, y: int) -> None:
        self.input.touch(Touch(Stroke.UP, *self.view.to_world(x, y)))
