"""A guardian's fight that was suspended while the guardian had another weakness."""

from pathlib import Path
from random import Random

from eatgrow.profile.rounds.checkpoint import read_checkpoint
from tools.autopilots.evolve import EvolvePilot
from tools.autopilots.pilot import take_over


def test_the_planets_of_the_maw_give_way_to_stars_with_which_it_is_hurt():
    host, _, _ = read_checkpoint(Path(__file__).parent / "fixtures" / "maw-with-planets.round")
    world = host.world
    (boss,) = world.bosses()

    def parts():
        return {each.kind for each in world.beasts if each.parent == boss.id}

    assert parts() == {"planet"}
    take_over(host, EvolvePilot(host, Random(1)))
    seen = set()
    while boss.health == boss.full_health and not host.over:
        host.advance()
        seen |= parts()
    assert not host.over and "part_star" in seen and "planet" not in seen
