"""The interface between a `Displayable` and the phone, in both directions.

The phone calls a `View`, and the view calls its `ViewDisplay`. This keeps the phone's own methods
off the API's classes, where a MIDlet's subclass could override them by accident.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal, Protocol

from midp.base.callbacks import callback
from midp.lcdui.command import Command
from midp.lcdui.graphics import Graphics
from midp.lcdui.ticker import Ticker
from midp.runtime.phone import current
from midp.runtime.profile import Key, KeyName

Stroke = Literal["press", "repeat", "release"]
"""The kind of a key event."""
Touch = Literal["down", "drag", "up"]
"""The kind of a stylus event."""
Rect = tuple[int, int, int, int]
"""A rectangle in pixels: x, y, width and height."""

KEY_CALLBACKS = {"press": "keyPressed", "repeat": "keyRepeated", "release": "keyReleased"}
POINTER_CALLBACKS = {"down": "pointerPressed", "drag": "pointerDragged", "up": "pointerReleased"}
"""The method of a `Canvas` or a `CustomItem` that each kind of event calls."""


class ViewDisplay(Protocol):
    """What a view can ask of the `DisplayManager` while it is on the display."""

    def repaint(self, area: Rect | None = None) -> None:
        """Have an area of the view, or all of it, painted in the next frame."""

    def refresh(self) -> None:
        """Report that the title, the commands or the size have changed."""

    def service_repaints(self) -> None:
        """Paint what is pending before returning."""

    def replace(self, old: View, new: View | None) -> None:
        """Make `new` current, unless the MIDlet has already moved on from `old`."""


class View:
    """The state of one `Displayable`, and the hooks through which the phone shows and works it.

    A displayable keeps its view in `_midp`, and is the view's `owner`. `CanvasView` passes the
    hooks on to the MIDlet, and `ScreenView` implements them for the screens that the phone draws.
    The hooks that may run the MIDlet's code are called from the event queue.
    """

    paints_everything = False
    """Whether each `paint` covers all that earlier ones drew."""

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self.phone = current()
        self.display: ViewDisplay | None = None
        """Set only while the view is visible."""
        self.title: str | None = None
        self.ticker: Ticker | None = None
        self.commands: list[Command] = []
        self.listener: object = None
        self.full_screen = False
        self.reported_size: tuple[int, int] | None = None
        """The size that `sizeChanged` was last given."""

    def area(self) -> Rect:
        """The part of the LCD that `paint` draws: all of it, or what lies between the bars."""
        screen = self.phone.profile.screen
        if self.full_screen:
            return 0, 0, screen.width, screen.height
        height = screen.height - screen.status_bar - screen.soft_bar
        return 0, screen.status_bar, screen.width, height

    def size(self) -> tuple[int, int]:
        """The size that `getWidth` and `getHeight` report."""
        return self.area()[2:]

    def changed(self) -> None:
        """Have the phone take up a new title, size or set of commands, if the view is visible."""
        if self.display:
            self.display.refresh()

    def available_commands(self) -> list[Command]:
        """The commands that the user can choose now."""
        return self.commands

    def action_for(self, command: Command) -> Callable[[], object] | None:
        """The function to call when the user chooses an available command, if there is one."""
        return self.listener_call(command)

    def listener_call(self, command: Command) -> Callable[[], object] | None:
        """The call that delivers a command to the view's listener, if it has one."""
        if self.listener is None:
            return None
        listener = callback(self.listener, "commandAction")
        return lambda: listener(command, self.owner)

    def send_command(self, command: Command) -> None:
        """Deliver a command to the view's listener now, if it has one."""
        if deliver := self.listener_call(command):
            deliver()

    def status_text(self) -> str | None:
        """The text in the status bar."""
        return self.title

    def input_mode(self) -> str:
        """The text entry mode for the status bar, such as `abc`, or an empty string."""
        return ""

    def takes_fire(self) -> bool:
        """Whether the joystick press goes to `key`, and not to an OK, ITEM or SCREEN command."""
        return True

    def editing(self) -> bool:
        """Whether a text field has the focus."""
        return False

    def on_refreshed(self) -> None:
        """Called at each sync while the view is visible, before its commands are put on keys."""

    def on_replaced(self) -> None:
        """Called when another view has become current, but not for a menu or a pause."""

    def type(self, text: str) -> None:
        """Handle text that is typed on a full keyboard."""

    def shown(self) -> None:
        """Called when the view becomes visible, before its first `paint`."""

    def hidden(self) -> None:
        """Called when another view, the menu or a pause hides the view."""

    def paint(self, g: Graphics) -> None:
        """Draw the view. The clip of `g` is the area that is out of date."""

    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None:
        """Handle a key that no command took. `key` has its code and game action on this phone."""

    def touch(self, touch: Touch, x: int, y: int) -> None:
        """Handle the stylus, at a point that is measured from the corner of `area`."""

    def set_key_state(self, key: Key, down: bool) -> None:
        """Note at once that a key has gone down or up, however busy the event thread is.

        This keeps `GameCanvas.getKeyStates` current. It must not run any of the MIDlet's code.
        """
