"""Puts a room on a port. A player's hosting and a server share this loop."""

import select
import time
from collections.abc import Callable

from eatgrow.host.online.room import Room
from eatgrow.net.alarm import Alarm
from eatgrow.net.discovery import Advert, Beacon
from eatgrow.net.identity import Identity
from eatgrow.net.interfaces import invite_addresses, local_addresses
from eatgrow.net.invite import Invite
from eatgrow.net.listener import Listener
from eatgrow.net.udp import Port
from eatgrow.protocol.online.addresses import is_loopback
from eatgrow.protocol.online.limits import DELAYS_SECONDS
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.online.messages import VERSION
from eatgrow.rules.tempo import ARENA

POLL_SECONDS = 1 / ARENA.rate  # Waking for each packet instead would cost far more.
PARTING_POLLS = 50  # for the goodbyes to arrive; this ends sooner once they all have
_ADDRESSES_SECONDS = 5  # between looks at this computer's addresses
# A packet that waits to be read makes its sender's delay look longer. So for this long in every
# DELAYS_SECONDS, even a large room reads its sockets at every step.
_TIMING_SECONDS = 0.7
_FLOOD = 32  # strangers' packets in a poll, from which the sockets are read without a pause
_FLOOD_SECONDS = 2


class RoomServer:
    """Raises CannotListen."""

    def __init__(
        self,
        room: Room,
        identity: Identity,
        listen: str | None,
        port: int,
        monotonic: Callable[[], float],
        discovery: bool = True,
    ) -> None:
        self._room = room
        self._fingerprint = identity.fingerprint
        self._listen = listen
        self._monotonic = monotonic
        self._port = Port(listen, port)
        self.port = self._port.number
        self._listener = Listener(self._port, identity, monotonic())
        self._beacon = Beacon(self._advert, listen) if discovery else None
        self._alarm = Alarm()
        self._next_poll = self._flooded_until = float("-inf")
        self._is_closed = False
        self._find_addresses(monotonic())

    @property
    def invite(self) -> Invite:
        return Invite(self._addresses, self._fingerprint, self._room.secret)

    def poll(self) -> None:
        now = self._monotonic()
        self._receive(now)
        flow = self._room.flow
        if not (flow.live and flow.live.steps_to_rest(now)):
            self._room.tick(now)
            self._listener.flush(now)
        self._next_poll = self._next_poll_after(now)
        if self._beacon:
            self._beacon.poll(now)
        if now >= self._find_addresses_at:
            self._find_addresses(now)

    def wait(self, seconds: float) -> None:
        """Sleeps until the next poll is due. An empty room sleeps until a packet or a signal."""
        if self._room.is_empty and not self._listener.links:
            beacon = self._beacon.sockets if self._beacon else []
            self._alarm.wait([*self._port.sockets, *beacon], seconds)
            return
        seconds = max(0, min(seconds, self._next_poll - self._monotonic()))
        if self._monotonic() > self._flooded_until:
            time.sleep(seconds)
            return
        # In a flood the system's buffer would soon be full, and drop the players' packets too.
        until = time.monotonic() + seconds
        while select.select(self._port.sockets, [], [], seconds)[0]:
            self._receive(self._monotonic())
            if (seconds := until - time.monotonic()) <= 0:
                break

    def wake(self) -> None:
        """Ends the present or the next sleep of an empty room. Any thread may call it."""
        self._alarm.ring()

    def close(self, goodbye: Goodbye, linger: bool = True) -> None:
        """Tells everyone. With `linger` it waits, for under a second, until they have heard."""
        if self._is_closed:
            return
        self._is_closed = True
        if self._beacon:
            self._beacon.close()
        try:
            self._room.close(goodbye)
        finally:  # A room that has failed may fail again.
            self._part(goodbye, PARTING_POLLS if linger else 0)

    def _next_poll_after(self, now: float) -> float:
        """It comes just as a step is due, or in a large room a batch of them."""
        if not (live := self._room.flow.live):
            return now + POLL_SECONDS
        is_timing = now % DELAYS_SECONDS < _TIMING_SECONDS
        steps = 1 if is_timing else max(1, live.steps_to_rest(now))
        return now + steps * POLL_SECONDS - (now - live.starts_at) % POLL_SECONDS

    def _receive(self, now: float) -> None:
        for link in self._listener.receive(now):
            self._room.connect(link, is_nearby=self._is_nearby(link.address))
        if self._listener.strangers >= _FLOOD:
            self._flooded_until = now + _FLOOD_SECONDS

    def _is_nearby(self, address: str) -> bool:
        return is_loopback(address) or any(each.is_neighbour(address) for each in self._networks)

    def _part(self, goodbye: Goodbye, polls: int) -> None:
        for _ in range(polls):
            self._listener.receive(self._monotonic())
            self._listener.say_goodbye(goodbye, self._monotonic())
            if not self._listener.links:
                break
            time.sleep(POLL_SECONDS)
        self._listener.say_goodbye(goodbye, self._monotonic())
        self._listener.close(self._monotonic())
        self._alarm.close()

    def _find_addresses(self, now: float) -> None:
        """A laptop may join another network while its room is open."""
        self._find_addresses_at = now + _ADDRESSES_SECONDS
        self._networks = local_addresses(self._listen)
        own = invite_addresses(self._listen)
        self._port.answer_from(own)
        self._addresses = tuple((host, self.port) for host in own)

    def _advert(self) -> Advert:
        room = self._room
        return Advert(
            version=VERSION,
            fingerprint=self._fingerprint,
            port=self.port,
            name=room.name,
            people=room.people,
            capacity=room.capacity,
            needs_invite=room.flow.is_server,
        )
