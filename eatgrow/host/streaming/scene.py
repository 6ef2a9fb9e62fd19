"""The whole round at one snapshot, sorted and encoded once. Each feed picks from it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import count, zip_longest
from typing import Any

from eatgrow.host.streaming.entries import (
    REPEATS,
    ContestantEntry,
    EventEntry,
    Shown,
    ThingEntry,
    encode_event,
)
from eatgrow.protocol.bodies import BeastState, HazardState, MineState, PlayerState, PropState
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.streaming.messages import (
    LASTING_EVENTS,
    MOST_STEPS_PER_SNAPSHOT,
    Overview,
    Situation,
    ThingState,
)
from eatgrow.protocol.streaming.overview import (
    RETURNING,
    encode_places,
    encode_standings,
    standing_of,
)
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.events import Ate, Event, Kind
from eatgrow.rules.evolve.journey import MAX_PLAYERS
from eatgrow.rules.modes.feast import FEAST
from eatgrow.rules.modes.spooks import spook_kind
from eatgrow.rules.ranges import MAX_CAST

LEADERS_ON_MAP = 5
EGGS = {spook_kind(seat) for seat in range(MAX_PLAYERS)}
ON_THE_ATTACK = (Mood.STALKING, Mood.WARNING, Mood.STRIKING)

Cruises = Sequence[Mapping[int, bytes]]  # by a cell's owner and its id


class Scene:
    def __init__(self, frame: Frame, cruises: Cruises, before: "Scene | None" = None) -> None:
        self.frame = frame
        self.met: tuple[str, ...] = ()  # by a run of Evolve so far
        self.number: int = before.number + 1 if before else 0
        self.steps = min(frame.age - before.frame.age, MOST_STEPS_PER_SNAPSHOT) if before else 0
        self._keys: Iterator[int] = before._keys if before else count(MAX_CAST)
        self._boss_ids = {boss.id for boss in frame.bosses()}
        self.has_boss = bool(self._boss_ids)
        self._overviews: dict[frozenset[int], Overview] = {}
        self.contestants = [
            ContestantEntry(each, cruises[each.id], frame.field.side) for each in frame.contestants
        ]
        self.living = [each for each in self.contestants if each.state.cells]
        returning = {seat for seat, each in frame.players.items() if each.returns_at}
        self.standings = [standing_of(each, each.id in returning) for each in frame.contestants]
        self.reshaped: list[ContestantEntry] = []  # those who have just gained or lost a cell
        self.urgent_ids: set[int] = set()  # and those who did so in the snapshot before
        self.changed_standings: dict[int, int] = {}  # of those who have just died or come back
        self.has_news = False  # whether every feed must send a delta now
        if before:
            self._compare_contestants(before)

        self._things: dict[Hashable, ThingEntry] = {}
        self.public: dict[int, ThingEntry] = {}  # by key
        self.local: list[ThingEntry] = []  # those that are sent only to whoever sees them
        self.on_map: list[ThingEntry] = []  # and those of them that the minimap shows
        self.private: dict[int, list[ThingEntry]] = {}  # what each seat always has of its own
        self.changing: list[ThingEntry] = []
        self._sort_things(before._things if before else {})
        # Whether every feed must work out afresh which things it sees.
        self.has_new_things = bool(
            not before
            or frame.beasts
            or self._things.keys() != before._things.keys()
            or self.public.keys() != before.public.keys()
        )

        self.meals: dict[int | None, list[Ate]] = defaultdict(list)  # of food, by eater
        self._encoded_meals: dict[int, list[Any]] = {}
        self.passing_events: list[EventEntry] = []
        self.lasting_events: list[EventEntry] = []

    def next(self, frame: Frame, cruises: Cruises, events: Sequence[Event]) -> "Scene":
        scene = Scene(frame, cruises, self)
        scene._sort_events(events)
        has_new_cast = frame.cast is not self.frame.cast
        scene.has_news = bool(has_new_cast or scene.lasting_events or scene.changed_standings)
        return scene

    def forget_events(self) -> None:
        self.meals, self.passing_events, self.lasting_events = {}, [], []

    def encoded_meals(self, eater: int) -> list[Any]:
        """Most meals are those of bots, of which nobody is told."""
        if eater not in self._encoded_meals:
            self._encoded_meals[eater] = list(map(encode_event, self.meals[eater]))
        return self._encoded_meals[eater]

    def overview(self, teams: frozenset[int]) -> Overview:
        """Places those whom the minimap shows to these teams. Darkness hides none of them."""
        if teams not in self._overviews:
            frame = self.frame
            leaders = {each.id for each in frame.ranking()[:LEADERS_ON_MAP]}
            placed = (
                each
                for each, who in zip(frame.contestants, frame.cast, strict=True)
                if each.cells
                if who.marked or who.id in leaders or who.team in teams or who.is_person
            )
            places = encode_places(placed, frame.field.side)
            self._overviews[teams] = Overview(encode_standings(self.standings), places)
        return self._overviews[teams]

    def _compare_contestants(self, before: "Scene") -> None:
        for each, old in zip_longest(self.contestants, before.contestants):
            if not old or len(old.state.cells) != len(each.state.cells):
                self.reshaped.append(each)
        self.urgent_ids = {each.id for each in (*self.reshaped, *before.reshaped)}
        for who, (now, then) in enumerate(zip_longest(self.standings, before.standings)):
            if now != then and (then is None or now <= RETURNING or then <= RETURNING):
                self.changed_standings[who] = now

    def _spook_of(self, seat: int) -> list[ThingEntry]:
        spook = None if self.frame.contestants[seat].cells else self.frame.spook_of(seat)
        return [self._things[PropState, spook.id]] if spook else []

    def _sort_things(self, before: dict[Hashable, ThingEntry]) -> None:
        for name, state in self._named_things():
            old = before.get(name)
            if old and old.state == state:
                entry = old
                entry.same_for += 1
            else:
                entry = ThingEntry(old.key if old else next(self._keys), state)
                entry.same_for = 0 if before else REPEATS  # The baseline is reliable.
                if old:
                    entry.follow(old, self.number)
            self._things[name] = entry
            if entry is not old or self.frame.beasts:
                entry.shown = self._where_shown(state)
            if entry.same_for <= REPEATS:
                self.changing.append(entry)
            if entry.shown is Shown.EVERYWHERE:
                self.public[entry.key] = entry
            elif isinstance(state, PlayerState):
                self.private[state.id] = [entry, *self._spook_of(state.id)]
            else:
                self.local.append(entry)
                if self._is_on_map(state):
                    self.on_map.append(entry)

    def _named_things(self) -> Iterator[tuple[Hashable, ThingState]]:
        """A name stays the same from one snapshot to the next."""
        frame = self.frame
        yield Situation, Situation(*frame.bounds, frame.leader, frame.progress)
        for things in (frame.mines, frame.props, frame.beasts, frame.players.values()):
            for each in things:
                yield (type(each), each.id), each
        for hazard in frame.hazards:  # It has no id, and never changes.
            yield hazard, hazard

    def _where_shown(self, state: ThingState) -> Shown:
        match state:
            case PlayerState():  # Partners in Evolve see each other's builds.
                return Shown.EVERYWHERE if self.frame.journey else Shown.TO_ITS_SEAT
            case MineState() if self.frame.field.sight is not None:
                return Shown.IN_SIGHT
            case MineState() as mine:
                rests = mine.x == mine.last_x and mine.y == mine.last_y
                return Shown.EVERYWHERE if rests else Shown.AS_THREAT
            case Situation():
                return Shown.EVERYWHERE
            case PropState(kind=kind) if kind == FEAST:
                return Shown.EVERYWHERE
            case PropState(kind=kind) if self.frame.journey and kind in EGGS:
                return Shown.EVERYWHERE
            case BeastState() as beast if {beast.id, beast.parent} & self._boss_ids:
                return Shown.EVERYWHERE
            case BeastState(kind="firefly") | HazardState():
                return Shown.SHINING
            case BeastState(mood=Mood.STUNNED | Mood.REELING):
                return Shown.SHINING
            case BeastState(mood=mood) if mood in ON_THE_ATTACK:
                return Shown.AS_THREAT
        return Shown.IN_SIGHT

    def _is_on_map(self, state: ThingState) -> bool:
        if isinstance(state, BeastState):
            is_surprise = self.frame.field.sight is not None or self.frame.journey
            return not is_surprise and state.mood is not Mood.HIDING
        return isinstance(state, MineState)

    def _sort_events(self, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) is Ate and event.meal.kind in (Kind.PELLET, Kind.FOOD):
                self.meals[event.eater.owner].append(event)
            elif isinstance(event, LASTING_EVENTS):
                self.lasting_events.append(EventEntry(event))
            else:
                self.passing_events.append(EventEntry(event))
