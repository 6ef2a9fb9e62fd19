"""One contestant, thing or event of a snapshot: where it is, and its bytes, which feeds share."""

import math
from collections.abc import Mapping
from enum import Enum, auto
from functools import cached_property
from typing import Any

from msgspec import structs

from eatgrow.protocol.bodies import (
    BeastState,
    BodyState,
    CellState,
    ContestantState,
    HazardState,
    MineState,
)
from eatgrow.protocol.streaming.contestants import encode_contestant, with_cells
from eatgrow.protocol.streaming.messages import NOWHERE, Thing, ThingState
from eatgrow.protocol.streaming.moves import encode_move, move_of, moved
from eatgrow.protocol.streaming.rows import encoder_of
from eatgrow.rules.events import Ejected, Eliminated, Event, Kind, Merged, Ref, Split, refs_of
from eatgrow.rules.geometry import Circle

REPEATS = 3  # A change is sent in this many snapshots running, so that one of them arrives.
WHOLE_EVERY = 20  # snapshots; this mends a moving thing of which all the repeats were lost
ROUGH = 32  # world units, to which the place of a thing on the minimap is rounded

encode_thing, encode_event = encoder_of(Thing), encoder_of(Event)


class ContestantEntry:
    __slots__ = (
        "bottom",
        "cruises",
        "data",
        "gazes_at",
        "gazing",
        "id",
        "left",
        "right",
        "side",
        "state",
        "top",
    )

    def __init__(self, state: ContestantState, cruises: Mapping[int, bytes], side: float) -> None:
        self.id, self.state, self.cruises, self.side = state.id, state, cruises, side
        self.data = self.gazing = encode_contestant(state, cruises, side, with_gaze=False)
        self.gazes_at: int | None = None
        if state.gaze:
            self.gazes_at = state.gaze[0]
            self.gazing = encode_contestant(state, cruises, side, with_gaze=True)
        left = top = math.inf
        right = bottom = -math.inf
        for cell in state.cells:  # This is a hot path, where `min` and `max` would double the cost.
            x, y, radius = cell.x, cell.y, cell.radius
            left = x - radius if x - radius < left else left
            right = x + radius if x + radius > right else right
            top = y - radius if y - radius < top else top
            bottom = y + radius if y + radius > bottom else bottom
        self.left, self.top, self.right, self.bottom = left, top, right, bottom

    def part(self, cells: list[CellState]) -> "ContestantEntry":
        """Returns it with only these of its cells, and the size of the others."""
        if len(cells) == len(self.state.cells):
            return self
        unseen = math.sqrt(max(1, self.state.mass - sum(cell.radius**2 for cell in cells)))
        return ContestantEntry(with_cells(self.state, cells, unseen), self.cruises, self.side)


class Shown(Enum):
    """Where a thing is shown."""

    EVERYWHERE = auto()  # the minimap or an arrow leads to it
    IN_SIGHT = auto()
    AS_THREAT = auto()  # in sight, and as far as the arrows warn
    SHINING = auto()  # in view, as it, its mark or its stars are drawn over any darkness
    TO_ITS_SEAT = auto()


class ThingEntry:
    def __init__(self, key: int, state: ThingState) -> None:
        self.key, self.state = key, state
        self.same_for = 0  # snapshots since it changed
        self.moves_for = 0  # changes in a row that were only of its place
        self.move: bytes | None = None  # what may stand for `data` with those who know the rest
        self.shown = Shown.IN_SIGHT

    def follow(self, old: "ThingEntry", snapshot_number: int) -> None:
        """Gives it a `move`, if the rest of its state has been sent often enough."""
        state, before = self.state, old.state
        if isinstance(state, BodyState) and isinstance(before, BodyState):
            move = move_of(self.key, state)
            if moved(before, move) == moved(state, move):
                self.moves_for = old.moves_for + 1
            if self.moves_for >= REPEATS and (snapshot_number + self.key) % WHOLE_EVERY:
                self.move = encode_move(move)

    @cached_property
    def data(self) -> Any:
        return encode_thing(Thing(self.key, self.state))

    @cached_property
    def extent(self) -> Circle:
        state: Any = self.state
        if isinstance(state, HazardState):
            half_x, half_y = (state.end_x - state.x) / 2, (state.end_y - state.y) / 2
            reach = math.hypot(half_x, half_y) + state.radius
            return Circle(state.x + half_x, state.y + half_y, reach)
        return Circle(state.x, state.y, state.radius)

    @cached_property
    def rough_data(self) -> Any:
        """Only what the minimap needs of a mine or a creature."""
        state = self.state
        assert isinstance(state, MineState | BeastState)
        state = structs.replace(state, x=state.x // ROUGH * ROUGH, y=state.y // ROUGH * ROUGH)
        if isinstance(state, BeastState):
            state = structs.replace(state, facing=0, until=0)
        return encode_thing(Thing(self.key, state))


class EventEntry:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.refs = list(refs_of(event).values())
        self.owners = {ref.owner for ref in self.refs if ref.kind is Kind.CELL}
        self.is_minor = isinstance(event, Split | Merged | Ejected)  # The bodies tell as much.

    @cached_property
    def data(self) -> Any:
        return encode_event(self.event)

    @cached_property
    def placeless_data(self) -> Any:
        """Who ate whom, for the kill feed of those who did not see it."""
        assert isinstance(self.event, Eliminated)
        victim, eater = (Ref(r.kind, NOWHERE, NOWHERE, 0, 0, r.owner) for r in self.refs)
        return encode_event(Eliminated(victim, eater, self.event.streak))
