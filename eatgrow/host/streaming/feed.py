"""All that one computer is sent of a round, and all that it sends."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import msgpack, structs

from eatgrow.host.streaming import culling
from eatgrow.host.streaming.datagrams import datagrams_of
from eatgrow.host.streaming.entries import ContestantEntry, ThingEntry
from eatgrow.host.streaming.food import FoodFeed, SharedFood
from eatgrow.host.streaming.input_queue import InputQueue
from eatgrow.host.streaming.pacing import Pacer
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Lookouts, Sight
from eatgrow.host.streaming.things import ThingFeed
from eatgrow.host.streaming.watching import Watching
from eatgrow.protocol.blocks import parse
from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.streaming.messages import (
    ROUND_NUMBERS,
    SNAPSHOTS_PER_OVERVIEW,
    Bulletin,
    Opening,
    Overview,
    Snapshot,
    Wish,
)

Send = Callable[[bytes], None]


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
        self.opening = b""  # the first message, from which the client makes its source
        self._round_number, self._lookouts = round_number % ROUND_NUMBERS, lookouts
        self._send, self._send_datagram = send, send_datagram
        self._watching, self._pacer = Watching(self.seats), Pacer()
        self._food, self._things = FoodFeed(food), ThingFeed()
        # The rest is what the client has been told.
        self._cast: tuple[Identity, ...] = ()
        self._lives: list[int] = []
        self._contestants: dict[int, ContestantEntry] = {}
        self._last_events: list[Any] = []
        self._last_gone: list[int] = []

    def receive(self, message: bytes) -> None:
        """Takes the id of the contestant that the client would watch. Raises Unreadable."""
        self._watching.wish = parse(message, Wish).contestant

    def receive_datagram(self, data: bytes) -> None:
        """Raises Unreadable."""
        if self.seats:
            self.inputs.receive(data)

    def open(self, scene: Scene, is_last: bool) -> None:
        bulletin = self._in_one_bulletin(scene, is_last)
        self.opening = msgpack.encode(Opening(scene.frame.field, bulletin))

    def close(self, scene: Scene) -> None:
        self._send(msgpack.encode(self._in_one_bulletin(scene, is_last=True)))

    def send(self, scene: Scene) -> None:
        # Feeds take turns, so that their overviews do not all fall on one step.
        turn = scene.number + (self.seats[0] if self.seats else 0)
        bulletin, snapshot, own, others = self._news(scene, turn % SNAPSHOTS_PER_OVERVIEW == 0)
        self._send(message := msgpack.encode(bulletin))
        size = len(message)
        for datagram in datagrams_of(snapshot, own, others):
            self._send_datagram(datagram)
            size += len(datagram)
        self._pacer.note_sent(size)

    def _in_one_bulletin(self, scene: Scene, is_last: bool) -> Bulletin:
        bulletin, snapshot, _, _ = self._news(scene, has_overview=True, is_paced=False)
        return structs.replace(bulletin, snapshot=snapshot, is_last=is_last)

    def _news(
        self, scene: Scene, has_overview: bool, is_paced: bool = True
    ) -> tuple[Bulletin, Snapshot, list[bytes], list[bytes]]:
        """Also returns the snapshot's contestants one by one: its own, and the others."""
        self._watching.update(scene)
        watched, age = self._watching.watched, scene.frame.age
        viewers = self.seats if watched is None else (watched,)
        own_ids = self.seats if watched is None else (*self.seats, watched)
        sights = self._lookouts.sights(viewers, scene.frame, scene.has_boss)

        seen = culling.contestants_seen(scene, sights)
        for who in own_ids:
            seen.pop(who, None)
        due = list(seen.values())
        if is_paced:
            states = [scene.frame.contestants[who] for who in viewers]
            due = self._pacer.due(due, states, scene.number)
        for who in own_ids:
            seen[who] = scene.contestants[who]
        own, others = _encoded([seen[who] for who in own_ids], seen), _encoded(due, seen)

        things = self._things.news(scene, self._things_seen(scene, sights), sights, has_overview)
        gone = [*self._contestants.keys() - seen.keys(), *things.gone]
        events, to_repeat = self._passing_events(scene, sights, own_ids)
        snapshot = Snapshot(
            self._round_number,
            age,
            b"".join(own + others),
            [each.data for each in things.moving],
            self.inputs.report() if self.seats else b"",
            events,
            self._last_events,
            gone + [key for key in self._last_gone if key not in seen and key not in self._things],
        )
        self._contestants, self._last_events, self._last_gone = seen, to_repeat, gone
        bulletin = Bulletin(
            age,
            self._food.resting(sights),
            *self._food.flying(sights),
            things.settled,
            gone,
            culling.lasting_events_seen(scene, sights, own_ids),
            self._changed_lives(scene),
            self._changed_cast(scene.frame.cast),
            self._overview(scene, viewers) if has_overview else None,
            watched,
            None,
            False,
        )
        return bulletin, snapshot, own, others

    def _things_seen(self, scene: Scene, sights: Sequence[Sight]) -> dict[int, ThingEntry]:
        seen = culling.things_seen(scene, sights)
        for seat in self.seats:
            if player := scene.player(seat):
                seen[player.key] = player
            if not scene.frame.contestants[seat].cells and (spook := scene.spook(seat)):
                seen[spook.key] = spook
        return seen

    def _passing_events(
        self, scene: Scene, sights: Sequence[Sight], own_ids: Sequence[int]
    ) -> tuple[list[Any], list[Any]]:
        """Returns those to send, and those to send again. The client infers others' meals."""
        own = [each.data for who in own_ids for each in scene.meals.get(who, ())]
        others, is_crowded = [], self._pacer.is_crowded
        for each in scene.passing_events:
            if not each.owners.isdisjoint(own_ids):
                own.append(each.data)
            elif not (is_crowded and each.is_minor) and culling.is_witnessed(each, sights):
                others.append(each.data)
        return own + others, own if is_crowded else own + others

    def _changed_lives(self, scene: Scene) -> dict[int, int]:
        known, self._lives = self._lives, scene.lives
        if known == scene.lives or not known:  # The opening has an overview.
            return {}
        changed = (n for n, life in enumerate(scene.lives) if n >= len(known) or life != known[n])
        return {who: scene.standings[who] for who in changed}

    def _changed_cast(self, cast: tuple[Identity, ...]) -> list[Identity]:
        known, self._cast = self._cast, cast
        if known is cast:
            return []
        return [each for each in cast if each.id >= len(known) or each != known[each.id]]

    def _overview(self, scene: Scene, viewers: Sequence[int]) -> Overview:
        teams = (scene.frame.cast[who].team for who in viewers)
        return scene.overview(frozenset(team for team in teams if team is not None))


def _encoded(entries: Sequence[ContestantEntry], seen: dict[int, ContestantEntry]) -> list[bytes]:
    """A gaze is left out unless it rests on someone who is wholly in sight."""
    return [
        each.gazing
        if (gaze := each.state.gaze) and gaze[0] in seen and not seen[gaze[0]].state.unseen_size
        else each.data
        for each in entries
    ]
