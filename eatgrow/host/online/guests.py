"""The computers in a room, and the people at them."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from eatgrow.host.online.telling_apart import distinct_name, emptiest_team, spread_hue
from eatgrow.protocol.online.limits import (
    DATAGRAM_RATE,
    MESSAGE_RATE,
    SIGNAL_RATE,
    WISH_RATE,
    Allowance,
)
from eatgrow.protocol.online.link import Link
from eatgrow.protocol.online.messages import FromRound, Notice, Wish, encode_notice
from eatgrow.protocol.online.people import tidy_person
from eatgrow.protocol.spec import Person

TOKEN_BYTES = 16


@dataclass(eq=False)
class Attendee:
    """A person in the room. Others know them as a Member."""

    id: int
    asked_for: Person
    person: Person  # as the room has adjusted them, with a team whatever is being played
    number: int | None = None  # in the match
    signals: Allowance = field(default_factory=lambda: Allowance(SIGNAL_RATE))


class Guest:
    """A computer in the room. The host's own is one too."""

    def __init__(self, computer: int, link: Link, wish: Wish, is_host: bool) -> None:
        self.computer, self.link, self.is_host = computer, link, is_host
        self.token = secrets.token_bytes(TOKEN_BYTES)
        self.people: list[Attendee] = []
        self.watching = wish.watching
        self.wish = wish  # the latest, which may still be waiting for its turn
        self.cut_off_at: float | None = None
        self.messages = Allowance(MESSAGE_RATE)
        self.datagrams = Allowance(DATAGRAM_RATE)
        self.wishes = Allowance(WISH_RATE)

    @property
    def cut_off(self) -> bool:
        return self.cut_off_at is not None

    def tell(self, notice: Notice) -> None:
        self.link.send(encode_notice(notice))

    def send_from_round(self, data: bytes) -> None:
        self.tell(FromRound(data))


class Guests:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.by_computer: dict[int, Guest] = {}
        self._ids = count()

    def __iter__(self) -> Iterator[Guest]:
        """A guest may leave during the loop."""
        return iter(list(self.by_computer.values()))

    @property
    def connected(self) -> list[Guest]:
        return [guest for guest in self if not guest.cut_off]

    @property
    def people(self) -> list[Attendee]:
        return [each for guest in self for each in guest.people]

    @property
    def free_places(self) -> int:
        return self.capacity - len(self.people)

    def holder_of(self, token: bytes) -> Guest | None:
        return next((guest for guest in self if secrets.compare_digest(guest.token, token)), None)

    def add_person(self, guest: Guest, asked_for: Person) -> Attendee:
        """Gives a newcomer a name, a colour and a team that set them apart from the others."""
        others, person = [each.person for each in self.people], tidy_person(asked_for)
        person = replace(
            person,
            name=distinct_name(person.name, others),
            hue=spread_hue(person.hue, others),
            team=emptiest_team(person.team, self._players()),
        )
        guest.people.append(attendee := Attendee(next(self._ids), asked_for, person))
        return attendee

    def change_person(self, attendee: Attendee, asked_for: Person, keep_team: bool) -> None:
        """A colour or a team is theirs if they have picked it since they came in."""
        others = [each.person for each in self.people if each is not attendee]
        old, new, held = tidy_person(attendee.asked_for), tidy_person(asked_for), attendee.person
        attendee.asked_for = asked_for
        attendee.person = replace(
            new,
            name=held.name if new.name == old.name else distinct_name(new.name, others),
            hue=held.hue if new.hue in (None, old.hue) else new.hue,
            team=held.team if keep_team or new.team in (None, old.team) else new.team,
        )

    def _players(self) -> list[Person]:
        return [each.person for guest in self if not guest.watching for each in guest.people]


def pair_up(present: Sequence[Attendee], wished: Sequence[Person]) -> list[Attendee | None]:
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
