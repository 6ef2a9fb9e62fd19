"""Each limit is passed by one caller, while another plays on."""

import random
import re
import sys
from pathlib import Path

import pytest

from eatgrow.net import limits, quic
from eatgrow.net.quic import QuicEnd
from eatgrow.net.quic_link import HEADER
from eatgrow.protocol.online.limits import Allowance, Rate
from eatgrow.protocol.online.link import Goodbye
from tests.wires import Wires, waiting_packets

many_addresses = pytest.mark.skipif(sys.platform == "darwin", reason="it has only 127.0.0.1")


@pytest.fixture
def wires():
    made = Wires()
    guest, room = made.connect()
    made.accepted.clear()
    yield made
    guest.send(b"still playing")
    made.run(0.1)
    assert room.receive() == [b"still playing"] and guest.is_open
    made.close()


def connection_of(guest):
    return guest._link.connection


def first_packets(wires):
    connection = QuicEnd.dial(wires.address, wires.identity.fingerprint, wires.now)
    return connection, [data for data, _ in connection.packets(wires.now)]


def packets_with_a_token(wires, caller):
    connection, packets = first_packets(wires)
    caller.sendto(packets[0], wires.address)
    wires.step()
    [(retry, _)] = waiting_packets(caller)
    connection.receive(retry, wires.address, wires.now)
    return [data for data, _ in connection.packets(wires.now)]


def send_all(wires, caller, packets):
    for data in packets:
        caller.sendto(data, wires.address)
    wires.step()
    return [data for data, _ in waiting_packets(caller)]


def fate(wires, **how):
    guest = wires.dial(**how)
    wires.until(lambda: guest.is_open or guest.goodbye, most=0.5)
    return guest.goodbye


def test_junk_and_other_versions_of_quic_get_no_answer(wires):
    chance, caller = random.Random(1), wires.socket()
    first = first_packets(wires)[1][0]
    odd = [b"", first[:1199], first[:1] + b"\x1a\x2a\x3a\x4a" + first[5:]]
    assert send_all(wires, caller, odd) == []
    for _ in range(20):
        junk = [chance.randbytes(chance.randrange(1400)) for _ in range(50)]
        assert send_all(wires, caller, junk) == []
    assert len(wires.listener.links) == 1


def test_a_damaged_handshake_raises_nothing(wires):
    chance, caller = random.Random(1), wires.socket()
    packets = packets_with_a_token(wires, caller)
    for _ in range(200):
        damaged = bytearray(chance.choice(packets))
        damaged[chance.randrange(chance.choice([70, 1200]))] ^= chance.randrange(1, 256)
        send_all(wires, caller, [damaged])
    wires.run(limits.HANDSHAKE_SECONDS + 0.2, step=0.1)
    assert not wires.accepted and len(wires.listener.links) == 1


def test_an_unproven_address_costs_nothing_and_is_sent_a_tenth_of_what_it_sent(wires):
    packets = first_packets(wires)[1]
    answers = send_all(wires, wires.socket(), packets)
    assert 0 < len(b"".join(answers)) < len(b"".join(packets)) / 10
    assert len(wires.listener.links) == 1


def test_a_token_is_good_only_for_its_address_and_for_a_while(wires):
    caller = wires.socket()
    packets = packets_with_a_token(wires, caller)
    assert send_all(wires, wires.socket(), packets) == []
    wires.run(limits.TOKEN_SECONDS, step=0.25)
    assert send_all(wires, caller, packets) == []


def test_a_handshake_that_is_not_finished_is_forgotten(wires):
    caller = wires.socket()
    assert send_all(wires, caller, packets_with_a_token(wires, caller))
    assert len(wires.listener.links) == 2
    wires.run(limits.HANDSHAKE_SECONDS + 0.2, step=0.1)
    assert len(wires.listener.links) == len(wires.listener._ids) == 1


@many_addresses
def test_one_address_has_a_limited_number_of_connections(wires):
    for _ in range(limits.MAX_CONNECTIONS_FROM_ADDRESS):
        assert fate(wires, source="127.0.0.2") is None
    assert fate(wires, source="127.0.0.2") is Goodbye.BUSY
    assert fate(wires, source="127.0.0.3") is None


@many_addresses
def test_a_full_server_of_guests_can_all_come_at_once(wires):
    guests = [wires.dial(source=f"127.0.0.{2 + number}") for number in range(64)]
    wires.until(lambda: all(guest.is_open for guest in guests), most=2)


def test_there_is_a_limit_on_connections_in_all(wires, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 2)
    guest, _ = wires.connect()
    assert fate(wires) is Goodbye.BUSY
    guest.close(Goodbye.LEFT)
    wires.run(0.1)
    assert fate(wires) is None


@many_addresses
def test_an_address_that_calls_too_often_must_wait_and_others_need_not(wires, monkeypatch):
    monkeypatch.setattr(limits, "HANDSHAKES_FROM_ADDRESS", Rate(1, 2))
    fates = [fate(wires, source=f"127.0.0.{number}") for number in (2, 2, 2, 3)]
    assert fates == [None, None, Goodbye.BUSY, None]
    wires.run(1)
    assert fate(wires, source="127.0.0.2") is None


