"""Gamepads, tested with SDL's virtual joysticks so that SDL itself makes every event."""

import ctypes

import pygame
import pytest

from emulator.window.input.bindings import Bindings
from tests.emulator.window.driver import open_driver

SDL = ctypes.CDLL(pygame.base.__file__)
GAME_CONTROLLER = 1

pytestmark = pytest.mark.skipif(
    not hasattr(SDL, "SDL_JoystickAttachVirtual"), reason="SDL's symbols are out of reach"
)


class Pad:
    def __init__(self, driver):
        self.driver = driver
        self.index = SDL.SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
        SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(SDL.SDL_JoystickOpen(self.index))
        driver.settle()

    def button(self, button, down):
        SDL.SDL_JoystickSetVirtualButton(self.handle, button, down)
        self.driver.settle()

    def axis(self, axis, value):
        SDL.SDL_JoystickSetVirtualAxis(self.handle, axis, ctypes.c_int16(value))
        self.driver.settle()

    def unplug(self):
        SDL.SDL_JoystickDetachVirtual(self.index)
        self.driver.settle()


def test_a_pad_works_once_plugged_in_and_lets_go_when_pulled_out(driver):
    for _ in range(2):
        pad = Pad(driver)
        assert "Gamepad: " in driver.messages
        pad.button(pygame.CONTROLLER_BUTTON_A, True)
        pad.button(pygame.CONTROLLER_BUTTON_DPAD_LEFT, True)
        assert driver.phone.held == {"FIRE", "LEFT"}
        pad.button(pygame.CONTROLLER_BUTTON_A, False)
        assert driver.phone.held == {"LEFT"}
        pad.unplug()
        assert (driver.phone.held, driver.messages) == (set(), "Gamepad unplugged")


def test_a_stick_that_trembles_presses_once(driver):
    pad = Pad(driver)
    for value in (5_000, 17_000, 15_000, 17_000, -30_000, 0):
        pad.axis(pygame.CONTROLLER_AXIS_LEFTX, value)
    assert driver.log == [("pressed", -4), ("released", -4), ("pressed", -3), ("released", -3)]


def test_buttons_can_be_rebound_and_work_hotkeys():
    with open_driver(bindings=Bindings(gamepad={"5": ["A"]})) as driver:
        pad = Pad(driver)
        pad.button(pygame.CONTROLLER_BUTTON_A, True)
        pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 32_000)
        assert (driver.phone.held, driver.window.speed_control.speed) == ({"5"}, 4)


def test_the_right_stick_turns_the_screen_and_the_dpad_turns_with_it(driver):
    pad = Pad(driver)
    pad.axis(pygame.CONTROLLER_AXIS_RIGHTX, 32767)
    pad.button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, True)
    pad.unplug()
    assert (driver.window.view.turns, driver.log) == (1, [("pressed", -1), ("released", -1)])
