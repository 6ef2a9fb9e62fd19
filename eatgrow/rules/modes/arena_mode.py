"""What the modes of Arena share: a crown, places, and a field of the chosen size."""

from typing import NamedTuple

from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.part import Part
from eatgrow.rules.arena.setup import Setup, standard_setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.mode import Mode, Verdict, time_is_up
from eatgrow.rules.tempo import ARENA

FINALE = ARENA.steps(30)
CROWN_EVERY = ARENA.steps(0.5)
RUNAWAY = 1.2  # times the size of the next
RUNAWAY_SIZE = 90
LAST_CHANCE = ARENA.steps(70)  # from here to the end, any leader is wanted


class Placing(NamedTuple):
    """A contestant, or a team with its biggest member."""

    face: Contestant
    size: float
    ours: bool  # whether the first player is in it


class ArenaMode(Mode):
    plays_on = True
    difficulties: tuple[str, ...] = tuple(SKILLS)
    twists: tuple[Part, ...] = ()

    def setup(self, difficulty: str, size: str) -> Setup:
        return standard_setup(difficulty, size)

    def judge(self, world: World) -> Verdict | None:
        return Verdict(world.ranking()[:1]) if time_is_up(world) else None

    def placings(self, world: World) -> list[Placing]:
        return [Placing(each, each.size, each is world.players[0]) for each in world.ranking()]

    def place_of(self, world: World, over: bool) -> int | None:
        """The first player's, once it is certain. One who is out at the end has none."""
        return self.rank_of(world) if over and world.players[0].cells else None

    def rank_of(self, world: World) -> int:
        return next(rank for rank, each in enumerate(self.placings(world), 1) if each.ours)

    def effort_of(self, world: World) -> float:
        """The share of its place's pay that the first player has earned."""
        return 1

    def after_step(self, world: World) -> None:
        if world.age % CROWN_EVERY == 0:
            first, *rest = world.ranking()
            world.leader = world.biggest()
            late = steps_left(world) <= LAST_CHANCE
            ahead = all(first.size >= RUNAWAY * second.size for second in rest[:1])
            world.wanted = first if first.size >= RUNAWAY_SIZE and (late or ahead) else None


def steps_left(frame: Frame) -> int:
    return ARENA.steps(frame.seconds) - frame.age
