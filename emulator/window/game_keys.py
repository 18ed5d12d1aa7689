"""Joins a game's own key bindings to the user's, and describes them for the screen of keys."""

from contextlib import suppress

from emulator.launcher.opened_game import KeyListing
from emulator.library.settings import GameSettings
from emulator.window.input.bindings import Bindings
from emulator.window.input.keymap import PHONE_KEYS


def bindings_for(base: Bindings, settings: GameSettings) -> Bindings:
    """The bindings of one game. If its own are not valid, it gets the `base` ones."""
    with suppress(ValueError):
        return base.overridden(settings.keyboard, settings.gamepad)
    return base


def list_keys(base: Bindings, settings: GameSettings) -> list[KeyListing]:
    bindings, found = bindings_for(base, settings), []
    for name, action in PHONE_KEYS.items():
        buttons = (f"pad {_button_text(each)}" for each in bindings.buttons_for(name)[:1])
        text = ", ".join([*bindings.keys_for(name)[:2], *buttons])
        found.append(KeyListing(name, action.meaning, text))
    return found


def _button_text(button: str) -> str:
    words = button.removeprefix("dpad-").replace("-", " ")
    return words.upper() if len(button) <= 2 else words
