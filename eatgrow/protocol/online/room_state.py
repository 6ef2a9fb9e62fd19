"""What everyone in a room knows of it."""

from enum import Enum, IntEnum
from typing import Annotated

from msgspec import Meta

from eatgrow.protocol.spec import MAX_PEOPLE, Person
from eatgrow.rules.geometry import Point
from eatgrow.rules.ranges import ContestantId, Count, ExactCoordinate, Record, Text

ROOM_PEOPLE = 16  # in a player's room; a server's holds MAX_PEOPLE


class Phase(Enum):
    LOBBY = "lobby"
    PLAYING = "playing"  # this includes the countdown
    RESULTS = "results"


class Emote(IntEnum):
    HELLO = 0
    LAUGH = 1
    OOPS = 2
    WELL_PLAYED = 3


class Member(Record, frozen=True):
    """A person in the room. Several may share a computer."""

    id: Count  # it is never given out again in this room
    computer: Count
    person: Person
    is_host: bool = False
    watching: bool = False  # by choice; a latecomer to a closed round only has no seat
    cut_off: bool = False  # their seat is being kept for them
    number: Count | None = None  # in the match
    seat: ContestantId | None = None  # in the present round
    slot: Count = 0  # their place among the people at their computer


class RoomState(Record, frozen=True):
    name: Text  # the host's name, or the server's
    capacity: Annotated[int, Meta(ge=1, le=MAX_PEOPLE)]
    is_server: bool  # then nobody is the host, and each match follows the last by itself
    phase: Phase
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_PEOPLE)]


class Knock(Record, frozen=True):
    """A computer nearby that has no invite, and waits for the host's yes."""

    computer: Count
    names: Annotated[tuple[Text, ...], Meta(max_length=MAX_PEOPLE)]
    address: Text


class Emoted(Record, frozen=True, tag=20):
    member: Count  # an id
    emote: Emote


class Pinged(Record, frozen=True, tag=21):
    """A person points out a place on the field to their team."""

    member: Count
    x: ExactCoordinate
    y: ExactCoordinate

    @property
    def place(self) -> Point:
        return Point(self.x, self.y)


Signal = Emoted | Pinged
