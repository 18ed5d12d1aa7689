"""Decides which of a view's commands go on the soft keys, the back key and the menu."""

from dataclasses import dataclass, field

from midp.lcdui.command import Command
from midp.runtime.profile import KeyName, Profile

_CONFIRMING = (Command.OK, Command.ITEM, Command.SCREEN)


@dataclass
class SoftKeyLayout:
    """The command on each key, and those that are left for the menu, which `menu_key` opens."""

    keys: dict[KeyName, Command] = field(default_factory=dict)
    menu: list[Command] = field(default_factory=list)
    menu_key: KeyName | None = None
    menu_label: str = ""

    def label(self, key: KeyName) -> str:
        """The text that the soft-key bar shows for a key."""
        if key == self.menu_key:
            return self.menu_label
        return self.keys[key].getLabel() if key in self.keys else ""

    def show_back_on_soft_key(self) -> None:
        """Put the back key's command on a free soft key too, since the back key has no label."""
        soft_keys: tuple[KeyName, ...] = ("SOFT_RIGHT", "SOFT_LEFT")
        free = [key for key in soft_keys if key not in self.keys and key != self.menu_key]
        if free and "BACK" in self.keys:
            self.keys[free[0]] = self.keys["BACK"]


def lay_out(commands: list[Command], profile: Profile) -> SoftKeyLayout:
    """Place the commands by type, then priority, then the order in which they were added."""
    rest = sorted(commands, key=Command.getPriority)
    layout = SoftKeyLayout(menu_label=profile.commands.menu_label)

    def first(*types: int) -> Command | None:
        return next((each for each in rest if Command.getCommandType(each) in types), None)

    def place(key: KeyName, command: Command | None) -> None:
        if command is not None:
            layout.keys[key] = command
            rest[:] = [each for each in rest if each is not command]

    if "BACK" in profile.keypad.keys:
        place("BACK", first(Command.BACK) or first(Command.CANCEL))
    # The joystick press is a shortcut, so its command still gets a soft key or a row of the menu.
    if confirming := first(*_CONFIRMING):
        layout.keys["FIRE"] = confirming
    menu_key: KeyName
    if profile.commands.menu_side == "right":
        menu_key = "SOFT_RIGHT"
        place("SOFT_LEFT", confirming)
        if confirming is None and len(rest) == 2:  # Each can have a soft key, with no menu.
            place("SOFT_LEFT", first(Command.HELP, Command.STOP) or rest[0])
    else:
        menu_key = "SOFT_LEFT"
        leaving = first(Command.BACK) or first(Command.CANCEL) or first(Command.EXIT, Command.STOP)
        place("SOFT_RIGHT", leaving)
    if len(rest) == 1:
        place(menu_key, rest[0])
    elif rest:
        layout.menu, layout.menu_key = rest, menu_key
    return layout
