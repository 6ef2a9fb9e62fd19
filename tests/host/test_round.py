import subprocess
import sys

import pytest

from eatgrow.host.host import Host
from eatgrow.protocol.commands import GiveUp, Rejoin, SeatStatus
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from tests.arenas import RIGHT, SECOND, add_dummy, empty_arena, run
from tests.processes import PIPES


def test_a_whole_round_is_played_without_qt():
    script = """
import sys
from eatgrow.host.start import start_round
from eatgrow.levels.daily import daily_level
from datetime import date
from eatgrow.protocol.contests import OwnLevel
from eatgrow.protocol.spec import RoundSpec
from eatgrow.client.replays import recorder
from eatgrow.host.snapshots import snapshot
round_ = start_round(RoundSpec(OwnLevel(daily_level(date(2026, 1, 1))), 1))
while not round_.over:
    round_.step()
print(round_.outcome(0).stats["rounds"], "PySide6" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], text=True, timeout=120, **PIPES)
    assert (done.stdout, done.stderr) == ("1 False\n", "")


def test_two_people_each_steer_their_own_cell():
    round_ = Host.start(RoundSpec(Arena("easy"), 1, (Person("A"), Person("B"))))
    before = [player.x for player in round_.world.players]
    round_.steer(0, Controls(Point(400, 0)))
    round_.steer(1, Controls(Point(-400, 0)))
    for _ in range(60):
        round_.advance()
    moved = [player.x - x for player, x in zip(round_.world.players, before, strict=True)]
    assert moved == pytest.approx([337, -337], abs=3)


def test_what_the_player_does_leaves_the_spawns_and_far_rivals_alone():
    worlds = []
    for x in (400, -400):
        round_ = Host.start(RoundSpec(Arena("normal"), 5))
        round_.steer(0, Controls(Point(x, 0)))
        for _ in range(30):
            round_.advance()
        worlds.append([(rival.x, rival.y) for rival in round_.world.rivals])
    assert sum(a == b for a, b in zip(*worlds, strict=True)) >= 27


def test_the_eaten_may_rejoin_once_and_the_second_time_decides_the_round():
    world, states = empty_arena(), []
    for _ in range(2):
        world.player.shield = 0
        add_dummy(world, world.player.x, world.player.y, 100)
        run(world, SECOND)
        states.append((world.status, world.outcome.death.eater.name))
        world.send(Rejoin())
    assert states == [(SeatStatus.MAY_REJOIN, "Dummy"), (SeatStatus.OUT, "Dummy")]


def test_a_round_that_was_given_up_stands_still():
    world = empty_arena()
    world.send(GiveUp())
    assert (run(world, 5, RIGHT), world.age, world.outcome.won) == ([], 0, False)
