"""The menus of a game in progress: bag, party, shop, saving and options."""

from collections.abc import Sequence

from midp.lcdui import Graphics
from midp.rms import RecordStoreException

from . import drawing as d
from . import rules
from .content.model import FRAMES_PER_LOOK, TILE, Ability
from .drawing import LINE, PAD
from .saves import Unreadable, game_slot
from .screen import Key, Tap
from .state import MOST_OF_AN_ITEM, Fighter, State
from .ui import MOVES, Choice, Ui

HEADER = LINE + 8


class Restart(Exception):
    """Leaves this game for a loaded one, or for the title if `state` is None."""

    def __init__(self, state: State | None) -> None:
        super().__init__()
        self.state = state


def load_game(ui: Ui) -> State | None:
    try:
        return game_slot(ui.content).load()
    except Unreadable as problem:
        ui.say(problem.text)
        return None


class Menus:
    def __init__(self, ui: Ui, state: State) -> None:
        self.ui, self.screen, self.state = ui, ui.screen, state

    def main(self) -> None:
        entries = {
            "ui.items": self.bag,
            "ui.party": self.party,
            "ui.save": self.save,
            "ui.load": self.load,
            "ui.options": self.options,
            "ui.quit": self.quit,
        }
        at: int | None = 0
        while at is not None:
            goal = self.ui.text(f"goal.{self.state.step}")
            choices = [Choice(self.ui.text(key), about=goal) for key in entries]
            with self.screen.showing(self.paint_header):
                at = self.ui.choose(choices, at, top=HEADER)
            if at is not None:
                list(entries.values())[at]()

    def paint_header(self, g: Graphics, label: str = "") -> None:
        width, text = self.screen.width, self.ui.text
        d.window(g, 0, 0, width, HEADER)
        d.write(g, label or text("ui.level", count=self.state.level), PAD, 4)
        if not label:
            d.write(g, text("ui.coins", count=self.state.coins), width - PAD, 4, d.GOLD, d.RIGHT)

    def choose_item(self, items: Sequence[Ability], notes: Sequence[int], at: int) -> int | None:
        ui = self.ui
        choices = [
            Choice(ui.name(item.name), str(note), item.icon, ui.text(f"about.{item.name}"))
            for item, note in zip(items, notes, strict=True)
        ]
        with self.screen.showing(self.paint_header):
            return ui.choose(choices, min(at, len(choices) - 1), top=HEADER)

    def bag(self) -> None:
        state = self.state
        if not state.bag:
            self.ui.say("ui.no_items")
        at: int | None = 0
        while at is not None and (items := state.items()):
            at = self.choose_item(items, list(state.bag.values()), at)
            if at is not None:
                self.use(items[at])

    def use(self, item: Ability) -> None:
        targets = self.state.party
        if item.effect in rules.KIND and item.effect not in rules.WIDE:
            chosen = self.choose_member("ui.who_gets")
            if chosen is None:
                return
            targets = [chosen]
        if not any(rules.would_help(item, target) for target in targets):
            self.ui.say("ui.not_now")
            return
        for target in targets:
            rules.restore(item, target)
        self.state.add_item(item.name, -1)
        self.ui.cue("heal")

    def party(self) -> None:
        if leader := self.choose_member("ui.who_leads"):
            self.state.party.remove(leader)
            self.state.party.insert(0, leader)
            self.ui.say("ui.leads", name=self.ui.name(leader.kind.name))

    def choose_member(self, prompt: str) -> Fighter | None:
        screen, party, at = self.screen, self.state.party, 0
        lines = 3 if screen.height >= HEADER + 3 * (3 * LINE + 14) else 2
        height = lines * LINE + (14 if lines == 3 else 11)

        def paint(g: Graphics) -> None:
            self.paint_header(g, self.ui.text(prompt))
            for index, fighter in enumerate(party):
                self.paint_card(g, fighter, HEADER + index * height, height, lines, index == at)

        with screen.showing(paint):
            while True:
                screen.frame()
                key = screen.key_or_tap()
                if isinstance(key, Tap):
                    on_a_card = key.within(0, HEADER, screen.width, len(party) * height)
                    return party[(key.y - HEADER) // height] if on_a_card else None
                if key in MOVES:
                    at = (at + MOVES[key]) % len(party)
                elif key in (Key.FIRE, Key.BACK, Key.MENU):
                    return party[at] if key is Key.FIRE else None

    def paint_card(
        self, g: Graphics, fighter: Fighter, top: int, height: int, lines: int, chosen: bool
    ) -> None:
        ui, width, stats = self.ui, self.screen.width, fighter.stats
        member = ui.content.members[fighter.kind.name]
        d.window(g, 0, top, width, height)
        if chosen:
            g.setColor(d.GLOW)
            g.fillRect(3, top + 3, width - 6, height - 6)
        frame = member.look * FRAMES_PER_LOOK + (chosen and self.screen.ticks // 6 % 2)
        d.stamp(g, ui.figure, frame, PAD, top + (height - TILE) // 2)
        left, y = TILE + 2 * PAD - 2, top + (4 if lines == 3 else 2)
        d.write(g, ui.name(member.name), left, y, d.GOLD if chosen else d.CREAM)
        d.write(g, ui.name(member.skill.name), width - PAD, y, d.BLUE, d.RIGHT)
        half = (width - left - PAD) // 2
        for x, label, value, most, colour in (
            (left, "ui.health", fighter.health, stats.health, d.GREEN),
            (left + half + 2, "ui.spirit", fighter.spirit, stats.spirit, d.BLUE),
        ):
            amount = f"{value}/{most}" if lines == 3 else value
            d.write(g, f"{ui.text(label)} {amount}", x, y + LINE)
            d.gauge(g, x, y + 2 * LINE, half - 3, value, most, colour)
        if lines == 3:
            words = ui.text("ui.stats", attack=stats.attack, defence=stats.defence)
            d.write(g, words, left, y + 2 * LINE + 5, d.DIM)

    def shop(self, stock: Sequence[Ability]) -> None:
        state = self.state
        at: int | None = 0
        while (at := self.choose_item(stock, [item.cost for item in stock], at or 0)) is not None:
            item = stock[at]
            most = MOST_OF_AN_ITEM if item.effect in rules.USABLE else 1
            if state.bag.get(item.name, 0) >= most:
                self.ui.say("ui.not_now")
            elif item.cost > state.coins:
                self.ui.say("ui.too_poor")
            else:
                state.add_coins(-item.cost)
                state.add_item(item.name, 1)
                self.ui.cue("item")
                self.ui.say("ui.got", thing=self.ui.name(item.name))

    def save(self) -> None:
        try:
            game_slot(self.state.content).save(self.state)
        except RecordStoreException:
            self.ui.say("ui.save_failed")
        else:
            self.ui.say("ui.saved")

    def load(self) -> None:
        if (loaded := load_game(self.ui)) and self.ui.ask("ui.confirm_load"):
            raise Restart(loaded)

    def options(self) -> None:
        at: int | None = 0
        while at is not None:
            with self.screen.showing(self.paint_header):
                at = self.ui.choose([*map(Choice, self.ui.option_labels())], at, top=HEADER)
            if at is not None:
                self.ui.change_option(at)

    def quit(self) -> None:
        if self.ui.ask("ui.confirm_quit"):
            raise Restart(None)
