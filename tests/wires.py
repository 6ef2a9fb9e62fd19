"""A listener and its callers on real loopback sockets, moved by a hand clock."""

import heapq
import itertools
import random
from contextlib import suppress

from eatgrow.net import udp
from eatgrow.net.dialling import HostLink
from eatgrow.net.identity import Identity
from eatgrow.net.listener import Listener

FRAME = 1 / 60


def waiting_packets(udp_socket):
    with suppress(BlockingIOError, ConnectionError):
        while True:
            yield udp_socket.recvfrom(2000)


class Relay:
    """Stands between one caller and the host, and delays, loses or blocks their packets."""

    def __init__(self, host, delay=0.0, jitter=0.0, loss=0.0, seed=1):
        self.delay, self.jitter, self.loss = delay, jitter, loss
        self.seen = []
        self._host, self._caller = host, None
        self._front, self._back = udp.bind("127.0.0.1", 0), udp.bind("127.0.0.1", 0)
        self.address = self._front.getsockname()
        self._random = random.Random(seed)
        self._queue, self._order = [], itertools.count()

    def move_to(self, host):
        """Reaches the host from a new address or port, as a NAT may."""
        self._back.close()
        self._back = udp.bind(host, 0)

    def poll(self, now):
        for is_upward, side in ((True, self._front), (False, self._back)):
            for data, sender in waiting_packets(side):
                self.seen.append(data)
                if is_upward:
                    self._caller = sender
                if self._random.random() >= self.loss:
                    wobble = self._random.uniform(-self.jitter, self.jitter)
                    due = now + self.delay + wobble - 1e-6
                    heapq.heappush(self._queue, (due, next(self._order), is_upward, data))
        while self._queue and self._queue[0][0] <= now:
            _, _, is_upward, data = heapq.heappop(self._queue)
            if is_upward:
                self._back.sendto(data, self._host)
            else:
                self._front.sendto(data, self._caller)

    def close(self):
        self._front.close()
        self._back.close()


class Wires:
    def __init__(self, listen="127.0.0.1"):
        self.now = 1000.0
        self.identity = Identity.new()
        self.listener = Listener(udp.Port(listen, 0), self.identity, self.now)
        self.address = (listen, self.listener.port.number)
        self.accepted, self.callers, self.relays, self.sockets = [], [], [], []
        self.is_host_stalled = False

    def dial(self, *addresses, pin=None, source=None, last_reached=None):
        pin = pin or self.identity.fingerprint
        link = HostLink(addresses or [self.address], pin, source, lambda: self.now, last_reached)
        self.callers.append(link)
        return link

    def relay(self, **faults):
        self.relays.append(Relay(self.address, **faults))
        return self.relays[-1]

    def socket(self, host="127.0.0.1"):
        self.sockets.append(udp.bind(host, 0))
        return self.sockets[-1]

    def connect(self, *addresses, source=None):
        """Returns the guest's end and the host's."""
        count, link = len(self.accepted), self.dial(*addresses, source=source)
        self.until(lambda: link.is_open and len(self.accepted) > count)
        return link, self.accepted[-1]

    def step(self, seconds=FRAME):
        self.now += seconds
        for relay in self.relays:
            relay.poll(self.now)
        if not self.is_host_stalled:
            self.accepted += self.listener.receive(self.now)
            self.listener.flush(self.now)
        for relay in self.relays:
            relay.poll(self.now)
        for caller in self.callers:
            caller.poll()

    def run(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.step(step)

    def until(self, condition, most=10):
        """Returns the seconds that it took."""
        began = self.now
        while not condition():
            assert self.now - began < most
            self.step()
        return self.now - began

    def close(self):
        for caller in self.callers:
            caller.hang_up()
        self.listener.close(self.now)
        for each in self.relays + self.sockets:
            each.close()
