"""The computers in a room, and the people at them."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from eatgrow.host.online.telling_apart import distinct_name, emptiest_team, spread_hue
from eatgrow.protocol.online.addresses import household
from eatgrow.protocol.online.limits import (
    DATAGRAM_RATE,
    MAX_PEOPLE_FROM_ADDRESS,
    MESSAGE_RATE,
    RESEATING_RATE,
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
    last_round: int = 0  # the number of the last round in which they had a seat
    signals: Allowance = field(default_factory=lambda: Allowance(SIGNAL_RATE))


class Guest:
    """A computer in the room. The host's own is one too."""

    def __init__(
        self, computer: int, link: Link, watching: bool, is_host: bool, is_nearby: bool
    ) -> None:
        self.computer, self.link, self.is_host = computer, link, is_host
        self.is_nearby = is_nearby
        # It stays the same if the computer comes back from another address.
        self.origin = link.address if is_nearby else household(link.address)
        self.token = secrets.token_bytes(TOKEN_BYTES)
        self.people: list[Attendee] = []
        self.watching = watching
        self.wish: Wish | None = None  # until it has been granted in full
        self.cut_off_at: float | None = None
        self.messages = Allowance(MESSAGE_RATE)
        self.datagrams = Allowance(DATAGRAM_RATE)
        self.wishes = Allowance(WISH_RATE)
        self.reseatings = Allowance(RESEATING_RATE)

    @property
    def cut_off(self) -> bool:
        return self.cut_off_at is not None

    def tell(self, notice: Notice) -> None:
        self.link.send(encode_notice(notice))

    def send_from_round(self, data: bytes) -> None:
        self.tell(FromRound(data))


class Guests:
    def __init__(self, capacity: int, is_server: bool) -> None:
        self.capacity, self._is_server = capacity, is_server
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
    def players(self) -> list[Attendee]:
        return [each for guest in self if not guest.watching for each in guest.people]

    @property
    def free_places(self) -> int:
        return self.capacity - len(self.people)

    def places_from(self, origin: str, is_nearby: bool) -> int:
        """Returns how many more may come from there. The room's own networks may fill it."""
        if is_nearby:
            return self.free_places
        taken = sum(len(guest.people) for guest in self if guest.origin == origin)
        return min(self.free_places, MAX_PEOPLE_FROM_ADDRESS - taken)

    def holder_of(self, token: bytes) -> Guest | None:
        return next((guest for guest in self if secrets.compare_digest(guest.token, token)), None)

    def add_person(self, guest: Guest, asked_for: Person) -> Attendee:
        """Gives a newcomer a name, a colour and a team that set them apart from the others."""
        others, person = [each.person for each in self.people], self._tidy(asked_for)
        person = replace(
            person,
            name=distinct_name(person.name, others),
            hue=spread_hue(person.hue, others),
            team=emptiest_team(person.team, [each.person for each in self.players]),
        )
        guest.people.append(attendee := Attendee(next(self._ids), asked_for, person))
        return attendee

    def change_person(self, attendee: Attendee, asked_for: Person, keep_team: bool) -> None:
        """A colour or a team is theirs if they have picked it since they came in."""
        others = [each.person for each in self.people if each is not attendee]
        old, new, held = self._tidy(attendee.asked_for), self._tidy(asked_for), attendee.person
        attendee.asked_for = replace(asked_for, team=old.team) if keep_team else asked_for
        attendee.person = replace(
            new,
            name=held.name if new.name == old.name else distinct_name(new.name, others),
            hue=held.hue if new.hue in (None, old.hue) else new.hue,
            team=held.team if keep_team or new.team in (None, old.team) else new.team,
        )

    def stop_watching(self, guest: Guest) -> None:
        """The teams may have changed while its people watched."""
        guest.watching = False
        self.deal_teams([each for each in guest.people if each.number is None])

    def deal_teams(self, people: Sequence[Attendee]) -> None:
        """Evens out the teams with those of these people who are not in one of their choice."""
        movable = [each for each in people if each.person.team != each.asked_for.team]
        placed = [each.person for each in self.players if each not in movable]
        for each in movable:
            each.person = replace(each.person, team=emptiest_team(each.person.team, placed))
            placed.append(each.person)

    def _tidy(self, asked_for: Person) -> Person:
        """Among strangers everyone would take a helping hand, so a server gives none."""
        person = tidy_person(asked_for)
        return replace(person, handicap=0) if self._is_server else person
