"""Decodes a host's messages, which are trusted no more than a stranger's replay.

Each function raises Unreadable. What it returns names nobody who is not in the cast.
"""

from collections.abc import Iterable
from typing import NamedTuple

from eatgrow.protocol.bodies import ContestantState, Identity, PlayerState
from eatgrow.protocol.codec import FieldAndCast
from eatgrow.protocol.cross_checks import check_names, is_known_journey
from eatgrow.protocol.flaws import damaged, require
from eatgrow.protocol.frame import Field
from eatgrow.protocol.streaming.contestants import decode_contestants
from eatgrow.protocol.streaming.food import Flight, Run, decode_flights, decode_runs
from eatgrow.protocol.streaming.messages import Delta, Situation, Snapshot, Thing
from eatgrow.protocol.streaming.overview import decode_places, decode_standings
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.geometry import Point


class ReadDelta(NamedTuple):
    sent: Delta
    runs: list[Run]
    flights: list[Flight]
    standings: dict[int, int]
    places: dict[int, Point] | None


def read_cast(
    changed: list[Identity], cast: tuple[Identity, ...], field: Field
) -> tuple[Identity, ...]:
    """Returns the cast with its changes, which is the same tuple if there are none."""
    if not changed:
        return cast
    by_id = {each.id: each for each in (*cast, *changed)}
    return FieldAndCast(field, tuple(by_id.values())).checked().cast


def read_delta(sent: Delta, side: float, cast_size: int) -> ReadDelta:
    check_names(sent, cast_size)
    check_things(sent.things)
    require(sent.journey is None or is_known_journey(sent.journey))
    require(sent.final_masses is None or len(sent.final_masses) == cast_size)
    standings, places = sent.standings, None
    if overview := sent.overview:
        standings = dict(enumerate(decode_standings(overview.standings, cast_size)))
        places = decode_places(overview.places, side, cast_size)
    runs, flights = decode_runs(sent.food), decode_flights(sent.flights, side)
    return ReadDelta(sent, runs, flights, standings, places)


def read_contestants(sent: Snapshot, side: float) -> list[ContestantState]:
    """Checks all of a snapshot but its names, since a datagram may overtake a change of cast."""
    check_things(sent.things)
    return decode_contestants(sent.contestants, side)


def check_snapshot_names(sent: Snapshot, contestants: list[ContestantState], size: int) -> None:
    if any(each.id >= size or (each.gaze and each.gaze[0] >= size) for each in contestants):
        raise damaged()
    if sent.things or sent.events or sent.earlier_events:
        check_names(sent, size)


def check_things(things: Iterable[Thing]) -> None:
    for thing in things:
        match thing.state:
            case PlayerState(mutations=mutations) if mutations.keys() - MUTATIONS.keys():
                raise damaged()
            case Situation(left, top, right, bottom) if left > right or top > bottom:
                raise damaged()
