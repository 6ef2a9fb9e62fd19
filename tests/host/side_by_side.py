"""Plays a round beside its restored copy, and compares all that the two give out."""

from random import Random

from eatgrow.host.host import Host
from eatgrow.protocol.commands import Choose, Rejoin
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.geometry import Point
from tests.client.recordings import through_bytes
from tools.autopilots.pilot import hand_back


def random_controls(rng):
    aim = Point(rng.uniform(-400, 400), rng.uniform(-400, 400))
    return Controls(aim, split=rng.random() < 0.2, eject=rng.random() < 0.4)


def assert_goes_on_alike(host, steps):
    """Suspends a host now. Both it and its copy then get the same controls and commands."""
    hand_back(host)
    hosts, rng = (host, through_bytes(host)), Random(host.age)
    host.frames.food_change()
    assert_same(hosts, lambda each: (each.frame(), sorted(each.first_update().food.come)))
    for step in range(steps):
        journey = host.world.journey
        commands = Rejoin(), *map(Choose, offer_to(journey, 0) if journey else ())
        for seat in host.seats if step % 20 == 0 else ():
            controls = random_controls(rng)
            for each in hosts:
                each.steer(seat, controls)
                for command in commands:
                    each.command(seat, command)
        assert_same(hosts, Host.step)
    assert_same(hosts, lambda each: [(each.status(s), each.outcome(s)) for s in each.seats])
    return hosts[1]


def assert_same(hosts, ask):
    original, copy = map(ask, hosts)
    assert copy == original
