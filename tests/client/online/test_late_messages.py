"""What was still on its way when the seats or the round changed gets nobody sent away."""

from collections import deque

import pytest

from eatgrow.client.online.connection import Connection
from eatgrow.protocol.spec import Person
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from tests.rooms import HandRoom, arena


def hold_up(hand, link, method, seconds):
    """Makes what `link.receive` or `link.receive_datagrams` gives come that much later."""
    receive, waiting = getattr(link, method), deque()

    def receive_late():
        waiting.extend((hand.now + seconds, each) for each in receive())
        return [waiting.popleft()[1] for due, _ in list(waiting) if due <= hand.now]

    setattr(link, method, receive_late)


@pytest.mark.parametrize("slow", ["receive", "receive_datagrams"])
def test_messages_and_datagrams_may_overtake_each_other(slow):
    hand = HandRoom()
    guest = hand.join("Ann", "Bob", "Cy")
    hand.start(arena(bots=True))
    for link in (hand.computers[guest].link, hand.computers[guest].far_end):
        hold_up(hand, link, slow, 0.1)

    def play():
        for _ in range(24):
            for seat in guest.round.seats:
                guest.round.steer(seat, Controls(Point(300, 0), eject=True))
            if not guest.round.seats:
                guest.round.watch(0)
            hand.step()
        assert guest.stage is Connection.CONNECTED

    play()
    guest.set_people([Person("Ann"), Person("Cy")])
    play()
    for watching in (True, False):
        guest.set_watching(watching)
        play()
    seat = guest.round.seats[1]
    assert hand.world.roster[seat].aim_x == pytest.approx(300, abs=20)
    hand.host.end_round()
    hand.host.start()
    play()
    hand.skip(3)
    play()
    assert guest.round.seats == (1, 2)
