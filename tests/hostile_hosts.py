"""A host that sends a real round's messages with odd things in them."""

from contextlib import suppress
from functools import cache

from msgspec import msgpack

from eatgrow.client.remote.source import RemoteSource
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.spec import Person
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.crossing import cross
from eatgrow.rules.geometry import Point
from tests.client.recordings import campaign_level
from tests.duos import eat
from tests.streams import Stream, party, put

ODD = [0, 1, 2, 3, 7, 11, 50, 399, 400, 401, 420, 4000, 65_535, 120_000, 10**9, -1, -120_000]
ODDER = [None, True, "", "kraken", "feast", "spook_0", "<b>\x1b", b"", [], {}, 0.5, float("nan")]
ODDER += ["ice", "dash"]
CONTESTS = ("arena", "teams", "survival", "evolve", 12, 23, 24)  # a mode, or a level's number


@cache
def real_round(contest):
    """Returns a short and busy round's spec, and its messages with whether each is reliable."""
    if contest == "evolve":
        stream = Stream(party(2, Evolve(bodies=("darter", "colony"))))
        stream.host.never_wait()
    elif isinstance(contest, int):
        stream = Stream(party(2, campaign_level(contest)))
    else:
        stream = Stream(party(3, mode=contest, bots=True, world="small"))
    me, other = stream.world.players[:2]
    put(me, me.x, me.y, 110)
    put(other, me.x + 100, me.y)
    me.shield = other.shield = 0
    stream.run(3)
    sent = []
    lanes = (lambda data: sent.append((True, data)), lambda data: sent.append((False, data)))
    sent.append((True, (feed := stream.broadcast.add_feed([0], *lanes)).opening))
    feed.inputs.apply = lambda _: stream.host.steer(0, Controls(Point(99, 9), me.mass > 9000, True))
    stream.run(15)
    if contest == "evolve":
        eat(stream.world, other)
        stream.run(6)
        cross(stream.world, "pond")
    elif isinstance(contest, str):
        stream.host.join(Person("Late"))
    stream.run(15)
    stream.broadcast.flush()
    return stream.host.spec, sent


def mutated(data, rng):
    """Mostly keeps the structure, so that the message gets past the first checks."""
    if rng.random() < 0.15:
        return _with_odd_bytes(data, rng)
    value = msgpack.decode(data)
    for _ in range(rng.randint(1, 3)):
        holder, key = _any_place_in(value, rng)
        old = holder[key]
        if isinstance(old, bytes) and old:
            holder[key] = _with_odd_bytes(old, rng)
        elif isinstance(old, list) and old and rng.random() < 0.7:
            holder[key] = rng.choice([old[:-1], old[1:], old * 2, old[::-1]])
        else:
            holder[key] = rng.choice(ODD if isinstance(old, int) else ODD + ODDER)
    return msgpack.encode(value)


def steps_of_hostile_round(rng):
    """Yields a source after each step, with the step's events. It carries on past a refusal."""
    spec, sent = real_round(rng.choice(CONTESTS))
    (_, opening), *rest = sent
    seats, ignore = rng.choice([[0], [0], [0, 1]]), lambda data: None
    source = None
    with suppress(Unreadable):
        source = RemoteSource(spec, seats, 1, mutated(opening, rng), ignore, ignore)
    source = source or RemoteSource(spec, seats, 1, opening, ignore, ignore)
    yield source, []
    for is_reliable, data in rest + [(False, b"")] * 3:
        with suppress(Unreadable):
            if rng.random() < 0.02:
                source.reopen(seats, mutated(opening, rng))
            receive = source.receive if is_reliable else source.receive_datagram
            receive(mutated(data, rng) if data and rng.random() < 0.6 else data)
        for _ in range(0 if is_reliable else 3):
            source.steer(0, Controls(Point(50, 50), split=True, eject=True))
            yield source, source.step()


def _any_place_in(value, rng):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    inner = [key for key in keys if isinstance(value[key], list | dict) and value[key]]
    if inner and rng.random() < 0.7:
        return _any_place_in(value[rng.choice(inner)], rng)
    return value, rng.choice(keys)


def _with_odd_bytes(data, rng):
    changed = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        changed[rng.randrange(len(changed))] = rng.choice([0, 255, rng.randrange(256)])
    return bytes(changed[: rng.randrange(len(changed))] if rng.random() < 0.1 else changed)


def make_hostile(source, rng):
    """Changes what a source receives from now on. Returns a list of the changes that it takes."""
    taken = []

    def through(receive):
        def hostile(data):
            for _ in range(3):
                with suppress(Unreadable):
                    receive(changed := mutated(data, rng))
                    taken.append(changed)
                    return
            with suppress(Unreadable):
                receive(data)

        return hostile

    source.receive = through(source.receive)
    source.receive_datagram = through(source.receive_datagram)
    return taken
