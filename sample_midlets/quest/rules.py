"""What blows, items and skills do to a fighter. Nothing here draws."""

from midp.util import Random

from .content.model import Ability
from .state import Fighter

KIND = ("heal", "heal_all", "spirit")
WIDE = ("heal_all", "hurt_all")
USABLE = (*KIND, "hurt", "hurt_all")


def standing(fighters: list[Fighter]) -> list[Fighter]:
    return [fighter for fighter in fighters if fighter.health]


def strike(attacker: Fighter, target: Fighter, power: int, random: Random) -> int:
    """Deals a blow with `power` added to the attack, and gives the damage."""
    damage = max(1, attacker.stats.attack + power - target.stats.defence)
    damage += random.nextInt(damage // 4 + 2)
    target.gain(health=-damage)
    return damage


def would_help(ability: Ability, target: Fighter) -> bool:
    if ability.effect == "spirit":
        return target.spirit < target.stats.spirit
    return ability.effect in KIND and target.health < target.stats.health


def restore(ability: Ability, target: Fighter) -> int:
    """Gives how much it restored. Healing also wakes the fallen."""
    before = target.health + target.spirit
    if ability.effect == "spirit":
        target.gain(spirit=ability.power)
    else:
        target.gain(health=ability.power)
    return target.health + target.spirit - before
