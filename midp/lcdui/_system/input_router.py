"""Decides where keys and touches go: to the menu, to a command or to the visible view."""

from midp.lcdui._system.command_menu import CommandMenu
from midp.lcdui._system.display_manager import DisplayManager
from midp.lcdui._system.events import EventQueue
from midp.lcdui._system.keypad import KeypadState
from midp.lcdui._system.view import Stroke, Touch, View
from midp.lcdui.command import Command
from midp.runtime.phone import Phone
from midp.runtime.profile import KeyName

_MENU_STEPS = {"UP": -1, "DOWN": 1}


class InputRouter:
    """Receives the user's input from the handset, and delivers it on the event thread.

    `key`, `touch` and `type` only post an event. The destination is chosen when that event runs,
    because an earlier one may have changed the screen. FIRE is the name of the joystick's press.
    """

    def __init__(self, phone: Phone) -> None:
        self.keypad = KeypadState(phone, self._post_repeat)
        self._profile = phone.profile
        self._events = phone.service(EventQueue)
        self._displays = phone.service(DisplayManager)
        # For each key, and under None for the stylus: `view_changes` when a view got the press.
        # Repeats, drags and the release are dropped if the screen has changed since.
        self._pressed_on: dict[KeyName | None, int] = {}
        self._repeat_waiting = False

    def key(self, name: KeyName, down: bool) -> None:
        """Take a key's press or release. Pressing a key that is already down does nothing."""
        if self.keypad.update(name, down):
            if self._displays.visible is not None:
                self._displays.visible.set_key_state(self._profile.keypad.keys[name], down)
            self._events.post_urgent(
                lambda: self._deliver_key("press" if down else "release", name)
            )

    def touch(self, touch: Touch, x: int, y: int) -> None:
        """Take a stylus event, at a point of the LCD."""
        self._events.post_urgent(lambda: self._deliver_touch(touch, x, y))

    @property
    def editing(self) -> bool:
        """Whether a text field has the focus."""
        view = self._displays.visible
        return view is not None and view.editing()

    def type(self, text: str) -> None:
        """Type on a full keyboard into the field that has the focus. A backspace deletes."""
        self._events.post_urgent(lambda: self._deliver_text(text))

    def _deliver_text(self, text: str) -> None:
        if self._displays.visible is not None:
            self._displays.visible.type(text)

    def _post_repeat(self, name: KeyName) -> None:
        """Post an auto-repeat of a held key."""

        def deliver() -> None:
            self._repeat_waiting = False
            if name in self.keypad.held:
                self._deliver_key("repeat", name)

        # One at a time, and behind paints, so that a slow handler cannot freeze the screen.
        if not self._repeat_waiting:
            self._repeat_waiting = True
            self._events.post(deliver)

    def _deliver_key(self, stroke: Stroke, name: KeyName) -> None:
        """Give a key event to the menu if it is open, else to a command, else to the view."""
        displays = self._displays
        view = displays.visible
        if stroke == "press":
            self._pressed_on.pop(name, None)
        if displays.menu is not None:
            if stroke == "press" or (stroke == "repeat" and name in _MENU_STEPS):
                self._menu_key(displays.menu, name)
        elif view is not None:
            if stroke == "press" and not self._command_key(view, name):
                self._pressed_on[name] = displays.view_changes
            if self._pressed_on.get(name) == displays.view_changes:
                view.key(stroke, name, self._profile.keypad.keys[name])

    def _command_key(self, view: View, name: KeyName) -> bool:
        """Open the menu or run the command that is on a key. Returns whether that used the key."""
        layout = self._displays.layout
        # A full-screen canvas with no command listener gets the menu's key as a plain key.
        if name == layout.menu_key and (view.action_for(layout.menu[0]) or not view.full_screen):
            self._displays.set_menu(CommandMenu(layout.menu, self._profile))
            return True
        if name not in layout.keys or (name == "FIRE" and view.takes_fire()):
            return False
        return self._run_command(view, layout.keys[name])

    def _run_command(self, view: View, command: Command) -> bool:
        """Run a command. Returns False if nothing is listening for it."""
        action = view.action_for(command)
        if action is not None:
            action()
        return action is not None

    def _menu_key(self, menu: CommandMenu, name: KeyName) -> None:
        if name in _MENU_STEPS:
            menu.move(_MENU_STEPS[name])
            self._displays.set_menu(menu)
        elif name in ("FIRE", "SOFT_LEFT"):
            self._choose(menu.commands[menu.index])
        elif name in ("BACK", "SOFT_RIGHT"):
            self._displays.set_menu(None)

    def _choose(self, command: Command) -> None:
        """Close the menu, and run the chosen command if the MIDlet has not removed it meanwhile."""
        self._displays.set_menu(None)
        view = self._displays.visible
        if view is not None and command in view.available_commands():
            self._run_command(view, command)

    def _deliver_touch(self, touch: Touch, x: int, y: int) -> None:
        """Give a stylus event to the menu, to a soft key, or to the view in its own coordinates."""
        displays, screen = self._displays, self._profile.screen
        view = displays.visible
        if touch == "down":
            self._pressed_on.pop(None, None)
            soft_key: KeyName = "SOFT_LEFT" if x < screen.width // 2 else "SOFT_RIGHT"
            on_soft_bar = y >= screen.height - screen.soft_bar
            if displays.menu is not None:
                row = displays.menu.row_at(x, y)
                if row is not None:
                    self._choose(displays.menu.commands[row])
                else:
                    self._menu_key(displays.menu, soft_key if on_soft_bar else "BACK")
            elif view is not None:
                _, top, _, height = view.area()
                if top <= y < top + height:
                    self._pressed_on[None] = displays.view_changes
                elif on_soft_bar:
                    self._command_key(view, soft_key)
        if view is not None and self._pressed_on.get(None) == displays.view_changes:
            left, top, _, _ = view.area()
            view.touch(touch, x - left, y - top)
