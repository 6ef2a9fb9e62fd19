"""Cuts a snapshot into datagrams."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import msgpack, structs

from eatgrow.protocol.online.link import MAX_DATAGRAM_BYTES
from eatgrow.protocol.streaming.messages import Snapshot

HEADROOM = 10  # for the lengths of a part's lists
MOST_GONE = 60  # The delta names them all.

Body = tuple[str, Any]  # the field of a snapshot in which it goes, and its bytes


def datagrams_of(
    snapshot: Snapshot, own: Sequence[bytes], others: Sequence[bytes], moves: Sequence[bytes]
) -> list[bytes]:
    """Also takes the snapshot's own contestants, its other ones and its moves, one by one."""
    whole = msgpack.encode(snapshot)
    if len(whole) <= MAX_DATAGRAM_BYTES:
        return [whole]
    head = structs.replace(_filled(snapshot, []), gone=snapshot.gone[:MOST_GONE])
    head = _with_room(head, sum(map(len, own)))
    bodies = [
        *(("contestants", each) for each in own),
        *(("things", each) for each in snapshot.things),
        *(("moves", each) for each in moves),
        *(("contestants", each) for each in others),
    ]
    return [msgpack.encode(part) for part in _parts(head, bodies)]


def _with_room(head: Snapshot, needed: int) -> Snapshot:
    """Gives up the least useful first. The receiver's own events lead the list, and go last."""
    if _room_in(head) < needed:
        head = structs.replace(head, earlier_events=[], gone=[])
    while _room_in(head) < needed and head.events:
        head = structs.replace(head, events=head.events[: len(head.events) // 2])
    return structs.replace(head, report=b"") if _room_in(head) < needed else head


def _parts(head: Snapshot, bodies: Sequence[Body]) -> Iterator[Snapshot]:
    taken, room = list[Body](), _room_in(head)
    for field, data in bodies:
        if len(data) > room:
            yield _filled(head, taken)
            head = Snapshot(head.round_number, head.age, head.steps, b"", [], None, [], [], [])
            taken, room = [], _room_in(head)
        taken.append((field, data))
        room -= len(data)
    yield _filled(head, taken)


def _filled(head: Snapshot, bodies: Sequence[Body]) -> Snapshot:
    def of(wanted: str) -> list[Any]:
        return [data for field, data in bodies if field == wanted]

    contestants, moves = b"".join(of("contestants")), b"".join(of("moves"))
    return structs.replace(head, contestants=contestants, things=of("things"), moves=moves)


def _room_in(part: Snapshot) -> int:
    return MAX_DATAGRAM_BYTES - HEADROOM - len(msgpack.encode(part))
