"""Players with no screen, who join a server through real sockets and step in real time."""

import time
from collections.abc import Callable, Sequence

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.client.remote.source import RemoteSource
from eatgrow.net.dialling import HostLink
from eatgrow.net.invite import Invite
from eatgrow.protocol.spec import Person
from eatgrow.rules.tempo import ARENA
from tools.bench.runner import SceneFailed
from tools.network.lab import Computer

LONGEST_WAIT = 30  # seconds, for everyone to be in the round
MOST_CATCH_UP = ARENA.steps(0.25)
SLOWEST_FRAME = 3  # steps


class CountedLink(HostLink):
    message_bytes = datagram_bytes = 0

    def receive(self) -> list[bytes]:
        messages = super().receive()
        self.message_bytes += sum(map(len, messages))
        return messages

    def receive_datagrams(self) -> list[bytes]:
        datagrams = super().receive_datagrams()
        self.datagram_bytes += sum(map(len, datagrams))
        return datagrams


class Client:
    """A subclass plays one step of the first round in `step`."""

    def __init__(self, computer: Computer, invite: Invite, name: str) -> None:
        self.computer = computer
        self.links: list[CountedLink] = []
        self.source: RemoteSource | None = None
        self._invite = invite
        with computer.entered():
            self.session = Session(self._dial, invite.secret, [Person(name)])

    @property
    def is_playing(self) -> bool:
        return bool(self.source and not self.source.is_over and not self.session.starts_in)

    def poll(self) -> None:
        self.links[-1].poll()
        self.session.tick(time.monotonic())
        self.source = self.source or self.session.round
        if self.session.stage is Connection.ENDED:
            raise SceneFailed(f"a client lost its server: {self.session.goodbye!r}")

    def bytes_sent(self, loss: float) -> float:
        """Returns what the host has sent it, allowing for the datagrams that were lost."""
        return sum(each.message_bytes + each.datagram_bytes / (1 - loss) for each in self.links)

    def step(self, source: RemoteSource) -> None:
        raise NotImplementedError

    def _dial(self) -> CountedLink:
        addresses, fingerprint = self._invite.addresses, self._invite.fingerprint
        self.links.append(CountedLink(addresses, fingerprint, self.computer.ipv4, time.monotonic))
        return self.links[-1]


def wait_for_round(clients: Sequence[Client]) -> None:
    play(clients, LONGEST_WAIT, until=lambda: all(each.is_playing for each in clients))
    if not all(each.is_playing for each in clients):
        raise SceneFailed(f"not every client was playing after {LONGEST_WAIT} s")


def play(
    clients: Sequence[Client], seconds: float, until: Callable[[], bool] = lambda: False
) -> float:
    """Polls and steps as a screen does. Returns the share of the steps that were on time."""
    computers = dict.fromkeys(each.computer for each in clients)
    start, taken, on_time = time.monotonic(), 0, 0
    while (elapsed := time.monotonic() - start) < seconds and not until():
        due = int(elapsed * ARENA.rate) + 1 - taken
        taken, on_time = taken + due, on_time + min(due, SLOWEST_FRAME)
        for computer in computers:
            with computer.entered():  # A client that reconnects makes a new socket.
                for client in (each for each in clients if each.computer is computer):
                    _frame(client, min(due, MOST_CATCH_UP))
        time.sleep(max(0, start + taken * ARENA.step_seconds - time.monotonic()))
    return on_time / taken if taken else 1


def _frame(client: Client, steps: int) -> None:
    client.poll()
    for _ in range(steps):
        if client.source and client.is_playing:
            client.step(client.source)
