"""A MIDlet that shows a menu of programs, so that the menu looks and works like the phone's own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from midp.lang import IllegalArgumentException
from midp.lcdui import Command, Display, Displayable, Font, Image, List
from midp.midlet import MIDlet


@dataclass(frozen=True)
class MenuRow:
    """One program in a menu. `icon` is the content of an image file."""

    name: str
    icon: bytes | None = None
    description: str = ""


class MenuMidlet(MIDlet):
    """Shows `rows` in a List, and exits when the user chooses one or goes back.

    `chosen` is then the row's index, or None. The highlight starts on row `first`. The `outermost`
    menu has Exit in place of Back.
    """

    rows: ClassVar[Sequence[MenuRow]]
    first: ClassVar[int]
    outermost: ClassVar[bool]
    # A menu has the name of the suite that it lists, and must not be taken for it in the saves.
    _midp_keeps_saves = False

    def __init__(self) -> None:
        self.chosen: int | None = None
        self.list = List(type(self).__name__, List.IMPLICIT)
        small = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL)
        for row in self.rows:
            # A row has one font, so capitals set the name apart from its description.
            text = f"{row.name.upper()}\n{row.description}" if row.description else row.name
            index = self.list.append(text, _icon(row.icon))
            self.list.setFont(index, small if row.description else None)
        self.list.setSelectedIndex(self.first, True)
        self.start = Command("Start", Command.OK, 1)
        self.list.setSelectCommand(self.start)
        label, kind = ("Exit", Command.EXIT) if self.outermost else ("Back", Command.BACK)
        self.list.addCommand(Command(label, kind, 2))
        self.list.setCommandListener(self)

    def startApp(self) -> None:
        Display.getDisplay(self).setCurrent(self.list)

    def commandAction(self, command: Command, screen: Displayable) -> None:
        if command is self.start:
            self.chosen = self.list.getSelectedIndex()
        self.notifyDestroyed()


def menu_class(title: str, rows: Sequence[MenuRow], first: int, outermost: bool) -> type:
    """Make a subclass of `MenuMidlet` for one menu.

    A handset launches a class with no arguments, and takes the class's name for the title.
    """
    return type(title, (MenuMidlet,), {"rows": rows, "first": first, "outermost": outermost})


def _icon(data: bytes | None) -> Image | None:
    # A phone lists a MIDlet whose icon is damaged.
    with suppress(IllegalArgumentException):
        return Image.createImage(data, 0, len(data)) if data else None
    return None
