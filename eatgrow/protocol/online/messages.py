"""The messages between a room and a guest. A guest sends a hello and then requests, and gets
notices. Each decoder checks every range and size, and raises Unreadable.

A record's tag crosses the connection, so a change to any of them needs a new VERSION.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, msgpack

from eatgrow.protocol.blocks import inflate, pack, parse
from eatgrow.protocol.contests import Arena, CampaignLevel, Evolve, OwnLevel
from eatgrow.protocol.flaws import Unreadable, damaged
from eatgrow.protocol.match import MatchContest
from eatgrow.protocol.messages import decode_spec, encode_spec
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.protocol.online.limits import (
    MAX_BULLETIN_BYTES,
    MAX_KNOCKS,
    MAX_MATCH_PEOPLE,
    MAX_REQUEST_BYTES,
    MAX_ROUNDS,
    RESULTS_SECONDS,
)
from eatgrow.protocol.online.people import BULKIEST_PERSON
from eatgrow.protocol.online.room_state import Knock, Member, Phase, Signal
from eatgrow.protocol.outcome import Finish
from eatgrow.protocol.spec import MAX_PEOPLE, Person, RoundSpec
from eatgrow.protocol.stored_spec import MAX_SPEC_BYTES, storable
from eatgrow.rules.ranges import ContestantId, Count, Record, Text

VERSION = 2
# In every version a hello begins with these bytes, and then two that give the version.
HELLO_MARK = b"EATGROW"
MAX_DELAY = 9999  # milliseconds

Key = Annotated[bytes, Meta(min_length=1, max_length=64)]  # a secret, a token or a badge
SpecBytes = Annotated[bytes, Meta(max_length=MAX_SPEC_BYTES)]
MatchNumber = Annotated[int, Meta(ge=0, lt=MAX_MATCH_PEOPLE)]  # a person's number in a match
RoundIndex = Annotated[int, Meta(ge=0, lt=MAX_ROUNDS)]
Delay = Annotated[int, Meta(ge=0, le=MAX_DELAY)]


class Wish(Record, frozen=True, tag=0):
    """The people at a computer, as it would like them. The room may adjust them."""

    people: Annotated[tuple[Person, ...], Meta(min_length=1, max_length=MAX_LOCAL_PLAYERS)]
    watching: bool


class Hello(Record, frozen=True):
    wish: Wish
    secret: Key | None  # With neither a secret nor a token, this is a knock.
    token: Key | None = None  # from the welcome, to come back after being cut off
    badge: Key | None = None  # It tells the room which computer this is, and lets nobody in.


class ToRound(Record, frozen=True, tag=1):
    round_number: Count  # The round may have ended while this was on its way.
    data: bytes


class Choice(Record, frozen=True, tag=2):
    """What the room plays."""

    spec: SpecBytes  # with nobody in it
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]

    @classmethod
    def of(cls, contest: MatchContest, rounds: int) -> "Choice":
        return cls(encode_spec(RoundSpec(contest, 0, (), party=True)), rounds)

    def contest(self) -> MatchContest:
        """Raises Unreadable, also for a contest that people cannot play together."""
        contest = decode_spec(self.spec).contest
        if isinstance(contest, CampaignLevel | OwnLevel | Evolve) and self.rounds == 1:
            return contest
        if isinstance(contest, Arena) and contest.entry.together:
            return contest
        raise damaged()


class Start(Record, frozen=True, tag=3):
    """Starts a match, its next round or the rematch."""


class EndRound(Record, frozen=True, tag=4):
    pass


class EndMatch(Record, frozen=True, tag=5):
    pass


class ToLobby(Record, frozen=True, tag=6):
    pass


class Answer(Record, frozen=True, tag=7):
    computer: Count
    yes: bool


class Remove(Record, frozen=True, tag=8):
    computer: Count


class RenewInvite(Record, frozen=True, tag=9):
    pass


MatchRequest = Choice | Start | EndRound | EndMatch | ToLobby
HostRequest = MatchRequest | Answer | Remove | RenewInvite
Request = Wish | ToRound | Signal | HostRequest


class FromRound(Record, frozen=True, tag=10):
    data: bytes


class Welcome(Record, frozen=True, tag=11):
    computer: Count
    token: Key
    is_host: bool
    name: Text
    capacity: Annotated[int, Meta(ge=1, le=MAX_PEOPLE)]
    is_server: bool


class DoorState(Record, frozen=True, tag=12):
    """Only the host is told this."""

    secret: Key
    knocks: Annotated[tuple[Knock, ...], Meta(max_length=MAX_KNOCKS)]


class Delays(Record, frozen=True, tag=13):
    by_computer: Annotated[dict[Count, Delay], Meta(max_length=MAX_PEOPLE)]


class Score(NamedTuple):
    """The part of a person's outcome that everyone is told, beside their Finish."""

    size: Count
    peak_size: Count
    rank: Count
    place: Count | None
    won: bool


