"""A host and a predicting client, joined by a bad link on which time passes in steps."""

import math
from collections import defaultdict, deque
from itertools import count, pairwise
from random import Random

from eatgrow.client.remote.prediction import Prediction
from eatgrow.client.resting_food import RestingFood
from eatgrow.host.host import Host
from eatgrow.host.streaming.input_queue import InputQueue
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.protocol.update import FoodChange, Update
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, vector

ROUND = 7
RIGHT, LEFT = Controls(Point(300, 0)), Controls(Point(-300, 0))
SPLIT, EJECT = RIGHT._replace(split=True), RIGHT._replace(eject=True)
SHOWN_BEHIND = 9  # steps: the way down, and the interpolation


def empty_host(size=30, people=1, pellets=0, mode="arena"):
    spec = RoundSpec(Arena("normal", mode=mode), 1, (Person(),) * people, party=True)
    host = Host.start(spec, Setup(6000, pellets, 0, (), "normal", player_size=size))
    for player in host.world.players:
        player.shield = 0
    return host


class Play:
    """The client is shown the host's exact frames, so any error is the prediction's."""

    def __init__(self, host, seats=(0,), loss=0.0, jitter=0):
        self.host, self.seats, self.loss, self.jitter = host, seats, loss, jitter
        self.queue = InputQueue(host, seats, ROUND)
        self.prediction = Prediction(seats, ROUND, self._send_up)
        first = host.first_update()
        self.food, self.frame = RestingFood(first.food.come), first.frame
        self.sent, self.frames, self.events, self.host_events = [], [], [], []
        self._updates = deque([Update(first.frame, [], FoodChange([], []))] * SHOWN_BEHIND)
        self._due, self._now, self._chance = defaultdict(list), 0, Random(1)

    @property
    def me(self):
        return self.frame.contestants[self.seats[0]]

    @property
    def player(self):
        return self.host.world.roster[self.seats[0]]

    def step(self, *controls):
        """Returns the events that the client is shown."""
        self._now += 1
        for deliver, arguments in self._due.pop(self._now, ()):
            deliver(*arguments)
        self.queue.apply()
        self._updates.append(update := self.host.step())
        self.host_events += update.events
        if self._now % 2:
            self._carry(self.prediction.correct, self.queue.report(), update.frame)
        for seat, each in zip(self.seats, controls, strict=False):
            self.prediction.steer(seat, each)
        shown = self.prediction.apply(self._updates.popleft(), self.food)
        self.food.change(shown.food)
        self.frame = shown.frame
        self.frames.append(shown.frame)
        self.events += shown.events
        return shown.events

    def run(self, steps, *controls):
        return [event for _ in range(steps) for event in self.step(*controls)]

    def worst_error(self, steps, controls_at):
        """Returns the furthest that a shown cell is from where the host later has it."""
        shown, real = [], {}
        for number in count():
            if number == steps + 30:
                break
            self.step(controls_at(number))
            real[self.host.age] = {c.id: complex(c.x, c.y) for c in self.player.cells}
            shown.append({c.id: complex(c.x, c.y) for c in self.me.cells})
        start = min(real)
        return min(
            max(
                abs(place - real[start + number + lead].get(key, place))
                for number in range(steps)
                for key, place in shown[number].items()
            )
            for lead in range(12)
        )

    def _send_up(self, datagram):
        self.sent.append(datagram)
        self._carry(self.queue.receive, datagram)

    def _carry(self, deliver, *arguments):
        if self._chance.random() >= self.loss:
            delay = 3 + self._chance.randint(0, self.jitter)
            self._due[self._now + delay].append((deliver, arguments))


def of_kind(events, kind):
    return [each for each in events if isinstance(each, kind)]


def settled(host, *controls, **link):
    play = Play(host, **link)
    play.run(40, *controls)
    return play


def weaving(step):
    return Controls(vector(math.sin(step / 9), 300))


def place(host, seat, x, y):
    (cell,) = host.world.roster[seat].cells
    cell.x, cell.y = x, y
    host.world.roster[seat].update_mass_and_centre()


def worst_jump(frames):
    """Returns the greatest change of a lone cell's stride, in radii."""
    cells = [each.contestants[0].cells[0] for each in frames]
    strides = [complex(b.x - a.x, b.y - a.y) / a.radius for a, b in pairwise(cells)]
    return max(abs(b - a) for a, b in pairwise(strides))
