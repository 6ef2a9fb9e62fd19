"""Shows this computer's own cells where its controls have taken them, ahead of the host.

A report is used only when the shown frame gets to it. So whatever was not predicted, such as a
kill, changes a cell in the same frame as the event that says why.
"""

from collections import deque
from collections.abc import Callable, Container, Sequence

from msgspec import structs

from eatgrow.client.remote.input_sender import MOST_LEAD, InputSender
from eatgrow.client.remote.predicted_blobs import PredictedBlobs
from eatgrow.client.remote.predicted_body import PredictedBody, Terrain
from eatgrow.client.remote.predicted_meals import PredictedMeals
from eatgrow.client.remote.predicted_mines import PredictedMines
from eatgrow.client.remote.predicted_seat import PredictedSeat
from eatgrow.client.resting_food import RestingFood
from eatgrow.protocol.bodies import CellState
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.online.input_report import Report, decode_report
from eatgrow.protocol.online.inputs import INPUT_LIFE
from eatgrow.protocol.streaming.contestants import with_cells
from eatgrow.protocol.update import Update
from eatgrow.rules.arena.mines import is_dazed
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import (
    Ate,
    Ejected,
    Event,
    Incident,
    IncidentKind,
    Kind,
    Merged,
    MineHit,
    Split,
    refs_of,
)
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.modes.spooks import spook_kind
from eatgrow.rules.ranges import MAX_COUNT

FOODS = (Kind.PELLET, Kind.FOOD)


