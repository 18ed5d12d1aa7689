"""The side of a `Displayable` that faces the phone, and all that it may ask of the phone."""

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
Touch = Literal["down", "drag", "up"]
Rect = tuple[int, int, int, int]
"""x, y, width, height."""

KEY_CALLBACKS = {"press": "keyPressed", "repeat": "keyRepeated", "release": "keyReleased"}
POINTER_CALLBACKS = {"down": "pointerPressed", "drag": "pointerDragged", "up": "pointerReleased"}


class Host(Protocol):
    """What a view can ask for while it is on the display."""

    def repaint(self, area: Rect | None = None) -> None: ...
    def refresh(self) -> None:
        """The title, the commands or the size have changed."""

    def service_repaints(self) -> None: ...
    def replace(self, old: View, new: View | None) -> None:
        """Make `new` current, unless the MIDlet has already moved on from `old`."""


class View:
    """Every hook but `sense` runs on the event thread."""

    paints_everything = False
    """Whether each `paint` covers all that earlier ones drew."""

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self.phone = current()
        self.host: Host | None = None
        """Set only while the view is visible."""
        self.title: str | None = None
        self.ticker: Ticker | None = None
        self.commands: list[Command] = []
        self.listener: object = None
        self.full_screen = False
        self.reported_size: tuple[int, int] | None = None

    def area(self) -> Rect:
        """Where on the LCD `paint` draws."""
        screen = self.phone.profile.screen
        if self.full_screen:
            return 0, 0, screen.width, screen.height
        height = screen.height - screen.status_bar - screen.soft_bar
        return 0, screen.status_bar, screen.width, height

    def size(self) -> tuple[int, int]:
        """What `getWidth` and `getHeight` report."""
        return self.area()[2:]

    def changed(self) -> None:
        if self.host:
            self.host.refresh()

    def available_commands(self) -> list[Command]:
        """The commands that the user can choose now."""
        return self.commands

    def action_for(self, command: Command) -> Callable[[], object] | None:
        """What choosing one of the offered commands calls, if anything."""
        return self.listener_call(command)

    def listener_call(self, command: Command) -> Callable[[], object] | None:
        """The call that delivers a command to the view's listener, if it has one."""
        if self.listener is None:
            return None
        listener = callback(self.listener, "commandAction")
        return lambda: listener(command, self.owner)

    def send_command(self, command: Command) -> None:
        if deliver := self.listener_call(command):
            deliver()

    def status_text(self) -> str | None:
        """The text in the status bar."""
        return self.title

    def input_mode(self) -> str:
        """The input mode, for the status bar."""
        return ""

    def takes_fire(self) -> bool:
        """Whether the joystick press goes to `key` even when a confirming command could have it."""
        return True

    def editing(self) -> bool:
        """Whether a text field has the focus."""
        return False

    def on_refreshed(self) -> None:
        """The phone has taken up a `changed`, and is about to ask for the commands."""

    def on_replaced(self) -> None:
        """Another view has become current. `hidden` also comes for a menu or a pause."""

    def type(self, text: str) -> None: ...
    def shown(self) -> None: ...
    def hidden(self) -> None: ...
    def paint(self, g: Graphics) -> None: ...
    def key(self, stroke: Stroke, name: KeyName, key: Key) -> None: ...
    def touch(self, touch: Touch, x: int, y: int) -> None: ...

    def poll_key(self, key: Key, down: bool) -> None:
        """A key has just moved, however busy the event thread is. Runs none of a MIDlet's code."""
