"""Maps the computer's keys and a gamepad's buttons to actions: the phone's keys and hotkeys."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence

import pygame

from emulator.host.toml_schema import suggest
from emulator.window.input import gamepads, layouts
from emulator.window.input.keymap import ACTIONS, LETTER_KEYS

BindingTable = Mapping[str, Sequence[str]]
"""The names of keys or buttons, by the name of the action that they are bound to."""

_MODIFIERS = {"Ctrl": pygame.KMOD_CTRL, "Alt": pygame.KMOD_ALT, "Shift": pygame.KMOD_SHIFT}
_CODES = {name[2:].lower(): code for name, code in vars(pygame).items() if name.startswith("K_")}
_CODES |= {"enter": pygame.K_RETURN, "esc": pygame.K_ESCAPE}
_HELD_WITH_OTHERS = {
    pygame.K_UNKNOWN,
    *(_CODES[side + name] for side in "lr" for name in ("ctrl", "alt", "gui")),
}
"""While one of these is down, no other key reaches the phone."""


class Bindings:
    """The default keys of keymap.py, as changed by the user's `keyboard` and `gamepad` tables.

    An action that a table names gets exactly those keys, and takes them from any other action. A
    mistake in a table raises a ValueError whose message starts with the field's name. `letters`
    are the letter keys that the phone has.
    """

    def __init__(
        self,
        keyboard: BindingTable | None = None,
        gamepad: BindingTable | None = None,
        letters: Collection[str] = (),
    ) -> None:
        self._tables = keyboard, gamepad
        self._keys = _bind("keyboard", keyboard or {}, _parse_key, letters)
        self._buttons = _bind("gamepad", gamepad or {}, _parse_button, letters)

    def for_phone(self, phone_keys: Collection[str]) -> "Bindings":
        """The same user's bindings, for a phone that has these keys."""
        return Bindings(*self._tables, [name for name in LETTER_KEYS if name in phone_keys])

    def overridden(self, keyboard: BindingTable, gamepad: BindingTable) -> "Bindings":
        """These bindings under a further pair of tables, which take keys from any other action."""
        return Bindings(
            _merged(self._tables[0] or {}, keyboard, _parse_key),
            _merged(self._tables[1] or {}, gamepad, _parse_button),
        )

    def action_for_key(self, event: pygame.Event) -> str | None:
        """The action that a KEYDOWN event is bound to, such as "FIRE" or "save", or None.

        The first match wins: the punctuation that the key types, then the key with its modifiers,
        and then the key that a US keyboard has in its position. Shift is ignored unless a binding
        names it.
        """
        mod = getattr(event, "mod", 0)
        if mod & pygame.KMOD_GUI:
            return None
        held = frozenset(name for name, mask in _MODIFIERS.items() if mod & mask)
        candidates: list[Hashable] = [layouts.character(event)]
        candidates += (event.key, held), (event.key, held - {"Shift"})
        if us_key := layouts.us_key(event):
            candidates += (
                (ord(us_key), held),
                (ord(us_key), held - {"Shift"}),
                None if held else us_key,
            )
        return next((self._keys[chord][0] for chord in candidates if chord in self._keys), None)

    def action_for_button(self, button: str) -> str | None:
        """The action that a gamepad's button is bound to, or None."""
        return self._buttons[button][0] if button in self._buttons else None

    def keys_for(self, action: str) -> list[str]:
        """The keyboard's keys for an action, spelt as in the settings, such as "Ctrl+Z"."""
        return [written for bound, written in self._keys.values() if bound == action]

    def buttons_for(self, action: str) -> list[str]:
        return [written for bound, written in self._buttons.values() if bound == action]


def key_spelling(code: int) -> str | None:
    """How the settings spell the key with this code, or None if it cannot be bound by itself."""
    if code in _HELD_WITH_OTHERS:
        return None
    if 32 < code <= 0xFFFF and (char := chr(code)).isprintable():
        return char.upper() if char.upper().lower() == char else char
    usual = (key for action in ACTIONS.values() for key in action.keyboard)
    names = (*usual, *(name.title().replace("Kp", "KP") for name in _CODES))
    return next((name for name in names if _parse_key(name) == (code, frozenset())), None)


def _merged(
    under: BindingTable, over: BindingTable, parse: Callable[[str], Hashable]
) -> BindingTable:
    taken = {parse(written) for keys in over.values() for written in keys}
    kept = {action: [k for k in keys if parse(k) not in taken] for action, keys in under.items()}
    return {**kept, **over}


def _bind(
    table: str, chosen: BindingTable, parse: Callable[[str], Hashable], letters: Collection[str]
) -> dict[Hashable, tuple[str, str]]:
    """Map each parsed key to its action and its spelling: first the user's, then the defaults.

    `table` is "keyboard" or "gamepad", and `chosen` is the user's table of that name.
    """
    found: dict[Hashable, tuple[str, str]] = {}
    for action, keys in chosen.items():
        if action not in ACTIONS:
            raise ValueError(f"{table}.{action}: no such key or hotkey; {suggest(action, ACTIONS)}")
        for written in keys:
            try:
                other, _ = found.setdefault(parse(written), (action, written))
            except ValueError as error:
                raise ValueError(f"{table}.{action}: {error}") from None
            if other != action:
                raise ValueError(f"{table}.{action}: {written!r} is already bound to {other}")
    for action in (*letters, *(name for name in ACTIONS if name not in LETTER_KEYS)):
        for written in () if action in chosen else getattr(ACTIONS[action], table):
            found.setdefault(parse(written), (action, written))
    return found


def _parse_key(written: str) -> Hashable:
    """Turn "Ctrl+S" into a key code and a set of modifiers. A punctuation mark stays as it is."""
    # Layouts put punctuation on different keys, so it is matched by the character typed.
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


def _parse_button(written: str) -> str:
    if written.lower() not in gamepads.NAMES:
        raise ValueError(f"no button is called {written!r}; {suggest(written, gamepads.NAMES)}")
    return written.lower()
