"""Bite off a tentacle: the weakness of the Kraken."""

from dataclasses import dataclass

from eatgrow.rules.arena.beasts import Beast, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.boss import Weakness
from eatgrow.rules.beasts.moves import (
    add_beast,
    children_of,
    just_eaten,
    remove_beast,
    report,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.currents import flow_at

LIMB = "limb"


class Limb(Behaviour):
    """The tip of a tentacle that is stuck."""

    thinks_every = 1
    usual_stance = Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age >= beast.until:
            remove_beast(world, beast)


@dataclass(frozen=True)
class Tangle(Weakness):
    """A tentacle that lands in a current sticks there, and can be bitten off."""

    seconds: float

    needs = "currents"

    def watch(self, world: World, boss: Beast) -> None:
        for slam in world.hazards:
            if slam.source == boss.id and slam.kind == LIMB and slam.ends == world.age + 1:
                tip = Circle(slam.end_x, slam.end_y, slam.radius)
                caught = any(flow_at(world.currents, tip))
                if caught and not children_of(world, boss.id):
                    limb = add_beast(world, LIMB, tip, parent=boss.id)
                    limb.until = world.age + ARENA.steps(self.seconds)
                    report(world, IncidentKind.BOSS_VULNERABLE, limb, LIMB)

    def holds(self, world: World, boss: Beast) -> bool:
        return bool(children_of(world, boss.id))

    def lands(self, world: World, boss: Beast) -> bool:
        return any(each.parent == boss.id for each in just_eaten(world))
