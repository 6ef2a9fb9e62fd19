"""A server by the hand clock, over loopback, with people who come, go, watch and misbehave."""

import gc
from collections import Counter
from random import Random

from eatgrow.client.online.connection import Connection
from eatgrow.options import Options
from eatgrow.protocol.online.limits import RETURN_SECONDS
from eatgrow.protocol.online.link import Goodbye
from eatgrow.server.log import Log
from eatgrow.server.server import Server
from eatgrow.server_flags import ServerOptions
from tools.checks.soak.visitor import Unfair, Visitor
from tools.checks.soak.vitals import open_sockets, retained_megabytes
from tools.driver import HandClock

STEPS_A_SECOND = 60
CROWDS = (0, 2, 2, 3, 3, 5, 5, 8, 24)  # computers; the largest may not fit in the room
CROWD_SECONDS = 30
ACTS_A_SECOND, LEAVES_A_SECOND = 0.2, 0.02  # of each visitor
COMMANDS_A_SECOND = 0.03
CLEARING_SECONDS = RETURN_SECONDS + 20  # By then every seat that was kept has been given up.
EVENTS = ("joined", "left", "was cut off", "is back")


class CountingLog(Log):
    def __init__(self) -> None:
        super().__init__(None)
        self.counts: Counter[str] = Counter()

    def note(self, line: str) -> None:
        if "Invite:" in line or "\x1b" in line or line.splitlines() != [line]:
            raise Unfair(f"a name has forged a line: {line!r}")
        self.counts.update(event for event in EVENTS if f'" {event} (' in line)
        super().note(line)


class BusyServer:
    """One resident stays throughout, so that neither the room nor a connection starts afresh."""

    def __init__(self, rng: Random, flags: ServerOptions) -> None:
        self.log = CountingLog()
        self._rng, self._clock = rng, HandClock()
        options = Options(seed=rng.getrandbits(32), listen="127.0.0.1", port=0, serve=flags)
        self.server = Server(options, self.log, self._clock.monotonic, discovery=False)
        self.visitors: list[Visitor] = []
        self._spare_keys: list[bytes] = []  # of computers that have left, and will be back
        self._resident = self._arrive()
        self._resident.session.set_watching(False)

    def run(self, seconds: int) -> None:
        rng, crowds = self._rng, list[int]()
        for second in range(seconds):
            if second % CROWD_SECONDS == 0:
                crowds = crowds or rng.sample(CROWDS, len(CROWDS))
                crowd = crowds.pop()
            for visitor in self.visitors[1:]:
                is_spare = len(self.visitors) > crowd + 1 and not visitor.line.is_cut
                if is_spare or rng.random() < LEAVES_A_SECOND:
                    self._depart(visitor)
                elif rng.random() < ACTS_A_SECOND:
                    visitor.act()
            if rng.random() < COMMANDS_A_SECOND:
                self._command()
            for _ in range(min(4, crowd + 1 - len(self.visitors))):
                self._arrive()
            self.wait(1)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * STEPS_A_SECOND)):
            self._clock.advance(1 / STEPS_A_SECOND)
            self.server.poll()
            for visitor in list(self.visitors):
                visitor.step()
                if visitor.session.goodbye is not None:
                    self._depart(visitor)

    def read_vitals(self) -> dict[str, float]:
        """Reads them as a round begins, with nobody there but the resident."""
        for visitor in self.visitors[1:]:
            self._depart(visitor)
        self._wait_until_only(len(self._resident.session.own))
        flow = self.server.room.flow
        number = flow.round_number
        while flow.round_number == number:  # The resident complains if the round stands still.
            self.wait(1)
        self.wait(2)
        megabytes = retained_megabytes()
        return {
            "memory, MB": megabytes,
            "objects": len(gc.get_objects()),
            "sockets": open_sockets(),
        }

    def empty(self) -> None:
        """Checks that it comes to rest, and that the log has seen everyone out."""
        while self.visitors:
            self._depart(self.visitors[0])
        self._wait_until_only(0)
        self.wait(1)
        if self.server.room.is_playing or self.log.counts["joined"] != self.log.counts["left"]:
            raise Unfair(f"the empty room is not at rest; its log has {self.log.counts}")

    def close(self) -> None:
        while self.visitors:
            self._depart(self.visitors[0])
        self.server.close(linger=False)
        self.log.close()

    def _wait_until_only(self, people: int) -> None:
        for _ in range(CLEARING_SECONDS):
            if self.server.room.people == people:
                return
            self.wait(1)
        raise Unfair(f"{self.server.room.people - people} who have gone are still in the room")

    def _arrive(self) -> Visitor:
        host = f"127.0.0.{self._rng.randrange(2, 250)}"
        key = self._spare_keys.pop() if self._spare_keys else self._rng.randbytes(16)
        invite = self.server.invite
        self.visitors.append(Visitor(invite, host, key, self._rng, self._clock.monotonic))
        return self.visitors[-1]

    def _depart(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        visitor.close()
        if Goodbye.REMOVED not in visitor.deserves:
            self._spare_keys.append(visitor.key)

    def _command(self) -> None:
        victim = self._rng.choice(self.visitors)
        if victim is self._resident:
            self.server.obey(self._rng.choice(("who", "renew")))
        else:
            victim.deserves.add(Goodbye.REMOVED)
            self.server.obey(f"remove #{victim.session.computer}")
        for visitor in self.visitors:
            if visitor.session.stage is Connection.CONNECTING:
                visitor.deserves.add(Goodbye.WRONG_INVITE)
