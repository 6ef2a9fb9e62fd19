"""Follows the room's bulletins from round to round, with a source of frames for each."""

from collections.abc import Callable, Sequence

from eatgrow.client.online.known_room import KnownRoom
from eatgrow.client.remote.source import RemoteSource
from eatgrow.protocol.flaws import require
from eatgrow.protocol.messages import decode_outcome, decode_spec
from eatgrow.protocol.online.messages import Bulletin, Opening, ToRound
from eatgrow.protocol.online.room_state import Phase


class CurrentRound:
    def __init__(self, ask: Callable[[ToRound], None], send_datagram: Callable[[bytes], None]):
        self.source: RemoteSource | None = None
        self._ask, self._send_datagram = ask, send_datagram
        self._number = 0
        self._seats: Sequence[int] = ()  # as the last opening gave them

    def follow(self, bulletin: Bulletin, known: KnownRoom) -> None:
        """Raises Unreadable."""
        goes_on = bulletin.phase is not Phase.LOBBY and bulletin.round_number == self._number
        source, seats = self.source if goes_on else None, self._seats
        if opening := bulletin.opening:
            seats = opening.seats
            require(bulletin.phase is Phase.PLAYING and seats == known.own_seats)
            if source:
                source.reopen(seats, opening.data)
            else:
                source = self._open(opening, bulletin.round_number, known)
        if bulletin.phase is Phase.PLAYING:
            require(source is not None and seats == known.own_seats)
        elif source and bulletin.result:
            sent = bulletin.outcomes.items()
            source.finish({seat: decode_outcome(data, source.spec) for seat, data in sent})
        self.source, self._number, self._seats = source, bulletin.round_number, seats

    def _open(self, opening: Opening, number: int, known: KnownRoom) -> RemoteSource:
        spec = decode_spec(opening.spec)
        require(spec.party and spec.contest.kind == known.contest.kind)
        require(spec.contest.standings is known.contest.standings)

        def send(data: bytes) -> None:
            self._ask(ToRound(number, data))

        return RemoteSource(spec, opening.seats, number, opening.data, send, self._send_datagram)
