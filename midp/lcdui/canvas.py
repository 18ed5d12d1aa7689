"""The API's `Canvas`, and the view that passes the phone's events on to it."""

from typing import overload

from midp.base.arguments import ARGUMENT_ERRORS, raise_for_arguments
from midp.lcdui._models.checks import unknown_constant
from midp.lcdui._system.view import KEY_CALLBACKS, POINTER_CALLBACKS, Rect, Stroke, Touch, View
from midp.lcdui.displayable import Displayable
from midp.lcdui.graphics import Graphics
from midp.runtime.phone import require_phone
from midp.runtime.profile import Key, KeyName


def game_action(key: Key) -> int:
    """The `Canvas` constant for a key's game action, or 0 if it has none."""
    return int(getattr(Canvas, key.action)) if key.action else 0


class CanvasView(View):
    """Turns each of the phone's hooks into a call of the MIDlet's own method."""

    def area(self) -> Rect:
        screen = self.phone.profile.screen
        if screen.full_canvas and not self.commands:
            return 0, 0, screen.width, screen.height
        return super().area()

    def shown(self) -> None:
        self.owner.showNotify()

    def hidden(self) -> None:
        self.owner.hideNotify()

    def paint(self, g: Graphics) -> None:
        self.owner.paint(g)

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        getattr(self.owner, KEY_CALLBACKS[stroke])(key.code)

    def touch(self, touch: Touch, x: int, y: int) -> None:
        if self.phone.canvases_get_stylus:
            getattr(self.owner, POINTER_CALLBACKS[touch])(x, y)


