"""Autopilots play Arena and Huge across the link, and each frame and byte is counted."""

from typing import NamedTuple

from eatgrow.client.remote.source import RemoteSource
from eatgrow.net.invite import Invite
from eatgrow.rules.tempo import ARENA
from tools.autopilots.from_frames import FramePilot
from tools.bench.online.clients import Client, play, wait_for_round
from tools.bench.online.servers import serve
from tools.bench.online.smoothness import MINUTE, Smoothness
from tools.network.lab import Computer, Conditions, Lab

PLAYERS = {"large": 4, "huge": 2}  # by the server's --world; together they take half a core


class Rounds(NamedTuple):
    minutes: float  # of all the players together
    jumps: float  # This and the next are for a minute.
    freezes: float
    payloads: dict[str, list[float]]  # kB/s to each player, by world
    on_time: float  # the share of the steps


class Player(Client):
    def __init__(self, computer: Computer, invite: Invite, number: int) -> None:
        super().__init__(computer, invite, f"Pilot {number}")
        self.steps = 0
        self.smoothness: Smoothness | None = None
        self._number = number

    def step(self, source: RemoteSource) -> None:
        (seat,) = source.seats
        if not self.smoothness:
            self.smoothness = Smoothness(seat)
            self._pilot = FramePilot(source.frame, source.food, seat, self._number)
        source.steer(seat, self._pilot.controls(source.frame, source.food))
        source.step()
        self.smoothness.see(source.frame)
        self.steps += 1

    def payload(self, loss: float) -> float:
        """Returns kB/s, with all that it was sent on joining."""
        assert self.source
        return self.bytes_sent(loss) / 1000 / (self.source.frame.age * ARENA.step_seconds)


def measure_rounds(link: Conditions, seconds: float) -> Rounds:
    with Lab() as lab:
        lan = lab.lan()
        host, guest = lan.computer(), lan.computer(link)
        invites = {w: serve(lab, host, "--world", w, "--bots", "normal").invite for w in PLAYERS}
        players = {w: [Player(guest, invites[w], n) for n in range(PLAYERS[w])] for w in PLAYERS}
        everyone = [each for group in players.values() for each in group]
        wait_for_round(everyone)
        on_time = play(everyone, seconds)
    seen = [each.smoothness for each in everyone if each.smoothness]
    return Rounds(
        sum(each.steps for each in everyone) / MINUTE,
        MINUTE * sum(each.jumps for each in seen) / sum(each.steps_alive for each in seen),
        MINUTE * sum(each.freezes for each in seen) / sum(each.steps_in_company for each in seen),
        {world: [each.payload(link.loss) for each in group] for world, group in players.items()},
        on_time,
    )
