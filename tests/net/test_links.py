"""What a link does on a path that is good, slow, lossy or gone."""

import errno
import socket
import struct
from concurrent.futures import Future

import pytest

from eatgrow.net import dialling, limits, udp
from eatgrow.net.identity import Identity
from eatgrow.protocol.online.link import MAX_DATAGRAM_BYTES, Goodbye
from tests.wires import Wires, waiting_packets


def has_ipv6():
    try:
        udp.bind("::1", 0).close()
    except OSError:
        return False
    return True


def unused_address(wires):
    unused = wires.socket()
    address = unused.getsockname()
    unused.connect(address)  # It holds the port, and the system refuses anyone else.
    return address


@pytest.mark.parametrize("host", ["127.0.0.1", "::1"])
def test_messages_and_datagrams_cross_both_ways(host):
    if host == "::1" and not has_ipv6():
        pytest.skip("this computer has no IPv6")
    wires = Wires(host)
    guest, room = wires.connect()
    up = [b"", b"hello", bytes(limits.MAX_MESSAGE_UP)]
    down = [bytes(limits.MAX_MESSAGE_DOWN), b"after"]
    for link, messages in ((guest, up), (room, down)):
        link.send_datagram(bytes(MAX_DATAGRAM_BYTES + 1))
        link.send_datagram(bytes(MAX_DATAGRAM_BYTES))
        for message in messages:
            link.send(message)
    wires.run(1)
    assert (room.receive(), guest.receive()) == (up, down)
    assert room.receive_datagrams() == guest.receive_datagrams() == [bytes(MAX_DATAGRAM_BYTES)]
    assert (guest.address, room.address) == (host, host)
    wires.close()


def test_an_identity_is_the_same_after_it_is_stored():
    assert Identity(bytes(32)).fingerprint.hex() == "339e2ff917630507b6a423b5ce084e28"
    assert Identity.new().fingerprint != Identity.new().fingerprint


def test_nothing_crosses_in_the_clear(wires):
    relay = wires.relay()
    guest, room = wires.connect(relay.address)
    guest.send(b"the secret")
    room.send_datagram(b"the secret")
    wires.run(0.2)
    assert room.receive() == guest.receive_datagrams() == [b"the secret"]
    assert b"the secret" not in b"".join(relay.seen)


def test_a_host_with_another_key_is_told_nothing(wires):
    guest = wires.dial(pin=Identity.new().fingerprint)
    while guest.goodbye is None:
        guest.send(b"the secret")
        wires.step()
    wires.run(0.2)
    assert guest.goodbye is Goodbye.WRONG_HOST
    assert [link for link in wires.accepted if link.receive()] == []


def test_the_first_address_to_answer_wins_and_the_others_hang_up(wires):
    slow, quick = wires.relay(delay=0.2), wires.relay(delay=0.05)
    silent = wires.socket().getsockname()
    guest, _ = wires.connect(silent, unused_address(wires), slow.address, quick.address)
    wires.run(2)
    assert guest.round_trip == pytest.approx(0.108, abs=0.005)  # with half a frame of waiting
    assert len(wires.listener.links) == 1


def test_a_silent_address_is_given_up_within_eight_seconds(wires):
    guest = wires.dial(wires.socket().getsockname(), unused_address(wires))
    assert 5 < wires.until(lambda: guest.goodbye) < 8
    assert guest.goodbye is Goodbye.NO_ANSWER and guest.is_finished


def test_a_port_with_no_room_is_known_at_once(wires):
    guest = wires.dial(unused_address(wires))
    assert wires.until(lambda: guest.goodbye) < 0.5
    assert guest.goodbye is Goodbye.NOBODY_LISTENS


def test_an_address_of_a_kind_that_this_computer_lacks_has_no_route(wires):
    assert wires.dial(("::1", wires.address[1]), source="127.0.0.1").goodbye is Goodbye.NO_ROUTE


@pytest.mark.parametrize(
    ("host", "source"),
    [("192.0.2.1", "127.0.0.1"), ("room.example", "127.0.0.1"), ("224.0.0.1", None)],
)
def test_some_addresses_are_never_dialled(wires, monkeypatch, host, source):
    for name in ("Call", "look_up"):
        monkeypatch.setattr(dialling, name, lambda *_: pytest.fail("it was dialled"))
    assert wires.dial((host, 1), source=source).goodbye is Goodbye.NO_ROUTE


def test_a_name_is_dialled_when_its_slow_lookup_answers(wires, monkeypatch):
    answer = Future()
    monkeypatch.setattr(dialling, "look_up", lambda _name, _port: answer)
    guest = wires.dial(("room.example", wires.address[1]))
    wires.run(1)
    assert (guest.is_open, guest.goodbye) == (False, None)
    answer.set_result([wires.address])
    wires.until(lambda: guest.is_open, most=1)


def test_a_lookup_gives_a_few_addresses_of_each_kind_or_none(monkeypatch):
    def resolve(name, port, **_):
        if name != "room.example":
            raise socket.gaierror
        four = [(socket.AF_INET, 0, 0, "", (f"127.0.0.{n}", port)) for n in range(1, 9)]
        return [*four, (socket.AF_INET6, 0, 0, "", ("::1", port, 0, 0))]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    found = dialling.look_up("room.example", 5).result()
    assert found == [("::1", 5), ("127.0.0.1", 5), ("127.0.0.2", 5)]
    assert dialling.look_up("other.example", 5).result() == []


