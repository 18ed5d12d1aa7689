"""The list of keys that F1 shows."""

from collections.abc import Collection, Iterator, Mapping

from emulator.window.input.bindings import Bindings
from emulator.window.input.keymap import HOTKEY_GROUPS, PHONE, Use
from emulator.window.panels.sidebar import SidebarRow

# Keys that share their lines while their bindings are the usual ones.
_FAMILIES = {
    ("UP", "DOWN", "LEFT", "RIGHT"): (SidebarRow("Arrows", "Move"),),
    tuple("0123456789"): (
        SidebarRow("0 to 9", "Number keys"),
        SidebarRow("Numpad", "1 2 3 on top"),
    ),
}


def help_lines(bindings: Bindings, phone_keys: Collection[str]) -> tuple[SidebarRow, ...]:
    groups = {"Phone": {name: PHONE[name] for name in PHONE if name in phone_keys}} | HOTKEY_GROUPS
    lines = []
    for heading, uses in groups.items():
        lines += [SidebarRow(heading), *dict.fromkeys(_lines(bindings, uses))]
    return tuple(lines)


def hint(bindings: Bindings, **meanings: str) -> str:
    """Such as "F10: menu", for those of the named hotkeys that have a key."""
    keys = {meaning: bindings.keys_for(use) for use, meaning in meanings.items()}
    return "    ".join(f"{found[0]}: {meaning}" for meaning, found in keys.items() if found)


def _lines(bindings: Bindings, uses: Mapping[str, Use]) -> Iterator[SidebarRow]:
    shared = {
        name: lines
        for family, lines in _FAMILIES.items()
        if all(tuple(bindings.keys_for(name)) == PHONE[name].keyboard for name in family)
        for name in family
    }
    for name, use in uses.items():
        if keys := bindings.keys_for(name):
            two = ", ".join(keys[:2])
            yield from shared.get(name) or [
                SidebarRow(two if len(two) <= 13 else keys[0], use.meaning)
            ]
