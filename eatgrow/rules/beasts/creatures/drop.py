"""The special creatures of a drop of water."""

from types import MappingProxyType

from eatgrow.rules.arena.beasts import Beast, Mood, Stance, threat_to
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Sting
from eatgrow.rules.beasts.behaviour import Behaviour, Stinger
from eatgrow.rules.beasts.moves import add_beast, report, set_mood, swim, wander
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import bearing, gap, vector

INDIVISIBLE = 24


class Amoeba(Behaviour):
    """An amoeba creeps up on smaller cells. A bite cuts a big one in two."""

    sizes = (26, 80)
    stances = MappingProxyType({Mood.REELING: Stance.HARMLESS})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age < beast.until:
            return
        if prey and gap(beast, prey) < 300 and threat_to(beast, prey) is Threat.DANGER:
            beast.mood = Mood.STALKING
            swim(beast, bearing(beast, prey), 0.33 * prey.speed)
        else:
            wander(world, beast, 35)

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        if beast.radius < INDIVISIBLE:
            super().bitten(world, beast, cell)
            return
        beast.radius *= 0.64
        report(world, IncidentKind.CREATURE_SHRUNK, beast, beast.kind)
        for side, half in ((-1, beast), (1, add_beast(world, beast.kind, beast))):
            set_mood(world, half, Mood.REELING, 0.6)
            half.vx, half.vy = vector(bearing(cell, beast) + side, 420)


class Nettle(Stinger):
    """A nettle never moves. It stings all round, and can be eaten only while it rests."""

    sizes = (34, 52)
    attack, reach, rest = Sting(130), 130, 2.6

    def roam(self, world: World, beast: Beast, prey: Cell | None) -> None:
        set_mood(world, beast, Mood.CALM)
