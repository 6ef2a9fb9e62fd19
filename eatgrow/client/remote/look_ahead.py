"""Draws other cells and moving mines at the moment to which the own cells are predicted.

Otherwise a player would dodge and aim at where they were a quarter of a second before.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from eatgrow.client.remote.clock import PlaybackClock
from eatgrow.client.remote.courses import Follower, Moment, course_of
from eatgrow.client.remote.early_attacks import EarlyAttacks
from eatgrow.client.remote.known_world import KnownWorld
from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.client.remote.prediction import where_drawn
from eatgrow.client.remote.tracks import Sample
from eatgrow.protocol.bodies import CellState, ContestantState, MineState
from eatgrow.protocol.frame import Field, Frame
from eatgrow.protocol.streaming.contestants import with_cells
from eatgrow.protocol.update import Update
from eatgrow.rules.events import Ate
from eatgrow.rules.geometry import Circle, clamp, gap
from eatgrow.rules.tempo import ARENA

MOST_LEAD = ARENA.steps(0.3)  # On a slower link, a longer guess would be wrong too often.
MOST_MINES = 16  # that are carried at once
SHOT_SPEED = 2  # world units in a step; a mine that only drifts is left where it was told to be


class LookAhead:
    def __init__(self, field: Field, seats: Sequence[int]) -> None:
        self._seats, self._fences = seats, Terrain(field) if field.posts else None
        self._cells: dict[int, dict[int, Follower]] = {}  # by owner and id
        self._mines: dict[int, Follower] = {}
        self._read: dict[int, Sample] = {}  # by owner: the sample that gave its courses
        self._drawn: dict[tuple[int, int], CellState] = {}  # in the step before
        self._attacks = EarlyAttacks()
        self._time = 0.0

    def apply(
        self,
        update: Update,
        world: KnownWorld,
        clock: PlaybackClock,
        predicted_age: int,
        kills: Iterable[tuple[float, Ate]],
    ) -> Update:
        """`kills` are those that are about to be shown, each with the steps until then."""
        frame, was_followed, self._cells = update.frame, self._cells, {}
        moment = self._next_moment(clock, predicted_age, frame)
        contestants = list(frame.contestants)
        for each in frame.contestants:
            if each.cells and each.id not in self._seats:
                followers = was_followed.get(each.id, {})
                contestants[each.id] = self._carry(each, followers, frame, world, moment)
        frame = structs.replace(frame, contestants=contestants)
        for steps, kill in kills:
            self._bring_together(kill, steps, frame)
        drawn = {cell.key: cell for cell in frame.cells() if cell.owner not in self._seats}
        either, self._drawn = self._drawn | drawn, drawn
        frame = structs.replace(frame, mines=self._carry_mines(frame, world, moment))
        update = Update(frame, [where_drawn(each, either) for each in update.events], update.food)
        return self._attacks.apply(update, clock.time, round(moment.time - clock.time))

    def _next_moment(self, clock: PlaybackClock, predicted_age: int, frame: Frame) -> Moment:
        time, pull = clamp(predicted_age, clock.time, clock.time + MOST_LEAD), 0.0
        if clock.end is not None:  # The last frame shows everyone where they really ended.
            time, pull = min(time, clock.end), 1 / (1 + max(0, clock.end - clock.time))
        pace, self._time = clamp(time - self._time, 0, 1), time
        return Moment(time, pace, pull, frame.bounds, self._fences)

    def _carry(
        self,
        who: ContestantState,
        known: Mapping[int, Follower],
        frame: Frame,
        world: KnownWorld,
        moment: Moment,
    ) -> ContestantState:
        followers = self._cells[who.id] = {}
        for cell in who.cells:
            follower = known.get(cell.id)
            if not follower or follower.has_lost(cell):
                follower = Follower(cell, frame.age, _shift_beside(cell, known.values()))
                self._read.pop(who.id, None)
            followers[cell.id] = follower
        before, latest = world.track_of(who.id).last_two(moment.time)
        if latest is not self._read.get(who.id):
            self._read[who.id] = latest
            earlier = {cell.id: cell for cell in _cells_in(before)}
            for cell in _cells_in(latest):
                if follower := followers.get(cell.id):
                    steps = latest.age - before.age
                    follower.course = course_of(cell, latest.age, earlier.get(cell.id), steps)
        cells = []
        for cell in who.cells:
            follower = followers[cell.id]
            follower.step(cell, moment)
            cells.append(CellState(*follower.drawn(cell), who.id, cell.id))
        return with_cells(who, cells, who.unseen_size)

    def _bring_together(self, ate: Ate, steps: float, frame: Frame) -> None:
        """A guess may have parted the two, and nobody should be seen to be eaten from afar."""
        meal, eater = (ref.key and frame.cell(ref.key) for ref in (ate.meal, ate.eater))
        if not (meal and eater):
            return
        way = complex(eater.x - meal.x, eater.y - meal.y)
        if (excess := abs(way) - max(0, eater.radius - meal.radius / 3)) <= 0:
            return
        way *= excess / abs(way) / max(1, steps)
        mover, way = (eater, -way) if meal.owner in self._seats else (meal, way)
        if follower := self._cells.get(mover.owner, {}).get(mover.id):
            follower.place += way
            moved = CellState(*follower.drawn(mover), mover.owner, mover.id)
            owner = frame.contestants[mover.owner]
            cells = [moved if each is mover else each for each in owner.cells]
            frame.contestants[owner.id] = with_cells(owner, cells, owner.unseen_size)

    def _carry_mines(self, frame: Frame, world: KnownWorld, moment: Moment) -> list[MineState]:
        known, self._mines, mines = self._mines, {}, list(frame.mines)
        for index, mine in enumerate(mines):
            follower = known.get(mine.id)
            is_shot = abs(mine.x - mine.last_x) + abs(mine.y - mine.last_y) > SHOT_SPEED
            if not (is_shot or (follower and abs(follower.shift) > 0.5)):
                continue
            if len(self._mines) == MOST_MINES:
                break
            if not follower or follower.has_lost(mine):
                follower = Follower(mine, frame.age)
            before, latest = world.track_of_mine(mine.id).last_two(moment.time)
            if isinstance(latest.state, MineState):
                moves = isinstance(before.state, MineState) and not latest.is_settled
                earlier, steps = before.state if moves else None, latest.age - before.age
                follower.course = course_of(latest.state, latest.age, earlier, steps)
            if _has_struck(follower, mine, frame):
                follower.wait(mine)
            else:
                follower.step(mine, moment._replace(fences=None))
            self._mines[mine.id] = follower
            mines[index] = MineState(*follower.drawn(mine), mine.id, mine.percent)
        return mines


def _cells_in(sample: Sample) -> list[CellState]:
    return sample.state.cells if isinstance(sample.state, ContestantState) else []


def _shift_beside(half: CellState, siblings: Iterable[Follower]) -> complex:
    """A new half comes out of the piece that split, wherever that is drawn."""
    place = complex(half.last_x, half.last_y)
    parent = min(siblings, key=lambda each: abs(each.place - each.shift - place), default=None)
    return parent.shift if parent else 0j


def _has_struck(follower: Follower, told: MineState, frame: Frame) -> bool:
    """A mine waits at the cell that it seems to hit, until it bursts or has clearly missed."""
    ahead = follower.place - complex(told.x, told.y)
    if ahead.real * (told.x - told.last_x) + ahead.imag * (told.y - told.last_y) <= 0:
        return False
    mine = Circle(follower.place.real, follower.place.imag, told.radius)
    exposed = (each for each in frame.contestants if not each.shielded)
    return any(gap(mine, cell) < -told.radius / 2 for each in exposed for cell in each.cells)
