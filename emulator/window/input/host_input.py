"""Acts on each keyboard, mouse and gamepad event: as a phone key, text, a touch or a hotkey."""

from collections.abc import Callable, Hashable

import pygame

from emulator.handset.handset import Handset, sessions_of
from emulator.inputs import Input
from emulator.launcher.menu import MenuMidlet
from emulator.window.input import layouts
from emulator.window.input.bindings import Bindings
from emulator.window.input.gamepads import Gamepads
from emulator.window.input.held_keys import HeldKeys
from emulator.window.input.keymap import HOTKEYS, NUMPAD
from emulator.window.input.menu_input import MenuInput
from emulator.window.skin.phone_view import PhoneView
from emulator.window.skin.turning import Point, key_towards
from midp.lcdui._system.view import Touch
from midp.lcdui._widgets.screens.screen import ScreenView

_MOUSE, _RIGHT_BUTTON = "mouse", "right button"
_NUMPAD_DIGITS = {getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"}


class HostInput:
    """Routes SDL's input events to the handset, and a hotkey's name to `on_hotkey`.

    A "source" is whatever the user holds down: a key, a gamepad's button or the mouse.
    """

    def __init__(
        self,
        handset: Handset,
        bindings: Bindings,
        on_hotkey: Callable[[str], None],
        show_message: Callable[[str], None],
    ) -> None:
        self.keys = HeldKeys(handset)
        self.gamepads = Gamepads(show_message)
        self._handset = handset
        self._bindings = bindings.for_phone(handset.device.profile.keypad.keys)
        self._on_hotkey = on_hotkey
        self._show_message = show_message
        self._menu: MenuInput | None = None
        self._hotkeys_held: dict[Hashable, str] = {}
        self._stylus: Point | None = None
        """The point of the LCD that the mouse is touching, if it is."""
        self._consumed_key: Hashable = None
        """A character's key that was used as an action, and must type nothing while it is held."""

    def holds(self, hotkey: str) -> bool:
        return hotkey in self._hotkeys_held.values()

    def attach(self, handset: Handset, bindings: Bindings) -> None:
        """`reset`, and send input to this handset from now on. It may be running a menu."""
        if handset is not self._handset and self._menu is None:
            self._handset.let_go()
        self._handset, self._bindings, self._menu = handset, bindings, None
        if isinstance(handset.midlet, MenuMidlet):
            self._menu = MenuInput(handset.midlet, handset, bindings, self._show_message)
        self.reset()

    def reset(self) -> None:
        """Release all of the phone's keys and its stylus, and forget who was holding them."""
        self.keys, self._stylus = HeldKeys(self._handset), None
        self._bindings = self._bindings.for_phone(self._handset.device.profile.keypad.keys)
        self._handset.let_go()

    def handle(self, event: pygame.Event, view: PhoneView, density: float) -> None:
        """Act on one event. A mouse position times `density` is a pixel of `view`."""
        menu = self._menu
        if event.type == pygame.KEYDOWN and menu and menu.is_binding:
            menu.bind_key(event)
        elif event.type == pygame.MOUSEWHEEL and menu:
            menu.scroll(-event.y)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event, view.turns)
        elif event.type == pygame.KEYUP:
            self._release(_source(event))
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._hotkeys_held.clear()
            self.keys.release_all()
            self._lift_stylus()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._mouse(event, view, (int(event.pos[0] * density), int(event.pos[1] * density)))
        else:
            for button, down in self.gamepads.changes(event):
                if not down:
                    self._release(button)
                elif self._menu and self._menu.is_binding:
                    self._menu.bind_button(button[1])
                elif action := self._bindings.action_for_button(button[1]):
                    self._press(button, key_towards(action, view.turns))

    def click(self, hotkey: str) -> None:
        """Press a hotkey with the mouse, which holds it until its button comes up."""
        self._press(_MOUSE, hotkey)

    def _press(self, source: Hashable, action: str) -> None:
        """Press a key of the phone, or run a hotkey once however long it is held."""
        if action not in HOTKEYS:
            self.keys.press(source, self._menu.stand_in_for(action) if self._menu else action)
        elif source not in self._hotkeys_held:
            self._hotkeys_held[source] = action
            self._on_hotkey(action)

    def _release(self, source: Hashable) -> None:
        self._hotkeys_held.pop(source, None)
        self.keys.release(source)

    def _key_down(self, event: pygame.Event, turns: int) -> None:
        """Press the key's action, unless the key is typing into a text field."""
        source, action = _source(event), self._bindings.action_for_key(event)
        character, editing = layouts.character(event), self._handset.editing
        digit = _NUMPAD_DIGITS.get(event.key)
        # The numpad is flipped so that games can steer by position. Other screens take numbers, so
        # there the user wants the digit that is printed on the key.
        if (
            action
            and digit
            and NUMPAD.get(action) == digit
            and (editing or self._on_high_level_screen())
        ):
            action = digit
        if editing and character:  # The character itself comes in a TEXTINPUT event.
            if not self.keys.holds(source):
                self._consumed_key = None
        elif editing and digit and action == digit:
            self._handset.type_text(digit, wait=False)  # Num Lock is off: no TEXTINPUT follows.
        elif action:
            self._press(source, key_towards(action, turns))
            self._consumed_key = source if character else None

    def _on_high_level_screen(self) -> bool:
        """Whether the phone shows a Form, List, Alert or TextBox, and not a Canvas."""
        return isinstance(sessions_of(self._handset).session.displays.visible, ScreenView)

    def _type(self, text: str) -> None:
        # The Space that opened a text field must not go on to repeat into it.
        if self._handset.editing and not self.keys.holds(self._consumed_key):
            self._handset.type_text(text, wait=False)

    def _mouse(self, event: pygame.Event, view: PhoneView, point: Point) -> None:
        """Use the left button as the stylus on the LCD, and elsewhere to press the skin's keys.

        The right button opens the game's menu, and in a menu goes back.
        """
        if event.type == pygame.MOUSEMOTION:
            if self._stylus is not None and self._stylus != view.lcd_point(point):
                self._stylus = view.lcd_point(point)
                self._touch("drag", self._stylus)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONUP:
            self._release(_RIGHT_BUTTON)
        elif event.button == pygame.BUTTON_RIGHT:
            self._press(_RIGHT_BUTTON, "BACK" if self._menu else "game_menu")
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(_MOUSE)
            self._lift_stylus(view.lcd_point(point))
        elif view.lcd.collidepoint(point):
            if self._menu or self._handset.device.profile.screen.pointer:
                self._stylus = view.lcd_point(point)
                self._touch("down", self._stylus)
        elif name := view.key_at(point):
            self.keys.press(_MOUSE, name)

    def _lift_stylus(self, at: Point | None = None) -> None:
        if self._stylus is not None:
            self._touch("up", at or self._stylus)
            self._stylus = None

    def _touch(self, touch: Touch, point: Point) -> None:
        # `Handset.pointer` needs a touch screen, but a menu takes clicks on any phone.
        self._handset.send(Input("pointer", (touch, *point)))


def _source(event: pygame.Event) -> Hashable:
    """Identify a key by its position, since the layout may be switched while it is down."""
    scancode = getattr(event, "scancode", 0)
    return ("scancode", scancode) if scancode else ("key", event.key)
