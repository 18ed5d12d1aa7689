"""The course of a battle: everyone acts in turn, the fastest first."""

from collections.abc import Sequence
from enum import Enum, auto

from midp.util import Random

from . import drawing as d
from . import rules
from .battle_view import BattleView
from .content.model import Ability
from .menus import Menus
from .rules import standing
from .state import Fighter, State
from .ui import Choice, Ui


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    FLED = auto()


class Battle:
    def __init__(
        self,
        ui: Ui,
        state: State,
        menus: Menus,
        random: Random,
        names: Sequence[str],
        may_flee: bool,
    ) -> None:
        self.ui, self.state, self.menus, self.random = ui, state, menus, random
        self.may_flee = may_flee
        self.kinds = [state.content.enemies[name] for name in names]
        self.enemies = [Fighter.fresh(kind, kind.stats) for kind in self.kinds]
        self.view = BattleView(ui, state.map.backdrop, state.party, self.enemies)
        self.fled = False

    def run(self) -> Outcome:
        """Leaves the curtain closed."""
        ui = self.ui
        if self.may_flee:  # a scripted battle keeps the music that its script chose
            ui.audio.loop(ui.content.cues["battle"])
        ui.screen.close_curtain()
        with ui.screen.showing(self.view.paint, alone=True):
            ui.screen.open_curtain()
            self.view.tell(ui.text("ui.appears", name=ui.name(self.kinds[0].name)))
            outcome = self.rounds()
            if outcome is Outcome.WON:
                self.reward()
            elif outcome is Outcome.LOST:
                ui.audio.loop(None)
                self.view.tell(ui.text("ui.lost"), wait=True)
            ui.screen.close_curtain()
        for fighter in self.state.party:
            fighter.health = max(fighter.health, 1)
        return outcome

    def rounds(self) -> Outcome:
        party = self.state.party
        while True:
            for fighter in sorted(party + self.enemies, key=lambda each: -each.stats.speed):
                if not fighter.health:
                    continue
                if fighter in party:
                    self.view.actor = fighter
                    while not self.command(fighter):
                        pass
                    self.view.actor = None
                else:
                    self.enemy_turn(fighter)
                if self.fled:
                    return Outcome.FLED
                if not standing(self.enemies):
                    return Outcome.WON
                if not standing(party):
                    return Outcome.LOST

    def command(self, fighter: Fighter) -> bool:
        """Asks what a member does, and does it. False if the player thought again."""
        ui, skill = self.ui, fighter.kind.skill
        assert skill is not None
        labels = [
            ui.text("ui.attack"),
            ui.name(skill.name),
            ui.text("ui.items"),
            ui.text("ui.flee"),
        ]
        abouts = ["", f"{ui.text(f'about.{skill.name}')} ({ui.text('ui.spirit')} {skill.cost})"]
        chosen = self.view.choose_command(
            [
                Choice(label, about=about)
                for label, about in zip(labels, [*abouts, "", ""], strict=True)
            ]
        )
        if chosen == 0:
            return self.aim_and_act(fighter, None)
        if chosen == 1:
            return self.use_skill(fighter, skill)
        return self.use_item(fighter) if chosen == 2 else self.flee()

    def use_skill(self, fighter: Fighter, skill: Ability) -> bool:
        if fighter.spirit < skill.cost:
            self.view.tell(self.ui.text("ui.no_spirit"))
            return False
        return self.aim_and_act(fighter, skill, skill.cost)

    def use_item(self, fighter: Fighter) -> bool:
        items = [item for item in self.state.items() if item.effect in rules.USABLE]
        if not items:
            self.view.tell(self.ui.text("ui.no_items"))
            return False
        at = self.menus.choose_item(items, [self.state.bag[item.name] for item in items], 0)
        if at is None or not self.aim_and_act(fighter, items[at]):
            return False
        self.state.add_item(items[at].name, -1)
        return True

    def flee(self) -> bool:
        self.fled = self.may_flee
        self.view.tell(self.ui.text("ui.fled" if self.fled else "ui.no_escape"))
        return self.fled

    def aim_and_act(self, fighter: Fighter, ability: Ability | None, cost: int = 0) -> bool:
        effect = ability.effect if ability else ""
        targets = self.state.party if effect in rules.KIND else standing(self.enemies)
        if effect not in rules.WIDE and len(targets) > 1:
            target = self.view.choose_target(targets)
            if target is None:
                return False
            targets = [target]
        fighter.gain(spirit=-cost)
        self.act(fighter, ability, targets)
        return True

    def enemy_turn(self, enemy: Fighter) -> None:
        skill = enemy.kind.skill
        if skill and enemy.spirit >= skill.cost and self.random.nextInt(2):
            enemy.gain(spirit=-skill.cost)
        else:
            skill = None
        effect = skill.effect if skill else ""
        targets = standing(self.enemies if effect in rules.KIND else self.state.party)
        if effect not in rules.WIDE:
            targets = [targets[self.random.nextInt(len(targets))]]
        self.act(enemy, skill, targets)

    def act(self, actor: Fighter, ability: Ability | None, targets: list[Fighter]) -> None:
        ui, name = self.ui, self.ui.name(actor.kind.name)
        if ability:
            self.view.lunge(actor, ui.text("ui.uses", name=name, thing=ui.name(ability.name)))
        else:
            self.view.lunge(actor, ui.text("ui.attacks", name=name))
        if ability and ability.effect in rules.KIND:
            ui.cue("heal")
            self.view.show({each: rules.restore(ability, each) for each in targets}, d.GREEN)
            return
        ui.cue("hit")
        power = ability.power if ability else 0
        damage = {each: rules.strike(actor, each, power, self.random) for each in targets}
        self.view.show(damage, d.GOLD if ability else d.CREAM)
        for target in targets:
            if not target.health and target in self.state.party:
                self.view.tell(ui.text("ui.falls", name=ui.name(target.kind.name)))

    def reward(self) -> None:
        ui, state, level = self.ui, self.state, self.state.level
        experience = sum(kind.experience for kind in self.kinds)
        coins = sum(kind.coins for kind in self.kinds)
        state.add_experience(experience)
        state.add_coins(coins)
        ui.audio.loop(None)
        ui.cue("victory")
        self.view.tell(ui.text("ui.won"))
        self.view.tell(ui.text("ui.spoils", experience=experience, count=coins), wait=True)
        if state.level > level:
            state.heal()
            ui.cue("heal")
            self.view.tell(ui.text("ui.level_up", count=state.level), wait=True)
