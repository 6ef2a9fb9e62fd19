"""Last One Standing: nobody comes back, and the border closes, fastest at the end."""

import math

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.arena_mode import ArenaMode, Placing
from eatgrow.rules.modes.mode import Verdict, time_is_up
from eatgrow.rules.modes.squeeze import Squeeze


class LastOne(ArenaMode):
    twists = (Squeeze(at_finale=0.4, at_end=0.085, gentle=False),)

    def returns(self, world: World, eaten: Contestant) -> bool:
        return False

    def judge(self, world: World) -> Verdict | None:
        alone = sum(bool(each.cells) for each in world.contestants) <= 1
        return Verdict(world.ranking()[:1]) if alone or time_is_up(world) else None

    def placings(self, world: World) -> list[Placing]:
        """Those who are out go by how long they lasted, with the size that they had."""
        placings = [
            each._replace(size=math.sqrt(end.mass)) if (end := each.face.death) else each
            for each in super().placings(world)
        ]
        return sorted(placings, key=lambda p: -p.face.death.step if p.face.death else -math.inf)

    def place_of(self, world: World, over: bool) -> int | None:
        return self.rank_of(world) if over or not world.players[0].cells else None
