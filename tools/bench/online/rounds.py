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

PLAYERS = {"large": 4, "huge": 2}  # by the server's --world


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


def play_world(world: str, link: Conditions, seconds: float) -> tuple[list[Player], float]:
    """Returns the players, and the share of their steps that were on time."""
    with Lab() as lab:
        lan = lab.lan()
        host, guest = lan.computer(), lan.computer(link)
        invite = serve(lab, host, "--world", world, "--bots", "normal").invite
        players = [Player(guest, invite, number) for number in range(PLAYERS[world])]
        wait_for_round(players)
        return players, play(players, seconds)


def measure_rounds(link: Conditions, seconds: float) -> Rounds:
    """The worlds take turns, as all the players at once would not keep pace on one core."""
    played = {world: play_world(world, link, seconds) for world in PLAYERS}
    players = {world: group for world, (group, _) in played.items()}
    everyone = [each for group in players.values() for each in group]
    seen = [each.smoothness for each in everyone if each.smoothness]
    return Rounds(
        sum(each.steps for each in everyone) / MINUTE,
        MINUTE * sum(each.jumps for each in seen) / sum(each.steps_alive for each in seen),
        MINUTE * sum(each.freezes for each in seen) / sum(each.steps_in_company for each in seen),
        {world: [each.payload(link.loss) for each in group] for world, group in players.items()},
        min(on_time for _, on_time in played.values()),
    )
