"""The game's way to the network. It opens nothing, and loads no QUIC, until it is asked to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from eatgrow.net.invite import Invite

if TYPE_CHECKING:
    from eatgrow.net.discovery import Finder, NearbyRoom
    from eatgrow.net.hosting import Hosting
    from eatgrow.net.visit import Visit
    from eatgrow.protocol.spec import Person


@dataclass(frozen=True)
class Network:
    monotonic: Callable[[], float]
    listen: str | None = None  # Every socket keeps to this address, or else uses them all.
    port: int | None = None  # None is the usual one if it is free, and 0 is any.
    threaded: bool = True  # If not, everything happens inside `poll` and `close`.
    discovery: bool = True  # If not, rooms nearby are neither sought nor answered for.
    public: tuple[str, int | None] | None = None  # a host and any port, forwarded here by hand

    def host(self, name: str, people: "Sequence[Person]") -> "Hosting":
        """Raises CannotListen."""
        from eatgrow.net.hosting import Hosting

        return Hosting(
            name,
            people,
            listen=self.listen,
            port=self.port,
            monotonic=self.monotonic,
            public=self.public,
            threaded=self.threaded,
            discovery=self.discovery,
        )

    def join(
        self,
        room: "Invite | NearbyRoom",
        people: "Sequence[Person]",
        watching: bool = False,
        computer_key: bytes | None = None,
    ) -> "Visit":
        """A room knows a computer again by its key. Without one, each visit is a stranger's."""
        from eatgrow.net.visit import Visit

        return Visit(
            room.addresses,
            room.fingerprint,
            room.secret if isinstance(room, Invite) else None,
            people,
            watching,
            computer_key=computer_key,
            listen=self.listen,
            monotonic=self.monotonic,
            threaded=self.threaded,
        )

    def look_nearby(self) -> "Finder":
        from eatgrow.net.discovery import Finder
        from eatgrow.protocol.online.messages import VERSION

        finder = Finder(self.monotonic, VERSION, self.listen)
        if not self.discovery:
            finder.close()
        return finder
