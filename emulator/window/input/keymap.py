"""Lists every action that a key or button can be bound to, with its default bindings.

An action is either a key of the phone or a hotkey. Its name here is its name in settings.toml.
"""

from string import ascii_uppercase
from typing import NamedTuple


class KeyAction(NamedTuple):
    """An action's description for the help panel, and its default keys and buttons."""

    meaning: str
    keyboard: tuple[str, ...]
    gamepad: tuple[str, ...] = ()


# A numpad has 7 8 9 on top, where a phone has 1 2 3, and games steer by a key's place.
NUMPAD = dict(zip("1234567890", "7894561230", strict=True))
"""For each digit of the phone, the digit in the same position on a numpad."""

PHONE_KEYS = {
    "UP": KeyAction("Up", ("Up",), ("dpad-up", "left-stick-up")),
    "DOWN": KeyAction("Down", ("Down",), ("dpad-down", "left-stick-down")),
    "LEFT": KeyAction("Left", ("Left",), ("dpad-left", "left-stick-left")),
    "RIGHT": KeyAction("Right", ("Right",), ("dpad-right", "left-stick-right")),
    "FIRE": KeyAction("Select, fire", ("Enter", "Space", "KP_Enter"), ("a",)),
    "SOFT_LEFT": KeyAction("Left soft key", ("Q", "F2"), ("lb",)),
    "SOFT_RIGHT": KeyAction("Right soft key", ("W", "F3"), ("rb",)),
    "BACK": KeyAction("Back", ("Esc",), ("b",)),
    "CLEAR": KeyAction("C (clear)", ("Backspace", "Delete")),
    **{digit: KeyAction(f"Key {digit}", (digit, f"KP_{NUMPAD[digit]}")) for digit in "0123456789"},
    "STAR": KeyAction("Star key", ("*", "Home", "KP_Multiply"), ("x",)),
    "POUND": KeyAction("Hash key", ("#", "End", "KP_Divide"), ("y",)),
}

LETTER_KEYS = {
    **{letter: KeyAction(f"Key {letter}", (letter,)) for letter in ascii_uppercase},
    "SPACE": KeyAction("Space key", ("Space",)),
}
"""On a phone that has these, they take their keys from the other defaults, such as Q and W."""

# No hotkey is a plain letter, since a text field needs those. The groups are those of the help.
HOTKEY_GROUPS = {
    "Time": {
        "save": KeyAction("Save state", ("F5",)),
        "next_slot": KeyAction("Next slot", ("F6",)),
        "previous_slot": KeyAction("Previous slot", ("Shift+F6",)),
        "load": KeyAction("Load state", ("F7",)),
        "rewind": KeyAction("Rewind (tap or hold)", ("F8",), ("lt",)),
        "undo": KeyAction("Undo load, save, exit", ("Ctrl+Z",), ("right-stick",)),
        "redo": KeyAction("Redo", ("Ctrl+Y", "Ctrl+Shift+Z")),
        "pause": KeyAction("Pause", ("Ctrl+P",)),
        "frame": KeyAction("Next frame", ("Ctrl+N",)),
        "fast_forward": KeyAction("Fast-forward (hold)", ("Tab",), ("rt",)),
        "slow_motion": KeyAction("Slow motion", ("Shift+Tab",)),
        "pace": KeyAction("Lift the speed limit", ("Ctrl+L",)),
    },
    "Capture": {
        "screenshot": KeyAction("PNG of the LCD", ("F12",)),
        "phone_screenshot": KeyAction("PNG of the phone", ("Shift+F12",)),
        "video": KeyAction("Start or stop a GIF", ("Ctrl+G",)),
    },
    "Picture": {
        "fullscreen": KeyAction("Full screen", ("F11", "Alt+Enter"), ("right-stick-up",)),
        "body": KeyAction("Hide the body", ("F4",), ("right-stick-down",)),
        "fit": KeyAction("Fit, or whole scales", ("Ctrl+F",), ("right-stick-left",)),
        "turn": KeyAction("Turn the screen", ("Ctrl+T",), ("right-stick-right",)),
    },
    "Emulator": {
        "help": KeyAction("These keys", ("F1",)),
        "monitor": KeyAction("Monitor", ("F9",)),
        "game_menu": KeyAction("The game's menu", ("Shift+F10",), ("start",)),
        "menu": KeyAction("Library", ("F10",), ("back",)),
        "restart": KeyAction("Restart", ("Ctrl+R",)),
        "call": KeyAction("Incoming call", ("Ctrl+I",)),
        "mute": KeyAction("Mute", ("Ctrl+M",)),
    },
}

HOTKEYS = {name: action for group in HOTKEY_GROUPS.values() for name, action in group.items()}
ACTIONS = PHONE_KEYS | HOTKEYS | LETTER_KEYS
