"""The MIDlet: the life cycle, and nothing else."""

from midp.lang import System, Thread
from midp.lcdui import Command, Display, Displayable, Form
from midp.midlet import MIDlet

from .content import DataError, load
from .game import Game
from .screen import Closed, Screen


class Quest(MIDlet):
    def __init__(self) -> None:
        super().__init__()
        self.screen = Screen()
        self.game: Game | None = None

    def startApp(self) -> None:
        if self.game is None:  # startApp is called again after every pause
            try:
                self.game = Game(load(), self.screen)
            except DataError as error:
                self.report(error)
                return
            Thread(self).start()
        Display.getDisplay(self).setCurrent(self.screen)

    def run(self) -> None:
        assert self.game is not None
        try:
            self.game.run()
        except Closed:
            return
        self.exit()

    def pauseApp(self) -> None:
        """The screen is hidden as well, and that holds the game and its music."""

    def destroyApp(self, unconditional: bool) -> None:
        self.screen.close()
        if self.game is not None:
            self.game.ui.audio.close()

    def exit(self) -> None:
        self.destroyApp(True)
        self.notifyDestroyed()

    def report(self, error: DataError) -> None:
        """For the game's author, and in English: the languages may be what failed to load."""
        System.err.println(str(error))
        form = Form("Data error")
        form.append(str(error))
        form.addCommand(Command("Exit", Command.EXIT, 1))
        form.setCommandListener(self)
        Display.getDisplay(self).setCurrent(form)

    def commandAction(self, command: Command, displayable: Displayable) -> None:
        self.exit()
