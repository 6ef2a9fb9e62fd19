"""Autopilots with and without the link's delay play the same rounds, faster than real time.

The link is simulated here, since real time would allow too few rounds to tell two places apart.
"""

import heapq
import statistics
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from eatgrow.client.remote.source import RemoteSource
from eatgrow.host.host import Host
from eatgrow.host.streaming.broadcast import Broadcast
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import LOOK_EVERY
from tools.autopilots.from_frames import FramePilot
from tools.network.lab import Conditions
from tools.report import in_parallel

PAIRS = 4  # of a remote pilot and a local one, in each round
CONTEST = Arena("normal", party_rules=PartyRules(world="large", seconds=180))
RESEND_AFTER = 1.5  # round trips; QUIC takes about this long to find that a packet is lost

Deliver = Callable[[bytes], None]


class Places(NamedTuple):
    """The mean places of each group of pilots, at one moment."""

    remote: float
    local: float


class SimulatedLink:
    """Carries datagrams and one ordered stream in one direction."""

    def __init__(self, conditions: Conditions, host: Host, seed: int) -> None:
        self._conditions, self._host, self._chance = conditions, host, Random(seed)
        self._on_the_way: list[tuple[float, int, bool, bytes]] = []
        self._order, self._last_message = count(), 0.0

    def send(self, message: bytes) -> None:
        arrival = self._arrival()
        while self._chance.random() < self._conditions.loss:
            arrival += RESEND_AFTER * 2 * self._conditions.delay
        self._last_message = max(self._last_message, arrival)
        heapq.heappush(self._on_the_way, (self._last_message, next(self._order), True, message))

    def send_datagram(self, datagram: bytes) -> None:
        if self._chance.random() >= self._conditions.loss:
            heapq.heappush(self._on_the_way, (self._arrival(), next(self._order), False, datagram))

    def deliver(self, message: Deliver, datagram: Deliver) -> None:
        while self._on_the_way and self._on_the_way[0][0] <= self._host.age * ARENA.step_seconds:
            *_, is_message, data = heapq.heappop(self._on_the_way)
            (message if is_message else datagram)(data)

    def _arrival(self) -> float:
        delay, jitter, *_ = self._conditions
        return self._host.age * ARENA.step_seconds + delay + self._chance.uniform(-jitter, jitter)


class RemotePilot:
    def __init__(self, host: Host, broadcast: Broadcast, seat: int, link: Conditions) -> None:
        seed = 100 * host.spec.seed + seat
        self._up, self._down = (SimulatedLink(link, host, 2 * seed + n) for n in range(2))
        self._feed = broadcast.add_feed([seat], self._down.send, self._down.send_datagram)
        up, opening = self._up, self._feed.opening
        self.source = RemoteSource(host.spec, [seat], 1, opening, up.send, up.send_datagram)
        self._pilot = FramePilot(self.source.frame, self.source.food, seat, seed)

    def step(self) -> None:
        source = self.source
        self._down.deliver(source.receive, source.receive_datagram)
        source.steer(source.seats[0], self._pilot.controls(source.frame, source.food))
        source.step()
        self._up.deliver(self._feed.receive, self._feed.receive_datagram)


def play_round(link: Conditions, seed: int) -> list[Places]:
    """Returns the places after each second."""
    host = Host.start(RoundSpec(CONTEST, seed, (Person(),) * 2 * PAIRS, party=True))
    broadcast, seats = Broadcast(host, 1), list(host.seats)
    remote_seats, local_seats = seats[seed % 2 :: 2], seats[1 - seed % 2 :: 2]
    remotes = [RemotePilot(host, broadcast, seat, link) for seat in remote_seats]
    frame, food = host.frame(), host.world.food
    pilots = {seat: FramePilot(frame, food, seat, 100 * seed + seat) for seat in local_seats}
    seconds = []
    while not host.over:
        if (host.age + 1) % LOOK_EVERY == 0:
            frame = host.frame()
        for seat, pilot in pilots.items():
            host.steer(seat, pilot.controls(frame, food))
        for remote in remotes:
            remote.step()
        broadcast.step()
        if host.age % ARENA.rate == 0:
            place_of = {each.id: n for n, each in enumerate(host.world.ranking(), 1)}
            groups = ([place_of[seat] for seat in each] for each in (remote_seats, local_seats))
            seconds.append(Places(*map(statistics.fmean, groups)))
    return seconds


def measure_places(link: Conditions, rounds: int) -> list[list[Places]]:
    return in_parallel(partial(play_round, link), range(1, rounds + 1))
