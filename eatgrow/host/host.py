"""The only door to a round in an arena: controls and commands go in, and updates come out."""

from eatgrow.host.arena_round import ArenaRound
from eatgrow.host.evolve_round import EvolveRound
from eatgrow.host.frames import by_id, cast_of, field_of, frame_of
from eatgrow.protocol.commands import Choose, Command, GiveUp, Rejoin, Rename, SeatStatus, Spectate
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.packed_food import crumb_of
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.bodies import Food
from eatgrow.rules.controls import Controls


class HeldControls:
    def __init__(self, controls: Controls) -> None:
        self.next: Controls | None = controls

    def controls(self) -> Controls | None:
        controls, self.next = self.next, None
        return controls


class Host:
    """A seat is the id of a person's contestant."""

    def __init__(self, round_: ArenaRound) -> None:
        self.round = round_
        self.spec = round_.spec
        world = round_.world
        self._field, self._cast = field_of(world), cast_of(world)
        self._journal: dict[Food, bool] = {}
        world.food.listeners.append(self._journal)
        resting = world.food.resting_near(0, 0, world.side, world.side)
        self._resting = {food: crumb_of(food) for food in resting}

    def frame(self) -> Frame:
        return frame_of(self.round.world, self._field, self._cast)

    def first_update(self) -> Update:
        """What a new listener needs, which includes all the resting food."""
        return Update(self.frame(), [], FoodChange([], list(self._resting.values())))

    def steer(self, seat: int, controls: Controls) -> None:
        """Sets the controls for the next step. A seat that gives none keeps its course."""
        if isinstance(self.round.seats.get(self.round.world.players[seat]), HeldControls | None):
            self.round.take_seat(HeldControls(controls), seat)

    def command(self, seat: int, command: Command) -> None:
        round_ = self.round
        match command:
            case Rename(name):
                round_.rename(name)
                self._cast = cast_of(round_.world)
            case Choose(mutation) if isinstance(round_, EvolveRound):
                round_.choose(mutation)
            case Rejoin() if round_.may_rejoin:
                round_.rejoin()
            case Spectate(watching):
                round_.spectating = watching
            case GiveUp():
                round_.give_up()

    def step(self) -> Update:
        events = [by_id(event) for event in self.round.step()]
        return Update(self.frame(), events, self._food_change())

    def status(self, seat: int) -> SeatStatus:
        round_ = self.round
        if round_.over:
            return SeatStatus.OVER
        if round_.spectating:
            return SeatStatus.SPECTATING
        if not round_.waiting:
            return SeatStatus.PLAYING
        if isinstance(round_, EvolveRound):
            return SeatStatus.CHOOSING
        return SeatStatus.MAY_REJOIN if round_.may_rejoin else SeatStatus.OUT

    def outcome(self, seat: int) -> Outcome:
        return self.round.outcome()

    def _food_change(self) -> FoodChange:
        change, resting = FoodChange([], []), self._resting
        for food, at_rest in self._journal.items():
            if food in resting:
                change.gone.append(resting.pop(food))
            if at_rest:
                change.come.append(resting.setdefault(food, crumb_of(food)))
        self._journal.clear()
        return change
