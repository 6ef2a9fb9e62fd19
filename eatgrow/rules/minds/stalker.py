"""The mind of a marked hunter."""

from random import Random

from eatgrow.rules.arena.bodies import Contestant, can_eat
from eatgrow.rules.arena.setup import Skill
from eatgrow.rules.minds.rivals import Hunter, Plan, Sight
from eatgrow.rules.minds.steering import bearing


class Stalker(Hunter):
    """Follows the player from any distance, so that hiding in a corner wins nothing."""

    def __init__(self, skill: Skill, rng: Random, player: Contestant) -> None:
        super().__init__(skill, rng)
        self._player = player

    def attack(self, sight: Sight) -> Plan | None:
        prey = [cell for cell in self._player.cells if can_eat(sight.me, cell)]
        if not prey:
            return super().attack(sight)
        sight.cells = prey
        return super().attack(sight) or Plan(bearing(sight.me, prey[0].x, prey[0].y))
