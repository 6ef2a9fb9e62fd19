"""Decides who comes into a room. Until then a link is sent nothing but the reason for a no."""

import secrets
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from eatgrow.host.online.guests import Guest, Guests
from eatgrow.host.online.knocks import KnockLimits
from eatgrow.host.online.news import Move, News
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.online.addresses import household
from eatgrow.protocol.online.limits import HELLO_SECONDS, KNOCK_SECONDS
from eatgrow.protocol.online.link import Goodbye, Link
from eatgrow.protocol.online.messages import VERSION, DoorState, Hello, decode_hello, hello_version
from eatgrow.protocol.online.people import tidy_name
from eatgrow.protocol.online.room_state import Knock
from eatgrow.rules.text import UNNAMED

MAX_CALLERS = 128  # links that are not in yet
MAX_REMOVED = 256  # Any who were removed before these are forgotten.
# A game that was killed can be back before its old link is found dead, so a hello with the badge
# of a connected computer waits this long. After that it is taken for another computer's.
TWIN_SECONDS = 3


@dataclass(eq=False)
class Caller:
    """A link that is not in the room yet."""

    link: Link
    computer: int
    is_host: bool
    is_nearby: bool  # Only someone on the host's own network may knock.
    deadline: float | None = None
    hello: Hello | None = None
    knock: Knock | None = None  # while it waits for the host
    heard_at: float = 0  # when its hello came


class Door:
    def __init__(
        self, guests: Guests, secret: bytes, takes_knocks: bool, report: Callable[[News], None]
    ) -> None:
        self.secret = secret
        self._guests, self._report = guests, report
        self._takes_knocks = takes_knocks
        self._callers: list[Caller] = []
        self._computers = count()
        self._knock_limits = KnockLimits()
        self._removed_tokens: deque[bytes] = deque(maxlen=MAX_REMOVED)
        self._removed_badges: deque[bytes] = deque(maxlen=MAX_REMOVED)

    @property
    def state(self) -> DoorState:
        return DoorState(self.secret, tuple(each.knock for each in self._knocking() if each.knock))

    def connect(self, link: Link, is_host: bool, is_nearby: bool) -> None:
        if len(self._callers) >= MAX_CALLERS:
            link.close(Goodbye.BUSY)
        else:
            self._callers.append(Caller(link, next(self._computers), is_host, is_nearby))

    def admit(self, now: float) -> Iterator[tuple[Caller, Hello]]:
        """Yields those who may come in. Each must be seated before the next is judged."""
        for caller in list(self._callers):
            if goodbye := self._refusal(caller, now):
                caller.link.close(goodbye)
                if caller.hello and goodbye in (Goodbye.ROOM_FULL, Goodbye.ADDRESS_FULL):
                    for name in _names_in(caller.hello):
                        self._report(News(Move.TURNED_AWAY, name, caller.link.address, goodbye))
            if caller.link.goodbye is not None:
                self._callers.remove(caller)
            elif caller.hello and not (caller.knock or self._awaits_twin(caller, now)):
                self._callers.remove(caller)
                yield caller, caller.hello

    def answer(self, computer: int, yes: bool, now: float) -> None:
        for caller in self._knocking():
            if caller.computer == computer and yes:
                caller.knock = None
            elif caller.computer == computer:
                self._knock_limits.decline(caller.link.address, now)
                caller.link.close(Goodbye.DECLINED)

    def renew(self) -> None:
        self.secret = secrets.token_bytes(len(self.secret))

    def shut_out(self, guest: Guest) -> None:
        """Ends every way back for a guest: its token, its badge, its invite and its knock."""
        if guest.badge:
            self._removed_badges.append(guest.badge)
        self._removed_tokens.append(guest.token)
        self._knock_limits.ban(guest.link.address)
        self.renew()
        for caller in self._knocking():
            if self._knock_limits.is_banned(caller.link.address):
                caller.link.close(Goodbye.REMOVED)

    def close(self, goodbye: Goodbye) -> None:
        for caller in self._callers:
            caller.link.close(goodbye)
        self._callers.clear()

    def _knocking(self) -> list[Caller]:
        return [each for each in self._callers if each.knock and each.link.is_open]

    def _refusal(self, caller: Caller, now: float) -> Goodbye | None:
        if caller.deadline is None:
            caller.deadline = now + HELLO_SECONDS
        messages = caller.link.receive()
        caller.link.receive_datagrams()  # Nobody reads these yet, so they must not pile up.
        for message in messages:
            if caller.hello:
                return Goodbye.BROKE_PROTOCOL  # Nothing may follow a hello until the welcome.
            if goodbye := self._hear_hello(caller, message, now):
                return goodbye
        if (hello := caller.hello) and not (hello.token or caller.knock):
            if hello.badge in self._removed_badges:
                return Goodbye.REMOVED  # That has happened while it waited.
            return None if self._awaits_twin(caller, now) else self._if_full(caller, hello)
        if now >= caller.deadline:
            return Goodbye.UNANSWERED if caller.knock else Goodbye.BROKE_PROTOCOL
        return None

    def _awaits_twin(self, caller: Caller, now: float) -> bool:
        if not caller.hello or caller.hello.token or now >= caller.heard_at + TWIN_SECONDS:
            return False
        wearers = self._guests.wearers_of(caller.hello.badge)
        return bool(wearers) and not any(each.cut_off for each in wearers)

    def _hear_hello(self, caller: Caller, message: bytes, now: float) -> Goodbye | None:
        try:
            if (version := hello_version(message)) != VERSION:
                return Goodbye.HOST_IS_NEWER if version < VERSION else Goodbye.HOST_IS_OLDER
            caller.hello = hello = decode_hello(message)
        except Unreadable:
            return Goodbye.BROKE_PROTOCOL
        caller.heard_at = now
        if hello.token:
            if self._guests.holder_of(hello.token):
                return None
            return Goodbye.REMOVED if hello.token in self._removed_tokens else Goodbye.SEAT_EXPIRED
        if hello.badge in self._removed_badges:
            return Goodbye.REMOVED
        if caller.is_host or secrets.compare_digest(hello.secret or b"", self.secret):
            return None
        if hello.secret or not (self._takes_knocks and caller.is_nearby):
            return Goodbye.WRONG_INVITE
        return self._if_full(caller, hello) or self._knock(caller, hello, now)

    def _knock(self, caller: Caller, hello: Hello, now: float) -> Goodbye | None:
        address, waiting = caller.link.address, [each.link.address for each in self._knocking()]
        if goodbye := self._knock_limits.refusal(address, waiting, now):
            return goodbye
        caller.knock = Knock(caller.computer, _names_in(hello), address)
        caller.deadline = now + KNOCK_SECONDS
        return None

    def _if_full(self, caller: Caller, hello: Hello) -> Goodbye | None:
        people, origin = len(hello.wish.people), household(caller.link.address)
        if kept := self._guests.kept_for(hello.badge):
            people -= len(kept.people)
        if people > self._guests.free_places:
            return Goodbye.ROOM_FULL
        fits = people <= self._guests.places_from(origin, caller.is_nearby)
        return None if fits else Goodbye.ADDRESS_FULL


def _names_in(hello: Hello) -> tuple[str, ...]:
    return tuple(tidy_name(person.name) or UNNAMED for person in hello.wish.people)
