"""Turns the PC's keyboard, mouse and gamepads into the phone's input, and into hotkeys."""

from collections.abc import Callable, Hashable

import pygame

from emulator.handset.handset import Handset, sessions_of
from emulator.window.input import layouts
from emulator.window.input.bindings import Bindings
from emulator.window.input.gamepads import Gamepads
from emulator.window.input.held_keys import HeldKeys
from emulator.window.input.keymap import HOTKEYS, NUMPAD
from emulator.window.skin.phone_view import PhoneView, Point
from midp.lcdui._widgets.screens.screen import ScreenView

_MOUSE = "mouse"
_NUMPAD_DIGITS = {getattr(pygame, f"K_KP_{digit}"): digit for digit in "0123456789"}


class HostInput:
    def __init__(
        self,
        phone: Handset,
        bindings: Bindings,
        on_hotkey: Callable[[str], None],
        say: Callable[[str], None],
    ) -> None:
        self.keys = HeldKeys(phone)
        self.gamepads = Gamepads(say)
        self._phone = phone
        self._bindings = bindings
        self._on_hotkey = on_hotkey
        self._hotkeys_held: dict[Hashable, str] = {}
        self._touch: Point | None = None
        self._spent_key: Hashable = None

    def holds(self, hotkey: str) -> bool:
        return hotkey in self._hotkeys_held.values()

    def reset(self) -> None:
        """Start again with nothing held, on the phone or by the user."""
        self.keys, self._touch = HeldKeys(self._phone), None
        self._phone.let_go()

    def handle(self, event: pygame.Event, view: PhoneView, density: float) -> None:
        """Act on one event; `density` is the pixels to a unit of the mouse's position."""
        if event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._release(_source(event))
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._hotkeys_held.clear()
            self.keys.release_all()
            self._lift()
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._mouse(event, view, (int(event.pos[0] * density), int(event.pos[1] * density)))
        else:
            for button, down in self.gamepads.changes(event):
                if not down:
                    self._release(button)
                elif use := self._bindings.of_button(button[1]):
                    self._press(button, use)

    def _press(self, source: Hashable, use: str) -> None:
        if use not in HOTKEYS:
            self.keys.press(source, use)
        elif source not in self._hotkeys_held:
            self._hotkeys_held[source] = use
            self._on_hotkey(use)

    def _release(self, source: Hashable) -> None:
        self._hotkeys_held.pop(source, None)
        self.keys.release(source)

    def _key_down(self, event: pygame.Event) -> None:
        source, use = _source(event), self._bindings.of_key(event)
        character, editing = layouts.character(event), self._phone.editing
        digit = _NUMPAD_DIGITS.get(event.key)
        # The phone's own screens take numbers, so there the user wants the digit on the key.
        if use and digit and NUMPAD.get(use) == digit and (editing or self._on_phones_screen()):
            use = digit
        if editing and character:
            if not self.keys.holds(source):
                self._spent_key = None
        elif editing and digit and use == digit:
            self._phone.type_text(digit, wait=False)  # With Num Lock off, no text follows.
        elif use:
            self._press(source, use)
            self._spent_key = source if character else None

    def _on_phones_screen(self) -> bool:
        return isinstance(sessions_of(self._phone).session.displays.visible, ScreenView)

    def _type(self, text: str) -> None:
        # The Space that opened a text field must not go on to repeat into it.
        if self._phone.editing and not self.keys.holds(self._spent_key):
            self._phone.type_text(text, wait=False)

    def _mouse(self, event: pygame.Event, view: PhoneView, point: Point) -> None:
        if event.type == pygame.MOUSEMOTION:
            if self._touch is not None and self._touch != view.lcd_point(point):
                self._touch = view.lcd_point(point)
                self._phone.pointer("drag", *self._touch)
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONUP:
            self.keys.release(_MOUSE)
            self._lift(view.lcd_point(point))
        elif view.lcd.collidepoint(point):
            if self._phone.device.profile.screen.pointer:
                self._touch = view.lcd_point(point)
                self._phone.pointer("down", *self._touch)
        elif name := view.key_at(point):
            self.keys.press(_MOUSE, name)

    def _lift(self, at: Point | None = None) -> None:
        if self._touch is not None:
            self._phone.pointer("up", *(at or self._touch))
            self._touch = None


def _source(event: pygame.Event) -> Hashable:
    """A key goes by its place, as the layout may be switched while it is down."""
    scancode = getattr(event, "scancode", 0)
    return ("scancode", scancode) if scancode else ("key", event.key)
