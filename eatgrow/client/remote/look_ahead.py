"""Draws other cells and moving mines at the moment to which the own cells are predicted.

Otherwise a player would dodge and aim at where they were a quarter of a second before.
"""

import math
from collections.abc import Iterable, Sequence

from msgspec import structs

from eatgrow.client.remote.carried_contestant import CarriedContestant
from eatgrow.client.remote.clock import PlaybackClock
from eatgrow.client.remote.courses import Follower, Moment, course_of
from eatgrow.client.remote.early_attacks import EarlyAttacks
from eatgrow.client.remote.known_world import KnownWorld
from eatgrow.client.remote.predicted_body import Terrain
from eatgrow.client.remote.prediction import where_drawn
from eatgrow.protocol.bodies import CellState, ContestantState, MineState
from eatgrow.protocol.frame import Field, Frame
from eatgrow.protocol.streaming.contestants import with_cells
from eatgrow.protocol.update import Update
from eatgrow.rules.events import Ate, Event
from eatgrow.rules.geometry import clamp
from eatgrow.rules.tempo import ARENA

MOST_LEAD = ARENA.steps(0.3)  # On a slower link, a longer guess would be wrong too often.
MOST_MINES = 16  # that are carried at once
SHOT_SPEED = 2  # world units in a step; a mine that only drifts is left where it was told to be


class LookAhead:
    def __init__(self, field: Field, seats: Sequence[int]) -> None:
        self._seats, self._fences = seats, Terrain(field) if field.posts else None
        self._carried: dict[int, CarriedContestant] = {}  # This and the next are by id.
        self._drawn: dict[int, ContestantState] = {}
        self._mines: dict[int, Follower] = {}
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
        frame, events = update.frame, update.events
        moment = self._next_moment(clock, predicted_age, frame)
        was_carried, self._carried = self._carried, {}
        was_drawn, self._drawn = self._drawn, {}
        contestants = frame.contestants[:]
        for who, told in world.in_sight.items():
            if told.cells and who not in self._seats:
                carried, track = was_carried.get(who), world.tracks[who]
                if not carried or carried.track is not track:  # It may have gone during a stall.
                    carried = CarriedContestant(track)
                self._carried[who] = carried
                contestants[who] = self._drawn[who] = carried.step(told, moment)
        frame = structs.replace(frame, contestants=contestants)
        for steps, kill in kills:
            self._bring_together(kill, steps, frame)
        frame = structs.replace(frame, mines=self._carry_mines(frame, world, moment))
        update = Update(frame, [self._where_drawn(each, was_drawn) for each in events], update.food)
        return self._attacks.apply(update, clock.time, round(moment.time - clock.time))

    def _next_moment(self, clock: PlaybackClock, predicted_age: int, frame: Frame) -> Moment:
        time, pull = clamp(predicted_age, clock.time, clock.time + MOST_LEAD), 0.0
        if clock.end is not None:  # The last frame shows everyone where they really ended.
            time, pull = min(time, clock.end), 1 / (1 + max(0, clock.end - clock.time))
        pace, self._time = clamp(time - self._time, 0, 1), time
        return Moment(clock.time, time, pace, pull, frame.bounds, self._fences)

    def _where_drawn(self, event: Event, was_drawn: dict[int, ContestantState]) -> Event:
        """A cell that has just gone is where it was drawn in the step before."""

        def cells_of(who: int) -> list[CellState]:
            now, before = self._drawn.get(who), was_drawn.get(who)
            return (now.cells if now else []) + (before.cells if before else [])

        return where_drawn(event, cells_of)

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
        if carried := self._carried.get(mover.owner):
            follower = carried.followers[mover.id]
            follower.place += way
            moved = CellState(*follower.drawn(mover), mover.owner, mover.id)
            owner = frame.contestants[mover.owner]
            cells = [moved if each is mover else each for each in owner.cells]
            owner = with_cells(owner, cells, owner.unseen_size)
            frame.contestants[owner.id] = self._drawn[owner.id] = owner

    def _carry_mines(self, frame: Frame, world: KnownWorld, moment: Moment) -> list[MineState]:
        known, self._mines = self._mines, {}
        moving = [
            (index, mine)
            for index, mine in enumerate(frame.mines)
            if mine.x != mine.last_x or mine.y != mine.last_y or mine.id in known
        ]
        mines = frame.mines[:] if moving else frame.mines
        for index, mine in moving:
            follower = known.get(mine.id)
            is_shot = abs(mine.x - mine.last_x) + abs(mine.y - mine.last_y) > SHOT_SPEED
            is_ahead = follower and abs(follower.place - complex(mine.last_x, mine.last_y)) > 0.5
            if not (is_shot or is_ahead):
                continue
            if len(self._mines) == MOST_MINES:
                break
            if not (follower and follower.keeps_up_with(mine)):
                follower = Follower(mine, frame.age)
            before, latest = world.things.track_of(mine).last_two(moment.time)
            if isinstance(latest.state, MineState):
                moves = isinstance(before.state, MineState) and not latest.is_settled
                earlier, steps = before.state if moves else None, latest.age - before.age
                follower.course = course_of(latest.state, latest.age, earlier, steps)
            if _has_struck(follower, mine, (frame.contestants[who] for who in world.in_sight)):
                follower.wait()
            else:
                follower.step(mine.radius, structs.replace(moment, fences=None))
            self._mines[mine.id] = follower
            mines[index] = MineState(*follower.drawn(mine), mine.id, mine.percent)
        return mines


def _has_struck(follower: Follower, told: MineState, drawn: Iterable[ContestantState]) -> bool:
    """A mine waits at the cell that it seems to hit, until it bursts or has clearly missed."""
    ahead = follower.place - complex(told.x, told.y)
    if ahead.real * (told.x - told.last_x) + ahead.imag * (told.y - told.last_y) <= 0:
        return False
    x, y, reach = follower.place.real, follower.place.imag, told.radius / 2
    return any(
        math.hypot(cell.x - x, cell.y - y) < cell.radius + reach
        for each in drawn
        if not each.shielded
        for cell in each.cells
    )
