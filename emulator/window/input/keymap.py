"""What a key or button can do, and which do it unless the settings say otherwise."""

from typing import NamedTuple


class Use(NamedTuple):
    meaning: str
    keyboard: tuple[str, ...]
    gamepad: tuple[str, ...] = ()


# A numpad has 7 8 9 on top, where a phone has 1 2 3, and games steer by a key's place.
NUMPAD = dict(zip("1234567890", "7894561230", strict=True))
"""For each digit of the phone, the one at its place on a numpad."""

PHONE = {
    "UP": Use("Up", ("Up",), ("dpad-up", "left-stick-up")),
    "DOWN": Use("Down", ("Down",), ("dpad-down", "left-stick-down")),
    "LEFT": Use("Left", ("Left",), ("dpad-left", "left-stick-left")),
    "RIGHT": Use("Right", ("Right",), ("dpad-right", "left-stick-right")),
    "FIRE": Use("Select, fire", ("Enter", "Space", "KP_Enter"), ("a",)),
    "SOFT_LEFT": Use("Left soft key", ("Q", "F2"), ("lb",)),
    "SOFT_RIGHT": Use("Right soft key", ("W", "F3"), ("rb",)),
    "BACK": Use("Back", ("Esc",), ("b",)),
    "CLEAR": Use("C (clear)", ("Backspace", "Delete")),
    **{digit: Use(f"Key {digit}", (digit, f"KP_{NUMPAD[digit]}")) for digit in "0123456789"},
    "STAR": Use("Star key", ("*", "Home", "KP_Multiply"), ("x",)),
    "POUND": Use("Hash key", ("#", "End", "KP_Divide"), ("y",)),
}

# No plain letters, which a text field needs.
HOTKEY_GROUPS = {
    "Time": {
        "save": Use("Save state", ("F5",)),
        "next_slot": Use("Next slot", ("F6",)),
        "previous_slot": Use("Previous slot", ("Shift+F6",)),
        "load": Use("Load state", ("F7",)),
        "rewind": Use("Rewind 5 seconds", ("F8",), ("lt",)),
        "undo": Use("Undo load, save, exit", ("Ctrl+Z",), ("right-stick",)),
        "redo": Use("Redo", ("Ctrl+Y", "Ctrl+Shift+Z")),
        "pause": Use("Pause", ("Ctrl+P",), ("start",)),
        "frame": Use("Next frame", ("Ctrl+N",)),
        "fast_forward": Use("Fast-forward (hold)", ("Tab",), ("rt",)),
        "slow_motion": Use("Slow motion", ("Shift+Tab",)),
    },
    "Capture": {
        "screenshot": Use("PNG of the LCD", ("F12",)),
        "phone_screenshot": Use("PNG of the phone", ("Shift+F12",)),
        "video": Use("Start or stop a GIF", ("Ctrl+G",)),
    },
    "Emulator": {
        "help": Use("These keys", ("F1",)),
        "body": Use("Hide the body", ("F4",)),
        "monitor": Use("Monitor", ("F9",)),
        "menu": Use("Menu", ("F10",), ("back",)),
        "restart": Use("Restart", ("Ctrl+R",)),
        "call": Use("Incoming call", ("Ctrl+I",)),
        "mute": Use("Mute", ("Ctrl+M",)),
    },
}

HOTKEYS = {name: use for group in HOTKEY_GROUPS.values() for name, use in group.items()}
USES = PHONE | HOTKEYS
