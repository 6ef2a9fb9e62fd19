"""Grants a computer's wish to change its people, or to watch."""

from collections.abc import Sequence

from eatgrow.host.online.guests import Attendee, Guest, Guests
from eatgrow.host.online.match_flow import MatchFlow
from eatgrow.protocol.spec import Person


def grant_wish(guest: Guest, guests: Guests, flow: MatchFlow, now: float) -> bool:
    """Grants as much as can be granted now, and returns whether that was anything.

    During a round people may only leave, or go to watch and back. The rest waits for its end.
    """
    if not (wish := guest.wish):
        return False
    paired = _pair_up(guest.people, wish.people)
    staying = [each for each in paired if each]
    if flow.live and wish.watching == guest.watching and len(staying) == len(guest.people):
        return False
    if not (guest.reseatings if flow.live else guest.wishes).take(now):
        return False
    for each in guest.people:
        if wish.watching or each not in staying:
            flow.drop_out(guest, each)
    guest.people = [each for each in guest.people if each in staying]
    if guest.watching and not wish.watching:
        guests.stop_watching(guest)
        flow.drop_in(guest)
    guest.watching = wish.watching
    if not flow.live:
        for index, (known, person) in enumerate(zip(paired, wish.people, strict=True)):
            if known:
                guests.change_person(known, person, keep_team=flow.is_mid_match)
            elif guests.places_from(guest.origin, guest.is_nearby) > 0:
                paired[index] = guests.add_person(guest, person)
        guest.people = [each for each in paired if each]
        guest.wish = None if all(paired) else wish  # The rest come in when there is room.
    return True


def _pair_up(present: Sequence[Attendee], wished: Sequence[Person]) -> list[Attendee | None]:
    """Finds who each wished-for person already is, so that their points stay with them."""
    paired: list[Attendee | None] = [None] * len(wished)
    for likeness in (2, 1, 0):
        for index, person in enumerate(wished):
            left = (each for each in present if each not in paired)
            alike = (each for each in left if _likeness(each, person) >= likeness)
            paired[index] = paired[index] or next(alike, None)
    return paired


def _likeness(attendee: Attendee, person: Person) -> int:
    if attendee.asked_for == person:
        return 2
    return int(person.name in (attendee.asked_for.name, attendee.person.name))
