"""Opens a window on a library, as the `midp` command does."""

from contextlib import closing, contextmanager

import pygame

from emulator import Handset
from emulator.launcher.launcher import Launcher
from emulator.launcher.listing import Launch
from emulator.library.collection import GameLibrary
from tests.emulator.saves.programs import COUNTER, IMPORTS
from tests.emulator.window.driver import WindowDriver

# It counts the keys of this run, as well as the records of all runs.
_SHOWS_KEYS = """
Screen.keys = []
paint, key_pressed = Screen.paint, Screen.keyPressed
Screen.paint = lambda self, g: (paint(self, g), g.drawString(f"{len(self.keys)} keys", 0, 30, 0))
Screen.keyPressed = lambda self, code: (self.keys.append(code), key_pressed(self, code))
"""


def write_counter(folder, extra=""):
    path = folder / "counter.py"
    path.write_text(IMPORTS + COUNTER + _SHOWS_KEYS + extra)
    return path


class Player(WindowDriver):
    """Works the menus too, whichever phone they are on."""

    @property
    def shown(self):
        return self.window.game_menu.phone or self.phone

    @property
    def text(self):
        return self.shown.text()

    def choose(self, *labels):
        for label in labels:
            self.shown.select(label)
            self.step()
            self.step()

    def type(self, text):
        for char in text:
            self.tap(ord(char), char)

    def open_menu(self):
        self.tap(pygame.K_F10, mod=pygame.KMOD_LSHIFT)

    def click_lcd(self, x, y):
        """Click a point, given as fractions of the LCD's width and height."""
        lcd = self.window.view.lcd
        self.click((lcd.x + int(lcd.w * x), lcd.y + int(lcd.h * y)))


@contextmanager
def open_library(data, target=None, device="auto", given=(), **options):
    with Handset(device, data, start_millis=None) as phone, closing(GameLibrary(data)) as library:
        launcher = Launcher(phone, library=library, given=frozenset(given))
        launcher.open_or_add(Launch(target)) if target else launcher.go_to_menu()
        player = Player(phone, None, scale=1, launcher=launcher, **options)
        with player.window:
            player.settle()
            yield player
