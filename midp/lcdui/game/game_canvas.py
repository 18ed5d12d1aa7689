"""`GameCanvas`."""

from typing import Any, overload

from midp.base.construction import missing_init
from midp.base.errors import not_null
from midp.lcdui._system.display_manager import DisplayManager
from midp.lcdui._system.view import Stroke
from midp.lcdui.canvas import Canvas, CanvasView, game_action
from midp.lcdui.graphics import Graphics
from midp.lcdui.image import Image
from midp.runtime.profile import Key, KeyName


class _GameView(CanvasView):
    def __init__(self, owner: Any) -> None:
        super().__init__(owner)
        screen = self.phone.profile.screen
        self.buffer = Image.createImage(screen.width, screen.height)
        self.suppress: bool | None = None
        self.held: dict[int, int] = {}  # By key code, as two keys can share an action.
        self.latched = 0

    def shown(self) -> None:
        self.held, self.latched = {}, 0
        super().shown()

    def poll_key(self, key: Key, down: bool) -> None:
        if down and key.action:
            bit = self.held[key.code] = 1 << game_action(key)
            self.latched |= bit
        else:
            self.held.pop(key.code, None)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        if not (self.suppress and key.action):
            super().key(stroke, name, key)


class GameCanvas(Canvas):
    """A canvas with a buffer of its own, which any thread may draw in and flush."""

    UP_PRESSED = 1 << Canvas.UP
    DOWN_PRESSED = 1 << Canvas.DOWN
    LEFT_PRESSED = 1 << Canvas.LEFT
    RIGHT_PRESSED = 1 << Canvas.RIGHT
    FIRE_PRESSED = 1 << Canvas.FIRE
    GAME_A_PRESSED = 1 << Canvas.GAME_A
    GAME_B_PRESSED = 1 << Canvas.GAME_B
    GAME_C_PRESSED = 1 << Canvas.GAME_C
    GAME_D_PRESSED = 1 << Canvas.GAME_D

    _midp: _GameView
    _midp_view = _GameView

    def __init__(self, suppressKeyEvents: bool) -> None:
        self._midp.suppress = bool(suppressKeyEvents)

    def getGraphics(self) -> Graphics:
        return self.__view().buffer.getGraphics()

    def getKeyStates(self) -> int:
        view = self.__view()
        view.phone.scheduler.charge()
        states, view.latched = view.latched, 0
        for bit in view.held.values():
            states |= bit
        return states if view.host else 0

    def paint(self, g: Graphics) -> None:
        not_null(g, "the Graphics").drawImage(self.__view().buffer, 0, 0, 0)

    @overload
    def flushGraphics(self) -> None: ...
    @overload
    def flushGraphics(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def flushGraphics(self, *area: float) -> None:
        view = self.__view()
        x, y, width, height = map(int, area) if area else (0, 0, *view.size())
        whole = not area and type(self).paint is GameCanvas.paint
        view.phone.service(DisplayManager).flush(view, view.buffer, (x, y, width, height), whole)

    def __view(self) -> _GameView:
        if self._midp.suppress is None:
            raise missing_init(type(self))
        return self._midp
