"""Copies what can be seen of a world into frames, and keeps track of changes to its food."""

from collections import Counter
from operator import attrgetter

from eatgrow.protocol.bodies import (
    BeastState,
    CellState,
    ContestantState,
    DeathState,
    FoodState,
    HazardState,
    Identity,
    MineState,
    PlayerState,
    PropState,
    TraitsState,
)
from eatgrow.protocol.frame import Field, Frame, JourneyState
from eatgrow.protocol.packed_food import pack_food
from eatgrow.protocol.update import FoodChange
from eatgrow.rules.arena.aiming import is_incoming, mines_aimed_at
from eatgrow.rules.arena.bodies import Contestant, Food, Mine
from eatgrow.rules.arena.mines import DAZE
from eatgrow.rules.arena.world import World

_BEAST_FIELDS = attrgetter(*BeastState.__struct_fields__)
_TRAITS_FIELDS = attrgetter(*TraitsState.__struct_fields__)
_HAZARD_FIELDS = attrgetter(*HazardState.__struct_fields__)
# The rules replace these values and never change them in place, so a frame can share them.
_JOURNEY_FIELDS = attrgetter(*JourneyState.__struct_fields__)


class _MineCopy:
    """A mine's state, with what it was made from. A mine's id and radius never change."""

    def __init__(self, mine: Mine) -> None:
        self.mine = mine
        self.renew()

    def renew(self) -> None:
        m = self.mine
        self.state = MineState(m.x, m.y, m.radius, m.last_x, m.last_y, m.id, m.percent)
        self.x, self.y, self.percent = m.x, m.y, m.percent
        self.rests = m.x == m.last_x and m.y == m.last_y


class FrameBuilder:
    def __init__(self, world: World) -> None:
        self._world = world
        self.field = field_of(world)
        self._cast: tuple[Identity, ...] = ()
        self._cast_revision = -1
        self._food_changes: dict[int, int] = {}  # how many of each packed food have come or gone
        self._mines: list[_MineCopy] = []
        world.food.listener = self._note_food

    def frame(self) -> Frame:
        world = self._world
        if self._cast_revision != world.roster_revision:
            self._cast = tuple(map(_identity_of, world.roster))
            self._cast_revision = world.roster_revision
        leader, journey, mines = world.biggest(), world.journey, world.mines
        # Only a bot that looks at a person, or a mine on its way, can make a mine aimed at them.
        shot = [mine for mine in mines if mine.vx or mine.vy]
        eyed = {each.gaze[0] for each in world.roster if each.gaze}
        return Frame(
            self.field,
            self._cast,
            world.age,
            world.bounds,
            _contestants_of(world),
            {each.id: _player_of(world, each, shot, each.id in eyed) for each in world.players},
            self._mine_states(),
            [PropState(p.x, p.y, p.radius, p.last_x, p.last_y, p.id, p.kind) for p in world.props],
            [FoodState(f.x, f.y, f.radius, f.last_x, f.last_y, f.hue) for f in world.food.flying],
            [BeastState(*_BEAST_FIELDS(beast)) for beast in world.beasts],
            [HazardState(*_HAZARD_FIELDS(hazard)) for hazard in world.hazards],
            leader.id if leader else None,
            world.progress,
            JourneyState(*_JOURNEY_FIELDS(journey)) if journey else None,
        )

    def all_food(self) -> FoodChange:
        """Returns the resting food as of the last `food_change`, to which the next applies."""
        side = self._world.side
        resting = Counter(map(pack_food, self._world.food.resting_near(0, 0, side, side)))
        resting.subtract(self._food_changes)
        return FoodChange([], list(resting.elements()))

    def food_change(self) -> FoodChange:
        """Returns what has changed since the last call."""
        change = FoodChange([], [])
        for packed, count in self._food_changes.items():
            (change.come if count > 0 else change.gone).extend([packed] * abs(count))
        self._food_changes.clear()
        return change

    def _mine_states(self) -> list[MineState]:
        """Most mines lie still, so their states go from frame to frame."""
        mines, copies = self._world.mines, self._mines
        if [copy.mine for copy in copies] != mines:
            known = {copy.mine: copy for copy in copies}
            self._mines = copies = [known.get(mine) or _MineCopy(mine) for mine in mines]
        for copy in copies:
            mine = copy.mine
            x, y = mine.x, mine.y
            unmoved = copy.rests and x == copy.x == mine.last_x and y == copy.y == mine.last_y
            if not unmoved or mine.percent != copy.percent:
                copy.renew()
        return [copy.state for copy in copies]

    def _note_food(self, food: Food, resting: bool) -> None:
        packed = pack_food(food)
        self._food_changes[packed] = self._food_changes.get(packed, 0) + (1 if resting else -1)


def field_of(world: World) -> Field:
    posts = [(post.x, post.y, post.radius) for post in world.posts]
    return Field(world.side, world.seconds, posts, world.currents, world.sight)


def _identity_of(contestant: Contestant) -> Identity:
    return Identity(
        contestant.id,
        contestant.name,
        contestant.hue,
        contestant.skin,
        contestant.trail,
        contestant.team,
        contestant.is_player,
        contestant.spec.marked,
        contestant.safe_from,
        contestant.present,
        contestant.generation,
    )


def _contestants_of(world: World) -> list[ContestantState]:
    states, dazed_after = [], world.age - DAZE
    for each in world.roster:
        if len(each.cells) == 1:  # as most have, and a comprehension would cost a third more
            c = each.cells[0]
            cells = [CellState(c.x, c.y, c.radius, c.last_x, c.last_y, each.id, c.id)]
        else:
            cells = [
                CellState(c.x, c.y, c.radius, c.last_x, c.last_y, each.id, c.id) for c in each.cells
            ]
        dazed = each.mined_at is not None and each.mined_at > dazed_after
        shielded = each.shield > 0
        states.append(
            ContestantState(each.id, each.x, each.y, each.mass, cells, shielded, dazed, each.gaze)
        )
    return states


def _player_of(world: World, player: Contestant, shot: list[Mine], is_eyed: bool) -> PlayerState:
    may_be_aimed_at = is_eyed or any(is_incoming(m, cell) for m in shot for cell in player.cells)
    traits, death = player.traits, player.death
    return PlayerState(
        player.id,
        player.splits_from,
        player.ejects_from,
        player.powers.copy(),
        player.mutations.copy(),
        TraitsState(*_TRAITS_FIELDS(traits)),
        death and DeathState(death.step, death.eater, death.cause),
        world.respawn_at.get(player),
        [mine.id for mine in mines_aimed_at(world, player)] if may_be_aimed_at else [],
        player.fusions_offered,
    )
