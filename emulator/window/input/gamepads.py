"""Opens gamepads as they are plugged in, and reports their buttons and sticks by name."""

from collections.abc import Callable, Iterator

import pygame
from pygame._sdl2 import controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_GUIDE: "guide",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left-stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right-stick",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad-up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad-down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad-left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad-right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: "left-stick-left", 1: "left-stick-right"},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: "left-stick-up", 1: "left-stick-down"},
    pygame.CONTROLLER_AXIS_RIGHTX: {-1: "right-stick-left", 1: "right-stick-right"},
    pygame.CONTROLLER_AXIS_RIGHTY: {-1: "right-stick-up", 1: "right-stick-down"},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: "lt"},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: "rt"},
}
NAMES = (*_BUTTONS.values(), *(name for ends in _AXES.values() for name in ends.values()))

# An axis runs up to 32767. With a gap between the two limits, a stick that trembles near one of
# them does not press its key again and again.
_PRESSED_BEYOND = 16_000
_RELEASED_WITHIN = 11_000

Button = tuple[int, str]
"""A gamepad's instance number, and a name from NAMES."""


class Gamepads:
    """Turns SDL's gamepad events into buttons that go down and up.

    Each direction of a stick, and each trigger, counts as a button.
    """

    def __init__(self, show_message: Callable[[str], None]) -> None:
        self._show_message = show_message
        self._open: dict[int, controller.Controller] = {}
        self._down: set[Button] = set()

    def start(self) -> None:
        """Start SDL's gamepad support, which sends an event for each pad already plugged in."""
        try:
            controller.init()
        except pygame.error as error:
            self._show_message(f"Gamepads cannot be used: {error}")

    def close(self) -> None:
        self._open.clear()
        controller.quit()
        pygame.joystick.quit()

    def changes(self, event: pygame.Event) -> Iterator[tuple[Button, bool]]:
        """Yield each button that an event changes, and whether it is now down.

        Releases come first, so that a flicked stick never holds two opposite directions.
        """
        for button, down in sorted(self._positions(event), key=lambda position: position[1]):
            if down != (button in self._down):
                self._down ^= {button}
                yield button, down

    def _positions(self, event: pygame.Event) -> Iterator[tuple[Button, bool]]:
        """Yield each button that an event is about and whether it is down, changed or not."""
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if self._open.pop(event.instance_id, None):
                self._show_message("Gamepad unplugged")
            yield from (((event.instance_id, name), False) for name in NAMES)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if name := _BUTTONS.get(event.button):
                yield (event.instance_id, name), event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION:
            for sign, name in _AXES.get(event.axis, {}).items():
                button = event.instance_id, name
                limit = _RELEASED_WITHIN if button in self._down else _PRESSED_BEYOND
                yield button, event.value * sign > limit

    def _plug_in(self, index: int) -> None:
        try:
            if not controller.is_controller(index):
                self._show_message("A joystick has no known layout: see SDL_GAMECONTROLLERCONFIG")
                return
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad
            self._show_message(f"Gamepad: {pad.name}")
        except (pygame.error, IndexError) as error:  # It may have been unplugged already.
            self._show_message(f"A gamepad cannot be opened: {error}")
