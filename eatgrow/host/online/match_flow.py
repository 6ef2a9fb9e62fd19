"""Takes a room from its lobby through the rounds of a match to the results, and round again."""

from collections import Counter
from dataclasses import replace
from random import Random

from eatgrow.host.match_host import MatchHost
from eatgrow.host.online.guests import Attendee, Guest, Guests
from eatgrow.host.online.live_round import LiveRound
from eatgrow.protocol.contests import Arena, Evolve
from eatgrow.protocol.match import Match, MatchContest
from eatgrow.protocol.messages import encode_outcome
from eatgrow.protocol.online.limits import RESULTS_SECONDS
from eatgrow.protocol.online.messages import (
    Choice,
    EndMatch,
    EndRound,
    MatchRequest,
    RoundResult,
    Score,
    Start,
    ToLobby,
)
from eatgrow.protocol.online.room_state import Phase
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.journey import MAX_PLAYERS
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.tempo import ARENA

Playlist = tuple[MatchContest, int]  # a contest, and the rounds of each match
FIRST_CHOICE: Playlist = Arena("easy", party_rules=PartyRules()), 3


class MatchFlow:
    def __init__(self, guests: Guests, seed: int, playlist: Playlist | None) -> None:
        self.is_server = playlist is not None
        self.choice = Choice.of(*playlist or FIRST_CHOICE)
        self.contest = self.choice.contest()
        self.hosted: MatchHost | None = None  # None in the lobby
        self.live: LiveRound | None = None  # None in the lobby and between rounds
        self.round_number = 0
        self.result: RoundResult | None = None  # between rounds
        self.next_round_at: float | None = None
        self._guests = guests
        self._seeds = Random(seed)
        self._final: dict[int, tuple[int, Outcome]] = {}  # the seat and its outcome, by number
        self._eaten_from: set[str] = set()  # the origins of those who left this round once eaten
        self._finishers: set[int] = set()  # the numbers of those who have seen a round through

    @property
    def phase(self) -> Phase:
        return Phase.PLAYING if self.live else Phase.RESULTS if self.hosted else Phase.LOBBY

    @property
    def is_mid_match(self) -> bool:
        return self.hosted is not None and not self.hosted.match.over

    @property
    def _has_contestants(self) -> bool:
        """Watchers alone can have a round, if it has bots to watch."""
        guests = self._guests
        return bool(guests.players or (guests.by_computer and self.contest.setup(()).rivals))

    def seat_of(self, attendee: Attendee) -> int | None:
        if self.hosted is None or attendee.number is None:
            return None
        if attendee.number in self._final:
            return self._final[attendee.number][0]
        return self.hosted.seats.get(attendee.number)

    def seats_of(self, guest: Guest) -> list[int]:
        return [seat for each in guest.people if (seat := self.seat_of(each)) is not None]

    def outcomes_of(self, guest: Guest) -> dict[int, bytes]:
        """Returns the encoded outcomes of the round that has just ended, by seat."""
        finals = (self._final[each.number] for each in guest.people if each.number in self._final)
        return {seat: encode_outcome(outcome) for seat, outcome in finals}

    def obey(self, request: MatchRequest, now: float) -> None:
        """Ignores a request that does not fit the phase, as that may have just changed."""
        match request:
            case Choice() if not self.is_mid_match and request != self.choice:
                self.contest, self.choice = request.contest(), request
                self.to_lobby()
            case Start() if not self.live:
                self._start_round(now)
            case EndRound() if self.live:
                self._end_round(now)
            case EndMatch() if self.hosted:
                was_over = self.hosted.match.over
                self.hosted.match.stop()
                self.next_round_at = None
                if self.live:
                    self._end_round(now)
                elif not was_over:
                    self._note_who_has_gone(self.hosted.match)
            case ToLobby():
                self.to_lobby()

    def start_if_due(self, now: float) -> bool:
        """Begins a round that needs no host to start it, and returns whether it was time."""
        if self.hosted:
            is_due = self.next_round_at is not None and now >= self.next_round_at
        else:
            is_due = self.is_server and self._has_contestants
        if is_due:
            self._start_round(now)
        return is_due

    def advance(self, now: float) -> bool:
        """Takes the steps that are due, and returns whether they ended the round."""
        if not self.live:
            return False
        self.live.advance(now)
        if over := self.live.host.over:
            self._end_round(now)
        return over

    def drop_in(self, guest: Guest) -> None:
        """Seats a computer's people in the running round. If it is closed to them, they watch."""
        if self.live and self.hosted and self.hosted.takes_latecomers and not guest.watching:
            for each in guest.people:
                # Where nobody comes back, neither watching nor joining anew may undo a death.
                had_turn = each.last_round == self.round_number or guest.origin in self._eaten_from
                if not (self.contest.elimination and had_turn):
                    self._enter(self.hosted, each)
            self.live.close_feed(guest)

    def drop_out(self, guest: Guest, attendee: Attendee) -> None:
        """Takes a person out of the running round, and the later ones. They keep their points."""
        if self.hosted and attendee.number is not None:
            if self.live and attendee.number in self.hosted.seats:
                self.live.close_feed(guest)
                player = self.live.host.world.roster[self.hosted.seats[attendee.number]]
                if self.contest.elimination and player.death and self.hosted.takes_latecomers:
                    self._eaten_from.add(guest.origin)
            self.hosted.leave(attendee.number)
            self._release_numbers(self.hosted)

    def to_lobby(self) -> None:
        self.hosted = self.live = self.result = self.next_round_at = None
        self._final, self._finishers = {}, set()
        for each in self._guests.everyone_known:
            each.number = None

    def _enter(self, hosted: MatchHost, attendee: Attendee) -> None:
        attendee.number = hosted.join(attendee.person, attendee.number)
        attendee.last_round = self.round_number

    def _release_numbers(self, hosted: MatchHost) -> None:
        """A number that the match has forgotten may go to someone else."""
        for each in self._guests.everyone_known:
            if each.number is not None and not hosted.is_remembered(each.number):
                each.number = None

    def _start_round(self, now: float) -> None:
        if not self._has_contestants:
            self.to_lobby()
            return
        if not (self.hosted and self.is_mid_match):
            self.to_lobby()
            self.hosted = MatchHost(Match(self.contest, [], self.choice.rounds))
            if self.is_server:  # It has no lobby in which people could even out their teams.
                self._guests.deal_teams(self._guests.players)
        self.round_number += 1
        self.hosted.match.present.clear()
        for each in self._starters():
            self._enter(self.hosted, each)
        host = self.hosted.start_round(self._seeds.getrandbits(63))
        self.live = LiveRound(host, self.round_number, now)
        self.result, self.next_round_at, self._final = None, None, {}
        self._eaten_from.clear()

    def _starters(self) -> list[Attendee]:
        """A run of Evolve takes the first two in the room's order, and the others watch it."""
        if not isinstance(self.contest, Evolve):
            return self._guests.players
        in_order = sorted(self._guests, key=lambda guest: guest.computer)
        return [each for g in in_order if not g.watching for each in g.people][:MAX_PLAYERS]

    def _end_round(self, now: float) -> None:
        assert self.live and self.hosted
        seats = dict(self.hosted.seats)
        if not seats:  # There is nobody to show on a scoreboard.
            self.to_lobby()
            if self.is_server:
                self._start_round(now)
            return
        self.live.finish()
        outcomes = self.hosted.end_round()
        self._final = {number: (seat, outcomes[number]) for number, seat in seats.items()}
        scores = {n: Score(o.size, o.score, o.rank, o.place, o.won) for n, o in outcomes.items()}
        shared = _shared_part(outcomes[next(iter(seats))], self.live.host.age * ARENA.step_seconds)
        self._note_finishers(outcomes, halfway=(self.live.starts_at + now) / 2)
        if self.hosted.match.over:
            self._note_who_has_gone(self.hosted.match)
        self.live, self.result = None, RoundResult(encode_outcome(shared), scores)
        if self.is_server or self.is_mid_match:
            self.next_round_at = now + RESULTS_SECONDS

    def _note_finishers(self, outcomes: dict[int, Outcome], halfway: float) -> None:
        """A round does not count for someone whose caretaker has played most of it."""
        absent = (g for g in self._guests if g.cut_off_at is not None and g.cut_off_at < halfway)
        away = {each.number for guest in absent for each in guest.people}
        for number, outcome in outcomes.items():
            if outcome.finish and not outcome.finish.left_early and number not in away:
                self._finishers.add(number)

    def _note_who_has_gone(self, match: Match) -> None:
        """This is settled as the match ends, so that leaving its podium costs nobody a place."""
        stayed = self._finishers & {each.number for each in self._guests.people}
        match.gone = frozenset(range(len(match.people))) - stayed if stayed else frozenset()


def _shared_part(outcome: Outcome, seconds: float) -> Outcome:
    podium = [each._replace(ours=False) for each in outcome.podium]
    outcome = replace(outcome, stats=Counter(), death=None, sizes=(), finish=None)
    return replace(outcome, seconds=seconds, over=True, podium=podium)