def test_a_path_that_comes_back_during_the_call_is_soon_used(wires):
    relay = wires.relay(loss=1)
    guest = wires.dial(relay.address)
    wires.run(5)
    relay.loss = 0
    assert wires.until(lambda: guest.is_open) < 1.5


def test_handshakes_are_quick_on_a_path_that_loses_and_reorders(wires):
    relays = [wires.relay(delay=0.05, jitter=0.02, loss=0.05, seed=seed) for seed in range(20)]
    guests = [wires.dial(relay.address) for relay in relays]
    wires.run(0.45)
    assert sum(guest.is_open for guest in guests) >= 18
    wires.until(lambda: len(wires.accepted) == len(guests), most=2)


def test_a_dead_link_is_noticed_at_both_ends_in_about_four_seconds(wires):
    relay = wires.relay(delay=0.05)
    guest, room = wires.connect(relay.address)
    wires.run(40, step=0.1)
    relay.loss = 1
    wires.run(3.5)
    assert guest.is_open and room.is_open
    wires.run(1)
    assert guest.goodbye is room.goodbye is Goodbye.CUT_OFF
    assert guest.is_finished and not wires.listener.links


def test_a_link_outlives_a_stall_a_blackout_and_a_new_address(wires):
    relay = wires.relay(delay=0.05)
    guest, room = wires.connect(relay.address)
    wires.is_host_stalled = True
    wires.run(3)
    wires.is_host_stalled = False
    wires.run(1)
    relay.loss = 1
    wires.run(3)
    relay.loss = 0
    relay.move_to("127.0.0.1")
    room.send(b"still there?")
    wires.run(5, step=0.05)
    assert guest.is_open and room.is_open and guest.receive() == [b"still there?"]


@pytest.mark.parametrize("seed", range(8))
def test_the_last_messages_and_the_goodbye_arrive_despite_loss(wires, seed):
    relay = wires.relay(delay=0.05, seed=seed)
    ends = wires.connect(relay.address)
    closer, other = ends if seed % 2 else ends[::-1]
    relay.loss = 0.2
    closer.send(bytes(4000))
    closer.close(Goodbye.REMOVED)
    closer.send(b"too late")
    wires.until(lambda: other.goodbye)
    assert (other.receive(), other.goodbye) == ([bytes(4000)], Goodbye.REMOVED)
    wires.until(lambda: ends[0].is_finished and not wires.listener.links, most=2.1)


def test_datagrams_that_the_path_cannot_take_are_dropped_and_never_late(wires):
    guest, room = wires.connect(wires.relay(delay=0.05, loss=0.05).address)
    ages = []
    for _ in range(300):
        for _ in range(3):
            room.send_datagram(struct.pack("d", wires.now).ljust(MAX_DATAGRAM_BYTES))
        wires.step()
        ages += [wires.now - struct.unpack_from("d", d)[0] for d in guest.receive_datagrams()]
    assert 100 < len(ages) < 700
    assert max(ages) < 0.2


def test_acknowledgements_ride_with_the_data(wires):
    relay = wires.relay(delay=0.05)
    guest, room = wires.connect(relay.address)
    wires.run(0.5)
    relay.seen.clear()
    for _ in range(30):
        guest.send_datagram(b"controls")
        room.send_datagram(b"bodies")
        room.send(b"food")
        wires.run(1 / 30)
    assert len(relay.seen) <= 65


def test_a_port_reads_on_after_an_error_such_as_windows_reports(wires):
    class Resetting(socket.socket):
        errors = (ConnectionResetError() for _ in range(2))

        def recvmsg(self, *arguments):
            if error := next(self.errors, None):
                raise error
            return super().recvmsg(*arguments)

    sockets = wires.listener.port.sockets
    sockets[0] = Resetting(fileno=sockets[0].detach())
    sockets[0].setblocking(False)
    wires.socket().sendto(b"hello", wires.address)
    assert [data for data, _, _ in wires.listener.port.receive()] == [b"hello"]


@pytest.mark.parametrize("missing", [socket.AF_INET, socket.AF_INET6])
def test_a_computer_with_one_kind_of_address_listens_on_that(monkeypatch, missing):
    bind = udp.bind

    def bind_loopback(host, port):
        if udp.family_of(host) == missing:
            raise OSError(errno.EAFNOSUPPORT, "")
        return bind("127.0.0.1", port)

    monkeypatch.setattr(udp, "bind", bind_loopback)
    port = udp.Port(None, 0)
    assert len(port.sockets) == 1 and not list(waiting_packets(port.sockets[0]))
    port.close()


@pytest.mark.parametrize("was_there", [True, False])
def test_only_the_address_last_reached_can_say_that_the_room_has_gone(wires, was_there):
    silent, closed = wires.socket().getsockname(), (gone := wires.socket()).getsockname()
    gone.close()
    link = wires.dial(silent, closed, last_reached=closed if was_there else silent)
    wires.run(2, step=0.1)
    assert link.goodbye is (Goodbye.NOBODY_LISTENS if was_there else None)
    elsewhere = wires.dial(closed, last_reached=silent)
    wires.run(0.2, step=0.1)
    assert elsewhere.goodbye is Goodbye.NO_ROUTE
