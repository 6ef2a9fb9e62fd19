"""A round played through Broadcast and RemoteSource, over links that are as bad as asked."""

import heapq
from itertools import count
from random import Random
from typing import NamedTuple

from eatgrow.client.remote.source import RemoteSource
from eatgrow.host.host import Host
from eatgrow.host.streaming.broadcast import Broadcast
from eatgrow.levels.format.reader import read_level
from eatgrow.protocol.contests import Arena, OwnLevel
from eatgrow.protocol.online.link import MAX_DATAGRAM_BYTES
from eatgrow.protocol.packed_food import unpack_food
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.protocol.streaming.contestants import decode_contestants
from eatgrow.protocol.streaming.food import decode_flights, decode_runs
from eatgrow.protocol.streaming.messages import Baseline, Delta, Snapshot
from eatgrow.protocol.streaming.overview import decode_places
from eatgrow.protocol.streaming.rows import decode
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.ranges import MAX_CAST


class Quality(NamedTuple):
    """Of one direction. The times are in steps."""

    delay: float = 0
    jitter: float = 0
    loss: float = 0


PERFECT, BAD = Quality(), Quality(delay=3, jitter=0.9, loss=0.05)


class Lane:
    """One direction of a link. A lost message is sent again, and holds up those behind it."""

    def __init__(self, quality, seed):
        self.quality, self._rng = quality, Random(seed)
        self.messages, self.datagrams = [], []  # all that were ever sent
        self._now, self._clear_at, self._order, self._on_the_way = 0, 0, count(), []

    def send(self, message):
        self.messages.append(message)
        due = self._due()
        while self._rng.random() < min(self.quality.loss, 0.9):
            due += 2 * self.quality.delay + 4
        self._clear_at = max(self._clear_at, due)
        heapq.heappush(self._on_the_way, (self._clear_at, next(self._order), True, message))

    def send_datagram(self, datagram):
        assert len(datagram) <= MAX_DATAGRAM_BYTES
        self.datagrams.append(datagram)
        if self._rng.random() >= self.quality.loss:
            heapq.heappush(self._on_the_way, (self._due(), next(self._order), False, datagram))

    def deliver(self, receiver):
        """Hands over what has come, and lets a step pass."""
        while self._on_the_way and self._on_the_way[0][0] <= self._now:
            *_, is_reliable, data = heapq.heappop(self._on_the_way)
            (receiver.receive if is_reliable else receiver.receive_datagram)(data)
        self._now += 1

    def _due(self):
        return self._now + self.quality.delay + self._rng.uniform(-1, 1) * self.quality.jitter


class Computer:
    def __init__(self, stream, seats, quality, seed):
        self.down, self.up = Lane(quality, seed), Lane(quality, seed + 1000)
        self.feed = stream.broadcast.add_feed(seats, self.down.send, self.down.send_datagram)
        sends = (lambda data: self.up.send(data), lambda data: self.up.send_datagram(data))
        self.source = RemoteSource(stream.host.spec, seats, 1, self.feed.opening, *sends)
        self.updates = []
        self.source.listeners.append(self.updates.append)
        self.is_stepped = True

    @property
    def events(self):
        return [event for update in self.updates for event in update.events]

    @property
    def payload(self):
        return sum(map(len, (*self.down.messages, *self.down.datagrams)))


class Stream:
    def __init__(self, host):
        self.host, self.world = host, host.world
        self.broadcast = Broadcast(host, 1)
        self.seats = [each.id for each in host.world.players]
        self.computers = []

    def connect(self, seats, quality=PERFECT, seed=0):
        self.computers.append(computer := Computer(self, seats, quality, seed))
        return computer

    def cut_off(self, computer):
        self.broadcast.remove_feed(computer.feed)
        computer.down, computer.up = Lane(computer.down.quality, 7), Lane(Quality(loss=1), 8)

    def reconnect(self, computer, seats):
        down = computer.down
        computer.up = Lane(down.quality, 9)
        computer.feed = self.broadcast.add_feed(seats, down.send, down.send_datagram)
        computer.source.reopen(seats, computer.feed.opening)

    def run(self, steps=1):
        for _ in range(steps):
            self.broadcast.step()
            self.run_clients()

    def run_clients(self):
        for each in self.computers:
            each.down.deliver(each.source)
            if each.is_stepped:
                each.source.step()
            each.up.deliver(each.feed)


def party(people=2, contest=None, seed=1, mode="arena", bots=False, world="large", seconds=60):
    """Starts a party's round, which is an Arena without bots unless something else is asked."""
    contest = contest or Arena("easy", mode=mode, party_rules=PartyRules(bots, world, seconds))
    persons = tuple(Person(f"P{number}", hue=number % 12) for number in range(people))
    return Host.start(RoundSpec(contest, seed, persons, party=True))


def put(contestant, x, y, size=None):
    """Moves a contestant with one cell."""
    [cell] = contestant.cells
    cell.x = cell.last_x = x
    cell.y = cell.last_y = y
    if size:
        cell.set_mass(size**2)
    contestant.update_mass_and_centre()


def level_party(people=2, **keys):
    basics = {"name": "Test", "side": 6000, "pellets": 600, "seconds": 60, "stars": [10, 5]}
    goal = {} if "goal" in keys else {"goal": "size", "target": 500}
    return party(people, OwnLevel(read_level(basics | goal | keys)))


class Told:
    """Everything in the bytes that a computer was sent, whatever its source makes of them."""

    def __init__(self, computer, with_opening=True):
        side = computer.source.frame.field.side
        self.deltas = [decode(each, Delta) for each in computer.down.messages]
        if with_opening:
            self.deltas.insert(0, decode(computer.feed.opening, Baseline).delta)
        self.snapshots = [decode(each, Snapshot) for each in computer.down.datagrams]
        self.snapshots += [each.snapshot for each in self.deltas if each.snapshot]
        both = [*self.deltas, *self.snapshots]
        self.things = [thing.state for each in both for thing in each.things]
        self.events = [event for each in both for event in each.events]
        self.contestants = [
            who for each in self.snapshots for who in decode_contestants(each.contestants, side)
        ]
        runs = (run for each in self.deltas for run in decode_runs(each.food))
        self.food = [unpack_food(food) for run in runs for food in run.foods]
        self.food += [f for each in self.deltas for f in decode_flights(each.flights, side)]
        overviews = (each.overview for each in self.deltas if each.overview)
        self.located = {who for o in overviews for who in decode_places(o.places, side, MAX_CAST)}
        self.seen = {each.id for each in self.contestants}

    def things_of(self, kind):
        return [each for each in self.things if type(each) is kind]


def set_out(stream, *places):
    """Puts the people at these places, each an x, a y and perhaps a size, with no shields."""
    for seat, place in zip(stream.seats, places, strict=True):
        put(stream.world.roster[seat], *place)
        stream.world.roster[seat].shield = 0
    stream.run(3)
    return stream
