"""What people who play together may choose, and what keeps all of them in the round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import NamedTuple

from eatgrow.rules.arena.bodies import START_RADIUS, ContestantSpec
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.setup import SIZES, Setup, standard_setup
from eatgrow.rules.arena.spawning import SHIELD
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Ate, Kind, MineHit, Ref
from eatgrow.rules.modes.mode import schedule_respawns
from eatgrow.rules.modes.teams import TEAM_HUES, TEAM_PERSONALITIES


class WorldSize(NamedTuple):
    area: float  # as a share of Arena's, with all that is in it
    team: int  # how many a team has, once bots have filled it


class Handicap(NamedTuple):
    """A bonus for a weaker player, which the lobby calls a helping hand."""

    start: float  # the starting radius
    nourishment: float  # multiplies what a pellet is worth
    cushion: float  # the share of a mine's damage that it is spared


WORLDS = {"small": WorldSize(0.2, 3), "medium": WorldSize(0.45, 4), "large": WorldSize(1, 6)}
LENGTHS = (60, 120, 180, 300)  # seconds
HANDICAPS = (
    Handicap(START_RADIUS, 1, 0),
    Handicap(38, 1.6, 0.3),
    Handicap(46, 2.5, 0.6),
    Handicap(54, 4, 0.85),
)
COMEBACK = 0.4  # a player returns at up to this share of the leader's size, to stay in the game


@dataclass(frozen=True)
class PartyRules:
    bots: bool = True
    world: str = "medium"
    seconds: int = 120

    def setup(self, difficulty: str, size: str, teams: Sequence[int | None] | None) -> Setup:
        """`teams` has the team that each person has chosen, and is None outside Teams."""
        usual, world = standard_setup(difficulty, size), WORLDS[self.world]
        rivals = usual.rivals[: round(len(usual.rivals) * world.area)]
        if teams is not None:
            people = Counter(n % len(TEAM_HUES) if t is None else t for n, t in enumerate(teams))
            least = world.team * SIZES[size]
            members = max(least, min(len(teams), len(TEAM_PERSONALITIES)), *people.values())
            rivals = tuple(
                ContestantSpec(mind, team=team)
                for team in range(len(TEAM_HUES))
                for mind in islice(cycle(TEAM_PERSONALITIES), people[team], members)
            )
        rivals = rivals if self.bots else ()
        return replace(usual.scaled(world.area), rivals=rivals, seconds=self.seconds)


class Handicaps(GameSystem):
    def after_feeding(self, world: World) -> None:
        helped = {p.id: HANDICAPS[p.spec.handicap] for p in world.players if p.spec.handicap}
        for event in world.events if helped else ():
            match event:
                case Ate(Ref(Kind.PELLET) as pellet, eater) if eater.owner in helped:
                    if cell := world.cell(eater):
                        extra = helped[cell.owner.id].nourishment - 1
                        cell.set_mass(cell.mass + extra * pellet.radius**2)
                case MineHit(_, victim, _, left) if victim.owner in helped:
                    if cell := world.cell(victim):
                        cushion = helped[cell.owner.id].cushion
                        cell.set_mass(cell.mass * (1 + cushion * (1 / left - 1)))


@dataclass(frozen=True)
class Comebacks(GameSystem):
    """Brings an eaten player back in seconds. In a level, another player must still be alive."""

    needs_survivor: bool

    def after_feeding(self, world: World) -> None:
        if not self.needs_survivor or any(each.cells for each in world.players):
            schedule_respawns(world, lambda eaten: eaten.is_player)

    def after_step(self, world: World) -> None:
        for player in () if self.needs_survivor else world.players:
            just_spawned = player.shield > SHIELD  # `spawn` gives one step more than SHIELD.
            if just_spawned and (end := player.death):
                mass = min(end.mass, COMEBACK**2 * world.ranking()[0].mass)
                player.largest.set_mass(max(player.mass, mass))
                player.update_mass_and_centre()