def test_handshakes_and_refusals_are_limited_in_all(wires):
    wires.listener._handshakes = Allowance(Rate(0.01, 1))
    wires.listener._refusals = Allowance(Rate(0.01, 1))
    assert [fate(wires), fate(wires)] == [None, Goodbye.BUSY]
    caller = wires.socket()
    assert send_all(wires, caller, packets_with_a_token(wires, caller)) == []


@pytest.mark.parametrize(
    ("end", "longest"), [(0, limits.MAX_MESSAGE_UP), (1, limits.MAX_MESSAGE_DOWN)]
)
def test_a_message_that_is_too_long_is_refused_by_its_length_alone(wires, end, longest):
    guest, room = wires.connect()
    (connection_of(guest), room.connection)[end].write(HEADER.pack(longest + 1))
    wires.run(0.2)
    assert guest.goodbye is room.goodbye is Goodbye.BROKE_PROTOCOL


FLOODS = {
    "packets": lambda guest: [guest._calls[0]._socket.send(junk_for(guest)) for _ in range(50)],
    "bytes": lambda guest: guest.send(bytes(limits.MAX_MESSAGE_UP)) or guest.send(bytes(4000)),
    "messages": lambda guest: connection_of(guest).write(HEADER.pack(0) * 50),
    "datagrams": lambda guest: [connection_of(guest).write_datagram(b"x") for _ in range(50)],
}


def junk_for(guest):
    return b"\x40" + connection_of(guest)._quic._tls.remote_initial_source_connection_id + bytes(30)


@pytest.mark.parametrize("flood", FLOODS)
def test_a_guest_who_floods_is_sent_away(wires, flood):
    guest, room = wires.connect()
    for _ in range(60):
        if guest.is_open:
            FLOODS[flood](guest)
        wires.step()
    assert guest.goodbye is room.goodbye is Goodbye.BROKE_PROTOCOL


@many_addresses
def test_a_guest_is_not_blamed_for_a_flood_in_its_name(wires):
    guest, room = wires.connect()
    forger = wires.socket("127.0.0.2")
    for _ in range(30):
        assert send_all(wires, forger, [junk_for(guest)] * 60) == []
    assert guest.is_open and room.is_open


@pytest.mark.parametrize("stream", [0, 6])
def test_another_stream_is_refused(wires, stream):
    guest, room = wires.connect()
    guest.send(b"hello")
    connection_of(guest)._quic.send_stream_data(stream, b"more")
    wires.run(0.2)
    assert guest.goodbye is room.goodbye is Goodbye.BROKE_PROTOCOL


def test_a_tls_message_that_never_ends_is_refused(wires):
    guest, room = wires.connect()
    endless = b"\x18\xff\xff\xff" + bytes(limits.MAX_HANDSHAKE_BYTES)
    connection_of(guest)._quic._core.send_crypto(quic.tls.Epoch.ONE_RTT, 0, endless)
    wires.run(1)
    assert room.goodbye is Goodbye.BROKE_PROTOCOL


def test_a_peer_cannot_claim_what_each_end_finds_out_for_itself(wires):
    guest, room = wires.connect()
    room.close(Goodbye.WRONG_HOST)
    wires.run(0.2)
    assert guest.goodbye is Goodbye.CUT_OFF


def test_a_backlog_is_bounded(wires):
    guest, room = wires.connect()
    for _ in range(limits.MAX_BACKLOG // 100_000):
        room.send(bytes(100_000))
    assert room.is_open
    room.send(bytes(100_000))
    wires.run(0.2)
    assert guest.goodbye is room.goodbye is Goodbye.TOO_SLOW


def test_a_guest_who_answers_pings_but_takes_nothing_is_too_slow(wires, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(limits, "MAX_MESSAGE_DOWN", 0)  # This is also its window.
        guest, room = wires.connect()
    room.send(b"hello")
    wires.run(limits.STUCK_SECONDS - 1, step=0.1)
    assert room.is_open
    wires.run(1.5, step=0.1)
    assert guest.goodbye is room.goodbye is Goodbye.TOO_SLOW


def test_what_nobody_reads_is_bounded(wires):
    guest, room = wires.connect()
    for number in range(300):
        room.send_datagram(number.to_bytes(2))
        wires.step()
    kept = guest.receive_datagrams()
    assert (len(kept), kept[-1]) == (limits.MAX_UNREAD_DATAGRAMS, (299).to_bytes(2))
    room.connection.write(HEADER.pack(0) * 2 * limits.MAX_UNREAD_MESSAGES)
    wires.run(0.5)
    assert guest.goodbye is Goodbye.TOO_SLOW
    assert len(guest.receive()) == limits.MAX_UNREAD_MESSAGES + 1


def test_the_manual_states_each_limit():
    manual = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
    for name in re.findall(r"^([A-Z_]+) =", Path(limits.__file__).read_text("utf-8"), re.MULTILINE):
        value = getattr(limits, name)
        [row] = [line for line in manual.splitlines() if f"`{name}`" in line]
        stated = {number.replace(",", "") for number in re.findall(r"\d[\d,.]*\d|\d", row)}
        for number in value if isinstance(value, Rate) else [value]:
            assert {f"{number}", f"{number / 1024:g}"} & stated, name


def test_the_hosts_own_computer_is_spared_the_limits_of_an_address(wires, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS_FROM_ADDRESS", 1)
    monkeypatch.setattr(limits, "HANDSHAKES_FROM_ADDRESS", Rate(0.01, 1))
    assert [fate(wires), fate(wires)] == [None, None]
