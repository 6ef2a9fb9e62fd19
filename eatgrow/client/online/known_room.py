"""Builds a room's state from its bulletins, and refuses one that does not add up."""

from collections import Counter
from copy import copy
from dataclasses import replace

from msgspec import structs

from eatgrow.protocol.contests import Standings
from eatgrow.protocol.flaws import damaged, require
from eatgrow.protocol.match import Match, MatchContest
from eatgrow.protocol.messages import decode_outcome
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.protocol.online.messages import Bulletin, MatchChange, RoundResult, Welcome
from eatgrow.protocol.online.people import tidy_name, tidy_person
from eatgrow.protocol.online.room_state import Member, Phase, RoomState
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.text import UNNAMED


class KnownRoom:
    """It never changes, so a bad bulletin leaves what was known before whole."""

    def __init__(self, welcome: Welcome, bulletin: Bulletin, before: "KnownRoom | None") -> None:
        """Raises Unreadable. The first bulletin after a welcome has nothing before it."""
        self.contest: MatchContest
        self.rounds: int
        if choice := bulletin.choice:
            self.contest, self.rounds, earlier_match = choice.contest(), choice.rounds, None
        elif before:
            self.contest, self.rounds, earlier_match = before.contest, before.rounds, before.match
        else:
            raise damaged()
        require((bulletin.match is None) == (bulletin.phase is Phase.LOBBY))
        change = bulletin.match
        self.match: Match | None = self._match(earlier_match, change) if change else None
        self.round_number = bulletin.round_number

        members = {each.id: each for each in before.state.members} if before else {}
        for each in bulletin.gone:
            members.pop(each, None)
        for member in bulletin.members:
            members[member.id] = structs.replace(member, person=self._tidy(member.person))
        in_order = tuple(sorted(members.values(), key=lambda each: (each.computer, each.slot)))
        name, capacity, is_server = tidy_name(welcome.name), welcome.capacity, welcome.is_server
        self.state: RoomState = RoomState(name, capacity, is_server, bulletin.phase, in_order)
        self._check_members(welcome.computer)
        own = (each for each in in_order if each.computer == welcome.computer)
        self.own_seats = tuple(each.seat for each in own if each.seat is not None)
        if self.match:
            self.match.present = [m.number for m in in_order if m.number is not None]

        self.outcomes: dict[int, Outcome] = {}  # of the round that has just ended, by number
        if bulletin.phase is Phase.RESULTS:
            if bulletin.result:
                self.outcomes = self._outcomes(bulletin.result)
            elif before and before.round_number == self.round_number:
                self.outcomes = before.outcomes
            self._check_results()

    def _match(self, earlier: Match | None, change: MatchChange) -> Match:
        if change.is_new:
            match = Match(self.contest, [], self.rounds)
        elif earlier:
            match = copy(earlier)
        else:
            raise damaged()
        people = dict(enumerate(match.people))
        people |= {number: self._tidy(person) for number, person in change.people.items()}
        require(max(people, default=-1) == len(people) - 1)
        match.people = [people[number] for number in range(len(people))]
        match.played = dict(sorted((match.played | change.played).items()))
        require(list(match.played) == list(range(self.rounds))[: len(match.played)])
        for finishes in match.played.values():
            require(all(n in people and people[n].team == f.team for n, f in finishes.items()))
        require(not change.gone or change.gone < people.keys())  # Someone has stayed.
        match.gone = change.gone
        if change.over:
            match.stop()
        return match

    def _tidy(self, person: Person) -> Person:
        person = tidy_person(person).cleaned_for(self.contest)
        require(person.team is not None or self.contest.standings is not Standings.TEAMS)
        return replace(person, name=person.name or UNNAMED, hue=person.hue or 0)

    def _check_members(self, own_computer: int) -> None:
        members: tuple[Member, ...] = self.state.members
        at_computer = Counter(each.computer for each in members)
        require(len(members) <= self.state.capacity and own_computer in at_computer)
        require(max(at_computer.values()) <= MAX_LOCAL_PLAYERS)
        numbers = [each.number for each in members if each.number is not None]
        seats = [each.seat for each in members if each.seat is not None]
        require(len({*numbers}) == len(numbers) and len({*seats}) == len(seats))
        require(all(self.match and number < len(self.match.people) for number in numbers))
        require(all(each.number is not None for each in members if each.seat is not None))

    def _outcomes(self, result: RoundResult) -> dict[int, Outcome]:
        assert self.match
        require(bool(self.match.played))
        spec, finishes = RoundSpec(self.contest, 0, (), party=True), self.match.latest
        shared = decode_outcome(result.shared, spec)
        return {
            number: replace(
                shared,
                size=score.size,
                score=score.peak_size,
                rank=score.rank,
                place=score.place,
                won=score.won,
                finish=finishes.get(number),
            )
            for number, score in result.scores.items()
        }

    def _check_results(self) -> None:
        """A scoreboard counts on a person, a finish and a podium behind each outcome."""
        assert self.match
        require(bool(self.outcomes) and max(self.outcomes) < len(self.match.people))
        is_evolve = self.contest.standings is Standings.JOURNEY
        require(all((each.journey is not None) == is_evolve for each in self.outcomes.values()))
        if self.contest.has_places:
            require(bool(self.match.played) and self.match.latest.keys() == self.outcomes.keys())
            require(all(each.podium for each in self.outcomes.values()))
