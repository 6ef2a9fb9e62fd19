"""Runs the rounds of a match in turn, for people who may join and leave at any time."""

from contextlib import suppress

from eatgrow.host.host import Host
from eatgrow.protocol.commands import NoSeatError, Refusal
from eatgrow.protocol.match import Match
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import MAX_PEOPLE, Person


class MatchHost:
    """A person is named by their number in the match, as their seat changes from round to round."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.round: Host | None = None  # None between rounds
        self.seats: dict[int, int] = {}  # in the present round, by number
        self._departed: dict[int, Outcome] = {}  # kept here, since a seat is given out again

    def start_round(self, seed: int) -> Host:
        self.round = Host.start(self.match.spec(seed))
        self.seats = {number: seat for seat, number in enumerate(self.match.present)}
        return self.round

    def end_round(self) -> dict[int, Outcome]:
        """Scores the round, and returns the outcome of each person who was in it."""
        assert self.round
        outcomes = self._departed | {n: self.round.outcome(seat) for n, seat in self.seats.items()}
        self.match.record(outcomes, len(self.match.played))
        self.round, self.seats, self._departed = None, {}, {}
        return outcomes

    def join(self, person: Person) -> int:
        """Returns their number. They wait for the next round if this one is closed to them."""
        match, number = self.match, len(self.match.people)
        if len(match.present) >= MAX_PEOPLE:
            raise NoSeatError(Refusal.FULL)
        if self.round:
            with suppress(NoSeatError):
                self.seats[number] = self.round.join(person)
        match.people.append(person.cleaned_for(match.contest))
        match.present.append(number)
        return number

    def leave(self, number: int) -> None:
        """Takes a person out of all later rounds. They keep the points that they have."""
        if number in self.match.present:
            self.match.present.remove(number)
        if self.round and (seat := self.seats.pop(number, None)) is not None:
            self.round.leave(seat)
            self._departed[number] = self.round.outcome(seat)
