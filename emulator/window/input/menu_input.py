"""The input that only the emulator's own menus take: the wheel, and the key that is being bound."""

from collections.abc import Callable

import pygame

from emulator.handset.handset import Handset, sessions_of
from emulator.launcher.menu import InputKind, MenuMidlet
from emulator.launcher.screens.row_view import RowView
from emulator.window.input.bindings import Bindings, key_spelling
from emulator.window.input.keymap import HOTKEYS

_KEPT = ("game_menu", "menu", "help", "fullscreen")
"""The hotkeys that no game may take, since they are the ways out of it."""


class MenuInput:
    """Works a `menu` that is running on `handset`."""

    def __init__(
        self,
        menu: MenuMidlet,
        handset: Handset,
        bindings: Bindings,
        show_message: Callable[[str], None],
    ) -> None:
        self._menu, self._handset, self._bindings = menu, handset, bindings
        self._displays = sessions_of(handset).session.displays
        self._show_message = show_message

    @property
    def is_binding(self) -> bool:
        """Whether the menu is waiting for a key or a button to bind."""
        return self._menu.on_binding is not None

    def bind_key(self, event: pygame.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self._end_binding(self._menu.pop)
        elif name := key_spelling(event.key):
            self._bind("keyboard", name, self._bindings.action_for_key(event))
        else:
            self._show_message("That key cannot be bound")

    def bind_button(self, button: str) -> None:
        self._bind("gamepad", button, self._bindings.action_for_button(button))

    def stand_in_for(self, key: str) -> str:
        """The key to press for this one, so that Back and C work on a phone that has neither."""
        if key in self._handset.device.profile.keypad.keys:
            return key
        if key == "CLEAR":
            self._handset.type_text("\b", wait=False)
        would_exit = not self._displays.menu and self._displays.layout.label("SOFT_RIGHT") == "Exit"
        return "SOFT_RIGHT" if key == "BACK" and not would_exit else key

    def scroll(self, rows: int) -> None:
        """Move the highlight down. Unlike the joystick, the wheel stops at the end of a list."""
        if isinstance(view := self._displays.visible, RowView):
            self._menu.post(lambda: view.move(rows))
        elif rows:
            self._handset.key_down(key := "DOWN" if rows > 0 else "UP")
            self._handset.key_up(key)

    def _bind(self, kind: InputKind, name: str, action: str | None) -> None:
        if action == "game_menu":
            self._end_binding(self._menu.pop)
        elif action in _KEPT:
            self._show_message(f"That is kept for: {HOTKEYS[action].meaning}")
        elif bind := self._menu.on_binding:
            self._end_binding(lambda: bind(kind, name))

    def _end_binding(self, then: Callable[[], None]) -> None:
        self._menu.on_binding = None  # At once, since a second key may come before `then` runs.
        self._menu.post(then)
