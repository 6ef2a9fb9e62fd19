"""The computers in a room, and the people at them."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count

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
MAX_REMEMBERED = 256  # computers that have left; the one that left first is forgotten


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
        self,
        computer: int,
        link: Link,
        watching: bool,
        is_host: bool,
        is_nearby: bool,
        badge: bytes | None,
    ) -> None:
        self.computer, self.link, self.is_host = computer, link, is_host
        self.is_nearby, self.badge = is_nearby, badge
        # It stays the same if the computer comes back from another address.
        self.origin = link.address if is_nearby else household(link.address)
        self.renew_token()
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

    def renew_token(self) -> None:
        self.token = secrets.token_bytes(TOKEN_BYTES)

    def tell(self, notice: Notice) -> None:
        self.link.send(encode_notice(notice))

    def send_from_round(self, data: bytes) -> None:
        self.tell(FromRound(data))


class Guests:
    def __init__(self, capacity: int, is_server: bool) -> None:
        self.capacity, self._is_server = capacity, is_server
        self.by_computer: dict[int, Guest] = {}
        self._ids = count()
        self._departed: dict[bytes, list[Attendee]] = {}  # by badge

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
    def everyone_known(self) -> list[Attendee]:
        """The people in the room, and those who would be known if they came back."""
        return [*self.people, *chain.from_iterable(self._departed.values())]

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

    def wearers_of(self, badge: bytes | None) -> list[Guest]:
        """Returns several only if a whole computer has been cloned."""
        return [g for g in self if badge and secrets.compare_digest(g.badge or b"", badge)]

    def kept_for(self, badge: bytes | None) -> Guest | None:
        """Returns the computer with this badge, if it is cut off and its seats are being kept."""
        return next((guest for guest in self.wearers_of(badge) if guest.cut_off), None)

    def add(self, guest: Guest, people: Sequence[Person]) -> None:
        """Whoever was at this computer when it left gets their place in the match back."""
        self.by_computer[guest.computer] = guest
        earlier = self._departed.pop(guest.badge or b"", [])
        for known, person in zip(pair_up(earlier, people), people, strict=True):
            if known and known.number is not None:
                known.id = next(self._ids)
                self.change_person(known, person, keep_team=True)
                guest.people.append(known)
            else:
                self.add_person(guest, person).last_round = known.last_round if known else 0

    def remove(self, guest: Guest) -> None:
        del self.by_computer[guest.computer]
        if guest.badge:
            self._departed[guest.badge] = guest.people
            if len(self._departed) > MAX_REMEMBERED:
                del self._departed[next(iter(self._departed))]

    def add_person(self, guest: Guest, asked_for: Person) -> Attendee:
        """Gives a newcomer a name, a colour and a team that set them apart from the others."""
        others, person = [each.person for each in self.people], self._tidy(asked_for)
        person = replace(
            person,
            name=distinct_name(person.name, self._named_people()),
            hue=spread_hue(person.hue, others),
            team=emptiest_team(person.team, [each.person for each in self.players]),
        )
        guest.people.append(attendee := Attendee(next(self._ids), asked_for, person))
        return attendee

    def change_person(self, attendee: Attendee, asked_for: Person, keep_team: bool) -> None:
        """A colour or a team is theirs if they have picked it since they came in."""
        others = self._named_people(but=attendee)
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

    def _named_people(self, but: Attendee | None = None) -> list[Person]:
        """The name of someone who has left stays theirs while they are in the match's results."""
        in_match = (each for each in self.everyone_known if each.number is not None)
        return [each.person for each in {*self.people, *in_match} if each is not but]

    def _tidy(self, asked_for: Person) -> Person:
        """Among strangers everyone would take a helping hand, so a server gives none."""
        person = tidy_person(asked_for)
        return replace(person, handicap=0) if self._is_server else person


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
