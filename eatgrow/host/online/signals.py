"""Passes on emotes and pings, and reports everyone's delay."""

from eatgrow.host.online.guests import Attendee, Guest, Guests
from eatgrow.host.online.match_flow import MatchFlow
from eatgrow.protocol.contests import Standings
from eatgrow.protocol.online.messages import MAX_DELAY, Delays, encode_notice
from eatgrow.protocol.online.room_state import Pinged, Signal


def relay(signal: Signal, sender: Guest, guests: Guests, flow: MatchFlow, now: float) -> None:
    """Drops a signal that comes too soon, or that names someone who is not at this computer."""
    attendee = next((each for each in sender.people if each.id == signal.member), None)
    if attendee and attendee.signals.take(now):
        hearers = guests.connected
        if isinstance(signal, Pinged):
            if not _may_ping(signal, attendee, flow):
                return
            hearers = [each for each in hearers if _is_on_team(each, attendee, flow)]
        for guest in hearers:
            guest.tell(signal)


def report_delays(guests: Guests) -> None:
    connected = guests.connected
    delays = {
        each.computer: min(round(1000 * each.link.round_trip), MAX_DELAY) for each in connected
    }
    message = encode_notice(Delays(delays))
    for guest in connected:
        guest.link.send(message)


def _may_ping(ping: Pinged, pinger: Attendee, flow: MatchFlow) -> bool:
    """A watcher may not, as it could tell a player what they cannot see."""
    if not flow.live or flow.seat_of(pinger) is None:
        return False
    return all(0 <= each <= flow.live.host.world.side for each in ping.place)


def _is_on_team(guest: Guest, pinger: Attendee, flow: MatchFlow) -> bool:
    if flow.contest.level or pinger in guest.people:
        return True
    players = (each for each in guest.people if flow.seat_of(each) is not None)
    in_teams = flow.contest.standings is Standings.TEAMS
    return in_teams and any(each.person.team == pinger.person.team for each in players)
