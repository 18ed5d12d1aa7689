"""The screen: its thread, modes, input and commands."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from midp.lang import System, Thread, synchronized
from midp.lcdui import Command, Displayable
from midp.lcdui.game import GameCanvas
from midp.media import Manager, MediaException

from .camera import Camera
from .controls import Controls
from .game import FRAME_MS, Game
from .overlay import Overlay
from .themes import GARDEN, TEMPLE
from .view import Tour, Walk

GEM_TUNE = (84, 88, 91)
DOOR_TUNE = (72, 76, 79, 84, 79, 84)


class Mode(Enum):
    TITLE = auto()
    PLAYING = auto()
    PAUSED = auto()
    ESCAPED = auto()
    ENDING = auto()


LABELS = {
    Mode.TITLE: "Play",
    Mode.PLAYING: "Pause",
    Mode.PAUSED: "Resume",
    Mode.ESCAPED: "Next",
    Mode.ENDING: "Again",
}
YES = Command("Yes", Command.SCREEN, 1)
NO = Command("No", Command.EXIT, 2)  # this type puts it on the key that Exit has on any phone


class MazeCanvas(GameCanvas):
    """The game's thread and the event thread both change the mode, so they share a lock."""

    def __init__(self, on_exit: Callable[[], None]) -> None:
        super().__init__(False)
        self.setFullScreenMode(True)
        self.on_exit = on_exit
        self.graphics = self.getGraphics()
        self.camera = Camera(self.getWidth(), self.getHeight())
        self.overlay = Overlay(self.getWidth(), self.getHeight(), self.hasPointerMotionEvents())
        self.controls = Controls()
        self.tour = Tour(TEMPLE, self.camera)
        self.game = Game()
        self.walk = Walk(self.game, self.camera)
        self.running = self.map_open = False
        self.stale = True
        self.tick = 0
        self.tune: list[int] = []

        self.mode = Mode.TITLE
        self.commands = {mode: Command(label, Command.SCREEN, 1) for mode, label in LABELS.items()}
        self.addCommand(self.commands[self.mode])
        self.exit_command = Command("Exit", Command.EXIT, 2)
        self.addCommand(self.exit_command)
        self.asking = False
        self.setCommandListener(self)

    def start(self) -> None:
        if not self.running:  # startApp is called again after every pause
            self.running = True
            Thread(self).start()

    def run(self) -> None:
        due = System.currentTimeMillis()
        while self.running:
            with synchronized(self):
                self.update()
                if self.stale and self.isShown():
                    self.stale = False
                    self.draw()
                    self.flushGraphics()
            # Sleep until a deadline, so that the time spent drawing does not slow the game.
            now = System.currentTimeMillis()
            due = max(due + FRAME_MS, now)
            Thread.sleep(due - now)

    def update(self) -> None:
        intent, fire = self.controls.read()
        if self.mode is Mode.PLAYING:
            self.map_open ^= fire
            found = self.game.found
            self.game.advance(intent)
            if self.game.found > found:
                self.tune = list(GEM_TUNE)
            if self.game.escaped:
                self.tune = list(DOOR_TUNE)
                self.set_mode(Mode.ESCAPED)
        elif fire and self.asking:
            self.ask(False)
        elif fire:
            self.go_on()
        if self.mode is not Mode.PAUSED:
            self.tick += 1
            self.stale = True
            if self.tune and self.tick % 2:
                with suppress(MediaException):
                    Manager.playTone(self.tune.pop(0), 2 * FRAME_MS, 50)

    def draw(self) -> None:
        g, overlay, game = self.graphics, self.overlay, self.game
        (self.tour if self.mode in (Mode.TITLE, Mode.ENDING) else self.walk).paint(g, self.tick)
        if self.asking:
            overlay.draw_panel(g, "Leave the game?", [])
            overlay.draw_soft_keys(g, YES.getLabel(), NO.getLabel())
            return
        if self.mode is Mode.TITLE:
            overlay.draw_title(g)
        elif self.mode is Mode.PAUSED:
            overlay.draw_pause(g)
        elif self.mode is Mode.ESCAPED:
            overlay.draw_result(g, game)
        elif self.mode is Mode.ENDING:
            overlay.draw_ending(g, game)
        else:
            overlay.draw_status(g, game)
            if self.map_open:
                self.walk.chart.paint_whole(g)
            else:
                self.walk.chart.paint_corner(g)
                overlay.draw_opening(g, game)
            overlay.draw_stick(g, self.controls)
        overlay.draw_soft_keys(g, LABELS[self.mode], "Exit")

    def go_on(self) -> None:
        if self.mode is Mode.ESCAPED and self.game.is_last:
            self.tour = Tour(GARDEN, self.camera)
            self.set_mode(Mode.ENDING)
            return
        if self.mode in (Mode.ESCAPED, Mode.ENDING):
            self.game = Game(self.game if self.mode is Mode.ESCAPED else None)
            self.walk = Walk(self.game, self.camera)
            self.map_open = False
        self.set_mode(Mode.PLAYING)

    def set_mode(self, mode: Mode) -> None:
        self.removeCommand(self.commands[self.mode])
        self.addCommand(self.commands[mode])
        self.mode = mode
        self.stale = True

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

    def hideNotify(self) -> None:
        self.controls = Controls()  # a hidden canvas is not told when its keys come up
        self.pause()

    def showNotify(self) -> None:
        self.stale = True

    def keyPressed(self, keyCode: int) -> None:
        self.controls.press(keyCode, self.getGameAction(keyCode))

    def keyReleased(self, keyCode: int) -> None:
        self.controls.release(keyCode)

    def pointerPressed(self, x: int, y: int) -> None:
        if y < self.getHeight() - self.overlay.line or abs(2 * x / self.getWidth() - 1) < 0.5:
            self.controls.touch(x, y)
        elif x < self.getWidth() // 2:
            self.commandAction(YES if self.asking else self.commands[self.mode], self)
        else:
            self.commandAction(NO if self.asking else self.exit_command, self)

    def pointerDragged(self, x: int, y: int) -> None:
        self.controls.drag(x, y)

    def pointerReleased(self, x: int, y: int) -> None:
        self.controls.lift()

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
                self.go_on()