class RoundResult(Record, frozen=True):
    shared: bytes  # an encoded outcome, with only what is the same for everyone
    scores: Annotated[dict[MatchNumber, Score], Meta(min_length=1)]


class MatchChange(Record, frozen=True):
    is_new: bool  # Whatever was known of a match before is to be forgotten.
    people: dict[MatchNumber, Person]  # those who are new or have changed
    played: dict[RoundIndex, dict[MatchNumber, Finish]]  # the rounds that are new
    over: bool
    gone: frozenset[MatchNumber] = frozenset()


class Opening(Record, frozen=True):
    """Starts the round's stream for one computer, or starts it afresh."""

    spec: SpecBytes
    seats: Annotated[tuple[ContestantId, ...], Meta(max_length=MAX_LOCAL_PLAYERS)]
    data: bytes


class Bulletin(Record, frozen=True):
    """All that has changed in the room since the last one, so that no guest sees half a change."""

    phase: Phase
    round_number: Count  # It counts through all of the room's matches.
    # The seconds to the end of the countdown, or to the next round if that starts by itself.
    wait: Annotated[float, Meta(ge=0, le=RESULTS_SECONDS)] | None
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_PEOPLE)]  # new or changed
    gone: Annotated[tuple[Count, ...], Meta(max_length=MAX_PEOPLE)]
    choice: Choice | None
    match: MatchChange | None
    result: RoundResult | None
    # These two are for one computer only.
    opening: Opening | None = None
    outcomes: Annotated[dict[ContestantId, bytes], Meta(max_length=MAX_LOCAL_PLAYERS)] = {}  # noqa: RUF012


class _PackedBulletin(Record, frozen=True, tag=14):
    block: bytes


Notice = FromRound | Welcome | DoorState | Delays | Signal | Bulletin

_REQUEST: Any = Request
_SENT_NOTICE: Any = FromRound | Welcome | DoorState | Delays | Signal | _PackedBulletin


def can_be_sent(contest: MatchContest, capacity: int) -> bool:
    """Whether guests could read the spec of a round of it, with a roomful of the longest names."""
    try:
        storable(RoundSpec(contest, 2**63, (BULKIEST_PERSON,) * capacity, party=True))
    except Unreadable:
        return False
    return True


def encode_hello(hello: Hello, version: int = VERSION) -> bytes:
    return HELLO_MARK + version.to_bytes(2) + msgpack.encode(hello)


def hello_version(data: bytes) -> int:
    version = data[len(HELLO_MARK) : len(HELLO_MARK) + 2]
    if not data.startswith(HELLO_MARK) or len(version) < 2:
        raise damaged()
    return int.from_bytes(version)


def decode_hello(data: bytes) -> Hello:
    if hello_version(data) != VERSION or len(data) > MAX_REQUEST_BYTES:
        raise damaged()
    return parse(data[len(HELLO_MARK) + 2 :], Hello)


def encode_request(request: Request) -> bytes:
    return msgpack.encode(request)


def decode_request(data: bytes, from_host: bool = False) -> Request:
    """What only the host may ask is unreadable from anyone else."""
    if len(data) > MAX_REQUEST_BYTES + from_host * MAX_SPEC_BYTES:
        raise damaged()
    request: Request = parse(data, _REQUEST)
    if isinstance(request, HostRequest) and not from_host:
        raise damaged()
    return request


def encode_notice(notice: Notice) -> bytes:
    return msgpack.encode(_PackedBulletin(pack(notice)) if isinstance(notice, Bulletin) else notice)


def decode_notice(data: bytes, on_unpack: Callable[[int], object] = lambda size: None) -> Notice:
    """`on_unpack` is told the size of a bulletin, which may be far more than that of `data`."""
    notice: Notice | _PackedBulletin = parse(data, _SENT_NOTICE)
    if isinstance(notice, _PackedBulletin):
        unpacked = inflate(notice.block, MAX_BULLETIN_BYTES)
        on_unpack(len(unpacked))
        return parse(unpacked, Bulletin)
    return notice
