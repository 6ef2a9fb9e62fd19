"""Decides who shares a view. It goes by steps, as the mouse's aim depends on it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.scales import CROSSING
from eatgrow.rules.geometry import distance
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.parts import (
    NEIGHBOURS,
    Company,
    Seating,
    between_wings,
    part_of,
    scale_of,
)
from eatgrow.ui.features.together.shared_camera import fitting_zoom, present
from eatgrow.ui.field.framing import smooth, usual_zoom
from eatgrow.ui.field.scale_transition import SWALLOWED_BY

PAIRS_WITHIN = 310  # the gap between two neighbours, in interface units of the wider of their views
# The zoom at which a company fits in its part, as a share of the widest zoom of their own.
JOINS_AT, NEARLY_JOINS_AT, PARTS_AT, MUST_PART_AT = 0.9, 0.75, 0.64, 0.45
WIDEST_SHARED = 0.3  # Before the finale, people part rather than be seen at a zoom below this.
FINALE_JOINS_AT, CLOSE_JOINS_AT = 0.17, 0.12  # as a plain zoom, at which cells can still be seen
LOOK_EVERY = ARENA.steps(0.1)
PATIENCE = ARENA.steps(0.6)  # how long a new seating must be wanted before it is taken
HOLD = ARENA.steps(10)  # how long a seating is kept, unless somebody no longer fits in it
OPENING = ARENA.steps(5)  # People start near each other and then scatter, so nobody joins at first.
SLIDE = ARENA.steps(0.7)
GATHERING = FINALE + ARENA.steps(1)  # All are in one view by the time that the finale is called.
LULL = GATHERING + HOLD  # From here, a view of everybody is the finale's, and no other is made.


class Joining:
    """A change is a slide between two seatings, of which one has joined parts of the other."""

    def __init__(self, seats: Sequence[int], has_finale: bool, may_join: bool = True) -> None:
        self._may_join = may_join
        self._seats, self._has_finale = seats, has_finale
        self.seating = self.apart = self.together = Seating.apart(len(seats))
        self.before = self.share = 1.0  # the way from `apart` to `together` at the last two steps
        self.is_finale = False  # Everybody then has one view until the round ends.
        self._everybody = tuple(range(len(seats)))
        self._since_change = HOLD
        self._wanted_for = 0
        self._present = len(seats)

    @property
    def is_sliding(self) -> bool:
        return self.apart != self.together

    def follow(self, frame: Frame, width: float) -> bool:
        """Returns whether a slide has begun or ended."""
        self._since_change += 1
        if was_sliding := self.is_sliding:
            if self._since_change > SLIDE:
                self.apart = self.together = self.seating
        elif self._may_join and len(self._seats) > 1 and not self.is_finale:
            were, self._present = self._present, len(present(self._seats, frame))
            # Someone who comes back may be anywhere, and needs their own part at once.
            is_due = self._since_change % LOOK_EVERY == 0 or self._present > were
            if is_due and not _is_crossing(frame):
                self._decide(frame, width)
        done = smooth(self._since_change / SLIDE)
        self.before, self.share = self.share, done if self.seating == self.together else 1 - done
        if changed := was_sliding != self.is_sliding:
            self.before = self.share
        return changed

    def close(self, frame: Frame, width: float) -> None:
        """Cuts to one view for the end of a round, after which no step would finish a slide."""
        fit = self._fit(self._everybody, frame, between_wings(width))
        if self._may_join and fit > CLOSE_JOINS_AT:
            self.seating = Seating((self._everybody,))
        self.apart = self.together = self.seating

    def _decide(self, frame: Frame, width: float) -> None:
        left = frame.steps_left if self._has_finale else LULL + 1
        one = Seating((self._everybody,))
        fit = self._fit(self._everybody, frame, between_wings(width)) if left <= LULL else 0
        if fit > FINALE_JOINS_AT and (left <= GATHERING or self.seating == one):
            self.is_finale = True
            self._change_to(one)
        elif (forced := self._parted(frame, width, MUST_PART_AT)) != self.seating:
            self._change_to(forced)
        elif self._since_change >= HOLD and frame.age >= OPENING:
            wanted = self._wanted(frame, width)
            waits = wanted == self.seating or (GATHERING < left <= LULL and wanted != one)
            self._wanted_for = 0 if waits else self._wanted_for + LOOK_EVERY
            if self._wanted_for >= PATIENCE:
                self._change_to(wanted)

    def _change_to(self, seating: Seating) -> None:
        if seating != self.seating:
            if len(seating.companies) < len(self.seating.companies):
                self.together = seating
            else:
                self.apart = seating
            self.seating, self._since_change, self._wanted_for = seating, 0, 0

    def _wanted(self, frame: Frame, width: float) -> Seating:
        all_here = self._present == len(self._seats)
        room = self._roominess(self._everybody, frame, width) if all_here else 0
        if room >= JOINS_AT:
            return Seating((self._everybody,))
        parted = self._parted(frame, width, PARTS_AT)
        # A pair's view would only keep everybody waiting for theirs.
        if parted != self.seating or room >= NEARLY_JOINS_AT:
            return parted
        companies = set(parted.companies)
        for pair in NEIGHBOURS:
            alone = {(person,) for person in pair}
            if alone <= companies and self._are_near(pair, frame, width):
                companies = companies - alone | {pair}
        return Seating(tuple(sorted(companies)))

    def _parted(self, frame: Frame, width: float, least: float) -> Seating:
        """Someone who has been eaten stays to watch, until they come back elsewhere."""
        companies: list[Company] = []
        for company in self.seating.companies:
            fits = len(company) == 1 or self._roominess(company, frame, width) >= least
            companies += [company] if fits else [(person,) for person in company]
        return Seating(tuple(sorted(companies)))

    def _are_near(self, pair: Company, frame: Frame, width: float) -> bool:
        people = self._people(pair, frame)
        near = len(people) == 2 and _gap(*people) < PAIRS_WITHIN
        return near and self._roominess(pair, frame, width) >= JOINS_AT

    def _people(self, company: Company, frame: Frame) -> list[ContestantState]:
        return present([self._seats[person] for person in company], frame)

    def _fit(self, company: Company, frame: Frame, part: QRectF) -> float:
        people = self._people(company, frame)
        return fitting_zoom(people, part) if people else 1

    def _roominess(self, company: Company, frame: Frame, width: float) -> float:
        party = len(self._seats)
        own = min(map(usual_zoom, self._people(company, frame)), default=1) * scale_of((0,), party)
        fit = self._fit(company, frame, part_of(company, party, width))
        return fit / max(own, WIDEST_SHARED / PARTS_AT) if fit >= WIDEST_SHARED else 0


def _is_crossing(frame: Frame) -> bool:
    """A part that opened meanwhile would miss the zoom into the next scale of Evolve."""
    journey = frame.journey
    return bool(journey and journey.scale and frame.age <= journey.began + SWALLOWED_BY * CROSSING)


def _gap(one: ContestantState, other: ContestantState) -> float:
    return (distance(one, other) - one.size - other.size) * min(usual_zoom(one), usual_zoom(other))
