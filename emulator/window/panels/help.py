"""The list of keys that F1 shows."""

from collections.abc import Collection, Iterator, Mapping

from emulator.window.input.bindings import Bindings
from emulator.window.input.keymap import HOTKEY_GROUPS, PHONE_KEYS, KeyAction
from emulator.window.panels.sidebar import SidebarRow

# Keys that share their lines while their bindings are the usual ones.
_SUMMARY_ROWS = {
    ("UP", "DOWN", "LEFT", "RIGHT"): (SidebarRow("Arrows", "Move"),),
    tuple("0123456789"): (
        SidebarRow("0 to 9", "Number keys"),
        SidebarRow("Numpad", "1 2 3 on top"),
    ),
}


def help_rows(bindings: Bindings, phone_keys: Collection[str]) -> tuple[SidebarRow, ...]:
    groups = {
        "Phone": {name: PHONE_KEYS[name] for name in PHONE_KEYS if name in phone_keys}
    } | HOTKEY_GROUPS
    rows = []
    for heading, actions in groups.items():
        rows += [SidebarRow(heading), *dict.fromkeys(_rows(bindings, actions))]
    return tuple(rows)


def hint(bindings: Bindings, **meanings: str) -> str:
    """Such as "F10: menu", for those of the named hotkeys that have a key."""
    keys = {meaning: bindings.keys_for(action) for action, meaning in meanings.items()}
    return "    ".join(f"{found[0]}: {meaning}" for meaning, found in keys.items() if found)


def _rows(bindings: Bindings, actions: Mapping[str, KeyAction]) -> Iterator[SidebarRow]:
    shared = {
        name: rows
        for family, rows in _SUMMARY_ROWS.items()
        if all(tuple(bindings.keys_for(name)) == PHONE_KEYS[name].keyboard for name in family)
        for name in family
    }
    for name, action in actions.items():
        if keys := bindings.keys_for(name):
            two = ", ".join(keys[:2])
            yield from shared.get(name) or [
                SidebarRow(two if len(two) <= 13 else keys[0], action.meaning)
            ]
