"""A player's own room, and their stay in it."""

import secrets
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

from eatgrow.client.online.session import Session
from eatgrow.host.online.room import Room
from eatgrow.net.identity import Identity
from eatgrow.net.invite import MAX_ADDRESSES, SECRET_BYTES, Invite
from eatgrow.net.room_server import POLL_SECONDS, RoomServer
from eatgrow.net.router import Router
from eatgrow.net.udp import CannotListen
from eatgrow.protocol.online.addresses import DEFAULT_PORT
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.memory_link import memory_links
from eatgrow.protocol.online.room_state import ROOM_PEOPLE
from eatgrow.protocol.spec import Person

# After each packet the room's thread must get Python's lock back from a frame that is being drawn.
# At the usual 5 ms, it could handle only 200 packets a second.
_SWITCH_SECONDS = 0.0002

_parting: set[threading.Thread] = set()  # those of closed rooms, which may still say goodbye


class Hosting:
    """Raises CannotListen. The window and the room's thread share only the host's own link."""

    def __init__(
        self,
        name: str,
        people: Sequence[Person],
        *,
        listen: str | None,
        port: int | None,
        public: tuple[str, int | None] | None,
        monotonic: Callable[[], float],
        threaded: bool,
        discovery: bool,
    ) -> None:
        while _parting:  # It may hold the port for a moment more.
            _parting.pop().join()
        self._monotonic = monotonic
        secret, identity = secrets.token_bytes(SECRET_BYTES), Identity.new()
        room = Room(name, ROOM_PEOPLE, secret, secrets.randbits(64))

        def serve_on(number: int) -> RoomServer:
            return RoomServer(room, identity, listen, number, monotonic, discovery=discovery)

        try:
            self._server = serve_on(DEFAULT_PORT if port is None else port)
        except CannotListen:
            if port is not None or public:  # The router forwards to that very port.
                raise
            self._server = serve_on(0)
        self.port = self._server.port
        self._public = public and (public[0], public[1] or self.port)
        self.router = Router(self.port, listen)
        own_end, self._room_end = memory_links()
        room.connect(self._room_end, is_host=True)
        self.session = Session(lambda: own_end, secret, tuple(people), False)
        self._error: Exception | None = None
        self._is_closing = False
        self._thread = threading.Thread(target=self._run, name="room") if threaded else None
        if self._thread:
            self._thread.start()

    @property
    def invite(self) -> Invite:
        invite, outside = self._server.invite, (self._public, self.router.external_address)
        addresses = dict.fromkeys([*filter(None, outside), *invite.addresses])
        return Invite(tuple(addresses)[:MAX_ADDRESSES], invite.fingerprint, invite.secret)

    def poll(self) -> None:
        """If the room has failed, this raises its error once, for the game to report."""
        if self._thread is None and not self._is_closing:
            self._serve_once()
            if self._error:
                self._shut()
        self.session.tick(self._monotonic())
        error, self._error = self._error, None
        if error:
            raise error

    def close(self) -> None:
        """Returns at once. The room's thread tells everyone, and the program waits for that."""
        self._is_closing = True
        self.router.close()
        if self._thread is None:
            self._shut()
        else:
            _parting.add(self._thread)

    def _run(self) -> None:
        usual = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            while not self._is_closing and threading.main_thread().is_alive():
                self._server.wait(POLL_SECONDS)
                self._serve_once()
        finally:
            sys.setswitchinterval(usual)
            self._shut()

    def _serve_once(self) -> None:
        try:
            self._server.poll()
        except Exception as error:
            self._error, self._is_closing = error, True

    def _shut(self) -> None:
        self.router.close()
        with suppress(Exception):  # Only a room that has failed does so again, and that is known.
            self._server.close(Goodbye.HOST_LEFT, linger=self._thread is not None)
        self._room_end.close(Goodbye.HOST_LEFT)
