"""A computer in a server's room, which acts at random and checks that it is treated fairly."""

from collections.abc import Callable
from random import Random

from eatgrow.client.online.connection import Connection
from eatgrow.client.online.session import Session
from eatgrow.net.invite import Invite
from eatgrow.net.visit import Visit
from eatgrow.protocol.online.limits import RETURN_SECONDS
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.room_state import Emote, Phase
from eatgrow.protocol.spec import Person
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from tools.checks.soak.loopback import BadLine

NAMES = ("Ann", "Ann", "", "W" * 40, "Invite: EAG1", "a\nb\x1b[2J", "李 🚀", "\u202eevil", '"')
CUTS = (1, 3, 8, 20, 45, RETURN_SECONDS + 15)  # seconds
PATIENCE_SECONDS = 12  # for a way in, a way back or the next frame


class Unfair(Exception):
    pass


def any_people(rng: Random) -> list[Person]:
    count = rng.choice((1, 1, 1, 2, 4))
    return [
        Person(rng.choice(NAMES), hue=rng.randrange(12), handicap=rng.randrange(4))
        for _ in range(count)
    ]


def play_step(session: Session, rng: Random, aim: Point) -> None:
    """Does what a screen does 60 times a second."""
    if source := session.round:
        for seat in source.seats:
            source.steer(seat, Controls(aim, rng.random() < 0.004, rng.random() < 0.01))
        source.step()


class Visitor(Visit):
    def __init__(
        self, invite: Invite, host: str, key: bytes, rng: Random, monotonic: Callable[[], float]
    ) -> None:
        """`host` is its own address, which is one of loopback's many."""
        self.line = BadLine(host, invite.addresses[0], rng)
        self.key = key
        self.deserves = {Goodbye.ROOM_FULL}  # the endings that would be no fault
        super().__init__(
            (self.line.address,),
            invite.fingerprint,
            invite.secret,
            any_people(rng),
            rng.random() < 0.15,
            listen=host,
            monotonic=monotonic,
            threaded=False,
            computer_key=key,
        )
        self._rng = rng
        self._aim = Point(0, 0)
        self._frame_age = -1
        self._cut_until = self._well_at = monotonic()

    def step(self) -> None:
        """Raises Unfair."""
        now, session = self._monotonic(), self.session
        self.line.is_cut = now < self._cut_until
        self.line.poll()
        self.poll()
        if self._rng.random() < 0.02:
            self._aim = Point(self._rng.uniform(-400, 400), self._rng.uniform(-400, 400))
        play_step(session, self._rng, self._aim)
        self.line.poll()
        session.take_signals()
        if session.goodbye is not None and session.goodbye not in self.deserves:
            raise Unfair(f"a visitor was sent away with {session.goodbye.name}")
        if self._is_well() or self.line.is_cut:
            self._well_at = now
        elif now - self._well_at > PATIENCE_SECONDS:
            raise Unfair(f"a visitor is stuck: {session.stage.name}, at step {self._frame_age}")

    def act(self) -> None:
        rng, session = self._rng, self.session
        if session.stage is not Connection.CONNECTED or self.line.is_cut:
            return
        member, link = rng.choice(session.own).id, self._links[-1]
        weights: dict[Callable[[], object], float] = {
            lambda: session.emote(member, rng.choice(list(Emote))): 8,
            lambda: session.ping(member, Point(rng.uniform(0, 7000), rng.uniform(0, 7000))): 4,
            lambda: session.set_watching(rng.random() < 0.4): 3,
            lambda: session.set_people(any_people(rng)): 2,
            self._watch_another: 3,
            lambda: self.cut(rng.choice(CUTS)): 2,
            self.line.send_junk: 2,
            lambda: self._break_protocol(link.send): 0.5,
            lambda: self._break_protocol(link.send_datagram): 0.5,
        }
        rng.choices(list(weights), list(weights.values()))[0]()

    def cut(self, seconds: float) -> None:
        self._cut_until = self._monotonic() + seconds
        if seconds > RETURN_SECONDS:
            self.deserves |= {Goodbye.CUT_OFF, Goodbye.WRONG_INVITE}

    def close(self) -> None:
        super().close()
        self.line.poll()  # The goodbye may be lost, and the server must cope.
        self.line.close()

    def _is_well(self) -> bool:
        session, before = self.session, self._frame_age
        self._frame_age = session.round.frame.age if session.round else -1
        if not (session.stage is Connection.CONNECTED and session.room):
            return False
        return self._frame_age != before or session.room.phase is Phase.RESULTS

    def _watch_another(self) -> None:
        if source := self.session.round:
            source.watch(self._rng.randrange(len(source.frame.cast)))

    def _break_protocol(self, send: Callable[[bytes], None]) -> None:
        # If the goodbye is lost, it comes back by its invite, which may have been renewed.
        self.deserves |= {Goodbye.BROKE_PROTOCOL, Goodbye.WRONG_INVITE}
        send(self._rng.randbytes(self._rng.randrange(1, 200)))
