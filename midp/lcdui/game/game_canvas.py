"""`GameCanvas`, a canvas for a game that runs its own loop."""

from typing import Any, overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.base.construction import missing_init
from midp.base.errors import not_null
from midp.lcdui._system.display_manager import DisplayManager
from midp.lcdui._system.view import Stroke
from midp.lcdui.canvas import Canvas, CanvasView, game_action
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.runtime.profile import Key, KeyName


class _GameView(CanvasView):
    """The state behind a `GameCanvas`: a canvas's, with the buffer and the keys to be polled."""

    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        screen = self.phone.profile.screen
        self.buffer = Image.createImage(screen.width, screen.height)
        self.buffer._midp.shown_size = self.size
        self.suppress: bool | None = None
        """Whether game keys skip `keyPressed` and its kin. None until `GameCanvas.__init__`."""
        self.held: dict[int, int] = {}
        """The bit of each game key that is down, by key code, as two keys can share an action."""
        self.latched = 0
        """The bits of the keys pressed since `getKeyStates`, so that no quick tap is missed."""

    def shown(self) -> None:
        self.held, self.latched = {}, 0
        super().shown()

    def set_key_state(self, key: Key, down: bool) -> None:
        if down and key.action:
            bit = self.held[key.code] = 1 << game_action(key)
            self.latched |= bit
        else:
            self.held.pop(key.code, None)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        if not (self.suppress and key.action):
            super().key(stroke, name, key)


class GameCanvas(Canvas):
    """A canvas with an off-screen buffer, for a game loop that polls the keys and draws frames.

    In each turn of the loop, read `getKeyStates`, draw with the result of `getGraphics`, and call
    `flushGraphics`. Any thread may do this. The buffer starts white, and keeps its pixels from one
    frame to the next.

    If `suppressKeyEvents` is true, keys that have a game action do not call `keyPressed`,
    `keyRepeated` or `keyReleased`. Other keys still do. A subclass with its own `__init__` must
    call `super().__init__(suppressKeyEvents)`.

    Examples:
        >>> from midp.lcdui import Display
        >>> from midp.lcdui.game import GameCanvas
        >>> class Game(GameCanvas):
        ...     x = 80
        ...
        ...     def step(self, g):
        ...         if self.getKeyStates() & GameCanvas.LEFT_PRESSED:
        ...             self.x -= 2
        ...         g.setColor(0x000000)
        ...         g.fillRect(0, 0, self.getWidth(), self.getHeight())
        ...         g.setColor(0xFFFF00)
        ...         g.fillArc(self.x, 100, 16, 16, 30, 300)
        ...         self.flushGraphics()
        >>> game = Game(True)
        >>> Display.getDisplay(midlet).setCurrent(game)
        >>> g = game.getGraphics()
        >>> for frame in range(10):
        ...     game.step(g)
        >>> game.isShown(), game.x
        (True, 80)
    """

    UP_PRESSED = 1 << Canvas.UP
    DOWN_PRESSED = 1 << Canvas.DOWN
    LEFT_PRESSED = 1 << Canvas.LEFT
    RIGHT_PRESSED = 1 << Canvas.RIGHT
    FIRE_PRESSED = 1 << Canvas.FIRE
    GAME_A_PRESSED = 1 << Canvas.GAME_A
    GAME_B_PRESSED = 1 << Canvas.GAME_B
    GAME_C_PRESSED = 1 << Canvas.GAME_C
    GAME_D_PRESSED = 1 << Canvas.GAME_D
    """The bit for each game action in the result of `getKeyStates`."""

    _midp: _GameView
    _midp_view = _GameView

    def __init__(self, suppressKeyEvents: bool) -> None:
        self._midp.suppress = bool(suppressKeyEvents)

    def getGraphics(self) -> Graphics:
        """A new `Graphics` that draws on the buffer. Nothing shows until `flushGraphics`.

        Each call makes another, with the default colour, font, origin and clip, so get one before
        the game's loop and keep it.
        """
        return self.__view().buffer.getGraphics()

    def getKeyStates(self) -> int:
        """The game keys that are down, as `_PRESSED` constants combined with `|`.

        A key that was pressed and released since the last call is included once, so a quick tap is
        not lost. The result is 0 while the canvas is not shown. A key that was already down when
        the canvas appeared does not count until it is pressed again.
        """
        view = self.__view()
        view.phone.scheduler.charge()  # So that time passes in a loop that only polls the keys.
        states, view.latched = view.latched, 0
        for bit in view.held.values():
            states |= bit
        return states if view.display else 0

    def paint(self, g: Graphics) -> None:
        """Draw the buffer on `g`. The handset calls this when it needs to repaint the canvas.

        A subclass need not define it.

        Raises:
            NullPointerException: If `g` is None.
        """
        try:
            not_null(g, "the Graphics").drawImage(self.__view().buffer, 0, 0, 0)
        except ARGUMENT_ERRORS:
            raise_for_arguments(GameCanvas.paint, g)

    @overload
    def flushGraphics(self) -> None: ...
    @overload
    def flushGraphics(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def flushGraphics(self, *area: float) -> None:
        """Show the buffer on the display, which is left unchanged if the canvas is not shown.

        - `flushGraphics()` shows all of it.
        - `flushGraphics(x, y, width, height)` shows only that rectangle.

        Outside `paint`, this first waits until the display is ready for another frame. That limits
        a game loop to the handset's frame rate, and lets other threads run.
        """
        view = self.__view()
        try:
            x, y, width, height = map(int, area) if area else (0, 0, *view.size())
        except ARGUMENT_ERRORS:
            raise_for_arguments(GameCanvas.flushGraphics, *area)
        view.buffer._midp.finish_drawing()  # Some games flush before they release a 3D target.
        # If `paint` would only show this same buffer, a pending repaint can be dropped.
        whole = not area and type(self).paint is GameCanvas.paint
        view.phone.service(DisplayManager).flush(view, view.buffer, (x, y, width, height), whole)

    def __view(self) -> _GameView:
        """The canvas's state, after checking that the constructor was called."""
        if self._midp.suppress is None:
            raise missing_init(type(self))
        return self._midp
