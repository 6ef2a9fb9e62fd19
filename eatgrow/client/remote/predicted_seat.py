"""Predicts one seat: replays its controls after each report, and says what to show of it."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from eatgrow.client.remote.input_sender import MOST_LEAD
from eatgrow.client.remote.predicted_body import PredictedBody
from eatgrow.client.remote.predicted_places import Bodies, Offsets
from eatgrow.protocol.bodies import BodyState, CellState
from eatgrow.protocol.online.input_report import Report, SeatReport
from eatgrow.rules.arena.bodies import Body, Cell, Food
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ejected, Event, Incident, IncidentKind, Kind, Merged, Ref, Split
from eatgrow.rules.geometry import clamp
from eatgrow.rules.ranges import MAX_SIDE
from eatgrow.rules.tempo import ARENA

SPOOK = -1  # stands for a cell's id
# The host's event for something that was predicted is expected within this many steps.
ECHO_WAIT = MOST_LEAD + ARENA.steps(1)
MERGE_GRACE = ARENA.steps(0.4)  # Pieces shown to merge stay merged this long, if the host is later.
HIT_LEEWAY = ARENA.steps(0.1)  # by which the host's mine hit may miss the predicted one


class Meal(NamedTuple):
    number: int  # of the step
    cell: int
    radius: float


class Hit(NamedTuple):
    number: int
    age: int  # of the host, as it was predicted
    cell: int
    percent: int


class Merge(NamedTuple):
    number: int
    gone: int
    kept: int


class PredictedSeat:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.body: PredictedBody | None = None  # until the first report
        self.cells: list[CellState] = []  # This and the next two are what to show of the step.
        self.spook: BodyState | None = None
        self.blobs: list[Food] = []
        self._offsets = Offsets()
        self._newest_sure = 0  # the highest id that the host has given to a cell
        self._events: list[Event] = []
        self._meals: deque[Meal] = deque(maxlen=1000)  # This and the next are not yet confirmed.
        self._hits: list[Hit] = []
        # What has been shown, and so is not shown again when the host tells of it.
        self._shown: dict[type[Event], deque[int]] = {
            Split: deque(),
            Ejected: deque(),
            Incident: deque(),
        }
        self._last_shown = dict.fromkeys(self._shown, 0)
        self._merges: deque[Merge] = deque(maxlen=64)

    def correct(
        self,
        body: PredictedBody,
        report: Report,
        own: SeatReport,
        history: Sequence[tuple[int, Controls]],
    ) -> None:
        """Starts again from the host's state, and replays the steps that it had not played."""
        shown = self._offsets.places(self._bodies())
        was_spook, newest_sure = SPOOK in shown, self._newest_sure
        has_crossed = self.body is not None and self.body.scale != body.scale
        self.body, self._newest_sure = body, body.player.cells_made
        for number, controls in history:
            if controls.split and number > report.received - own.splits_owed:
                body.splits.waiting.append(number)
            if controls.eject and number > report.received - own.ejects_owed:
                body.ejects.waiting.append(number)
        self._replay(body, report.played, history)
        same_life = was_spook == bool(body.spook) and not has_crossed
        self._offsets.rebase(shown if same_life else {}, self._bodies(), newest_sure)

    def step(self, number: int, controls: Controls) -> None:
        if not (body := self.body):
            return
        if controls.split:
            body.splits.waiting.append(number)
        if controls.eject:
            body.ejects.waiting.append(number)
        parents = {(c.x, c.y): c.id for c in body.player.cells} if body.splits.waiting else {}
        deeds = body.step(number, controls)
        halves, blobs = deeds.halves, deeds.blobs
        for half in halves:
            self._offsets.inherit(half.id, parents.get((half.last_x, half.last_y), half.id))
        if halves and self._is_new(Split, body.splits.last_taken):
            half = halves[0]  # The event names it where it was before it moved.
            born = Ref(Kind.CELL, half.last_x, half.last_y, half.radius, half.id, self.seat)
            self._events.append(Split(born))
        if deeds.has_leapt and body.mutant and self._is_new(Incident, body.splits.last_taken):
            leaper = body.player.largest.ref()
            self._events.append(Incident(IncidentKind.DASHED, leaper, body.mutant.leap))
        self.blobs = blobs if blobs and self._is_new(Ejected, body.ejects.last_taken) else []
        if self.blobs:
            self._events.append(Ejected(body.player.largest.ref()))
        self._announce_merges(number, deeds.merges)

    def take_meal(self, number: int, cell: int, radius: float) -> None:
        assert self.body
        self._meals.append(Meal(number, cell, radius))
        self.body.feed(cell, radius)

    def take_hit(self, number: int, cell: int, percent: int) -> None:
        assert self.body
        self._hits.append(Hit(number, self.body.age, cell, percent))
        self.body.blast(cell, percent)

    def show(self, number: int) -> list[Event]:
        """Sets `cells` and `spook` for this step, and returns its predicted events."""
        if body := self.body:
            self.cells = [
                CellState(*self._drawn(cell.id, cell, radius), self.seat, cell.id)
                for cell, radius in self._pieces(number, body.player.cells)
            ]
            spook = body.spook
            self.spook = BodyState(*self._drawn(SPOOK, spook, spook.radius)) if spook else None
        for numbers in self._shown.values():
            while numbers and numbers[0] < number - ECHO_WAIT:
                numbers.popleft()
        events, self._events = self._events, []
        return events

    def draw_back(self, doomed: Sequence[CellState], number: int, steps: int) -> None:
        """Brings cells that are about to be eaten to where the host has them, in so many steps."""
        merging = {key for at, *pair in self._merges if at > number - MOST_LEAD for key in pair}
        for cell in doomed:
            if (body := self._bodies().get(cell.id)) and cell.id not in merging:
                self._offsets.pull(cell.id, complex(cell.x - body.x, cell.y - body.y), 1 / steps)

    def was_shown(self, event: Split | Ejected | Merged | Incident) -> bool:
        """Whether the host's event is the echo of a predicted one. Each is matched only once."""
        if isinstance(event, Merged):
            return self._has_merged(event.gone.id, event.kept.id)
        if echoes := bool(numbers := self._shown[type(event)]):
            numbers.popleft()
        return echoes

    def _replay(
        self, body: PredictedBody, played: int, history: Sequence[tuple[int, Controls]]
    ) -> None:
        while self._meals and self._meals[0].number <= played:
            self._meals.popleft()
        mined_at = body.player.mined_at or 0
        self._hits = [
            each
            for each in self._hits
            if each.number + HIT_LEEWAY > played and each.age - HIT_LEEWAY > mined_at
        ]
        meals, hits = deque(self._meals), deque(self._hits)
        for number, controls in history:
            if number > played:
                self._announce_merges(number, body.step(number, controls).merges)
                while hits and hits[0].number <= number:
                    hit = hits.popleft()
                    body.blast(hit.cell, hit.percent)
                while meals and meals[0].number <= number:
                    meal = meals.popleft()
                    body.feed(meal.cell, meal.radius)

    def _is_new(self, kind: type[Event], press: int) -> bool:
        """Notes a press as shown. It may have been already, before a correction put it off."""
        if press <= self._last_shown[kind]:
            return False
        self._last_shown[kind] = press
        self._shown[kind].append(press)
        return True

    def _announce_merges(self, number: int, merges: list[tuple[Cell, Cell]]) -> None:
        for gone, kept in merges:
            if not self._has_merged(gone.id, kept.id):
                self._merges.append(Merge(number, gone.id, kept.id))
                self._events.append(Merged(gone.ref(), kept.ref()))

    def _has_merged(self, a: int, b: int) -> bool:
        """Of two equal pieces, the host may keep the other."""
        return any(each.gone in (a, b) for each in self._merges)

    def _pieces(self, number: int, cells: list[Cell]) -> list[tuple[Cell, float]]:
        """Returns the cells to show with their radii, so that no merged piece flickers back."""
        masses = {cell.id: cell.mass for cell in cells}
        for at, gone, kept in self._merges:
            if number < at + MERGE_GRACE and gone in masses and kept in masses:
                masses[kept] += masses.pop(gone)
        return [(cell, math.sqrt(masses[cell.id])) for cell in cells if cell.id in masses]

    def _drawn(
        self, key: int, body: Body, radius: float
    ) -> tuple[float, float, float, float, float]:
        before, after = self._offsets.fade(key, radius)
        x, y = body.x + after.real, body.y + after.imag
        if not (0 <= x <= MAX_SIDE and 0 <= y <= MAX_SIDE and radius <= MAX_SIDE):
            x, y, radius = (clamp(each, 0, MAX_SIDE) for each in (x, y, radius))
        return x, y, radius, body.last_x + before.real, body.last_y + before.imag

    def _bodies(self) -> Bodies:
        if not (body := self.body):
            return {}
        return {SPOOK: body.spook} if body.spook else {c.id: c for c in body.player.cells}
