"""Decides who shares a view. It goes by steps, as the mouse's aim depends on it."""

from collections.abc import Sequence
from itertools import chain, product

from eatgrow.protocol.bodies import ContestantState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.geometry import distance
from eatgrow.rules.modes.arena_mode import FINALE
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.parts import Company, Seating, parts_of, scale_of, wing_width
from eatgrow.ui.features.together.shared_camera import fitting_zoom, present
from eatgrow.ui.field.framing import smooth, usual_zoom

# The gap between two people, in interface units of the wider of their views. A view is kept for
# much longer than it takes to get one, so that it does not flicker.
JOINS_WITHIN, STAYS_WITHIN, COMES_ALONG_WITHIN, PARTS_BEYOND = 310, 400, 500, 950
# The zoom at which they all fit in their part, as a share of the widest zoom of their own.
JOINS_AT, PARTS_AT = 0.95, 0.56
FINALE_JOINS_AT, FINALE_PARTS_AT = 0.17, 0.12  # as a plain zoom, at which cells can still be seen
LOOK_EVERY = ARENA.steps(0.1)
PATIENCE = ARENA.steps(0.4)  # how long people must be near before they join
REST = ARENA.steps(2.5)  # the least time from one change to the next joining
OPENING = ARENA.steps(5)  # People start near each other and then scatter, so nobody joins at first.
SLIDE = ARENA.steps(0.7)
GATHERING = FINALE + ARENA.steps(1)  # All are in one view by the time that the finale is called.
LULL = GATHERING + ARENA.steps(4)  # From here, no view is made that the finale would replace.
HOLDING = GATHERING + ARENA.steps(12)  # From here, a view of everybody is kept for the finale.


class Joining:
    """A change is a slide between two seatings, of which one has joined parts of the other."""

    def __init__(self, seats: Sequence[int], has_finale: bool) -> None:
        self._seats, self._has_finale = seats, has_finale
        self.seating = self.apart = self.together = Seating.apart(len(seats))
        self.before = self.share = 1.0  # the way from `apart` to `together` at the last two steps
        self._since_change = SLIDE
        self._near_for = 0
        self._present = len(seats)
        self._is_closed = False

    @property
    def is_sliding(self) -> bool:
        return self.apart != self.together

    def follow(self, frame: Frame, width: float) -> bool:
        """Returns whether a slide has begun or ended."""
        self._since_change += 1
        if was_sliding := self.is_sliding:
            if self._since_change > SLIDE:
                self.apart = self.together = self.seating
        elif len(self._seats) > 1 and not self._is_closed:
            were, self._present = self._present, len(present(self._seats, frame))
            # Someone who comes back may be anywhere, and needs their own part at once.
            if self._since_change % LOOK_EVERY == 0 or self._present > were:
                self._decide(frame, width)
        done = smooth(self._since_change / SLIDE)
        self.before, self.share = self.share, done if self.seating == self.together else 1 - done
        if changed := was_sliding != self.is_sliding:
            self.before = self.share
        return changed

    def close(self, frame: Frame, width: float) -> None:
        """Cuts to one view for the end of a round, after which no step would finish a slide."""
        everybody = tuple(range(len(self._seats)))
        one = Seating((everybody,), self.seating.wings)
        if self._fit(everybody, one, frame, width) > FINALE_PARTS_AT:
            self.seating = one
        self.apart = self.together = self.seating
        self._is_closed = True

    def _decide(self, frame: Frame, width: float) -> None:
        left = frame.steps_left if self._has_finale else HOLDING + 1
        everybody = tuple(range(len(self._seats)))
        if left <= HOLDING:
            finale = Seating((everybody,), wings=wing_width(width) > 0)
            fit, joined = self._fit(everybody, finale, frame, width), self.seating.companies
            if joined == finale.companies and fit > FINALE_PARTS_AT:
                # A view that has to draw back would be mostly border without its wings.
                if left <= GATHERING or self._parted(everybody, frame, width) != [everybody]:
                    self._join(finale)
                return
            if left <= GATHERING and fit > FINALE_JOINS_AT and self._since_change >= SLIDE:
                self._join(finale)
                return
        companies = self.seating.companies
        parted = _seating([rest for each in companies for rest in self._parted(each, frame, width)])
        if parted.companies != companies:
            self.seating = self.apart = parted
            self._since_change = self._near_for = 0
            return
        near = self._near(frame, width)
        self._near_for = 0 if near == self.seating else self._near_for + LOOK_EVERY
        rested = self._since_change >= REST and not GATHERING < left < LULL
        if rested and frame.age >= OPENING and self._near_for >= PATIENCE:
            self._join(near)

    def _join(self, seating: Seating) -> None:
        if seating != self.seating:
            self.seating = self.together = seating
            self._since_change = self._near_for = 0

    def _near(self, frame: Frame, width: float) -> Seating:
        """Returns the seating in which companies that are near each other have joined."""
        companies = self.seating.companies
        if len(self._linked(companies, frame, JOINS_WITHIN)) == len(companies):
            return self.seating
        # Whoever is nearly there comes along, which saves a second slide a moment later.
        for reach in (COMES_ALONG_WITHIN, JOINS_WITHIN):
            near = _seating(self._linked(companies, frame, reach))
            new = set(near.companies) - set(companies)
            if all(self._roominess(each, near, frame, width) >= JOINS_AT for each in new):
                return near
        return self.seating

    def _parted(self, company: Company, frame: Frame, width: float) -> list[Company]:
        """Someone who has been eaten stays to watch, until they come back elsewhere."""
        here = [person for person in company if self._people((person,), frame)]
        if len(here) < 2:
            return [company]
        alone: list[Company] = [(person,) for person in here]
        fits = self._roominess(company, self.seating, frame, width) >= PARTS_AT
        if fits and len(self._linked(alone, frame, PARTS_BEYOND)) == 1:
            return [company]
        rest = self._linked(alone, frame, STAYS_WITHIN)
        absent = [(person,) for person in company if person not in here]
        return [*(rest if len(rest) > 1 else alone), *absent]

    def _linked(self, companies: Sequence[Company], frame: Frame, reach: float) -> list[Company]:
        """Joins any companies that have people within reach of each other."""
        linked: list[Company] = []
        for company in companies:
            people = self._people(company, frame)
            near = [
                other
                for other in linked
                if any(_gap(*two) < reach for two in product(people, self._people(other, frame)))
            ]
            linked = [other for other in linked if other not in near]
            linked.append(tuple(sorted(chain(company, *near))))
        return linked

    def _people(self, company: Company, frame: Frame) -> list[ContestantState]:
        return present([self._seats[person] for person in company], frame)

    def _fit(self, company: Company, seating: Seating, frame: Frame, width: float) -> float:
        people = self._people(company, frame)
        return fitting_zoom(people, parts_of(seating, width)[company]) if people else 1

    def _roominess(self, company: Company, seating: Seating, frame: Frame, width: float) -> float:
        own = min(map(usual_zoom, self._people(company, frame))) * scale_of((0,), seating.people)
        return self._fit(company, seating, frame, width) / own


def _seating(companies: Sequence[Company]) -> Seating:
    return Seating(tuple(sorted(companies)))


def _gap(one: ContestantState, other: ContestantState) -> float:
    return (distance(one, other) - one.size - other.size) * min(usual_zoom(one), usual_zoom(other))