class Canvas(Displayable):
    """A screen that the MIDlet paints itself, and that receives keys and touches.

    Subclass it, define `paint`, and override the event methods that you need, such as `keyPressed`.
    To change the picture, change your own state and call `repaint`. The constructor takes no
    arguments. For a game that draws from its own thread, see `GameCanvas`.

    Examples:
        >>> from midp.lang import Thread
        >>> from midp.lcdui import Canvas, Display
        >>> class Ball(Canvas):
        ...     x = 0
        ...     def paint(self, g):
        ...         g.setColor(0xFFFFFF)
        ...         g.fillRect(0, 0, self.getWidth(), self.getHeight())
        ...         g.setColor(0xFF0000)
        ...         g.fillArc(self.x, 20, 10, 10, 0, 360)
        ...     def keyPressed(self, keyCode):
        ...         if self.getGameAction(keyCode) == Canvas.RIGHT:
        ...             self.x += 5
        ...             self.repaint()
        >>> ball = Ball()
        >>> Display.getDisplay(midlet).setCurrent(ball)
        >>> Thread.sleep(50)
        >>> ball.isShown(), ball.getWidth(), ball.getHeight()
        (True, 176, 176)
    """

    UP = 1
    DOWN = 6
    LEFT = 2
    RIGHT = 5
    FIRE = 8
    GAME_A = 9
    GAME_B = 10
    GAME_C = 11
    GAME_D = 12
    """The game actions that `getGameAction` gives. The phone decides which keys have them."""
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
    """The key codes of the number pad, which are the same on every phone.

    Each is the code of the key's character. The joystick's and the soft keys' codes are negative,
    and differ between phones.
    """

    _midp_view = CanvasView
    _midp_callbacks = (
        *Displayable._midp_callbacks,
        *KEY_CALLBACKS.values(),
        *POINTER_CALLBACKS.values(),
        *("paint", "showNotify", "hideNotify"),
    )

    def isDoubleBuffered(self) -> bool:
        """Whether the device claims to be double buffered. A paint is always shown whole here."""
        return self._midp.phone.profile.screen.double_buffered

    def hasPointerEvents(self) -> bool:
        """Whether the phone has a touch screen, and so calls `pointerPressed`."""
        return self._midp.phone.profile.screen.pointer

    def hasPointerMotionEvents(self) -> bool:
        """Whether the phone calls `pointerDragged`, as every touch screen here does."""
        return self._midp.phone.profile.screen.pointer

    def hasRepeatEvents(self) -> bool:
        """Whether the phone calls `keyRepeated` while a key is held."""
        return self._midp.phone.profile.keypad.repeats

    def getKeyCode(self, gameAction: int) -> int:
        """The code of one key that has `gameAction`: the joystick's, if it has that action.

        Several keys may share an action, so test a key with `getGameAction` and not with this.

        Raises:
            IllegalArgumentException: If no key has that game action.
        """
        try:
            codes = [key.code for key in self.__keys() if game_action(key) == gameAction]
            if not codes or not gameAction:
                raise unknown_constant(gameAction, f"{gameAction} is not a game action")
            return min(codes)  # The joystick's codes are negative, and so come before digits.
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Canvas.getKeyCode, gameAction, gameAction="Use a constant, such as Canvas.FIRE"
            )

    def getKeyName(self, keyCode: int) -> str:
        """The name of the key with `keyCode`, for showing to the user.

        Raises:
            IllegalArgumentException: If the phone has no such key.
        """
        try:
            return self.__key(keyCode).label
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Canvas.getKeyName, keyCode, keyCode="Use a constant, such as Canvas.KEY_NUM5"
            )

    def getGameAction(self, keyCode: int) -> int:
        """The game action of the key with `keyCode`, such as `Canvas.UP`, or 0 if it has none.

        Raises:
            IllegalArgumentException: If the phone has no such key.
        """
        try:
            return game_action(self.__key(keyCode))
        except ARGUMENT_ERRORS:
            raise_for_arguments(
                Canvas.getGameAction, keyCode, keyCode="Use a constant, such as Canvas.KEY_NUM5"
            )

    def setFullScreenMode(self, mode: bool) -> None:
        """Take over the status bar and the soft-key bar if `mode` is true, or give them back.

        `getWidth` and `getHeight` change at once, and `sizeChanged` is called before the next
        paint. In full screen the title and the ticker are hidden, and commands stay on their keys
        without labels.
        """
        if self._midp.full_screen != bool(mode):
            self._midp.full_screen = bool(mode)
            self._midp.changed()

    @overload
    def repaint(self) -> None: ...
    @overload
    def repaint(self, x: float, y: float, width: float, height: float, /) -> None: ...
    def repaint(self, *area: float) -> None:
        """Ask for `paint` to be called, and return without waiting for it.

        - `repaint()` asks for the whole canvas.
        - `repaint(x, y, width, height)` asks for one rectangle, in pixels.

        Requests that are made before the next frame are merged into one paint, whose clip covers
        them all. Nothing happens while the canvas is not shown.
        """
        try:
            self._midp.phone.scheduler.charge()
            display = self._midp.display
            if display is not None and not area:
                display.repaint()
            elif display is not None:
                x, y, width, height = map(int, area)
                display.repaint((x, y, width, height))
            elif area and len(area) != 4:  # Report it now, and not only once the canvas is shown.
                raise TypeError("repaint takes four numbers or none")
        except ARGUMENT_ERRORS:
            raise_for_arguments(Canvas.repaint, *area)

    def serviceRepaints(self) -> None:
        """Wait until any paint that `repaint` has asked for is done.

        That includes waiting for the display's next frame, so it paces a game loop. `paint` may run
        on the calling thread. Inside `paint` itself, this does nothing.
        """
        view = self._midp
        if view.display is not None:
            view.display.service_repaints()
            view.phone.scheduler.charge()
        else:
            view.phone.scheduler.preempt()  # The canvas may be waiting its turn to be shown.

    def paint(self, g: Graphics) -> None:
        """Draw the canvas with `g`. Every subclass defines this, and the phone calls it.

        Cover every pixel within the clip of `g`, since the phone does not clear it first. `g`
        starts each paint with black, the default font and no translation.
        """
        raise NotImplementedError(f"{type(self).__name__} must define paint(self, g)")

    def keyPressed(self, keyCode: int, /) -> None:
        """Called when the key with `keyCode` goes down, unless a command is on that key."""

    def keyRepeated(self, keyCode: int, /) -> None:
        """Called again and again while the key with `keyCode` is held. See `hasRepeatEvents`."""

    def keyReleased(self, keyCode: int, /) -> None:
        """Called when the key with `keyCode` comes up, unless the canvas was hidden meanwhile."""

    def pointerPressed(self, x: int, y: int, /) -> None:
        """Called when the stylus touches the canvas at `x`, `y`."""

    def pointerDragged(self, x: int, y: int, /) -> None:
        """Called when the stylus moves to `x`, `y`, which may be outside the canvas."""

    def pointerReleased(self, x: int, y: int, /) -> None:
        """Called when the stylus is lifted at `x`, `y`."""

    def showNotify(self) -> None:
        """Called when the canvas appears, before it is painted. Start animations here."""

    def hideNotify(self) -> None:
        """Called when another screen, the command menu or a pause hides the canvas."""

    def __keys(self) -> list[Key]:
        """The phone's keys. A canvas that was made with no handset open asks the current one."""
        keys = self._midp.phone.profile.keypad.keys
        return list((keys or require_phone("The keypad").profile.keypad.keys).values())

    def __key(self, code: int) -> Key:
        for key in self.__keys():
            if key.code == code:
                return key
        raise unknown_constant(code, f"this phone has no key with code {code}")
