"""All that there is to see of an arena at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from eatgrow.rules.arena.aiming import BLOB_REACH, MINE_REACH, aimed_at
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Cell, Contestant, Current, Mine, Prop
from eatgrow.rules.arena.crowd import Crowd
from eatgrow.rules.arena.food import FoodInSight
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.geometry import Box, Circle

CROWN_SIZE = 50


class Progress(NamedTuple):
    done: int
    needed: int  # 0 where the goal is a score


@dataclass
class Journey:
    """How far a run of Evolve has come."""

    scale: int = 0
    score: int = 0
    began: int = 0  # the step at which it reached this scale
    choices: int = 0  # that this scale has offered
    offer: tuple[str, ...] = ()  # the run waits while there is one
    guarded_from: int | None = None  # the step at which this scale's guardian came
    guardians: int = 0  # beaten


class Frame:
    """A world brings its frame up to date by the rules, and a replay from a file."""

    def __init__(
        self, side: float, seconds: int, contestants: Sequence[Contestant], food: FoodInSight
    ) -> None:
        self.side = side
        self.seconds = seconds  # that the round may last
        self.roster = list(contestants)  # by id, including those who are no longer present
        self.sort_roster()
        self.food = food
        self.age = 0  # in steps
        self.bounds = Box(0, 0, side, side)
        self.mines: list[Mine] = []
        self.props: list[Prop] = []
        self.beasts: list[Beast] = []
        self.hazards: list[Hazard] = []
        self.journey: Journey | None = None
        self.progress: Progress | None = None  # towards a goal, where there is one
        # These stay as they are for the whole round.
        self.posts: list[Circle] = []
        self.currents: list[Current] = []
        self.sight: float | None = None  # in darkness, from a viewer's edge
        self.index()

    def sort_roster(self) -> None:
        self.contestants = [each for each in self.roster if each.present]
        self.players = [each for each in self.contestants if each.is_player]
        self.rivals = [each for each in self.contestants if not each.is_player]
        self.marked = [each for each in self.contestants if each.entrant.marked]

    def cells(self) -> list[Cell]:
        return [cell for contestant in self.contestants for cell in contestant.cells]

    def bosses(self) -> list[Beast]:
        return [beast for beast in self.beasts if beast.full_health]

    def ranking(self) -> list[Contestant]:
        """Biggest first. A player must beat a rival to rank above it."""
        return sorted([*self.rivals, *self.players], key=lambda contestant: -contestant.mass)

    def biggest(self) -> Contestant | None:
        """Whoever wears the crown. Nobody does while all are much as they began."""
        first = max(self.contestants, key=attrgetter("mass"), default=None)
        return first if first and first.size >= CROWN_SIZE else None

    def aimed_at(self, viewer: Contestant, margin: float = 0) -> list[Mine]:
        """The mines that are about to be shot at a contestant, or are on their way."""
        if not viewer.cells or viewer.shield:
            return []
        reach = 2 * viewer.size + MINE_REACH + BLOB_REACH + 2 * MINE_RADIUS
        near = self.crowd.near(viewer.x, viewer.y, reach, reach)
        mines = [each for each in near if isinstance(each, Mine) and each in self.mines]
        cells = [each for each in near if isinstance(each, Cell) and each.owner is not viewer]
        foes = [cell for cell in cells if not viewer.is_mate_of(cell.owner)]
        aimed = (mine for piece in viewer.cells for mine in aimed_at(piece, foes, mines, margin))
        return list(dict.fromkeys(aimed))

    def team_masses(self) -> dict[int, float]:
        """The heaviest comes first. A team with players must beat another to rank above it."""
        masses: dict[int, float] = {}
        for each in reversed(self.contestants):
            if each.team is not None:
                masses[each.team] = masses.get(each.team, 0) + each.mass
        with_players = {each.team for each in self.players}
        return dict(sorted(masses.items(), key=lambda team: (-team[1], team[0] in with_players)))

    def light_of(self, viewer: Contestant) -> float | None:
        """In darkness, how far a contestant sees from its centre."""
        return None if self.sight is None else self.sight + viewer.size

    def index(self) -> None:
        self.crowd = Crowd([*self.cells(), *self.mines], self.side)
