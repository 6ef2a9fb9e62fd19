"""The work of a step grows no faster than the world does."""

import sys
from dataclasses import replace

import pytest

from eatgrow.host.host import Host
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.modes.arena_mode import FINALE, steps_left


def host_of(times):
    spec = RoundSpec(Arena("hard"), 1, people=())
    setup = replace(spec.setup.scaled(times), pellets=0, rivals=spec.setup.rivals * times)
    return Host.start(spec, setup)


def lines_run_by(work, host):
    lines, tracer = 0, sys.gettrace()

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        work(host)
    finally:
        sys.settrace(tracer)
    return lines


def play(host):
    for _ in range(3):
        host.step()


def bring_back_a_tenth(host):
    world = host.world
    for rival in world.rivals[::10]:
        rival.remove_cell(rival.largest)
        world.respawn_at[rival] = 0
    host.step()
    assert not world.respawn_at


def begin_the_finale(host):
    host.world.age += steps_left(host.world) - FINALE
    play(host)
    assert host.world.props


@pytest.mark.parametrize("moment", [play, bring_back_a_tenth, begin_the_finale])
def test_eight_times_the_bots_take_about_eight_times_the_work(moment):
    small, large = (lines_run_by(moment, host_of(times)) for times in (3, 24))
    assert large < 12 * small  # Searching the index grows as n log n, which makes 11.3.
