"""Carries out the events of a cell or a script."""

from collections.abc import Sequence

from midp.lcdui import Graphics
from midp.util import Random

from . import drawing as d
from .battle import Battle, Outcome
from .content.model import Event
from .menus import Menus, Restart
from .screen import Key
from .state import State
from .ui import Ui
from .world_view import WorldView

Events = Sequence[Event]
STOP: Events = ()


class Director:
    """The event `x` is the method `do_x`. One that returns events replaces those that remain."""

    def __init__(self, ui: Ui, state: State, view: WorldView, menus: Menus, random: Random) -> None:
        self.ui, self.state, self.view, self.menus, self.random = ui, state, view, menus, random
        self.scripts = state.content.scripts
        self.cell = (state.map.name, 0, 0)
        self.stepped = False

    def play(self, events: Events, place: tuple[int, int], stepped: bool = False) -> None:
        """`stepped` says that the hero has just walked onto `place`, and can be turned back."""
        self.cell, self.stepped = (self.state.map.name, *place), stepped
        self.view.banner_until = 0
        remaining = list(events)
        while remaining:
            verb, args, _ = remaining.pop(0)
            instead = getattr(self, f"do_{verb}")(*args)
            if instead is not None:
                remaining = list(instead)
            self.view.refill()
        self.view.picture = None
        self.ui.audio.loop(self.state.map.music)

    def ambush(self, enemies: Sequence[str]) -> None:
        self.view.banner_until = 0
        lost = self.fight(enemies, may_flee=True) is Outcome.LOST
        self.play(self.scripts[self.state.content.defeat] if lost else STOP, self.state.ahead())

    def fight(self, enemies: Sequence[str], may_flee: bool) -> Outcome:
        outcome = Battle(self.ui, self.state, self.menus, self.random, enemies, may_flee).run()
        self.ui.screen.open_curtain()
        return outcome

    def turn_back(self) -> Events:
        if self.stepped:
            self.state.facing = self.state.facing.opposite
            self.state.x, self.state.y = self.state.ahead()
        return STOP

    def do_say(self, text: str) -> None:
        self.ui.say(text)

    def do_ask(self, text: str, otherwise: str | None = None) -> Events | None:
        if self.ui.ask(text):
            return None
        return self.scripts[otherwise] if otherwise else self.turn_back()

    def do_need(self, condition: str, text: str) -> Events | None:
        if self.state.meets(condition):
            return None
        self.ui.say(text)
        return self.turn_back()

    def do_if(self, condition: str, script: str) -> Events | None:
        return self.scripts[script] if self.state.meets(condition) else None

    def do_run(self, script: str) -> Events:
        return self.scripts[script]

    def do_once(self, spent_tile: str = "") -> Events | None:
        if self.cell in self.state.spent:
            return STOP
        self.state.spent.add(self.cell)
        return None

    def do_go(self, name: str, *position: str) -> None:
        state = self.state
        self.ui.screen.close_curtain()
        state.map = state.content.maps[name]
        state.x, state.y = map(int, position) if position else state.map.start
        self.stepped = False
        self.view.refill()
        self.view.announce(self.ui.text(f"place.{name}"))
        self.ui.audio.loop(state.map.music)
        self.ui.screen.open_curtain()

    def do_step(self, step: str) -> None:
        if not self.state.reached(step):
            self.state.step = step
            self.view.announce(self.ui.text(f"goal.{step}"))

    def do_give(self, item: str, count: str = "1") -> None:
        self.state.add_item(item, int(count))
        self.ui.cue("item")
        text = "ui.got" if int(count) == 1 else "ui.got_many"
        self.ui.say(text, thing=self.ui.name(item), count=int(count))

    def do_take(self, item: str) -> None:
        self.state.add_item(item, -1)

    def do_coins(self, count: str) -> None:
        self.state.add_coins(int(count))
        self.ui.cue("item")
        self.ui.say("ui.got_coins", count=int(count))

    def do_join(self, member: str) -> None:
        self.state.join(member)
        self.ui.cue("item")
        self.ui.say("ui.joined", name=self.ui.name(member))

    def do_heal(self) -> None:
        self.state.heal()
        self.ui.cue("heal")

    def do_shop(self, *items: str) -> None:
        self.menus.shop([self.state.content.items[name] for name in items])

    def do_battle(self, *enemies: str) -> Events | None:
        if self.fight(enemies, may_flee=False) is Outcome.LOST:
            return self.scripts[self.state.content.defeat]
        return None

    def do_music(self, name: str) -> None:
        self.ui.audio.loop(name)

    def do_sound(self, name: str) -> None:
        self.ui.audio.play(name)

    def do_picture(self, name: str) -> None:
        self.ui.screen.close_curtain()
        self.view.picture = self.state.content.pictures.get(name)
        self.ui.screen.open_curtain()

    def do_end(self) -> None:
        screen = self.ui.screen

        def paint(g: Graphics) -> None:
            words = self.ui.text("ui.the_end")
            d.write_edged(g, words, screen.width // 2, screen.height * 3 // 4, d.GOLD, d.LARGE)

        with screen.showing(paint):
            while screen.pressed() is not Key.FIRE:
                screen.frame()
        raise Restart(None)
