"""Cuts a snapshot into datagrams."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import msgpack, structs

from eatgrow.protocol.online.link import MAX_DATAGRAM_BYTES
from eatgrow.protocol.streaming.messages import Snapshot

HEADROOM = 8  # for the lengths of a part's lists
MOST_GONE = 60  # The bulletin names them all.


def datagrams_of(snapshot: Snapshot, own: Sequence[bytes], others: Sequence[bytes]) -> list[bytes]:
    """`own` and `others` are the snapshot's contestants, one by one."""
    whole = msgpack.encode(snapshot)
    if len(whole) <= MAX_DATAGRAM_BYTES:
        return [whole]
    head = structs.replace(snapshot, contestants=b"", things=[], gone=snapshot.gone[:MOST_GONE])
    head = _with_room(head, sum(map(len, own)))
    return [msgpack.encode(part) for part in _parts(head, [*own, *snapshot.things, *others])]


def _with_room(head: Snapshot, needed: int) -> Snapshot:
    """Gives up the least useful first. The receiver's own events lead the list, and go last."""
    if _room_in(head) < needed:
        head = structs.replace(head, earlier_events=[], gone=[])
    while _room_in(head) < needed and head.events:
        head = structs.replace(head, events=head.events[: len(head.events) // 2])
    return structs.replace(head, report=b"") if _room_in(head) < needed else head


def _parts(head: Snapshot, bodies: Sequence[Any]) -> Iterator[Snapshot]:
    contestants, things, room = b"", list[Any](), _room_in(head)
    for body in bodies:
        if len(body) > room:
            yield structs.replace(head, contestants=contestants, things=things)
            head = Snapshot(head.round_number, head.age, head.steps, b"", [], None, [], [], [])
            contestants, things, room = b"", [], _room_in(head)
        if isinstance(body, bytes):
            contestants += body
        else:
            things.append(body)
        room -= len(body)
    yield structs.replace(head, contestants=contestants, things=things)


def _room_in(part: Snapshot) -> int:
    return MAX_DATAGRAM_BYTES - HEADROOM - len(msgpack.encode(part))
