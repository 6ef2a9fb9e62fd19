"""Arena: be the biggest when the time is up."""

from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.mode import Mode, Verdict, time_is_up


class Biggest(Mode):
    rejoins = 1

    def judge(self, world: World) -> Verdict | None:
        return Verdict(world.ranking()[:1]) if time_is_up(world) else None
