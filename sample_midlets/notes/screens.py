"""What each screen shows. The MIDlet listens to their commands."""

from collections.abc import Callable
from dataclasses import replace

from midp.lang import System
from midp.lcdui import (
    Alert,
    AlertType,
    Choice,
    ChoiceGroup,
    Command,
    Displayable,
    Form,
    Image,
    List,
    StringItem,
    TextBox,
    TextField,
)
from midp.util import Calendar, Date

from .notebook import COLOURS, MAX_LENGTH, Note

OPEN = Command("Open", Command.ITEM, 1)
DETAILS = Command("Details", Command.ITEM, 2)
DELETE = Command("Delete", Command.ITEM, 3)
EXIT = Command("Exit", Command.EXIT, 4)
SAVE = Command("Save", Command.OK, 1)
BACK = Command("Back", Command.BACK, 2)
YES = Command("Yes", Command.OK, 1)
NO = Command("No", Command.STOP, 2)  # BACK would have no label on a phone with a back key.

ICON_SIZE = 12
HEADING_LENGTH = 40


class Icons:
    """icons.png holds a page of each colour, then each with a pin, then a plus."""

    def __init__(self) -> None:
        sheet = Image.createImage("/icons.png")
        *self.pages, self.plus = (
            Image.createImage(sheet, x, 0, ICON_SIZE, ICON_SIZE, 0)
            for x in range(0, sheet.getWidth(), ICON_SIZE)
        )

    def of(self, note: Note) -> Image:
        return self.pages[note.colour + note.pinned * len(COLOURS)]


def heading(note: Note) -> str:
    line = note.text.strip().partition("\n")[0]
    return line if len(line) <= HEADING_LENGTH else line[:HEADING_LENGTH] + "…"


class Index(List):
    """The notes, under an entry that starts a new one."""

    def __init__(self, notes: list[Note], chosen: Note | None, icons: Icons) -> None:
        super().__init__(f"Notes ({len(notes)})" if notes else "Notes", Choice.IMPLICIT)
        self.notes = [Note(), *notes]
        self.setFitPolicy(Choice.TEXT_WRAP_OFF)
        self.append("New note", icons.plus)
        for note in notes:
            self.append(heading(note), icons.of(note))
        if chosen in notes:
            self.setSelectedIndex(self.notes.index(chosen), True)
        self.setSelectCommand(OPEN)
        for command in (DETAILS, DELETE, EXIT) if notes else (EXIT,):
            self.addCommand(command)

    def chosen(self) -> Note:
        return self.notes[self.getSelectedIndex()]


class Editor(TextBox):
    def __init__(self, note: Note) -> None:
        title = "Edit note" if note.record else "New note"
        super().__init__(title, note.text, MAX_LENGTH, TextField.INITIAL_CAPS_SENTENCE)
        self.note = note
        self.addCommand(SAVE)
        self.addCommand(BACK)

    def changed(self) -> bool:
        return self.getString() != self.note.text

    def result(self) -> Note:
        if not self.changed():
            return self.note
        return replace(self.note, text=self.getString(), edited=System.currentTimeMillis())


class Details(Form):
    def __init__(self, note: Note, icons: Icons) -> None:
        super().__init__(heading(note))
        self.note = note
        self.colour = ChoiceGroup("Colour", Choice.POPUP, COLOURS, icons.pages[: len(COLOURS)])
        self.colour.setSelectedIndex(note.colour, True)
        self.pinned = ChoiceGroup(None, Choice.MULTIPLE, ["Keep at the top"], None)
        self.pinned.setSelectedIndex(0, note.pinned)
        self.append(self.colour)
        self.append(self.pinned)
        self.append(StringItem("Edited", time_of(note)))
        self.append(StringItem("Length", f"{len(note.text)} of {MAX_LENGTH}"))
        self.addCommand(SAVE)
        self.addCommand(BACK)

    def result(self) -> Note:
        colour, pinned = self.colour.getSelectedIndex(), self.pinned.isSelected(0)
        return replace(self.note, colour=colour, pinned=pinned)


def time_of(note: Note) -> str:
    calendar = Calendar.getInstance()
    calendar.setTime(Date(note.edited))
    fields = Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE
    year, month, day, hour, minute = map(calendar.get, fields)
    return f"{year}-{month + 1:02}-{day:02} {hour:02}:{minute:02}"


class Question(Alert):
    def __init__(self, text: str, yes: Callable[[], None], no: Callable[[], None]) -> None:
        super().__init__("Notes", text, None, AlertType.WARNING)
        self.yes, self.no = yes, no
        self.addCommand(YES)
        self.addCommand(NO)
        self.setCommandListener(self)

    def commandAction(self, command: Command, screen: Displayable) -> None:
        (self.yes if command is YES else self.no)()


def problem(text: str) -> Alert:
    alert = Alert("Notes", text, None, AlertType.ERROR)
    alert.setTimeout(Alert.FOREVER)
    return alert
