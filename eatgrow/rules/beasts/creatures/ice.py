"""The hunter and the special creatures of the ice."""

from types import MappingProxyType

from eatgrow.rules.ai.senses import ahead_of
from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import BLOW, Attack, Charge, mark, wind_up
from eatgrow.rules.beasts.behaviour import Attacker, Behaviour, Hunter, Stinger
from eatgrow.rules.beasts.creatures.spills import spill
from eatgrow.rules.beasts.harm import wound
from eatgrow.rules.beasts.moves import remove_beast, report, set_mood, swim, wander
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import Circle, bearing, distance, gap, vector

DIVE_SECONDS = 1.1
DIVE_SPEED = 1.2  # times its prey's
BREACH_LEAD = 0.6  # seconds
TAILING, RISING = 0, 1  # what the `count` of a submerged orca means

TACKLE_DAMAGE, TACKLE_SPEED = 10, 1300

LUNGES = 3

ROLLS_WITHIN = 450
THOUGHTS_TO_BURST = 70
GROWTH = 3.4 ** (1 / THOUGHTS_TO_BURST)  # in each thought
SNOW_CRUMBS = 8


class Breach(Attack):
    """The beast dives and follows its prey. Only then does it mark where it will burst out."""

    def announce(self, world: World, beast: Beast, prey: Cell) -> None:
        set_mood(world, beast, Mood.HIDING, DIVE_SECONDS)
        beast.count = TAILING

    def rise(self, world: World, beast: Beast, prey: Cell) -> None:
        warning = wind_up(world, beast, prey, beast.radius)
        ahead = ahead_of(prey, BREACH_LEAD, world.bounds)
        spot = moved_inside(Circle(*ahead, beast.radius), world.bounds)
        beast.mood, beast.count = Mood.HIDING, RISING
        beast.vx, beast.vy = vector(bearing(beast, spot), distance(beast, spot) / warning)
        mark(world, beast, "breach", spot, warning, 2 * BLOW)


class Orca(Hunter):
    """An orca hunts from under the ice, where it is only a shadow."""

    attack: Breach = Breach()
    reach, rest = 300, 0.7
    stalking_pace = 0.92
    stances = MappingProxyType({Mood.HIDING: Stance.HARMLESS})

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        due = world.age >= beast.until
        if beast.mood is not Mood.HIDING:
            super().think(world, beast, prey)
        elif beast.count == RISING:
            if due:
                self.attack.strike(world, beast)
        elif not prey:
            # With no mark to warn of it, it must not come up under a cell that is hiding.
            if all(gap(beast, cell) > self.reach for cell in world.player_cells()):
                set_mood(world, beast, Mood.RESTING, self.rest)
        elif due:
            self.attack.rise(world, beast, prey)
        else:
            swim(beast, bearing(beast, prey), DIVE_SPEED * prey.speed)


class Penguin(Attacker):
    """A penguin slides on its belly. Its tackle does little harm, but sends a cell flying."""

    sizes = (32, 42)
    attack, reach, rest = Charge(640, 800), 330, 2.4
    usual_stance = Stance.OUTGROWN
    stances = MappingProxyType(
        {
            Mood.WARNING: Stance.STINGING,
            Mood.STRIKING: Stance.STINGING,
            Mood.RESTING: Stance.VULNERABLE,
        }
    )

    def sting(self, world: World, beast: Beast, cell: Cell) -> None:
        if wound(world, cell, TACKLE_DAMAGE, beast):
            cell.lunge_x, cell.lunge_y = vector(bearing(beast, cell), TACKLE_SPEED)


class Narwhal(Stinger):
    """A narwhal lunges three times, and aims each lunge afresh. Only then must it rest."""

    sizes = (46, 64)
    attack, reach, rest = Charge(360, 950), 220, 3

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if beast.mood is Mood.STRIKING and world.age >= beast.until:
            beast.count = (beast.count + 1) % LUNGES if prey else 0
            if prey and beast.count:
                self.attack.announce(world, beast, prey)
                return
        super().think(world, beast, prey)


class Snowball(Behaviour):
    """A snowball grows as it rolls after a player, until it bursts into food."""

    sizes = (20, 32)

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if beast.count >= THOUGHTS_TO_BURST:
            spill(world, beast, SNOW_CRUMBS)
            report(world, IncidentKind.CREATURE_SHRUNK, beast, beast.kind)
            remove_beast(world, beast)
        elif prey and (beast.count or gap(beast, prey) < ROLLS_WITHIN):
            beast.mood, beast.count = Mood.STALKING, beast.count + 1
            beast.radius *= GROWTH
            # It circles while it is small, and rolls more and more directly as it grows.
            shyness = 1.9 * max(0, 1 - 2 * beast.count / THOUGHTS_TO_BURST)
            swim(beast, bearing(beast, prey) + shyness, 0.55 * prey.speed, agility=2)
        else:
            wander(world, beast, 25)
