"""Three teams, of which the heaviest wins. Everyone comes back, and a pass loses no mass."""

import math
from dataclasses import replace
from statistics import fmean

from msgspec import structs

from eatgrow.rules.arena.bodies import Cell, Contestant, ContestantSpec, Mine
from eatgrow.rules.arena.movement import EJECT_COST, is_blob
from eatgrow.rules.arena.setup import SIZES, Setup, standard_setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Ate, Kind, Ref
from eatgrow.rules.modes.arena_mode import ArenaMode, Placing
from eatgrow.rules.modes.feast import Feast
from eatgrow.rules.modes.mode import Verdict, time_is_up
from eatgrow.rules.modes.squeeze import Squeeze

TEAM_HUES = (7, 0, 3)  # they stay apart in the colour-blind palette too
# A solo player replaces the first team's hunter.
TEAM_PERSONALITIES = ("hunter", "grazer", "ambusher", "coward")
SQUEEZE = Squeeze(at_finale=1, at_end=0.66)
MIN_EFFORT = 0.5  # a solo player needs this much effort to share in the team's win
# The least mass that counts as full effort, however weak the bots are.
MIN_FULL_EFFORT_MASS = 170**2
SHARE_OF_ARENA = 0.4  # of the area, and all that is in it


class Teams(ArenaMode):
    twists = (SQUEEZE, Feast(SQUEEZE))

    def setup(self, difficulty: str, size: str) -> Setup:
        usual = standard_setup(difficulty, size).scaled(SHARE_OF_ARENA)
        seats = [
            ContestantSpec(mind, team=team)
            for mind in TEAM_PERSONALITIES * SIZES[size]
            for team in range(3)
        ]
        return replace(usual, rivals=tuple(seats[1:]))

    def prepare(self, world: World) -> None:
        """Players who have chosen no team are dealt out in turn."""
        for player in world.roster:
            if player.is_player and player.team is None:
                player.spec = structs.replace(player.spec, team=player.id % len(TEAM_HUES))

    def roster_changed(self, world: World) -> None:
        for team, hue in enumerate(TEAM_HUES):
            members = [each for each in world.contestants if each.team == team]
            ids = frozenset(each.id for each in members)
            for each in members:
                each.hue, each.safe_from = hue, ids

    def team_for(self, world: World, wish: int | None) -> int | None:
        """Returns the team wished for, or else the one that has the fewest players."""
        teams, taken = range(len(TEAM_HUES)), [player.team for player in world.players]
        return wish if wish in teams else min(teams, key=taken.count)

    def respawns(self, world: World, eaten: Contestant) -> bool:
        return True

    def may_hit(self, world: World, mine: Mine, cell: Cell) -> bool:
        pusher = world.contestant(mine.pusher_id)
        return not (pusher and pusher.is_mate_of(cell.owner))

    def after_feeding(self, world: World) -> None:
        super().after_feeding(world)
        for event in world.events:
            match event:
                case Ate(Ref(Kind.FOOD, owner=int(source)) as blob, eater) if is_blob(blob):
                    giver, taker = world.roster[source], world.cell(eater)
                    if taker and giver.is_mate_of(taker.owner):
                        taker.set_mass(taker.mass + EJECT_COST - blob.radius**2)
                        giver.tally.passes += 1

    def judge(self, world: World) -> Verdict | None:
        if not time_is_up(world):
            return None
        heaviest, solo = next(iter(team_masses(world)), None), len(world.players) == 1
        idlers = [p for p in world.players if solo and self.effort_of(world, p) < MIN_EFFORT]
        team = [each for each in world.contestants if each.team == heaviest]
        return Verdict([each for each in team if each not in idlers])

    def placings(self, world: World) -> list[Placing]:
        biggest = {each.team: each for each in reversed(world.ranking())}
        return [
            Placing(biggest[team], math.sqrt(mass)) for team, mass in team_masses(world).items()
        ]

    def has_place(self, player: Contestant, ended: bool) -> bool:
        return ended

    def effort_of(self, world: World, player: Contestant) -> float:
        """Full pay is for having grown, or passed on, as much as a bot weighs.

        The bar is the greater of the teammates' mean mass and all bots' mean mass, so that a weak
        team does not make an idler look useful.
        """
        work = player.tally.peak_size**2 + player.tally.passes * EJECT_COST
        mates = [each.mass for each in world.contestants if each.is_mate_of(player)]
        usual = max(
            fmean(mates or [1]),
            fmean([each.mass for each in world.rivals] or [1]),
            MIN_FULL_EFFORT_MASS,
        )
        return min(1, work / usual)


def team_masses(world: World) -> dict[int, float]:
    """Returns each team's mass, heaviest first. A team with players loses a tie."""
    masses: dict[int, float] = {}
    for each in reversed(world.contestants):
        if each.team is not None:
            masses[each.team] = masses.get(each.team, 0) + each.mass
    with_players = {each.team for each in world.players}
    return dict(sorted(masses.items(), key=lambda team: (-team[1], team[0] in with_players)))
