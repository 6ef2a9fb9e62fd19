"""Be waiting at the right breathing hole: the weakness of Old Tusk.

A dive is one part, which lies in the middle of its holes. Its `health` is the breaths that he has
left, and each takes him to one hole. He comes up only on the last, so those before it are feints.
Its `count` is the steps for which somebody has lain in wait for him.
"""

import math

from eatgrow.rules.arena.beasts import Beast, BeastLike, Mood
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import TRIES, moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import GRACE, Pound, Rain
from eatgrow.rules.beasts.bosses.boss import ATTACK_RANGE
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    PartWeakness,
    add_part,
    is_clear,
    keep,
    lay_open,
    nearest_cell,
)
from eatgrow.rules.beasts.moves import beast_rng, report, set_mood
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.nature.motion import dodge_seconds
from eatgrow.rules.geometry import Circle, HasPosition, bearing, clamp, distance, gap, vector
from eatgrow.rules.tempo import ARENA

DIVE = "part_dive"
ATTACKS_BETWEEN = 2  # dives
HOLES, RADIUS = 4, 560  # The second is that of the circle that holds them.
FLATTENED = 0.7  # A view is wide but low.
HOLE = 0.25  # its radius, in that circle's
MOST_BREATHS = 3
SINKING = 1.2, 4  # the least and the most seconds that he takes to reach the middle
FEINT = 1.4  # seconds
ICICLES = Rain("icicle", 3, 80)  # Each feint shakes them down, so that waiting is not safe.
READING = 0.9  # seconds in which to see where he is going, on top of the tier's grace
SWERVE, WIDEST_SWERVE = 0.35, 0.7  # radians off his course: for each second to go, and at most
BOILING = 0.9  # the seconds before he comes up in which his hole gives him away
GASP, FREEZING = 0.7, 0.6  # seconds for which he cannot yet be bitten, and in which holes close


def holes_of(dive: BeastLike) -> list[Circle]:
    ways = (vector(dive.facing + index * math.tau / HOLES, dive.radius) for index in range(HOLES))
    return [Circle(dive.x + x, dive.y + FLATTENED * y, HOLE * dive.radius) for x, y in ways]


def is_last_breath(dive: BeastLike, breaths: int) -> bool:
    return breaths == 1 and dive.mood is Mood.STALKING


class BreathingHoles(PartWeakness):
    """The boss dives. A player at the hole where he comes up catches him gasping."""

    kind = DIVE

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        if boss.count < ATTACKS_BETWEEN or gap(boss, prey) >= ATTACK_RANGE:
            return
        boss.count = 0
        dive = self._open_holes(world, boss, prey)
        lost = boss.full_health - boss.health
        dive.mood, dive.health = Mood.WARNING, 1 + lost * MOST_BREATHS // boss.full_health
        self._head_for(world, boss, dive, clamp(distance(prey, dive) / prey.speed, *SINKING))
        report(world, IncidentKind.STRUCK, boss, "breach")

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        if part.mood is Mood.RESTING and boss.mood is Mood.CALM:
            lay_open(world, boss)
        elif boss.mood is not Mood.HIDING:
            return
        elif world.age < boss.until:
            self._weave(world, boss, part)
            self._look_for_ambush(world, boss, part)
        elif part.mood is Mood.WARNING or part.health > 1:
            part.health -= part.mood is Mood.STALKING
            self._choose_hole(world, boss, part)
        else:
            self._come_up(world, boss, part)

    def after_hit(self, world: World, boss: Beast) -> None:
        boss.count = 0

    def _open_holes(self, world: World, boss: Beast, prey: Cell) -> Beast:
        """Lays them round the player, and turns them so that the fewest are out of reach."""
        radius = min(RADIUS, world.bounds.width / 2 - boss.radius)
        middle = moved_inside(Circle(prey.x, prey.y, radius + boss.radius), world.bounds)
        dive, tries = add_part(world, boss, DIVE, Circle(middle.x, middle.y, radius)), []
        for _ in range(TRIES):
            dive.facing = beast_rng(world).uniform(0, math.tau)
            clear = sum(is_clear(world, [dive, hole], prey.radius) for hole in holes_of(dive))
            tries.append((clear, dive.facing))
        _, dive.facing = max(tries, key=lambda each: each[0])
        return dive

    def _choose_hole(self, world: World, boss: Beast, dive: Beast) -> None:
        """He shuns a hole that is guarded. From the middle, a player can reach any in time."""
        cell = nearest_cell(world, dive)

        def merit(hole: Circle) -> tuple[bool, bool, bool, float]:
            is_free = gap(nearest_cell(world, hole), hole) > hole.radius
            is_open = is_clear(world, [dive, hole], cell.radius)
            return distance(boss, hole) > hole.radius, is_free, is_open, beast_rng(world).random()

        hole = max(holes_of(dive), key=merit)
        land, way = world.journey.land if world.journey else None, distance(dive, hole)
        swim = dodge_seconds(land, max(0, way - hole.radius - cell.radius), cell.speed)
        seconds = FEINT if dive.health > 1 else swim + READING + GRACE[world.setup.difficulty]
        if dive.health > 1:
            ICICLES.announce(world, boss, cell)
        else:
            report(world, IncidentKind.WARNED, boss, boss.kind)
        dive.mood = Mood.STALKING
        keep(world, dive)
        self._head_for(world, boss, hole, seconds)

    def _head_for(self, world: World, boss: Beast, place: HasPosition, seconds: float) -> None:
        set_mood(world, boss, Mood.HIDING, seconds)
        boss.aim_x, boss.aim_y = place.x, place.y

    def _weave(self, world: World, boss: Beast, dive: Beast) -> None:
        """He sets off to one side, and curves in so as to arrive on time."""
        aim, left = Circle(boss.aim_x, boss.aim_y, 0), (boss.until - world.age) / ARENA.rate
        swerve = min(WIDEST_SWERVE, SWERVE * left) * (-1) ** (dive.id + dive.health)
        boss.facing = (bearing(boss, aim) + swerve) % math.tau
        boss.vx, boss.vy = vector(boss.facing, distance(boss, aim) / left / math.cos(swerve))

    def _look_for_ambush(self, world: World, boss: Beast, dive: Beast) -> None:
        """It is hard to stop on ice, so any moment at the hole counts while it boils."""
        if is_last_breath(dive, dive.health) and boss.until - world.age < ARENA.steps(BOILING):
            hole = Circle(boss.aim_x, boss.aim_y, HOLE * dive.radius)
            dive.count += gap(nearest_cell(world, hole), hole) < 0

    def _come_up(self, world: World, boss: Beast, dive: Beast) -> None:
        dive.health = 0
        report(world, IncidentKind.STRUCK, boss, "breach")
        if dive.count:
            dive.mood = Mood.RESTING
            set_mood(world, boss, Mood.STUNNED, GASP)
        else:  # He leaps out, so that one who comes just too late is warned before being harmed.
            dive.mood = Mood.CALM
            keep(world, dive, FREEZING)
            Pound().announce(world, boss, nearest_cell(world, boss))
