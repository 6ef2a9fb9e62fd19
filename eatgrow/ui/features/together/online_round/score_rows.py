"""What the scoreboard says of each person, during a round and after it."""

from typing import NamedTuple

from eatgrow.client.online.session import Session
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.match import points_of
from eatgrow.protocol.online.room_state import Member
from eatgrow.protocol.spec import Person
from eatgrow.ui.hud.ranking import team_masses
from eatgrow.ui.text import mode_text

SLOW_DELAY = 250  # milliseconds


class ScoreRow(NamedTuple):
    person: Person
    member: int | None  # an id, unless they have left
    is_own: bool
    delay: int | None  # in milliseconds
    absence: str  # why there is no delay
    detail: str
    place: int | None = None
    points: int | None = None
    gain: int = 0


def live_rows(session: Session, frame: Frame) -> list[ScoreRow]:
    """Lists those who are in the room, by their place among all contestants or teams."""
    assert session.room and session.match
    places, totals, rows = places_in(frame), session.match.totals(), []
    has_places = session.match.contest.has_places
    sizes: dict[int | None, float] = {each.id: each.size for each in frame.contestants}
    for member in sorted(session.room.members, key=lambda each: -sizes.get(each.seat, 0)):
        row = _row(session, member.person, member)
        if member.seat is not None and member.seat in places and member.number is not None:
            contestant = frame.contestants[member.seat]
            row = row._replace(
                person=session.match.people[member.number],
                detail=f"Size {int(contestant.size)}" if contestant.alive else "Eaten",
                place=places[member.seat] if has_places else None,
                points=totals[member.number] if has_places else None,
            )
        rows.append(row)
    return _in_order(rows)


def round_rows(session: Session) -> list[ScoreRow]:
    """Lists everyone who was in the last round, and then the rest of the room."""
    assert session.match
    match, rows = session.match, {}
    finishes = match.latest if match.contest.has_places else {}
    gains, totals = (
        dict(zip(finishes, points_of([*finishes.values()]), strict=True)),
        match.totals(),
    )
    for number, outcome in sorted(session.outcomes.items(), key=lambda each: -each[1].size):
        row = _row(session, match.people[number], _member_numbered(session, number))
        size = f"Size {outcome.size}" if outcome.size else "Eaten"
        row = row._replace(detail=_team_of(row.person) or size * (row.member is not None))
        if finish := finishes.get(number):
            row = row._replace(place=finish.place, points=totals[number], gain=gains[number])
            if finish.left_early:
                row = row._replace(place=None, detail="Left early" * (row.member is not None))
        rows[number] = row
    return _in_order([*rows.values(), *_onlookers(session, rows)])


def match_rows(session: Session) -> list[ScoreRow]:
    """Lists everyone who has played in the match by their points, and then the rest of the room."""
    assert session.match
    match, rows = session.match, {}
    took_part = {number for finishes in match.played.values() for number in finishes}
    for place, numbers, points in match.standings():
        for number in filter(took_part.__contains__, numbers):
            row = _row(session, person := match.people[number], _member_numbered(session, number))
            rows[number] = row._replace(place=place, points=points, detail=_team_of(person))
    totals = match.totals()
    for number in sorted(took_part & match.gone, key=lambda each: (-totals[each], each)):
        row = _row(session, match.people[number], _member_numbered(session, number))
        rows[number] = row._replace(points=totals[number])
    return _in_order([*rows.values(), *_onlookers(session, rows)])


def places_in(frame: Frame) -> dict[int, int]:
    """Returns each contestant's place by their id, or that of their team."""
    teams = {team: place for place, team in enumerate(team_masses(frame, None), 1)}
    return {
        who: place if (team := frame.cast[who].team) is None else teams[team]
        for who, place in frame.shared_places().items()
    }


def _row(session: Session, person: Person, member: Member | None) -> ScoreRow:
    if member is None:
        return ScoreRow(person, None, False, None, "Left", "")
    delay = None if member.cut_off else session.delays.get(member.computer)
    is_own, detail = (
        member.computer == session.computer,
        "Watching" if member.watching else "Waiting",
    )
    return ScoreRow(person, member.id, is_own, delay, "Cut off" * member.cut_off, detail)


def _onlookers(session: Session, listed: dict[int, ScoreRow]) -> list[ScoreRow]:
    members = session.room.members if session.room else ()
    return [_row(session, each.person, each) for each in members if each.number not in listed]


def _member_numbered(session: Session, number: int) -> Member | None:
    members = session.room.members if session.room else ()
    return next((each for each in members if each.number == number), None)


def _team_of(person: Person) -> str:
    return "" if person.team is None else mode_text.TEAMS[person.team]


def _in_order(rows: list[ScoreRow]) -> list[ScoreRow]:
    return sorted(rows, key=lambda row: (row.place is None, row.place or 0))
