"""Last One Standing: nobody comes back, and the border closes, fastest at the end."""

import math

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.arena_mode import ArenaMode, Placing
from eatgrow.rules.modes.mode import Verdict, time_is_up
from eatgrow.rules.modes.squeeze import Squeeze
from eatgrow.rules.tempo import ARENA

LATEST_ENTRY = ARENA.steps(20)  # whoever joins later gets no cell, so rejoining cannot undo a death


class LastOne(ArenaMode):
    twists = (Squeeze(at_finale=0.4, at_end=0.085, gentle=False),)

    def respawns(self, world: World, eaten: Contestant) -> bool:
        return False

    def spawns_latecomer(self, world: World) -> bool:
        return world.age <= LATEST_ENTRY

    def judge(self, world: World) -> Verdict | None:
        """Ends the round at the last survivor or on time. A lone entrant does not end it early."""
        alone = len(world.roster) > 1 and sum(bool(each.cells) for each in world.contestants) <= 1
        return Verdict(world.ranking()[:1]) if alone or time_is_up(world) else None

    def placings(self, world: World) -> list[Placing]:
        """Returns the ranking. Those who are out rank by time survived, at their last size."""
        placings = [
            each._replace(score=math.sqrt(end.mass)) if (end := each.representative.death) else each
            for each in super().placings(world)
        ]
        return sorted(placings, key=lambda placing: -_lasted_until(placing.representative))

    def has_place(self, player: Contestant, ended: bool) -> bool:
        return ended or not player.cells


def _lasted_until(contestant: Contestant) -> float:
    if contestant.death:
        return contestant.death.step
    return math.inf if contestant.cells else 0
