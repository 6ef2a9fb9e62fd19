"""Keeps a link to a room open: it dials, says hello, and dials again when it is cut off."""

from collections.abc import Callable
from enum import Enum, auto

from eatgrow.protocol.online.limits import HELLO_SECONDS, KNOCK_SECONDS, RETURN_SECONDS
from eatgrow.protocol.online.link import Goodbye, Link
from eatgrow.protocol.online.messages import Hello, Wish, encode_hello

REDIAL_SECONDS = 1  # at least, from one try to the next
# A cut may be why a room thinks that a computer has stopped reading, so it keeps the seat.
CUTS = (Goodbye.CUT_OFF, Goodbye.TOO_SLOW)
# While the network is coming back, none of these means that the room has gone.
PASSING = (
    *CUTS,
    Goodbye.BUSY,
    Goodbye.NO_ANSWER,
    Goodbye.NO_ROUTE,
    Goodbye.NOBODY_LISTENS,
    Goodbye.WRONG_HOST,
)


class Connection(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    CONNECTED = auto()
    RECONNECTING = auto()
    ENDED = auto()


class Line:
    def __init__(self, dial: Callable[[], Link], secret: bytes | None) -> None:
        self.stage = Connection.CONNECTING
        self.goodbye: Goodbye | None = None
        self.link = dial()
        self.token: bytes | None = None  # from the room's welcome
        self.gives_up_at = 0.0  # while reconnecting
        self._dial, self._secret = dial, secret or None
        self._answer_due: float | None = None  # once the hello is sent on this link
        self._redial_at = 0.0

    @property
    def awaits_answer(self) -> bool:
        return self._answer_due is not None and self.stage is not Connection.CONNECTED

    def tick(self, now: float, goodbye: Goodbye | None, wish: Wish) -> None:
        """`goodbye` is the link's, from before its messages were read."""
        if self.stage is Connection.ENDED:
            return
        if self.stage is Connection.RECONNECTING and now >= self.gives_up_at:
            self.end(Goodbye.CUT_OFF)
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
        self.link.send(encode_hello(Hello(wish, None if self.token else self._secret, self.token)))
        self._answer_due = now + HELLO_SECONDS
        if not (self._secret or self.token):
            self.stage = Connection.KNOCKING
            self._answer_due += KNOCK_SECONDS

    def _on_closed(self, goodbye: Goodbye, now: float) -> None:
        if self.stage is Connection.CONNECTED and goodbye in CUTS:
            self.stage, self.gives_up_at = Connection.RECONNECTING, now + RETURN_SECONDS
        if not (self.stage is Connection.RECONNECTING and goodbye in PASSING):
            self.end(goodbye)
        elif now >= self._redial_at:
            self.link, self._answer_due = self._dial(), None
            self._redial_at = now + REDIAL_SECONDS
