"""The mind of a marked hunter."""

from collections.abc import Sequence
from random import Random

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.eating import can_eat
from eatgrow.rules.minds.rivals import Hunter, Plan, Sight
from eatgrow.rules.minds.skill import Skill
from eatgrow.rules.minds.steering import bearing


class Stalker(Hunter):
    """Follows the players from any distance, so that hiding in a corner wins nothing."""

    def __init__(self, skill: Skill, rng: Random, players: Sequence[Contestant]) -> None:
        super().__init__(skill, rng)
        self._players = players

    def attack(self, sight: Sight) -> Plan | None:
        prey = [cell for each in self._players for cell in each.cells if can_eat(sight.me, cell)]
        if not prey:
            return super().attack(sight)
        sight.cells = prey
        return super().attack(sight) or Plan(bearing(sight.me, prey[0].x, prey[0].y))
