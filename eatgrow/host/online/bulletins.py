"""Tells each guest what has changed in the room. A newcomer is told all of it."""

from dataclasses import dataclass, field

from msgspec import structs

from eatgrow.host.online.guests import Guest, Guests
from eatgrow.host.online.match_flow import MatchFlow
from eatgrow.protocol.match import Match
from eatgrow.protocol.online.limits import RESULTS_SECONDS
from eatgrow.protocol.online.messages import Bulletin, Choice, MatchChange
from eatgrow.protocol.online.room_state import Member, Phase
from eatgrow.protocol.spec import Person


@dataclass(frozen=True)
class _Known:
    """What a guest has been told."""

    stage: tuple[Phase, int] | None = None  # the phase, and the number of the round
    members: dict[int, Member] = field(default_factory=dict)
    choice: Choice | None = None
    match: Match | None = None
    people: tuple[Person, ...] = ()  # of the match
    rounds_played: int = 0
    over: bool = False


class Bulletins:
    def __init__(self, guests: Guests, flow: MatchFlow) -> None:
        self._guests, self._flow = guests, flow
        self._known = _Known()
        self._readers: set[Guest] = set()  # those who know what `_known` holds

    def start_afresh(self, guest: Guest) -> None:
        self._readers.discard(guest)

    def publish(self, now: float) -> None:
        """Sends at most one bulletin to each guest, however much has changed."""
        flow, before, known = self._flow, self._known, self._take_stock()
        change, differs = self._change(before, known, now), known != before
        for guest in self._guests.connected:
            is_new = guest not in self._readers
            bulletin = self._change(_Known(), known, now) if is_new else change
            if flow.live and guest not in flow.live.feeds:
                opening = flow.live.open_feed(guest, flow.seats_of(guest))
                guest.tell(structs.replace(bulletin, opening=opening))
            elif bulletin.result:
                guest.tell(structs.replace(bulletin, outcomes=flow.outcomes_of(guest)))
            elif is_new or differs:
                guest.tell(bulletin)
        self._known, self._readers = known, set(self._guests.connected)

    def _take_stock(self) -> _Known:
        flow = self._flow
        members = {
            each.id: Member(
                each.id,
                guest.computer,
                each.person.cleaned_for(flow.contest),
                guest.is_host,
                guest.watching,
                guest.cut_off,
                each.number,
                flow.seat_of(each),
                slot,
            )
            for guest in self._guests
            for slot, each in enumerate(guest.people)
        }
        stage = flow.phase, flow.round_number
        if not flow.hosted:
            return _Known(stage, members, flow.choice)
        match = flow.hosted.match
        people = tuple(match.people)
        return _Known(stage, members, flow.choice, match, people, len(match.played), match.over)

    def _change(self, old: _Known, new: _Known, now: float) -> Bulletin:
        flow = self._flow
        due = flow.live.starts_at if flow.live else flow.next_round_at
        return Bulletin(
            flow.phase,
            flow.round_number,
            wait=None if due is None else min(max(0.0, due - now), RESULTS_SECONDS),
            members=tuple(
                each for each in new.members.values() if old.members.get(each.id) != each
            ),
            gone=tuple(old.members.keys() - new.members.keys()),
            choice=None if new.choice == old.choice else new.choice,
            match=_match_change(old, new),
            result=None if new.stage == old.stage else flow.result,
        )


def _match_change(old: _Known, new: _Known) -> MatchChange | None:
    if not new.match:
        return None
    if is_new := new.match is not old.match:
        old = _Known()
    known = dict(enumerate(old.people))
    people = {n: person for n, person in enumerate(new.people) if known.get(n) != person}
    played = {n: each for n, each in new.match.played.items() if n >= old.rounds_played}
    return MatchChange(is_new, people, played, new.over, new.match.gone)
