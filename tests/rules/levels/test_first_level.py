"""In its first minute a newcomer chases, eats and escapes something alive, and cannot be killed."""

from collections import deque
from random import Random

import pytest

from eatgrow.client.threats import threat_of
from eatgrow.host.host import Host
from eatgrow.levels.files import campaign
from eatgrow.protocol.contests import CampaignLevel
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point, bearing, gap, vector
from eatgrow.rules.tempo import ARENA
from tools.autopilots.levels import LevelPilot
from tools.autopilots.pilot import fly

KEY = "01-first-bites"


class Clumsy:
    """The autopilot, a third of a second later, with a shaky hand and a stop every five seconds."""

    def __init__(self, host, rng):
        self._pilot, self._host, self._rng = LevelPilot(host, rng), host, rng
        self._late = deque([Point(0, 0)] * ARENA.steps(0.33))
        self._error = 0

    def controls(self):
        self._late.append(self._pilot.controls().aim)
        aim, age = self._late.popleft(), self._host.world.age
        if age % ARENA.steps(0.5) == 0:
            self._error = self._rng.gauss(0, 0.3)
        if age % ARENA.steps(5) < ARENA.steps(1):
            return Controls()
        return Controls(Point(*vector(bearing(Point(0, 0), aim) + self._error, 300)))


def start(seed):
    return Host.start(RoundSpec(CampaignLevel(KEY, campaign()[KEY]), seed))


def bee_of(world):
    return next((beast for beast in world.beasts if beast.kind == "bumblebee"), None)


def first_minute(host, pilot):
    """Returns what happened, of all that should."""
    world, tally, seen = host.world, host.world.sole_player.tally, set()
    wounds, chased, fled = 0, False, set()
    while not host.over and world.age < ARENA.steps(60):
        fled |= {each for each in world.beasts if each.mood is Mood.FLEEING}
        fly(host, [pilot])
        seen |= {f"caught a {each.kind}" for each in fled - set(world.beasts)}
        mood = (bee := bee_of(world)) and bee.mood
        if chased and mood is Mood.FLEEING and tally.wounds == wounds:
            seen.add("escaped")
        wounds, chased = tally.wounds, mood is Mood.STALKING
    return seen


@pytest.mark.parametrize(("pilot", "seed"), [(LevelPilot, 1), (Clumsy, 1), (Clumsy, 2)])
def test_a_player_catches_a_ladybug_escapes_the_bee_and_wins(pilot, seed):
    host = start(seed)
    player = pilot(host, Random(seed))
    assert first_minute(host, player) >= {"caught a ladybug", "escaped"}
    while not host.over:
        fly(host, [player])
    assert host.outcome(0).won and bee_of(host.world) is None


def wait(host, seconds):
    for _ in range(ARENA.steps(seconds)):
        fly(host, [])


def test_the_bee_stings_a_cornered_player_once_and_then_leaves_them_alone():
    host = start(1)
    player, bee = host.world.sole_player, bee_of(host.world)
    player.largest.set_mass(38.5**2)
    player.largest.x = player.largest.y = host.world.side - 40
    while not player.tally.wounds:
        fly(host, [])
    wait(host, 2)
    assert gap(bee, player.largest) > 200
    wait(host, 20)
    assert player.tally.wounds == 1


def test_only_eating_the_bee_wins_and_the_round_waits_for_the_gulp():
    host = start(1)
    cell, bee = host.world.sole_player.largest, bee_of(host.world)
    cell.set_mass(120**2)
    wait(host, 1)
    assert not host.over
    cell.x, cell.y = bee.x, bee.y
    wait(host, 0.3)
    assert bee_of(host.world) is None and not host.over
    wait(host, 0.5)
    assert host.outcome(0).won


def test_a_small_cell_bounces_off_a_bee_that_another_has_outgrown():
    spec = RoundSpec(start(1).spec.contest, 1, (Person(), Person()), party=True)
    host = Host.start(spec)
    big, small = (player.largest for player in host.world.players)
    big.set_mass(90**2)
    big.x = big.y = 1700
    wait(host, 0.2)
    bee = bee_of(host.world)
    bee.x, bee.y = small.x + 5, small.y
    host.advance()
    assert bee in host.world.beasts and gap(bee, small) > -small.radius / 2
    cues = [threat_of(bee_of(host.frame()), seat, host.frame()) for seat in host.seats]
    assert cues == [Threat.PREY, Threat.NEUTRAL]
