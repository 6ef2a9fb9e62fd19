"""What the modes of Arena share: a crown, places, and a field of the chosen size."""

from typing import NamedTuple

from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.setup import Setup, standard_setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.modes.mode import Mode, Verdict, time_is_up
from eatgrow.rules.tempo import ARENA

FINALE = ARENA.steps(30)
CROWN_EVERY = ARENA.steps(0.5)
GANG_UP_RATIO = 1.2  # Bots gang up on a leader that is this many times the size of the next.
GANG_UP_SIZE = 90
GANG_UP_STEPS_LEFT = ARENA.steps(70)  # From here to the end, they gang up on any leader.


class Placing(NamedTuple):
    """A contestant, or a team with its biggest member."""

    representative: Contestant
    score: float  # Equal scores tie. The podium shows it as a size.

    def includes(self, contestant: Contestant) -> bool:
        return self.representative is contestant or self.representative.is_mate_of(contestant)


class ArenaMode(Mode):
    continues_after_players_out = True
    difficulties: tuple[str, ...] = tuple(SKILLS)
    twists: tuple[GameSystem, ...] = ()

    def setup(self, difficulty: str, size: str) -> Setup:
        return standard_setup(difficulty, size)

    def judge(self, world: World) -> Verdict | None:
        return Verdict(world.ranking()[:1]) if time_is_up(world) else None

    def bot_to_replace(self, world: World, team: int | None) -> Contestant | None:
        """Returns the team's smallest bot that is not one of the League's regulars."""
        playing = (each for each in world.rivals if each.cells or each in world.respawn_at)
        rivals = [each for each in playing if each.team == team and not each.spec.regular]
        return min(rivals, key=lambda rival: rival.mass, default=None)

    def placings(self, world: World) -> list[Placing]:
        return [Placing(each, each.size) for each in world.ranking()]

    def has_place(self, player: Contestant, ended: bool) -> bool:
        """Whether a player's rank is final. One who is out at the end gets no place."""
        return ended and bool(player.cells)

    def effort_of(self, world: World, player: Contestant) -> float:
        """Returns the share of the pay for its place that a player has earned."""
        return 1

    def after_step(self, world: World) -> None:
        if world.age % CROWN_EVERY == 0 and world.contestants:
            first, *rest = world.ranking()
            world.leader = world.biggest()
            late = steps_left(world) <= GANG_UP_STEPS_LEFT
            ahead = all(first.size >= GANG_UP_RATIO * second.size for second in rest[:1])
            world.targeted_leader = (
                first if first.size >= GANG_UP_SIZE and (late or ahead) else None
            )


def steps_left(world: World) -> int:
    return ARENA.steps(world.seconds) - world.age
