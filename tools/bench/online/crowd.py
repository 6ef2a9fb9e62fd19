"""A full server's CPU, beside that of a process that steps the same Arena with bots alone."""

import math
import sys
import time
from collections import deque
from itertools import count
from random import Random
from typing import NamedTuple

from eatgrow.client.remote.input_sender import InputSender
from eatgrow.client.remote.source import RemoteSource
from eatgrow.host.host import Host
from eatgrow.net.invite import Invite
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import MAX_PEOPLE, RoundSpec
from eatgrow.protocol.streaming.messages import Snapshot
from eatgrow.protocol.streaming.rows import decode
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import vector
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.rules.tempo import ARENA
from tools.bench.online.clients import Client, play, wait_for_round
from tools.bench.online.servers import ROOT, cpu_seconds, serve
from tools.network.lab import Computer, Conditions, Lab

COMPUTERS = 4  # A server takes only so many connections from one address.
BOTS = "easy"  # as a server has by default
TURN_EVERY, SPLIT_EVERY, EJECT_EVERY = ARENA.steps(1.5), ARENA.steps(20), ARENA.steps(10)
ARRIVE_EVERY = 0.1  # seconds
ACKNOWLEDGED_AFTER = ARENA.steps(0.15)


class Crowd(NamedTuple):
    server: float  # This and the next are shares of a core.
    bots_alone: float
    payload: float  # kB/s to each person
    on_time: float  # the share of its steps that the server took


class Wanderer(Client):
    """It drops what it is sent unread, since 64 whole clients would leave the server no core."""

    def __init__(self, computer: Computer, invite: Invite, number: int) -> None:
        super().__init__(computer, invite, f"Person {number}")
        self._chance, self._course = Random(number), float(number)
        self._inputs: InputSender | None = None
        self._latest: deque[bytes] = deque(maxlen=1)

    @property
    def seconds_played(self) -> float:
        """By the server's latest snapshot."""
        return decode(self._latest[0], Snapshot).age * ARENA.step_seconds if self._latest else 0

    def poll(self) -> None:
        super().poll()
        if self.source and not self._inputs:
            vars(self.source).update(receive=len, receive_datagram=self._latest.append)
            round_number, send = self.source._round_number, self.links[-1].send_datagram
            self._inputs = InputSender(self.source.seats, round_number, send)

    def step(self, source: RemoteSource) -> None:
        assert self._inputs
        turn, split, eject = (
            self._chance.randrange(each) == 0 for each in (TURN_EVERY, SPLIT_EVERY, EJECT_EVERY)
        )
        self._course = self._chance.uniform(0, math.tau) if turn else self._course
        self._inputs.buttons[source.seats[0]].wanted = Controls(
            vector(self._course, 300), split, eject
        )
        if self._latest and self._inputs.number % ARENA.rate == 0:
            self._inputs.follow_pace(decode(self._latest[0], Snapshot).steps)
        self._inputs.step()
        self._inputs.acknowledge(self._inputs.number - ACKNOWLEDGED_AFTER)


def measure_crowd(link: Conditions, seconds: float) -> Crowd:
    with Lab() as lab:
        lan = lab.lan()
        host = lan.computer()
        computers = [lan.computer(link._replace(seed=n)) for n in range(COMPUTERS)]
        server = serve(lab, host, "--bots", BOTS)
        processes = server.process, host.start([sys.executable, "-m", __name__], cwd=ROOT)
        people: list[Wanderer] = []
        while len(people) < MAX_PEOPLE:
            people.append(Wanderer(computers[len(people) % COMPUTERS], server.invite, len(people)))
            play(people, ARRIVE_EVERY)

        def totals() -> list[float]:
            sent = sum(each.bytes_sent(link.loss) for each in people) / len(people) / 1000
            played = max(each.seconds_played for each in people)
            return [*map(cpu_seconds, processes), sent, played]

        wait_for_round(people)
        play(people, 2)
        before = totals()
        play(people, seconds)
        return Crowd(*((b - a) / seconds for a, b in zip(before, totals(), strict=True)))


def step_bots_alone() -> None:
    """It builds no frame and has no socket, and sleeps between steps as a server does."""
    contest = Arena(BOTS, party_rules=PartyRules(world="large", seconds=180))
    host, start = Host.start(RoundSpec(contest, 1, (), party=True)), time.monotonic()
    for step in count(1):
        host.advance()
        time.sleep(max(0, start + step * ARENA.step_seconds - time.monotonic()))


if __name__ == "__main__":
    step_bots_alone()
