"""Dodge and strike back: the weakness of the Water Bear."""

from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Attack, Charge
from eatgrow.rules.beasts.bosses.boss import Weakness, expose


@dataclass(frozen=True)
class Winded(Weakness):
    """The boss can be bitten while it rests after a charge."""

    seconds: float

    def after_attack(self, world: World, boss: Beast, attack: Attack) -> None:
        if isinstance(attack, Charge):
            expose(world, boss, self.seconds)
