"""All that one computer is sent of a round, and all that it sends."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import msgpack, structs

from eatgrow.host.streaming.contestants import ContestantFeed
from eatgrow.host.streaming.datagrams import datagrams_of
from eatgrow.host.streaming.events import lasting_events, passing_events
from eatgrow.host.streaming.food import FoodFeed, SharedFood
from eatgrow.host.streaming.input_queue import InputQueue
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import SURVEY_EVERY, Lookouts, Sight
from eatgrow.host.streaming.things import ThingFeed, ThingNews
from eatgrow.host.streaming.watching import Watching
from eatgrow.protocol.blocks import parse
from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.frame import JourneyState
from eatgrow.protocol.streaming.messages import (
    ROUND_NUMBERS,
    SNAPSHOTS_PER_OVERVIEW,
    Baseline,
    Delta,
    FeedRequest,
    Overview,
    Snapshot,
    WatchRequest,
)

Send = Callable[[bytes], None]
_REQUEST: Any = FeedRequest


class Feed:
    def __init__(
        self,
        seats: Sequence[int],
        round_number: int,
        inputs: InputQueue,
        food: SharedFood,
        lookouts: Lookouts,
        send: Send,
        send_datagram: Send,
    ) -> None:
        """With no seats it is a watcher's. `Broadcast.add_feed` makes and opens it."""
        self.seats, self.inputs = tuple(seats), inputs
        self.opening = b""  # the encoded `Baseline`, from which the client makes its source
        self._round_number, self._lookouts = round_number % ROUND_NUMBERS, lookouts
        self._send, self._send_datagram = send, send_datagram
        self._turn = seats[0] if seats else 0  # Feeds take turns at whatever is seldom done.
        self._watching = Watching(self.seats)
        self._own = self.seats  # with whoever is watched
        self._sights: list[Sight] = []
        self._contestants, self._things = ContestantFeed(), ThingFeed(self.seats)
        self._food = FoodFeed(food)
        # The rest is what the client has been told.
        self._cast: tuple[Identity, ...] = ()
        self._journey: JourneyState | None = None
        self._met = 0  # how many keys
        self._last_events: list[Any] = []
        self._last_gone: list[int] = []

    def receive(self, message: bytes) -> None:
        """Takes the client's wish to watch someone, or a seat's choice. Raises Unreadable."""
        request: FeedRequest = parse(message, _REQUEST)
        if isinstance(request, WatchRequest):
            self._watching.wish = request.contestant
        else:
            self.inputs.pick(request)

    def receive_datagram(self, data: bytes) -> None:
        """Raises Unreadable."""
        if self.seats:
            self.inputs.receive(data)

    def open(self, scene: Scene) -> None:
        self.opening = msgpack.encode(Baseline(scene.frame.field, self._in_one_delta(scene)))

    def close(self, scene: Scene) -> None:
        masses = [each.mass if each.cells else 0 for each in scene.frame.contestants]
        self._send(msgpack.encode(structs.replace(self._in_one_delta(scene), final_masses=masses)))

    def send(self, scene: Scene) -> None:
        self._turn += 1
        is_dark = scene.frame.field.sight is not None
        surveys = (
            is_dark or self._turn % SURVEY_EVERY == 0 or self._contestants.is_outdated_by(scene)
        )
        gone = self._survey(scene) if surveys else []
        has_overview = self._turn % SNAPSHOTS_PER_OVERVIEW == 0
        if surveys or has_overview or scene.has_new_things:
            things = self._things.news(scene, self._sights, has_overview)
        else:
            things = self._things.news_of_the_same(scene)
        settled, gone = things.settled, gone + things.gone
        own, others = self._contestants.due(scene, is_paced=True)
        snapshot = self._snapshot(scene, own + others, things, gone)
        self._food.note_changes()
        flights = self._food.flying(self._sights)
        # Changes to resting food can wait one snapshot, unless they are own meals or blobs landing.
        is_urgent = settled or gone or any(flights) or scene.has_news or self._has_eaten(scene)
        size = 0
        if is_urgent or surveys or self._turn % 2 == 0:
            message = msgpack.encode(self._delta(scene, flights, settled, gone, has_overview))
            self._send(message)
            size = len(message)
        for datagram in datagrams_of(snapshot, own, others, things.moves):
            self._send_datagram(datagram)
            size += len(datagram)
        self._contestants.pacer.note_sent(size)

    def _in_one_delta(self, scene: Scene) -> Delta:
        gone = self._survey(scene)
        things = self._things.news(scene, self._sights, redraws_map=True)
        own, others = self._contestants.due(scene, is_paced=False)
        snapshot = self._snapshot(scene, own + others, things, gone := gone + things.gone)
        self._food.note_changes()
        flights = self._food.flying(self._sights)
        delta = self._delta(scene, flights, things.settled, gone, has_overview=True)
        return structs.replace(delta, snapshot=snapshot)

    def _survey(self, scene: Scene) -> list[int]:
        """Works out afresh what is in sight. Returns the contestants who no longer are."""
        watched = self._watching.update(scene)
        viewers = self.seats if watched is None else (watched,)
        self._own = self.seats if watched is None else (*self.seats, watched)
        self._sights = self._lookouts.sights(viewers, scene.frame, scene.has_boss)
        self._food.survey(self._sights)
        return self._contestants.survey(scene, self._sights, viewers, self._own)

    def _snapshot(
        self, scene: Scene, contestants: list[bytes], things: ThingNews, gone: list[int]
    ) -> Snapshot:
        is_crowded, earlier_events = self._contestants.pacer.is_crowded, self._last_events
        events, self._last_events = passing_events(scene, self._sights, self._own, is_crowded)
        earlier_gone, self._last_gone = self._last_gone, gone
        if earlier_gone:
            seen = self._contestants.seen
            gone = gone + [key for key in earlier_gone if not (key in seen or key in self._things)]
        return Snapshot(
            self._round_number,
            scene.frame.age,
            scene.steps,
            b"".join(contestants),
            things.moving,
            self.inputs.report() if self.seats else b"",
            events,
            earlier_events,
            gone,
            b"".join(things.moves),
        )

    def _delta(
        self,
        scene: Scene,
        flights: tuple[bytes, list[int]],
        things: list[Any],
        gone: list[int],
        has_overview: bool,
    ) -> Delta:
        journey, met = scene.frame.journey, scene.met[self._met :]
        is_new, self._journey, self._met = journey != self._journey, journey, len(scene.met)
        return Delta(
            scene.frame.age,
            self._food.take_runs(),
            *flights,
            things,
            gone,
            lasting_events(scene, self._sights, self._own),
            scene.changed_standings,
            self._changed_cast(scene.frame.cast),
            self._overview(scene) if has_overview else None,
            self._watching.watched,
            None,
            None,
            journey if is_new else None,
            met,
        )

    def _has_eaten(self, scene: Scene) -> bool:
        return not scene.meals.keys().isdisjoint(self._own)

    def _changed_cast(self, cast: tuple[Identity, ...]) -> list[Identity]:
        known, self._cast = self._cast, cast
        if known is cast:
            return []
        return [each for each in cast if each.id >= len(known) or each != known[each.id]]

    def _overview(self, scene: Scene) -> Overview:
        """It is the map of the watched contestant's team, or else of the own seats' teams."""
        watched = self._watching.watched
        teams = (
            scene.frame.cast[who].team for who in (self.seats if watched is None else [watched])
        )
        return scene.overview(frozenset(team for team in teams if team is not None))
