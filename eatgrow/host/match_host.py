"""Runs the rounds of a match in turn, for people who may join and leave at any time."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from eatgrow.host.crowd import with_all_bots, with_room_for_all
from eatgrow.host.host import Host
from eatgrow.protocol.commands import NoSeatError, Refusal
from eatgrow.protocol.match import MAX_DEPARTED, Match
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import MAX_PEOPLE, Person
from eatgrow.rules.ranges import TEAMS


class MatchHost:
    """A person is named by their number in the match, as their seat changes from round to round."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.round: Host | None = None  # None between rounds
        self.seats: dict[int, int] = {}  # in the present round, by number
        self._departed: dict[int, Outcome] = {}  # kept here, since a seat is given out again

    @property
    def takes_latecomers(self) -> bool:
        """Whether someone who joins now gets a cell in the present round."""
        host = self.round
        if host is None or host.over:
            return False
        return host.mode.allows_joining and host.mode.spawns_latecomer(host.world)

    def start_round(self, seed: int) -> Host:
        spec = with_room_for_all(self.match.spec(seed))
        self.round = Host.start(spec, with_all_bots(spec))
        self.round.displace_bots()
        self.round.never_wait()
        self.seats = {number: seat for seat, number in enumerate(self.match.present)}
        return self.round

    def end_round(self) -> dict[int, Outcome]:
        """Scores the round, and returns the outcome of each person who was in it."""
        assert self.round
        stayed = {number: self.round.outcome(seat) for number, seat in self.seats.items()}
        departed = self._departed.items()
        outcomes = {n: _placed(each, [*stayed.values()]) for n, each in departed} | stayed
        self.match.record(outcomes, len(self.match.played))
        self.round, self.seats, self._departed = None, {}, {}
        return outcomes

    def join(self, person: Person, number: int | None = None) -> int:
        """Returns their number. They wait for the next round if this one is closed to them.

        Someone who comes back gives the number that they had, if it `is_remembered`.
        """
        match = self.match
        if len(match.present) >= MAX_PEOPLE:
            raise NoSeatError(Refusal.FULL)
        if number is None:
            number = next(each for each in count() if not self.is_remembered(each))
        if self.round:
            with suppress(NoSeatError):
                self.seats[number] = self.round.join(person)
                self._departed.pop(number, None)
        match.people[number : number + 1] = [person.cleaned_for(match.contest)]
        match.present.append(number)
        return number

    def leave(self, number: int) -> None:
        """Takes a person out of all later rounds. They keep the points that they have."""
        if number in self.match.present:
            self.match.present.remove(number)
        if self.round and (seat := self.seats.pop(number, None)) is not None:
            self.round.leave(seat)
            self._departed[number] = self.round.outcome(seat)
            if len(self._departed) > MAX_DEPARTED:
                del self._departed[next(iter(self._departed))]

    def is_remembered(self, number: int) -> bool:
        """The number of someone who has left and has no result is given out again."""
        holders = (self.match.present, self._departed, *self.match.played.values())
        return any(number in each for each in holders)


def _placed(departure: Outcome, stayed: Sequence[Outcome]) -> Outcome:
    """Someone who left without a place comes behind all who stayed. A team plays on without them,
    so another team has beaten it only if it really did."""
    if departure.place or not (finish := departure.finish):
        return departure
    finishes = [each.finish for each in stayed if each.finish]
    if finish.team is None:
        place = max([finish.place, *(each.place + 1 for each in finishes)])
    else:
        podium = enumerate(stayed[0].podium if stayed else (), 1)
        places = {team.team: place for place, team in podium} | {f.team: f.place for f in finishes}
        place = places.get(finish.team, TEAMS)
    return replace(departure, finish=finish._replace(place=place, left_early=True))
