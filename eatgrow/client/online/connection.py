"""Keeps a link to a room open: it dials, says hello, and dials again when it is cut off."""

from collections.abc import Callable
from enum import Enum, auto

from eatgrow.protocol.online.limits import HELLO_SECONDS, KNOCK_SECONDS, RETURN_SECONDS
from eatgrow.protocol.online.link import CUTS, NO_ROOM_THERE, Goodbye, Link
from eatgrow.protocol.online.messages import Hello, Wish, encode_hello

REDIAL_SECONDS = 1  # at least, from one try to the next
# While the network is coming back, none of these alone means that the room has gone.
PASSING = (*CUTS, *NO_ROOM_THERE, Goodbye.BUSY, Goodbye.NO_ANSWER, Goodbye.NO_ROUTE)
# A player's room never comes back, so it is gone once this many tries in a row find none there.
GONE_AFTER_TRIES = 4


class Connection(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    CONNECTED = auto()
    RECONNECTING = auto()
    ENDED = auto()


class Line:
    def __init__(self, dial: Callable[[], Link], secret: bytes | None, badge: bytes | None) -> None:
        self.stage = Connection.CONNECTING
        self.goodbye: Goodbye | None = None
        self.link = dial()
        self.token: bytes | None = None  # from the room's welcome
        self.is_to_server = False  # That is from the welcome too.
        self.gives_up_at = 0.0  # while reconnecting
        self._dial, self._secret, self._badge = dial, secret or None, badge
        self._answer_due: float | None = None  # once the hello is sent on this link
        self._redial_at = 0.0
        self._refusals: list[Goodbye] = []  # of the latest tries, while each found no room there

    @property
    def awaits_answer(self) -> bool:
        return self._answer_due is not None and self.stage is not Connection.CONNECTED

    def tick(self, now: float, goodbye: Goodbye | None, wish: Wish) -> None:
        """`goodbye` is the link's, from before its messages were read."""
        if self.stage is Connection.ENDED:
            return
        if self.stage is Connection.RECONNECTING and now >= self.gives_up_at:
            self.end(self._why_lost())
        elif goodbye is not None:
            self._on_closed(goodbye, now)
        elif self._answer_due is None:
            if self.link.is_open:
                self._say_hello(wish, now)
        elif self.stage is not Connection.CONNECTED and now >= self._answer_due:
            if self.stage is Connection.RECONNECTING:
                self.link.close(Goodbye.CUT_OFF)
            else:
                self.end(Goodbye.NO_ANSWER if self._secret else Goodbye.UNANSWERED)

    def end(self, goodbye: Goodbye) -> None:
        if self.stage is not Connection.ENDED:
            self.stage, self.goodbye = Connection.ENDED, goodbye
            self.link.close(goodbye)

    def _say_hello(self, wish: Wish, now: float) -> None:
        secret = None if self.token else self._secret
        self.link.send(encode_hello(Hello(wish, secret, self.token, self._badge)))
        self._answer_due = now + HELLO_SECONDS
        if not (self._secret or self.token):
            self.stage = Connection.KNOCKING
            self._answer_due += KNOCK_SECONDS

    def _on_closed(self, goodbye: Goodbye, now: float) -> None:
        if self.stage is Connection.CONNECTED and goodbye in CUTS:
            self.stage, self.gives_up_at = Connection.RECONNECTING, now + RETURN_SECONDS
        if self.is_to_server and goodbye is Goodbye.SEAT_EXPIRED:
            self.token = None  # The server may have restarted, and its invite still works.
            goodbye = Goodbye.CUT_OFF
        if not (self.stage is Connection.RECONNECTING and goodbye in PASSING):
            self.end(goodbye)
        elif now >= self._redial_at:
            self._try_again(goodbye, now)

    def _try_again(self, failure: Goodbye, now: float) -> None:
        self._refusals = [*self._refusals, failure] if failure in NO_ROOM_THERE else []
        if len(self._refusals) >= GONE_AFTER_TRIES and not self.is_to_server:
            self.end(self._why_lost())
        else:
            self.link, self._answer_due = self._dial(), None
            self._redial_at = now + REDIAL_SECONDS

    def _why_lost(self) -> Goodbye:
        if not self._refusals:
            return Goodbye.CUT_OFF
        if not self.is_to_server:
            return Goodbye.HOST_LEFT
        has_new_key = self._refusals[-1] is Goodbye.WRONG_HOST
        return Goodbye.WRONG_HOST if has_new_key else Goodbye.SERVER_STOPPED
