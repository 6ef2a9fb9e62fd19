"""Players press split and eject in bursts, and each burst is counted on the host and on screen."""

import json
import math
import time
from bisect import bisect_right
from collections import Counter
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF

from eatgrow.client.remote.source import RemoteSource
from eatgrow.net.invite import Invite
from eatgrow.rules.events import Ejected, Split
from eatgrow.rules.geometry import Point, vector
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.input.seats import ArenaSeat
from tools.bench.online import press_server
from tools.bench.online.clients import Client, play, wait_for_round
from tools.bench.online.servers import serve
from tools.network.lab import Computer, Conditions, Lab

PLAYERS = 8
# These fall at random in a burst's first second, so many land in a cooldown and wait for its end.
BURST = ("split",) * 5 + ("eject",) * 8
PRESSING, CYCLE = ARENA.steps(1), ARENA.steps(3)  # The pause lets the last press arrive.

Tally = Counter[tuple[int, int, str]]  # by seat, burst and action


class Presses(NamedTuple):
    made: int
    lost: int
    doubled: int
    wrongly_shown: int  # shown twice, or never
    on_time: float  # the share of the steps


class Presser(Client):
    """It is also the input and the view of the game's own `ArenaSeat`."""

    def __init__(self, computer: Computer, invite: Invite, number: int, bursts: int) -> None:
        super().__init__(computer, invite, f"Presser {number}")
        self.made: Tally = Counter()
        self.shown: Tally = Counter()
        self.seat: ArenaSeat | None = None
        self.burst_times: list[float] = []
        self._chance, self._bursts, self._steps = Random(number), bursts, 0
        self._plan: list[tuple[int, str]] = []

    @property
    def is_done(self) -> bool:
        return self._steps >= self._bursts * CYCLE

    def step(self, source: RemoteSource) -> None:
        seat = self.seat = self.seat or ArenaSeat(self, source, source.seats[0], self)
        if self._steps % CYCLE == 0 and not self.is_done:
            self.burst_times.append(time.monotonic())
            self._plan = [(self._steps + self._chance.randrange(PRESSING), each) for each in BURST]
        burst = len(self.burst_times)
        for action in (action for step, action in self._plan if step == self._steps):
            seat.presses[action] += 1
            self.made[seat.id, burst, action] += 1
        seat.steer()
        for event in source.step():
            match event:
                case Split(cell) | Ejected(cell) if cell.owner == seat.id:
                    self.shown[seat.id, burst, "split" if type(event) is Split else "eject"] += 1
        self._steps += 1

    def steering(self) -> Point:
        return vector(self._steps / ARENA.rate, 1)

    def hold_eject(self) -> bool:
        return False

    def aim_at(self, pointer: QPointF) -> Point:
        return Point(pointer.x(), pointer.y())

    def aim_along(self, way: Point) -> Point:
        return way


def measure_presses(link: Conditions, at_least: int) -> Presses:
    bursts = math.ceil(at_least / PLAYERS / len(BURST))
    with Lab() as lab:
        lan = lab.lan()
        host, guest = lan.computer(), lan.computer(link)
        server = serve(lab, host, "--bots", "none", module=press_server.__name__)
        players = [Presser(guest, server.invite, number, bursts) for number in range(PLAYERS)]
        wait_for_round(players)
        limit = 3 * bursts * CYCLE * ARENA.step_seconds
        on_time = play(players, limit, until=lambda: all(each.is_done for each in players))
        server.process.terminate()
        output, _ = server.process.communicate(timeout=30)
    starts = {each.seat.id: each.burst_times for each in players if each.seat}
    acted: Tally = Counter(
        (seat, bisect_right(starts[seat], when), action)
        for when, seat, action in json.loads(output.rpartition(press_server.PREFIX)[2])
    )
    made: Tally = sum((each.made for each in players), Counter())
    shown: Tally = sum((each.shown for each in players), Counter())
    wrongly_shown = (made - shown).total() + (shown - made).total()
    lost, doubled = (made - acted).total(), (acted - made).total()
    return Presses(made.total(), lost, doubled, wrongly_shown, on_time)
