"""`Canvas`."""

from typing import overload

from midp.base.errors import IllegalArgumentException
from midp.lcdui._system.view import KEY_CALLBACKS, POINTER_CALLBACKS, Stroke, Touch, View
from midp.lcdui.displayable import Displayable
from midp.lcdui.graphics import Graphics
from midp.runtime.phone import running
from midp.runtime.profile import Key, KeyName


def game_action(key: Key) -> int:
    return int(getattr(Canvas, key.action)) if key.action else 0


class CanvasView(View):
    def shown(self) -> None:
        self.owner.showNotify()

    def hidden(self) -> None:
        self.owner.hideNotify()

    def paint(self, g: Graphics) -> None:
        self.owner.paint(g)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        getattr(self.owner, KEY_CALLBACKS[stroke])(key.code)

    def touch(self, touch: Touch, x: int, y: int) -> None:
        getattr(self.owner, POINTER_CALLBACKS[touch])(x, y)


class Canvas(Displayable):
    """A screen that the MIDlet paints, and that hears keys. Subclasses define `paint`."""

    UP = 1
    DOWN = 6
    LEFT = 2
    RIGHT = 5
    FIRE = 8
    GAME_A = 9
    GAME_B = 10
    GAME_C = 11
    GAME_D = 12
    KEY_NUM0 = 48
    KEY_NUM1 = 49
    KEY_NUM2 = 50
    KEY_NUM3 = 51
    KEY_NUM4 = 52
    KEY_NUM5 = 53
    KEY_NUM6 = 54
    KEY_NUM7 = 55
    KEY_NUM8 = 56
    KEY_NUM9 = 57
    KEY_STAR = 42
    KEY_POUND = 35

    _midp_view = CanvasView
    _midp_callbacks = (
        *Displayable._midp_callbacks,
        *KEY_CALLBACKS.values(),
        *POINTER_CALLBACKS.values(),
        *("paint", "showNotify", "hideNotify"),
    )

    def isDoubleBuffered(self) -> bool:
        return self._midp.phone.profile.screen.double_buffered

    def hasPointerEvents(self) -> bool:
        return self._midp.phone.profile.screen.pointer

    def hasPointerMotionEvents(self) -> bool:
        return self._midp.phone.profile.screen.pointer

    def hasRepeatEvents(self) -> bool:
        return self._midp.phone.profile.keypad.repeats

    def getKeyCode(self, gameAction: int) -> int:
        codes = [key.code for key in self.__keys() if game_action(key) == gameAction]
        if not codes or not gameAction:
            raise IllegalArgumentException(f"{gameAction} is not a game action")
        return min(codes)  # The joystick's codes are negative, and so come before digits.

    def getKeyName(self, keyCode: int) -> str:
        return self.__key(keyCode).label

    def getGameAction(self, keyCode: int) -> int:
        return game_action(self.__key(keyCode))

    def setFullScreenMode(self, mode: bool) -> None:
        if self._midp.full_screen != bool(mode):
            self._midp.full_screen = bool(mode)
            self._midp.changed()

    @overload
    def repaint(self) -> None: ...
    @overload
    def repaint(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def repaint(self, *area: float) -> None:
        self._midp.phone.scheduler.charge()
        host = self._midp.host
        if host is not None and not area:
            host.repaint()
        elif host is not None:
            x, y, width, height = map(int, area)
            host.repaint((x, y, width, height))

    def serviceRepaints(self) -> None:
        view = self._midp
        if view.host is not None:
            view.host.service_repaints()
            view.phone.scheduler.charge()
        else:
            view.phone.scheduler.preempt()  # The canvas may be waiting its turn to be shown.

    def paint(self, g: Graphics) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define paint(self, g)")

    def keyPressed(self, keyCode: int, /) -> None: ...
    def keyRepeated(self, keyCode: int, /) -> None: ...
    def keyReleased(self, keyCode: int, /) -> None: ...
    def pointerPressed(self, x: int, y: int, /) -> None: ...
    def pointerDragged(self, x: int, y: int, /) -> None: ...
    def pointerReleased(self, x: int, y: int, /) -> None: ...
    def showNotify(self) -> None: ...
    def hideNotify(self) -> None: ...

    def __keys(self) -> list[Key]:
        keys = self._midp.phone.profile.keypad.keys
        return list((keys or running("The keypad").profile.keypad.keys).values())

    def __key(self, code: int) -> Key:
        for key in self.__keys():
            if key.code == code:
                return key
        raise IllegalArgumentException(f"this phone has no key with code {code}")
