"""The title, and the loop in which the hero walks about."""

from midp.lcdui import Graphics
from midp.util import Random

from . import drawing as d
from .content.model import TILE, Content
from .menus import Menus, Restart, load_game
from .saves import game_slot
from .screen import Key, Screen, Tap
from .script import Director
from .state import Facing, State
from .ui import Choice, Ui
from .world_view import WorldView, paint_picture

PIXELS_PER_FRAME = 4
FACINGS = {Key.UP: Facing.UP, Key.DOWN: Facing.DOWN, Key.LEFT: Facing.LEFT, Key.RIGHT: Facing.RIGHT}


class Game:
    def __init__(self, content: Content, screen: Screen) -> None:
        self.content, self.screen = content, screen
        self.ui = Ui(content, screen)
        self.walk: Walk | None = None

    def run(self) -> None:
        """Returns when the player chooses to exit."""
        state = self.title()
        while state:
            self.walk = Walk(self.ui, state)
            loaded = self.walk.run()
            self.walk = None
            state = loaded or self.title()

    def title(self) -> State | None:
        ui, at = self.ui, 0
        ui.audio.loop(self.content.cues["title"])
        starts = ["ui.continue", "ui.new"] if game_slot(self.content).exists() else ["ui.new"]
        self.screen.curtain = 0
        with self.screen.showing(self.paint_title, alone=True):
            while True:
                labels = [*map(ui.text, starts), *ui.option_labels(), ui.text("ui.exit")]
                choices = [Choice(label) for label in labels]
                top = self.title_top() + d.LARGE.getHeight() + d.LINE
                chosen = ui.choose(choices, at, top=top, bottom=self.screen.height - 3, right=None)
                if chosen is None:
                    continue
                at = chosen
                if at == len(labels) - 1:
                    return None
                if at >= len(starts):
                    ui.change_option(at - len(starts))
                elif state := State(self.content) if starts[at] == "ui.new" else load_game(ui):
                    self.screen.close_curtain()
                    return state

    def title_top(self) -> int:
        return max(2, self.screen.height // 2 - 102)

    def paint_title(self, g: Graphics) -> None:
        width, top = self.screen.width, self.title_top()
        paint_picture(g, self.ui.scene(self.content.title), width, self.screen.height)
        d.write_edged(g, self.ui.text("ui.title"), width // 2, top, d.GOLD, d.LARGE)
        if self.screen.height >= 12 * d.LINE:
            subtitle = self.ui.text("ui.subtitle")
            d.write_edged(g, subtitle, width // 2, top + d.LARGE.getHeight(), d.CREAM, d.FONT)


class Walk:
    """One game, from its start or its loading until the player leaves it."""

    def __init__(self, ui: Ui, state: State) -> None:
        self.ui, self.screen, self.state = ui, ui.screen, state
        self.random = Random()
        self.view = WorldView(ui, state)
        self.menus = Menus(ui, state)
        self.director = Director(ui, state, self.view, self.menus, self.random)
        self.wild_steps = 0
        self.steering: Tap | None = None  # the touch that leads the hero, until it lifts

    def run(self) -> State | None:
        """Gives the game that was loaded in place of this one, or None for the title."""
        self.ui.audio.loop(self.state.map.music)
        self.view.announce(self.ui.text(f"goal.{self.state.step}"))
        with self.screen.showing(self.view.paint, alone=True):
            self.screen.open_curtain()
            try:
                while True:
                    self.obey(self.next_key())
            except Restart as restart:
                self.screen.close_curtain()
                return restart.state

    def next_key(self) -> Key | None:
        """The key that is pressed or held, or the one that the stylus stands for."""
        screen = self.screen
        key = screen.key_or_tap()
        if isinstance(key, Tap):
            return self.key_for_tap(key)
        if key is None and screen.touch and screen.touch is self.steering:
            return self.way_to(*screen.stylus)
        return key or screen.held_arrow()

    def key_for_tap(self, tap: Tap) -> Key:
        """Opens the menu from its label, examines what is next to the hero, or else walks."""
        label_width = d.FONT.stringWidth(self.ui.text("ui.menu")) + TILE
        if tap.x < label_width and tap.y >= self.screen.height - d.LINE - TILE // 2:
            return Key.MENU
        way = self.way_to(*tap)
        if way is None:
            return Key.FIRE
        self.state.facing = FACINGS[way]
        near = tap.within(self.view.left - TILE, self.view.top - TILE, 3 * TILE, 3 * TILE)
        if near and not self.state.is_open(*self.state.ahead()):
            return Key.FIRE
        self.steering = tap
        return way

    def way_to(self, x: int, y: int) -> Key | None:
        """The arrow that leads towards a point of the screen, or None if the hero is there."""
        across, down = x - self.view.left - TILE // 2, y - self.view.top - TILE // 2
        if max(abs(across), abs(down)) <= TILE // 2:
            return None
        if abs(across) > abs(down):
            return Key.RIGHT if across > 0 else Key.LEFT
        return Key.DOWN if down > 0 else Key.UP

    def obey(self, key: Key | None) -> None:
        if key in FACINGS:
            self.state.facing = FACINGS[key]
            if self.state.is_open(*self.state.ahead()):
                self.step()
                return
        elif key is Key.FIRE:
            self.examine()
        elif key in (Key.MENU, Key.BACK):
            self.view.banner_until = 0
            self.menus.main()
        elif key is Key.DEBUG:
            self.view.debug = not self.view.debug
        with self.screen.showing(self.paint_hint):
            self.screen.frame()

    def paint_hint(self, g: Graphics) -> None:
        label, top = self.ui.text("ui.menu"), self.screen.height - d.LINE - 2
        g.setColor(d.NIGHT)
        g.fillRoundRect(-4, top, d.FONT.stringWidth(label) + 11, d.LINE + 6, 6, 6)
        d.write(g, label, 3, top + 1)

    def step(self) -> None:
        state = self.state
        state.x, state.y = state.ahead()
        self.view.refill()
        for self.view.lag in range(TILE - PIXELS_PER_FRAME, -1, -PIXELS_PER_FRAME):
            self.screen.frame()
        square = state.map.at(state.x, state.y)
        if square.events and not square.on_fire:
            self.director.play(square.events, (state.x, state.y), stepped=True)
        elif state.map.encounters and square.tile in state.map.tiles.wild:
            self.risk_battle()

    def risk_battle(self) -> None:
        """Never within the calm steps after the last battle, and about as many again on average."""
        calm, groups = self.state.map.calm_steps, self.state.map.encounters
        self.wild_steps += 1
        if self.wild_steps > calm and self.random.nextInt(calm) == 0:
            self.wild_steps = 0
            self.director.ambush(groups[self.random.nextInt(len(groups))])

    def examine(self) -> None:
        place = self.state.ahead()
        square = self.state.map.at(*place)
        if person := self.state.person_on(square):
            self.view.listener = person
            self.director.play(self.state.content.scripts[person.script], place)
            self.view.listener = None
        elif square.on_fire:
            self.director.play(square.events, place)
