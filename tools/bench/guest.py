"""Times a guest's frames in the very round that the scene `arena` plays alone.

The server runs in this process, between the timed frames. The guest reaches it by QUIC on loopback,
through a relay that delays each packet. A guest has no thread for its link, so QUIC is timed too.
"""

from collections import deque
from contextlib import closing, suppress
from dataclasses import replace
from random import Random
from unittest.mock import patch

from PySide6.QtCore import Qt

from eatgrow.host.host import Host
from eatgrow.host.online.room import Room
from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.net import udp
from eatgrow.net.identity import Identity
from eatgrow.net.invite import SECRET_BYTES
from eatgrow.net.room_server import RoomServer
from eatgrow.options import Options
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.online.limits import COUNTDOWN_SECONDS
from eatgrow.protocol.online.link import Goodbye
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.online_round.screen import OnlineScreen
from tools.autopilots.pilot import take_over
from tools.bench.frames import MOMENTS, Figures, Prepared, piloted_frames
from tools.bench.pilots import CentredPilot
from tools.bench.rounds import start_arena
from tools.bench.timings import Timings
from tools.driver import Driver

LOOPBACK = "127.0.0.1"
DELAY = 2  # frames each way; the waits to be read bring the round trip to 100 ms
LEAD = 5  # steps from a guest's controls to the step in which the server plays them


class Relay:
    """A UDP port that passes packets between a server and its one guest, a little late."""

    def __init__(self, server_port: int) -> None:
        self._socket = udp.bind(LOOPBACK, 0)
        self.address = self._socket.getsockname()
        self._server = self._guest = (LOOPBACK, server_port)
        self._frame = 0
        self._on_the_way: deque[tuple[int, bytes, tuple[str, int]]] = deque()

    def poll(self) -> None:
        self._frame += 1
        with suppress(BlockingIOError):
            while True:
                data, sender = self._socket.recvfrom(udp.LONGEST_PACKET)
                if sender != self._server:
                    self._guest = sender
                receiver = self._guest if sender == self._server else self._server
                self._on_the_way.append((self._frame + DELAY, data, receiver))
        while self._on_the_way and self._on_the_way[0][0] <= self._frame:
            self._socket.sendto(*self._on_the_way.popleft()[1:])

    def close(self) -> None:
        self._socket.close()


class ForeseenPilot(CentredPilot):
    def controls_in(self, steps: int) -> Controls:
        """Its hand is slow, so what it will do is nearly settled some steps before."""
        hand, (x, y, zoom), me = self._pending[steps - 1], self.camera, self.player
        return hand._replace(aim=Point(x + hand.aim.x / zoom - me.x, y + hand.aim.y / zoom - me.y))


class Server(Prepared):
    """Its autopilot has the last word, so that the round stays that of `arena`.

    The guest steers as that pilot is about to, and so predicts what a player there would.
    """

    def __init__(self, game: Driver, host: Host) -> None:
        contest = host.spec.contest
        assert isinstance(contest, Arena)
        room = Room("Bench", 1, bytes(SECRET_BYTES), 0, (contest, 1))
        clock = game.clock.monotonic
        self._server = RoomServer(room, Identity.new(), LOOPBACK, 0, clock, discovery=False)
        self._relay = Relay(self._server.port)
        self.invite = replace(self._server.invite, addresses=(self._relay.address,))
        self._host = host
        self.change_pilot()

    def change_pilot(self) -> None:
        self._flying = ForeseenPilot(self._host, Random(0))
        take_over(self._host, self._flying)

    def think(self) -> None:
        self._server.poll()
        self._relay.poll()
        self._controls = self._flying.controls_in(LEAD)

    def close(self) -> None:
        self._server.close(Goodbye.SERVER_STOPPED, linger=False)
        self._relay.close()


def solo_round(game: Driver, size: str = "standard") -> Host:
    """Start a round as `arena` does, leave it, and return a copy that a room can run."""
    start_arena(game, size)
    host, pointer = restore(capture(game.round)), game.window.pointer
    assert isinstance(host, Host) and pointer
    game.key(Qt.Key.Key_Escape)
    game.click("end_round", then_wait=1)
    game.click("menu", then_wait=1)
    game.move(pointer)
    host.spec = replace(host.spec, party=True)
    host.world.sole_player.safe_from = frozenset(range(len(host.world.roster)))
    host.world.roster_revision += 1
    return host


def join(game: Driver, server: Server, host: Host) -> OnlineScreen:
    game.features.obey_flags(Options(join=server.invite))
    with patch.object(Host, "start", return_value=host), patch.object(host, "displace_bots"):
        for _ in range(ARENA.steps(COUNTDOWN_SECONDS + 2)):
            server.think()
            game.frame(ARENA.step_seconds)
    game.process_events()
    screen = game.screen
    assert isinstance(screen, OnlineScreen)
    steer = screen.source.steer
    screen.source.steer = lambda seat, controls: steer(seat, server.controls())  # type: ignore[method-assign]
    return screen


def online(game: Driver) -> Figures:
    host, timings = solo_round(game), Timings()
    with closing(Server(game, host)) as server:
        screen = join(game, server, host)
        for seconds in MOMENTS:
            while host.age < ARENA.steps(seconds):
                host.advance()
            timings.add(piloted_frames(game, [server]))
            assert screen.in_play and 0 < host.age - screen.source.frame.age < ARENA.steps(0.25)
            server.change_pilot()
    return timings.figures()
