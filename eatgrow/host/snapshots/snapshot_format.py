"""What a snapshot holds. The bodies, minds and seats in it are the rules' and the host's own."""

from typing import Any

from msgspec import Raw, Struct, field

from eatgrow.host.seats import Seat
from eatgrow.protocol.stored_spec import StoredSpec
from eatgrow.rules.ai.memory import Memory
from eatgrow.rules.ai.senses import Plan
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import SavedCircle
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.journey import Journey
from eatgrow.rules.geometry import Box
from eatgrow.rules.random_streams import Position
from eatgrow.rules.ranges import ContestantId, Count, Hue, Number, Positive, Step, Word

FORMAT = 4
FoodRow = tuple[Number, Number, Positive, Hue, bool, Step, Count]  # one PACKED_FOOD
Body = Any  # A body or a contestant is saved as it is, and `saved_bodies.py` reads it back.


class SavedSpatialIndex(Struct):
    """The index is built in the middle of a step, and bots still look at it in the next."""

    gone_cells: list[tuple[ContestantId, Body]]  # with their owners
    gone_mines: list[Body]
    # Each band's bodies and their left edges. A body is an index into the world's cells, its
    # mines, and then the two lists above.
    bands: list[tuple[list[Count], list[Number]]]
    largest: Number


class SavedArena(Struct, tag="arena"):
    age: Count
    bounds: Box
    roster: list[Body]
    respawn_at: list[tuple[ContestantId, Count]] = field(name="absent")
    flying_food: list[Body]
    mines: list[Body]
    props: list[Body]
    last_id: Count
    saved_ints: dict[str, list[Step]] = field(name="timers")
    seats: list[Seat]
    # Older files may lack any of the rest.
    beasts: list[Body] = []
    hazards: list[Body] = []
    journey: Journey | None = None
    places: dict[str, tuple[SavedCircle, ...]] = {}
    leader: ContestantId | None = None
    targeted_leader: ContestantId | None = field(default=None, name="wanted")
    spatial_index: SavedSpatialIndex | None = field(default=None, name="crowd")
    progress: Progress | None = None
    judged: bool = False  # whether the mode's verdict, if it has one, already stands
    steering: dict[ContestantId, Controls] = {}
    minds: dict[ContestantId, tuple[Plan, Memory]] = {}
    streams: dict[str, Position] = {}
    streams_began: Count = 0  # a step


class SavedClassic(Struct, tag="classic"):
    age: Count
    player: Body
    player_color: Word = field(name="color")
    peak_radius: Positive
    meals: Count
    mines_hit: Count
    won: bool
    food: list[Body]
    mines: list[Body]
    stream: Position


class Snapshot(Struct):
    """Only `state` changes in play, and so has to be encoded at the moment of capture."""

    spec: StoredSpec
    state: Raw  # a SavedArena or a SavedClassic, once any migration has run
    format: int = 2  # formats 1 and 2 did not say, and one migration reads both
    setup: Setup | None = None  # so that it keeps its world if a release changes the standard one
    resting_food: bytes = b""
