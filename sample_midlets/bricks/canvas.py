"""The screen: its loop, keys, stylus and commands."""

from collections.abc import Callable
from enum import Enum, auto

from midp.lang import System
from midp.lcdui import Canvas, Command, Display, Displayable, Graphics, Image

from .game import ONE, STEP_MS, Game
from .layout import Layout
from .view import View

# After a longer stall the game drops the time, so that the ball is not lost unseen.
MAX_CATCH_UP_MS = 100
YES = Command("Yes", Command.SCREEN, 1)
NO = Command("No", Command.EXIT, 2)  # this type puts it on the key that Exit has on any phone


class Mode(Enum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class BricksCanvas(Canvas):
    """Everything here runs on the event thread, one call at a time, so nothing needs a lock."""

    def __init__(self, display: Display, on_exit: Callable[[], None]) -> None:
        super().__init__()
        self.display = display
        self.on_exit = on_exit
        self.mode = Mode.TITLE
        self.commands = {
            Mode.TITLE: Command("Play", Command.SCREEN, 1),
            Mode.PLAYING: Command("Pause", Command.SCREEN, 1),
            Mode.PAUSED: Command("Resume", Command.SCREEN, 1),
            Mode.OVER: Command("Again", Command.SCREEN, 1),
        }
        self.addCommand(self.commands[self.mode])
        self.exit_command = Command("Exit", Command.EXIT, 2)
        self.addCommand(self.exit_command)
        self.asking = False
        self.setCommandListener(self)

        # Measure only now, since on some phones the commands take room from the canvas.
        width, height = self.getWidth(), self.getHeight()
        self.layout = Layout(width, height)
        self.view = View(self.layout)
        # Without double buffering the player would see each frame being drawn.
        self.buffer = None if self.isDoubleBuffered() else Image.createImage(width, height)

        self.game = Game(self.layout)
        self.best = 0
        self.left = self.right = False
        self.stylus_x: int | None = None
        self.queued = False
        self.simulated_until = 0

    def run(self) -> None:
        """One turn of the loop. It queues itself only during play: other screens cost nothing."""
        self.queued = False
        if self.mode is not Mode.PLAYING:
            return
        # Steps of a fixed length give the same game at any frame rate.
        now = System.currentTimeMillis()
        self.simulated_until = max(self.simulated_until, now - MAX_CATCH_UP_MS)
        while self.simulated_until + STEP_MS <= now and self.game.lives:
            self.game.step(self.direction())
            self.simulated_until += STEP_MS
        if self.game.lives:
            self.repaint()
            self.queue_turn()
        else:
            self.best = max(self.best, self.game.score)
            self.set_mode(Mode.OVER)

    def direction(self) -> int:
        """Which way to push the paddle: by the keys, or towards the stylus while that is down."""
        if self.stylus_x is None:
            return self.right - self.left
        gap = self.stylus_x - self.game.paddle_x // ONE
        return 0 if abs(gap) <= self.game.paddle_width() // 8 else 1 if gap > 0 else -1

    def queue_turn(self) -> None:
        # A quick pause and resume must not start a second loop.
        if not self.queued:
            self.queued = True
            self.display.callSerially(self)  # runs after the pending paint

    def set_mode(self, mode: Mode) -> None:
        self.removeCommand(self.commands[self.mode])
        self.addCommand(self.commands[mode])
        self.mode = mode
        self.repaint()

    def play(self) -> None:
        if self.mode is Mode.OVER:
            self.game = Game(self.layout)
        self.simulated_until = System.currentTimeMillis()
        self.set_mode(Mode.PLAYING)
        self.queue_turn()

    def pause(self) -> None:
        if self.mode is Mode.PLAYING:
            self.set_mode(Mode.PAUSED)

    def ask(self, asking: bool) -> None:
        """Shows or hides the question of leaving. No takes Exit's key, which may be hit twice."""
        usual, answers = (self.commands[self.mode], self.exit_command), (YES, NO)
        for command in usual if asking else answers:
            self.removeCommand(command)
        for command in answers if asking else usual:
            self.addCommand(command)
        self.asking = asking
        self.repaint()

    def fire(self) -> None:
        if self.asking:
            self.ask(False)
        elif self.mode is Mode.PLAYING:
            self.game.serve()
        else:
            self.play()

    def hideNotify(self) -> None:
        self.left = self.right = False  # a hidden canvas is not told of releases
        self.stylus_x = None
        self.pause()

    def keyPressed(self, keyCode: int) -> None:
        action = self.getGameAction(keyCode)
        if action == Canvas.LEFT:
            self.left = True
        elif action == Canvas.RIGHT:
            self.right = True
        elif action == Canvas.FIRE:
            self.fire()

    def keyReleased(self, keyCode: int) -> None:
        action = self.getGameAction(keyCode)
        if action == Canvas.LEFT:
            self.left = False
        elif action == Canvas.RIGHT:
            self.right = False

    def pointerPressed(self, x: int, y: int) -> None:
        self.stylus_x = x
        self.fire()

    def pointerDragged(self, x: int, y: int) -> None:
        self.stylus_x = x

    def pointerReleased(self, x: int, y: int) -> None:
        self.stylus_x = None

    def commandAction(self, command: Command, displayable: Displayable) -> None:
        if command is YES or (command is self.exit_command and self.mode is Mode.TITLE):
            self.on_exit()
        elif self.asking or command is self.exit_command:
            self.pause()
            self.ask(not self.asking)
        elif self.mode is Mode.PLAYING:
            self.pause()
        else:
            self.play()

    def paint(self, g: Graphics) -> None:
        if self.buffer is None:
            self.draw(g)
        else:
            self.draw(self.buffer.getGraphics())
            g.drawImage(self.buffer, 0, 0, Graphics.TOP | Graphics.LEFT)

    def draw(self, g: Graphics) -> None:
        if self.mode is Mode.TITLE:
            self.view.draw_title(g)
            return
        self.view.draw_game(g, self.game)
        if self.asking:
            self.view.draw_panel(g, "Leave the game?")
        elif self.mode is Mode.PAUSED:
            self.view.draw_panel(g, "Paused", "FIRE to go on")
        elif self.mode is Mode.OVER:
            self.view.draw_panel(g, "Game over", f"Best {self.best}", "FIRE to play")
        elif not self.game.served:
            self.view.draw_hint(g, f"Level {self.game.level}: FIRE")
