"""A match of 16 people at two computers, which share only bytes with the host.

It runs as a program of its own, to show that it needs no Qt. It writes the stream that the first
computer got as a replay, and prints what that computer learned.
"""

import json
import sys
from pathlib import Path
from random import Random

from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.stream import StreamSource
from eatgrow.host.match_host import MatchHost
from eatgrow.protocol.codec import Decoder, Encoder
from eatgrow.protocol.commands import GiveUp, Rename
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.match import Match
from eatgrow.protocol.messages import (
    Input,
    decode_input,
    decode_outcome,
    decode_spec,
    encode_input,
    encode_outcome,
    encode_spec,
)
from eatgrow.protocol.spec import Person
from eatgrow.protocol.update import merged
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.rules.modes.party_rules import PartyRules

PEOPLE = [Person(f"P{number}", hue=number % 12) for number in range(16)]
LEAVES = {600: 3, 1500: 12}  # by the step
JOINS = {900: "Late", 1800: "Later"}
GIVES_UP = 2400
SIGHTED = 990  # the step at which it notes where the first latecomer is


class Connection:
    """The host's end, which sends one packet for every few steps."""

    def __init__(self, host, steps_per_packet):
        self._encoder, self._updates, self._steps = Encoder(), [], steps_per_packet
        self.greeting = (
            encode_spec(host.spec),
            self._encoder.encode(host.first_update()),
        )

    def packets(self, update):
        self._updates.append(update)
        if len(self._updates) == self._steps:
            yield self._encoder.encode(merged(self._updates))
            self._updates = []


class Computer:
    def __init__(self, greeting, seats):
        spec = decode_spec(greeting[0])
        self.source, self.seats = StreamSource(spec, Decoder(), greeting[1]), list(seats)
        self.commands, self._rng = {}, Random(1)

    def inputs(self):
        """Each person heads for the middle, where they meet, and splits now and then."""
        frame, rng = self.source.frame, self._rng
        for seat in frame.players.keys() & self.seats:
            me, middle = frame.contestants[seat], frame.field.side / 2
            aim = Point(middle - me.x + rng.gauss(0, 900), middle - me.y + rng.gauss(0, 900))
            controls = Controls(aim, split=rng.random() < 0.02)
            yield encode_input(Input(seat, controls, self.commands.pop(seat, None)))


def play(match):
    hosted = MatchHost(match)
    host = hosted.start_round(seed=1)
    links = {}

    def connect(seats, steps_per_packet):
        connection = Connection(host, steps_per_packet)
        links[connection] = computer = Computer(connection.greeting, seats)
        return computer

    first, second = connect(range(16), 3), None
    recorder = Recorder(first.source)
    for step in range(60 * 60):
        if step in LEAVES:
            hosted.leave(LEAVES[step])
        if step in JOINS:
            seat = hosted.seats[hosted.join(Person(JOINS[step], "cat", hue=5))]
            second = second or connect([], 30)
            second.seats.append(seat)
            second.commands[seat] = Rename(f"{JOINS[step]} Zoë")
        if step == GIVES_UP:
            second.commands[second.seats[-1]] = GiveUp()
        for computer in links.values():
            for data in computer.inputs() if step % 15 == 0 else ():
                sent = decode_input(data)
                host.steer(sent.seat, sent.controls)
                if sent.command:
                    host.command(sent.seat, sent.command)
        update = host.step()
        if update.frame.age == SIGHTED:
            late = update.frame.contestants[second.seats[0]]
        for connection, computer in links.items():
            for packet in connection.packets(update):
                computer.source.feed(packet)
                computer.source.step()
    seats = first.seats + second.seats
    outcomes = [
        decode_outcome(encode_outcome(each), first.source.spec)
        for _, each in sorted(hosted.end_round().items())
    ]
    assert all(each.over for each in outcomes)
    assert [each.finish for each in outcomes] == [host.outcome(seat).finish for seat in seats]
    food = sorted(host.first_update().food.come)
    assert first.source.food.packed() == second.source.food.packed() == food
    return recorder.finish(outcomes[0], 0), (late.id, late.x, late.y, late.size)


if __name__ == "__main__":
    rules = PartyRules(bots=True, world="small", seconds=60)
    played = Match(Arena("easy", party_rules=rules), PEOPLE, rounds=1)
    replay, latecomer = play(played)
    Path(sys.argv[1]).write_bytes(replay)
    qt = [name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))]
    print(json.dumps({"qt": qt, "over": played.over, "totals": played.totals(), "late": latecomer}))
