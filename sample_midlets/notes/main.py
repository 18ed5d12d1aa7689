"""The MIDlet: which command leads where."""

from collections.abc import Callable
from contextlib import suppress

from midp.lcdui import Command, Display, Displayable
from midp.midlet import MIDlet
from midp.rms import RecordStoreException, RecordStoreFullException

from .notebook import Note, Notebook
from .screens import (
    DELETE,
    EXIT,
    OPEN,
    SAVE,
    Details,
    Editor,
    Icons,
    Index,
    Question,
    heading,
    problem,
)


class Notes(MIDlet):
    book: Notebook

    def __init__(self) -> None:
        super().__init__()
        self.display = Display.getDisplay(self)
        self.icons = Icons()
        self.screen: Displayable | None = None
        """The screen that is showing, or that lies under an alert."""

    def startApp(self) -> None:
        if self.display.getCurrent() is not None:
            return  # Back from a call, with the screen as it was.
        try:
            self.book = Notebook()
        except RecordStoreException as error:
            alert = problem(f"The notes cannot be opened: {error.getMessage()}")
            alert.setCommandListener(lambda command, screen: self.notifyDestroyed())
            self.display.setCurrent(alert)
            return
        self.show_index()
        if self.book.unreadable:
            self.tell(f"Notes that are damaged or too new to show: {self.book.unreadable}")

    def destroyApp(self, unconditional: bool) -> None:
        if self.screen is None:
            return
        if isinstance(self.screen, Editor) and self.screen.getString().strip():
            with suppress(RecordStoreException):  # There is no screen left to say so on.
                self.book.save(self.screen.result())
        self.book.close()

    def commandAction(self, command: Command, screen: Displayable) -> None:
        if command is EXIT:
            self.destroyApp(True)
            self.notifyDestroyed()
        elif isinstance(screen, Index):
            self.choose(command, screen.chosen())
        elif isinstance(screen, Editor | Details):
            if command is SAVE:
                self.save(screen.result())
            elif isinstance(screen, Editor) and screen.changed():
                self.ask("Discard the changes?", lambda: self.show_index(screen.note))
            else:
                self.show_index(screen.note)

    def choose(self, command: Command, note: Note) -> None:
        if command is OPEN:
            self.show(Editor(note))
        elif not note.record:
            self.tell("Move down to a note first.")
        elif command is DELETE:
            self.ask_to_delete(note)
        else:
            self.show(Details(note, self.icons))

    def save(self, note: Note) -> None:
        try:
            if note.text.strip():
                self.show_index(self.book.save(note))
            elif note.record:
                self.ask_to_delete(self.book.notes[note.record])
            else:
                self.show_index()
        except RecordStoreFullException:
            self.tell("Not saved: the phone is full.")
        except RecordStoreException as error:
            self.tell(f"Not saved: {error.getMessage()}")

    def ask_to_delete(self, note: Note) -> None:
        def delete() -> None:
            try:
                self.book.delete(note)
                self.show_index()
            except RecordStoreException as error:
                self.tell(f"Not deleted: {error.getMessage()}")

        self.ask(f"Delete “{heading(note)}”?", delete)

    def show_index(self, chosen: Note | None = None) -> None:
        self.show(Index(self.book.in_order(), chosen, self.icons))

    def show(self, screen: Displayable) -> None:
        self.screen = screen
        screen.setCommandListener(self)
        self.display.setCurrent(screen)

    def ask(self, text: str, yes: Callable[[], None]) -> None:
        self.display.setCurrent(Question(text, yes, lambda: self.display.setCurrent(self.screen)))

    def tell(self, text: str) -> None:
        assert self.screen is not None
        self.display.setCurrent(problem(text), self.screen)
