"""A player of quest. It looks at the game to decide, and acts only by pressing keys."""

import shutil
from collections import deque

import pytest

from tests.paths import ROOT

WAYS = {"DOWN": (0, 1), "UP": (0, -1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def copy_of_quest(folder):
    source = ROOT / "sample_midlets" / "quest"
    return shutil.copytree(source, folder / "quest", ignore=shutil.ignore_patterns("__pycache__"))


class Player:
    def __init__(self, phone, target="quest"):
        self.phone = phone
        self.game = phone.launch(target).game
        self.turns = 0
        self.phone.advance(300)

    @property
    def state(self):
        return self.game.walk.state

    @property
    def place(self):
        return self.state.map.name, self.state.x, self.state.y

    @property
    def words(self):
        return " ".join(self.phone.text())

    @property
    def waiting_in(self):
        """The function whose painter is on top, which says what the game is waiting for."""
        return self.game.screen.painters[-1].__qualname__.split(".")[1]

    def press(self, *keys):
        for key in keys:
            self.phone.press(key, hold=10)
            self.phone.advance(80)

    def start(self):
        self.press("FIRE")
        self.phone.advance(400)

    def carry_on(self, until="paint_hint", agree=True):
        """Reads, answers and fights, until the game waits in `until` or shows those words."""
        for _ in range(3000):
            waiting = self.waiting_in
            if waiting == until or (until != "paint_hint" and until in self.words):
                return
            if waiting == "choose_command":
                self.take_turn()
            elif waiting == "choose":
                self.press("FIRE" if agree else "SOFT_RIGHT")
            elif waiting in ("show_page", "tell"):
                self.press("FIRE")
            else:
                self.phone.advance(40)
        pytest.fail(f"never reached {until!r}: {self.words}")

    def take_turn(self):
        """Uses skills where they pay, and no items."""
        view = self.game.screen.painters[0].__self__
        self.turns += 1
        actor, foes = view.actor, [foe for foe in view.sprites if foe.health]
        skill = actor.kind.skill
        pays = {
            "heal_all": any(each.health * 2 < each.stats.health for each in view.party),
            "hurt_all": len(foes) > 1 or foes[0].health > 40,
            "hurt": foes[0].health > 20,
        }[skill.effect] and actor.spirit >= skill.cost
        self.press(*["RIGHT"] * pays, "FIRE")
        if view.target:
            self.press("FIRE")

    def route(self, arrived):
        """The keys of a shortest walk that sets off no event before its end."""
        state = self.state
        routes = {(state.x, state.y): []}
        queue = deque(routes)
        while queue:
            x, y = queue.popleft()
            if arrived(x, y):
                return routes[x, y]
            if routes[x, y] and any(event.verb == "go" for event in state.map.at(x, y).events):
                continue
            for key, (dx, dy) in WAYS.items():
                if (x + dx, y + dy) not in routes and state.is_open(x + dx, y + dy):
                    routes[x + dx, y + dy] = [*routes[x, y], key]
                    queue.append((x + dx, y + dy))
        pytest.fail(f"there is no way from {self.place}")

    def follow(self, keys):
        where = self.state.map
        for key in keys:
            self.carry_on()
            assert self.state.map is where, "the party lost a battle"
            self.press(key)
            self.phone.advance(120)

    def walk_to(self, *goal):
        self.follow(self.route(lambda *cell: cell == goal))

    def enter(self, *door):
        self.walk_to(*door)
        self.carry_on()

    def use(self, x, y):
        """Walks up to something and presses FIRE."""
        self.follow(self.route(lambda a, b: abs(a - x) + abs(b - y) == 1))
        self.carry_on()
        way = x - self.state.x, y - self.state.y
        self.press(next(key for key in WAYS if WAYS[key] == way), "FIRE")

    def deal_with(self, x, y, agree=True):
        self.use(x, y)
        self.carry_on(agree=agree)

    def menu(self, entry):
        entries = ["items", "party", "save", "load", "options", "quit"]
        self.press("SOFT_LEFT", *["DOWN"] * entries.index(entry), "FIRE")

    def save(self):
        self.menu("save")
        self.carry_on("choose")
        self.press("SOFT_RIGHT")

    def summary(self):
        state = self.state
        party = [(each.kind.name, each.health, each.spirit, each.stats) for each in state.party]
        progress = state.step, state.coins, state.experience, dict(state.bag), set(state.spent)
        return self.place, state.facing.name, party, progress
