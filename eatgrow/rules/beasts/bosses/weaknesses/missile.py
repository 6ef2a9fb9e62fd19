"""Lead a pursuer: the weakness of Gigabite."""

import math

from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bosses.weaknesses.parts import (
    PartWeakness,
    add_part,
    explode,
    keep,
    keep_off_walls,
    nearest_cell,
    out_of_view,
)
from eatgrow.rules.beasts.harm import wound
from eatgrow.rules.beasts.moves import (
    beast_rng,
    children_of,
    report,
    swim,
)
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.geometry import (
    Circle,
    bearing,
    depth_in,
    gap,
    point_from,
)
from eatgrow.rules.tempo import ARENA

MISSILE = "part_missile"
RADIUS, BLAST_RADIUS, DAMAGE = 36, 120, 35
LURE = 150  # a missile that comes this near to the boss's edge locks on to the boss instead
CLIMB = 380  # it flies this far from the boss's edge before it turns to hunt
LAUNCH_ANGLE = 1.15  # radians off the line to the player
LAUNCHED, DIVING, STRIDE = 430, 560, 260  # units a second; the last is the boss's, off a wall
CHASING = 0.96  # of its prey's speed
LONGEST_CLIMB = ARENA.steps(2)


class HomingMissile(PartWeakness):
    """The boss fires a missile that hunts the nearest player, and can be led back into it.

    It is `WARNING` as it climbs, `STALKING` as it hunts and `STRIKING` as it dives at the boss.
    Its `count` is the step of its launch. At half its health, the boss fires two at once.
    """

    kind = MISSILE

    def lay(self, world: World, boss: Beast, prey: Cell) -> None:
        if children_of(world, boss.id):  # the last one's blast counts too
            return

        def room_towards(angle: float) -> float:
            top = point_from(boss, angle, boss.radius + CLIMB)
            return 3 * min(0, depth_in(top, world.bounds)) - out_of_view(top, prey, boss)

        side = beast_rng(world).choice((-LAUNCH_ANGLE, LAUNCH_ANGLE))
        angles = sorted((bearing(boss, prey) + each for each in (side, -side)), key=room_towards)
        for angle in angles if 2 * boss.health <= boss.full_health else angles[-1:]:
            self._launch(world, boss, angle)

    def watch(self, world: World, boss: Beast) -> None:
        super().watch(world, boss)
        if boss.mood is Mood.CALM and world.player_cells():
            keep_off_walls(world, boss, STRIDE)

    def holds_still(self, world: World, boss: Beast) -> bool:
        return bool(self.parts(world, boss))

    def work(self, world: World, boss: Beast, part: Beast) -> None:
        prey, lured = nearest_cell(world, part), gap(boss, part) < LURE
        if part.mood is Mood.STRIKING or (part.mood is Mood.STALKING and lured):
            part.mood, part.stance = Mood.STRIKING, Stance.HARMLESS
            swim(part, bearing(part, boss), DIVING, agility=2)
            keep(world, part)
        elif part.mood is Mood.WARNING:
            self._climb(world, boss, part, prey, lured)
        elif gap(prey, part) < -RADIUS / 2 or world.age + 1 >= part.until:
            self._blow_up(world, boss, part, prey)
        else:
            swim(part, bearing(part, prey), CHASING * prey.speed, agility=0.45)

    def lands(self, world: World, boss: Beast) -> bool:
        for missile in self.parts(world, boss):
            if missile.mood is Mood.STRIKING and gap(boss, missile) < -RADIUS:
                explode(world, boss, missile, boss.radius)
                return True
        return False

    def _launch(self, world: World, boss: Beast, angle: float) -> None:
        place = Circle(*point_from(boss, angle, boss.radius), RADIUS)
        missile = add_part(world, boss, MISSILE, place)
        missile.facing, missile.mood, missile.count = angle % math.tau, Mood.WARNING, world.age
        report(world, IncidentKind.WARNED, missile, MISSILE)

    def _climb(self, world: World, boss: Beast, missile: Beast, prey: Cell, lured: bool) -> None:
        """One that a wall holds back makes for the player, and arms once clear of the boss."""
        late = world.age - missile.count > LONGEST_CLIMB
        if gap(boss, missile) > CLIMB or (late and not lured):
            missile.mood, missile.stance = Mood.STALKING, Stance.STINGING
        else:
            swim(missile, bearing(missile, prey) if late else missile.facing, LAUNCHED, agility=1)

    def _blow_up(self, world: World, boss: Beast, missile: Beast, prey: Cell) -> None:
        if gap(prey, missile) < 0:
            wound(world, prey, DAMAGE, boss, spills=False)
        report(world, IncidentKind.STRUCK, missile, MISSILE)
        explode(world, boss, missile, BLAST_RADIUS)
