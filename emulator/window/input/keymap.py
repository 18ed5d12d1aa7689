"""What a key or button can do, and which do it unless the settings say otherwise."""

from typing import NamedTuple


class KeyAction(NamedTuple):
    meaning: str
    keyboard: tuple[str, ...]
    gamepad: tuple[str, ...] = ()


# A numpad has 7 8 9 on top, where a phone has 1 2 3, and games steer by a key's place.
NUMPAD = dict(zip("1234567890", "7894561230", strict=True))
"""For each digit of the phone, the one at its place on a numpad."""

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

# No plain letters, which a text field needs.
HOTKEY_GROUPS = {
    "Time": {
        "save": KeyAction("Save state", ("F5",)),
        "next_slot": KeyAction("Next slot", ("F6",)),
        "previous_slot": KeyAction("Previous slot", ("Shift+F6",)),
        "load": KeyAction("Load state", ("F7",)),
        "rewind": KeyAction("Rewind 5 seconds", ("F8",), ("lt",)),
        "undo": KeyAction("Undo load, save, exit", ("Ctrl+Z",), ("right-stick",)),
        "redo": KeyAction("Redo", ("Ctrl+Y", "Ctrl+Shift+Z")),
        "pause": KeyAction("Pause", ("Ctrl+P",), ("start",)),
        "frame": KeyAction("Next frame", ("Ctrl+N",)),
        "fast_forward": KeyAction("Fast-forward (hold)", ("Tab",), ("rt",)),
        "slow_motion": KeyAction("Slow motion", ("Shift+Tab",)),
    },
    "Capture": {
        "screenshot": KeyAction("PNG of the LCD", ("F12",)),
        "phone_screenshot": KeyAction("PNG of the phone", ("Shift+F12",)),
        "video": KeyAction("Start or stop a GIF", ("Ctrl+G",)),
    },
    "Emulator": {
        "help": KeyAction("These keys", ("F1",)),
        "body": KeyAction("Hide the body", ("F4",)),
        "monitor": KeyAction("Monitor", ("F9",)),
        "menu": KeyAction("Menu", ("F10",), ("back",)),
        "restart": KeyAction("Restart", ("Ctrl+R",)),
        "call": KeyAction("Incoming call", ("Ctrl+I",)),
        "mute": KeyAction("Mute", ("Ctrl+M",)),
    },
}

HOTKEYS = {name: action for group in HOTKEY_GROUPS.values() for name, action in group.items()}
ACTIONS = PHONE_KEYS | HOTKEYS
