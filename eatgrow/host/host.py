"""The only door to a round in an arena: controls and commands go in, and updates come out."""

from eatgrow.host.arena_round import ArenaRound
from eatgrow.host.frames import by_id, cast_of, field_of, frame_of
from eatgrow.protocol.commands import Command, SeatStatus
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.packed_food import pack_food
from eatgrow.protocol.spec import Person
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.controls import Controls


class Host:
    """A seat is the id of a person's contestant."""

    def __init__(self, round_: ArenaRound) -> None:
        self.round = round_
        self.spec = round_.spec
        world = round_.world
        self.field, self._cast = field_of(world), cast_of(world)
        self._revision = world.roster_revision
        self._journal: dict[Food, bool] = {}
        world.food.listeners.append(self._journal)
        resting = world.food.resting_near(0, 0, world.side, world.side)
        self._resting = {food: pack_food(food) for food in resting}

    def frame(self) -> Frame:
        if self._revision != (world := self.round.world).roster_revision:
            self._cast, self._revision = cast_of(world), world.roster_revision
        return frame_of(self.round.world, self.field, self._cast)

    def first_update(self) -> Update:
        """What a new listener needs, which includes all the resting food."""
        return Update(self.frame(), [], FoodChange([], list(self._resting.values())))

    def join(self, person: Person) -> int:
        return self.round.join(person)

    def leave(self, seat: int) -> None:
        self.round.leave(seat)

    def steer(self, seat: int, controls: Controls) -> None:
        self.round.steer(seat, controls)

    def command(self, seat: int, command: Command) -> None:
        self.round.command(seat, command)

    def step(self) -> Update:
        events = [by_id(event) for event in self.round.step()]
        return Update(self.frame(), events, self._food_change())

    def status(self, seat: int) -> SeatStatus:
        return self.round.status(seat)

    def outcome(self, seat: int) -> Outcome:
        return self.round.outcome(seat)

    def _food_change(self) -> FoodChange:
        change, resting = FoodChange([], []), self._resting
        for food, at_rest in self._journal.items():
            if food in resting:
                change.gone.append(resting.pop(food))
            if at_rest:
                change.come.append(resting.setdefault(food, pack_food(food)))
        self._journal.clear()
        return change
