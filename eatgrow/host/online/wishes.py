"""Grants a computer's wish to change its people, or to watch."""

from eatgrow.host.online.guests import Guest, Guests, pair_up
from eatgrow.host.online.match_flow import MatchFlow


def grant_wish(guest: Guest, guests: Guests, flow: MatchFlow, now: float) -> bool:
    """Grants as much as can be granted now, and returns whether that was anything.

    During a round people may only leave, or go to watch and back. The rest waits for its end.
    """
    if not (wish := guest.wish):
        return False
    paired = pair_up(guest.people, wish.people)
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
