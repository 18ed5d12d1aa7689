"""Which phone key or hotkey each key of the PC, and each button of a gamepad, stands for."""

from collections.abc import Callable, Hashable, Mapping, Sequence

import pygame

from emulator.host.toml_schema import suggest
from emulator.window.input import gamepads, layouts
from emulator.window.input.keymap import USES

Table = Mapping[str, Sequence[str]]

_MODIFIERS = {"Ctrl": pygame.KMOD_CTRL, "Alt": pygame.KMOD_ALT, "Shift": pygame.KMOD_SHIFT}
_CODES = {name[2:].lower(): code for name, code in vars(pygame).items() if name.startswith("K_")}
_CODES |= {"enter": pygame.K_RETURN, "esc": pygame.K_ESCAPE}


class Bindings:
    """A use that a table names gets exactly those keys, and takes them from any other use.

    A mistake is a ValueError that starts with its field.
    """

    def __init__(self, keyboard: Table | None = None, gamepad: Table | None = None) -> None:
        self._keys = _bind("keyboard", keyboard or {}, _chord)
        self._buttons = _bind("gamepad", gamepad or {}, _button)

    def of_key(self, event: pygame.Event) -> str | None:
        """The use of a KEYDOWN event: by what it types, or its key, or else its place."""
        mod = getattr(event, "mod", 0)
        if mod & pygame.KMOD_GUI:
            return None
        held = frozenset(name for name, mask in _MODIFIERS.items() if mod & mask)
        chords: list[Hashable] = [layouts.character(event)]
        chords += (event.key, held), (event.key, held - {"Shift"})
        if there := layouts.us_key(event):
            chords += (ord(there), held), (ord(there), held - {"Shift"}), None if held else there
        return next((self._keys[chord][0] for chord in chords if chord in self._keys), None)

    def of_button(self, button: str) -> str | None:
        return self._buttons[button][0] if button in self._buttons else None

    def keys_for(self, use: str) -> list[str]:
        """The PC's keys, as they were written."""
        return [written for bound, written in self._keys.values() if bound == use]


def _bind(
    table: str, chosen: Table, parse: Callable[[str], Hashable]
) -> dict[Hashable, tuple[str, str]]:
    found: dict[Hashable, tuple[str, str]] = {}
    for use, keys in chosen.items():
        if use not in USES:
            raise ValueError(f"{table}.{use}: no such key or hotkey; {suggest(use, USES)}")
        for written in keys:
            try:
                other, _ = found.setdefault(parse(written), (use, written))
            except ValueError as error:
                raise ValueError(f"{table}.{use}: {error}") from None
            if other != use:
                raise ValueError(f"{table}.{use}: {written!r} is already bound to {other}")
    for use, default in USES.items():
        for written in () if use in chosen else getattr(default, table):
            found.setdefault(parse(written), (use, written))
    return found


def _chord(written: str) -> Hashable:
    # Each layout has its punctuation on different keys, so that goes by the character typed.
    if len(written) == 1 and not written.isalnum():
        return written
    *before, key = (part.strip() for part in written.split("+"))
    for modifier in before:
        if modifier.title() not in _MODIFIERS:
            raise ValueError(f"{modifier!r} is not a modifier; {suggest(modifier, _MODIFIERS)}")
    code = ord(key.lower()[0]) if len(key) == 1 else _CODES.get(key.lower().replace(" ", ""))
    if code is None:
        advice = suggest(key, _CODES)
        advice = advice if advice.endswith("?") else "names are like A, F5, PageUp and KP_5"
        raise ValueError(f"no key is called {key!r}; {advice}")
    return code, frozenset(modifier.title() for modifier in before)


def _button(written: str) -> str:
    if written.lower() not in gamepads.NAMES:
        raise ValueError(f"no button is called {written!r}; {suggest(written, gamepads.NAMES)}")
    return written.lower()