class Prediction:
    def __init__(
        self, seats: Sequence[int], round_number: int, send_datagram: Callable[[bytes], None]
    ) -> None:
        self._inputs = InputSender(seats, round_number, send_datagram)
        self._seats = {seat: PredictedSeat(seat) for seat in seats}
        self._meals, self._mines, self._blobs = PredictedMeals(), PredictedMines(), PredictedBlobs()
        self._reports: deque[tuple[Report, Frame]] = deque(maxlen=MOST_LEAD)  # not yet used
        self._newest_age = -1  # of any report so far
        self._confirmed = 0  # the number of the last step that the report in use had played
        self._terrain: Terrain | None = None  # from the first report that is used

    @property
    def age(self) -> int:
        """The step of the host in which the latest controls should be played, or 0 if unknown."""
        return max((seat.body.age for seat in self._seats.values() if seat.body), default=0)

    def steer(self, seat: int, controls: Controls) -> None:
        if buttons := self._inputs.buttons.get(seat):
            buttons.wanted = controls

    def follow_pace(self, steps_per_snapshot: int) -> None:
        self._inputs.follow_pace(steps_per_snapshot)

    def correct(self, report: bytes, latest_frame: Frame) -> None:
        """Takes a snapshot's report and frame, as they arrive. Raises Unreadable."""
        is_evolve = latest_frame.journey is not None
        if not self._seats or not (read := decode_report(report, len(self._seats), is_evolve)):
            return
        self._inputs.acknowledge(read.received)
        if latest_frame.age > self._newest_age and self._fits(read, latest_frame):
            self._newest_age = latest_frame.age
            self._reports.append((read, latest_frame))

    def apply(self, update: Update, food: RestingFood, caught: Container[object] = ()) -> Update:
        """Takes a step, and returns the update to show. `food` has not had the update yet.

        `caught` has the keys of cells whose eater will be drawn up to them.
        """
        if not self._seats or not self._seats.keys() <= update.frame.players.keys():
            return update
        events = [each for each in update.events if not self._was_shown(each)]
        self._use_due_report(update.frame, events)
        step = self._inputs.step()
        number = self._inputs.number
        drawn: dict[int, list[CellState]] = {}  # by seat, now and then in the step before
        for seat, controls in zip(self._seats.values(), step, strict=True):
            # With no word from the host the cells come to rest, as they have there.
            seat.step(number, controls if number - self._confirmed <= MOST_LEAD else Controls())
            events += self._mines.touch(seat, number, update.frame)
            events += self._meals.eat(seat, number, food)
            self._draw_back_the_doomed(seat, update.frame, caught)
            before = seat.cells
            events += seat.show(number)
            drawn[seat.seat] = seat.cells + before
            if seat.body and seat.blobs:
                self._blobs.add(seat.blobs, seat.body.age)
        return Update(
            self._frame(update.frame),
            [where_drawn(each, lambda who: drawn.get(who, [])) for each in events],
            self._meals.amend(update.food, number, self._confirmed),
        )

    def _fits(self, report: Report, frame: Frame) -> bool:
        return all(
            seat in frame.players and len(frame.contestants[seat].cells) == len(own.pieces)
            for seat, own in zip(self._seats, report.seats, strict=True)
        )

    def _was_shown(self, event: Event) -> bool:
        match event:
            case Ate(meal) if meal.kind in FOODS:
                return self._meals.was_shown(meal, self._inputs.number)
            case Incident(_, _, subject) if subject not in MUTATIONS:
                return False
            case MineHit(_, victim) if victim.is_cell_of(*self._seats):
                return self._mines.was_shown(event)
            case (
                Split(cell) | Ejected(cell) | Merged(cell) | Incident(IncidentKind.DASHED, cell)
            ) if cell.owner in self._seats:
                return self._seats[cell.owner].was_shown(event)
        return False

    def _use_due_report(self, shown: Frame, events: list[Event]) -> None:
        """Corrects by the last report up to the shown frame, or by the next if that tells more."""
        reports, due = self._reports, None
        while reports and reports[0][1].age <= shown.age:
            due = reports.popleft()
        is_behind = not due or due[1].age < shown.age
        if reports and is_behind and (not self._terrain or (events and self._is_surprised(events))):
            due = reports.popleft()
        if due:
            report, frame = due  # The journey comes by another way, and is shown when it is due.
            self._use(report, structs.replace(frame, journey=shown.journey))

    def _is_surprised(self, events: list[Event]) -> bool:
        """Whether something other than food has changed an own cell in this step."""
        return any(
            ref.is_cell_of(*self._seats)
            for event in events
            if not (isinstance(event, Ate) and event.meal.kind in FOODS)
            for ref in refs_of(event).values()
        )

    def _use(self, report: Report, frame: Frame) -> None:
        self._terrain = self._terrain or Terrain(frame.field)
        self._confirmed = report.played
        is_heard = self._inputs.number - report.played <= MOST_LEAD
        history = self._inputs.since(report.played - INPUT_LIFE) if is_heard else []
        for index, (seat, own) in enumerate(zip(self._seats.values(), report.seats, strict=True)):
            body = PredictedBody(seat.seat, frame, own, report.closing, self._terrain)
            seat.correct(body, report, own, [(number, step[index]) for number, step in history])

    def _draw_back_the_doomed(
        self, seat: PredictedSeat, shown: Frame, caught: Container[object]
    ) -> None:
        """A cell that runs ahead would be eaten from afar, but a waiting report gives warning."""
        cells = shown.contestants[seat.seat].cells
        for _, frame in self._reports:
            left = {each.id for each in frame.contestants[seat.seat].cells}
            if doomed := [c for c in cells if c.id not in left and c.key not in caught]:
                seat.draw_back(doomed, self._inputs.number, max(1, frame.age - 1 - shown.age))
                return

    def _frame(self, frame: Frame) -> Frame:
        contestants, players, props = list(frame.contestants), dict(frame.players), frame.props
        for number, seat in self._seats.items():
            own, buttons = contestants[number], self._inputs.buttons[number]
            if seat.cells and own.cells and (body := seat.body):
                dazed, shielded = is_dazed(body.player, body.age), body.player.shield > 0
                predicted = structs.replace(own, dazed=dazed, shielded=shielded)
                contestants[number] = with_cells(predicted, seat.cells, 0)
            if own.cells:  # The screen compares the cooldowns with the age of the frame.
                players[number] = structs.replace(
                    players[number],
                    splits_from=min(frame.age + 1 + buttons.split_wait, MAX_COUNT),
                    ejects_from=min(frame.age + 1 + buttons.eject_wait, MAX_COUNT),
                )
            elif spook := seat.spook:
                contestants[number] = structs.replace(own, x=spook.x, y=spook.y)
                kind, place = spook_kind(number), structs.asdict(spook)
                del place["radius"]  # An egg swells as the host says.
                props = [structs.replace(p, **place) if p.kind == kind else p for p in props]
        terrain = self._terrain
        return structs.replace(
            frame,
            contestants=contestants,
            players=players,
            mines=self._mines.remaining(frame.mines, self._inputs.number, self._confirmed),
            props=props,
            flying_food=self._blobs.step(frame, terrain) if terrain else frame.flying_food,
        )


def where_drawn(event: Event, cells_of: Callable[[int], list[CellState]]) -> Event:
    """Returns the event with its cells where they were drawn, not where the host had them."""
    moved = {}
    for name, ref in refs_of(event).items():
        for cell in cells_of(ref.owner) if ref.owner is not None and ref.kind is Kind.CELL else ():
            if cell.id == ref.id:
                moved[name] = structs.replace(ref, x=cell.last_x, y=cell.last_y)
                break
    return structs.replace(event, **moved) if moved else event
