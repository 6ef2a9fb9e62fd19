"""The messages of a running round, from the host to one computer.

Whatever moves goes in a `Snapshot`, which may be lost, as the next one says it again. Whatever is
said only once goes in a `Delta`, on the reliable stream. `rows.py` derives their bytes.
"""

from typing import Annotated

from msgspec import Meta

from eatgrow.protocol.bodies import (
    BeastState,
    HazardState,
    Identity,
    MineState,
    PlayerState,
    PropState,
)
from eatgrow.protocol.frame import Field, JourneyState
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.events import Eliminated, Ended, Event, Incident, Won
from eatgrow.rules.ranges import (
    MAX_BODIES,
    MAX_CAST,
    MAX_SECONDS,
    MAX_SIDE,
    BodyList,
    ContestantId,
    Coordinate,
    Count,
    Record,
    Word,
    Words,
)
from eatgrow.rules.tempo import ARENA

STEPS_PER_SNAPSHOT = 3
MOST_STEPS_PER_SNAPSHOT = 5  # in the largest rooms
SNAPSHOTS_PER_OVERVIEW = 20
ROUND_NUMBERS = 128  # A snapshot names its round by the remainder, which takes one byte.
NOWHERE = -MAX_SIDE  # both coordinates of a kill that was out of sight
LASTING_EVENTS = (Eliminated, Incident, Won, Ended)  # Any other is only for show, and may be lost.

Age = Annotated[int, Meta(ge=0, le=ARENA.steps(MAX_SECONDS))]
Key = Count  # A contestant's key is its id, and a thing's is at least MAX_CAST.
Mass = Annotated[float, Meta(ge=0, le=MAX_SIDE**2)]
Short = Annotated[int, Meta(ge=0, le=0xFFFF)]


class Situation(Record, frozen=True):
    """The parts of a frame that belong to no body."""

    left: Coordinate  # of the bounds
    top: Coordinate
    right: Coordinate
    bottom: Coordinate
    leader: ContestantId | None
    progress: Progress | None


ThingState = MineState | PropState | BeastState | HazardState | PlayerState | Situation


class Thing(Record, frozen=True):
    key: Annotated[int, Meta(ge=MAX_CAST, le=10**9)]
    state: ThingState


class Snapshot(Record, frozen=True):
    """A crowded one is cut into several, each of which is of use without the others."""

    round_number: Count
    age: Age
    steps: Annotated[int, Meta(ge=0, le=MOST_STEPS_PER_SNAPSHOT)]  # since the snapshot before
    contestants: bytes
    things: BodyList[Thing]  # those that have changed of late
    # Only the first part has the rest, and it holds everything of the receiver's own seats.
    report: bytes | None  # for the prediction
    events: BodyList[Event]
    earlier_events: BodyList[Event]  # those of the snapshot before, in case that was lost
    gone: BodyList[Key]  # from the field or from view
    moves: bytes = b""  # of the things that have changed in nothing else; any part may have some


class Overview(Record, frozen=True):
    standings: bytes
    places: bytes


class Delta(Record, frozen=True, omit_defaults=True):
    age: Age
    food: bytes
    flights: bytes
    landed: Annotated[list[Short], Meta(max_length=MAX_BODIES)]  # or eaten in flight
    things: BodyList[Thing]  # each stays as it is until it is sent again
    gone: BodyList[Key]
    events: BodyList[Event]
    standings: dict[ContestantId, Short]  # of those who have just died or come back
    cast: Annotated[list[Identity], Meta(max_length=MAX_CAST)]  # whoever is new or has changed
    overview: Overview | None
    watched: ContestantId | None  # whose view this is, if not that of the receiver's own seats
    snapshot: Snapshot | None  # The first and the last must not be lost.
    # Only the last has these. They are exact, so that the ranking is that of the results.
    final_masses: Annotated[list[Mass], Meta(max_length=MAX_CAST)] | None
    # Only a run of Evolve has these. They are reliable, so that a crossing and its event agree.
    journey: JourneyState | None = None  # if it has changed
    met: Words = ()  # what is new for the field guide


class Baseline(Record, frozen=True):
    """The first message of a feed. Its delta starts from nothing, so it holds all in sight."""

    field: Field
    delta: Delta


class WatchRequest(Record, frozen=True, tag=0):
    contestant: ContestantId


class PickRequest(Record, frozen=True, tag=1):
    """A seat's choice of a mutation or a habitat."""

    seat: ContestantId
    key: Word
    deadline: Count  # It names the offer, so that a late pick does not answer the next one.


FeedRequest = WatchRequest | PickRequest  # all that goes the other way, beside the controls
