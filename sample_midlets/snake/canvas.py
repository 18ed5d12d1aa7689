"""The screen: its thread, keys, stylus and commands."""

from collections.abc import Callable
from enum import Enum, auto

from midp.lang import Thread, synchronized
from midp.lcdui import Command, Displayable
from midp.lcdui.game import GameCanvas

from .game import Game, Phase
from .gardens import EAST, NORTH, SOUTH, WEST
from .overlay import Overlay
from .scene import Scene

# Keys are read several times for each move, so that two quick turns keep their order.
TICK_MS = 25
STEERING = {
    GameCanvas.UP_PRESSED: NORTH,
    GameCanvas.DOWN_PRESSED: SOUTH,
    GameCanvas.LEFT_PRESSED: WEST,
    GameCanvas.RIGHT_PRESSED: EAST,
}
YES = Command("Yes", Command.SCREEN, 1)
NO = Command("No", Command.EXIT, 2)  # this type puts it on the key that Exit has on any phone


class Mode(Enum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    OVER = auto()


class SnakeCanvas(GameCanvas):
    """The game's thread and the event thread both change the mode, so they share a lock."""

    def __init__(self, on_exit: Callable[[], None]) -> None:
        super().__init__(True)  # game keys arrive through getKeyStates alone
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
        self.graphics = self.getGraphics()
        self.scene = Scene(self.getWidth(), self.getHeight())
        self.overlay = Overlay(self.getWidth(), self.getHeight())
        self.game = Game(self.scene.columns, self.scene.rows)
        self.best = 0
        self.running = False
        self.stale = True

    def start(self) -> None:
        if not self.running:  # startApp is called again after every pause
            self.running = True
            Thread(self).start()

    def stop(self) -> None:
        self.running = False

    def run(self) -> None:
        held = 0
        while self.running:
            keys = self.getKeyStates()
            with synchronized(self):
                self.update(keys & ~held)
                if self.stale:
                    self.stale = False
                    self.draw()
                    self.flushGraphics()
            held = keys
            Thread.sleep(TICK_MS)

    def update(self, pressed: int) -> None:
        if self.mode is not Mode.PLAYING:
            if pressed & GameCanvas.FIRE_PRESSED:
                self.fire()
            return
        if pressed:
            self.game.steer([way for key, way in STEERING.items() if pressed & key])
        if self.game.advance(TICK_MS):
            self.stale = True
            if self.game.phase is Phase.OVER:
                self.best = max(self.best, self.game.score)
                self.set_mode(Mode.OVER)

    def draw(self) -> None:
        g = self.graphics
        if self.mode is Mode.TITLE:
            self.scene.paint_title(g)
            self.overlay.draw_title(g)
            return
        self.scene.paint(g, self.game)
        self.overlay.draw_status(g, self.game)
        if self.asking:
            self.overlay.draw_panel(g, "Leave the game?")
        elif self.mode is Mode.PAUSED:
            self.overlay.draw_panel(g, "Paused", "FIRE to go on")
        elif self.mode is Mode.OVER:
            self.overlay.draw_panel(g, "Game over", f"Best {self.best}", "FIRE to play")
        elif self.game.phase is Phase.READY:
            self.overlay.draw_banner(g, f"Garden {self.game.level}")

    def set_mode(self, mode: Mode) -> None:
        self.removeCommand(self.commands[self.mode])
        self.addCommand(self.commands[mode])
        self.mode = mode
        self.stale = True

    def play(self) -> None:
        if self.mode is Mode.OVER:
            self.game = Game(self.scene.columns, self.scene.rows)
        self.set_mode(Mode.PLAYING)

    def pause(self) -> None:
        with synchronized(self):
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
        self.stale = True

    def fire(self) -> None:
        if self.asking:
            self.ask(False)
        else:
            self.play()

    def pointerPressed(self, x: int, y: int) -> None:
        """In play, turns the snake towards the side of its head that was tapped."""
        with synchronized(self):
            if self.mode is Mode.PLAYING:
                head_x, head_y = self.scene.centre_of(self.game.snake[0])
                self.game.steer_towards(x - head_x, y - head_y)
            else:
                self.fire()

    def hideNotify(self) -> None:
        self.pause()

    def showNotify(self) -> None:
        self.stale = True

    def commandAction(self, command: Command, displayable: Displayable) -> None:
        if command is YES or (command is self.exit_command and self.mode is Mode.TITLE):
            self.on_exit()
            return
        with synchronized(self):
            if self.asking or command is self.exit_command:
                self.pause()
                self.ask(not self.asking)
            elif self.mode is Mode.PLAYING:
                self.pause()
            else:
                self.play()
