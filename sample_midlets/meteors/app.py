"""What the screens share, and the ways between them."""

from midp.lcdui import Display

from .feedback import Feedback
from .framework.engine import Engine
from .framework.screen import Screen
from .game.world import World
from .saves import Saves, Score
from .screens.backdrop import Backdrop
from .screens.ending import EndingScreen, LostScreen
from .screens.menus import MenuScreen, OptionsScreen, PauseScreen, ScoresScreen
from .screens.play import PlayScreen


class App:
    def __init__(self, engine: Engine, display: Display) -> None:
        self.engine = engine
        self.stylus = engine.hasPointerEvents()
        self.saves = Saves()
        self.feedback = Feedback(display, self.saves.options)
        self.backdrop = Backdrop(engine.view)
        self.flight: World | None = None
        """The flight whose score is not yet in the table."""

    def first_screen(self) -> Screen:
        return MenuScreen(self)

    def pause(self) -> None:
        self.feedback.hush()

    def dispose(self) -> None:
        self.land()
        self.feedback.close()

    def land(self) -> int | None:
        """End any flight, and give the row that its score took."""
        world, self.flight = self.flight, None
        if world is None:
            return None
        return self.saves.add(Score(world.score, world.wave, world.wreck is not None))

    def show_menu(self) -> None:
        self.land()
        self.engine.show(MenuScreen(self))

    def show_options(self) -> None:
        self.engine.show(OptionsScreen(self))

    def show_scores(self, new_row: int | None = None) -> None:
        self.engine.show(ScoresScreen(self, new_row))

    def show_play(self) -> None:
        """Go on with the flight, or begin one."""
        self.flight = self.flight or World()
        self.engine.show(PlayScreen(self, self.flight))

    def show_pause(self, world: World) -> None:
        self.engine.show(PauseScreen(self, world))

    def show_result(self, world: World) -> None:
        screen = LostScreen if world.wreck is None else EndingScreen
        self.engine.show(screen(self, world, self.land()))
