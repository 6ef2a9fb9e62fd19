"""The mind of a marked hunter."""

from random import Random

from eatgrow.rules.arena.rivals import Hunter, Plan, Sight
from eatgrow.rules.arena.setup import Skill
from eatgrow.rules.arena.steering import bearing
from eatgrow.rules.arena.things import Contestant, can_eat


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
