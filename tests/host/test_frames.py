from dataclasses import replace

from eatgrow.host.frames import FrameBuilder
from eatgrow.host.host import Host
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.spawning import add_mine
from eatgrow.rules.geometry import Circle


def test_a_frame_shows_each_mine_as_it_is_and_shares_the_state_of_one_that_lies_still():
    spec = RoundSpec(Arena("easy"), 1)
    host = Host.start(spec, replace(spec.setup, pellets=0, mines=5, rivals=()))
    world = host.world
    shot, rewritten, moved, removed, still = world.mines
    first = host.frame().mines[-1]
    changes = (
        lambda: setattr(shot, "vx", 16),
        lambda: setattr(rewritten, "percent", 1),
        lambda: setattr(moved, "y", 77),
        lambda: setattr(moved, "last_y", 77),
        lambda: world.remove_mine(removed),
        lambda: add_mine(world, Circle(99, 99, 32)),
    )
    for change in changes:
        change()
        assert host.step().frame.mines == FrameBuilder(world).frame().mines
    assert not shot.vx
    assert next(each for each in host.frame().mines if each.id == still.id) is first
