"""The ways in which bosses are beaten, and the small beasts that some of them bring."""

import math
from dataclasses import dataclass

from eatgrow.rules.arena.ammunition import keep_mines_shootable
from eatgrow.rules.arena.beasts import Beast, Mood, Stance
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.arena.placement import TRIES, moved_inside
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.attacks import Attack, Charge
from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.boss import Weakness, expose
from eatgrow.rules.beasts.moves import (
    add_beast,
    beast_rng,
    children_of,
    just_eaten,
    remove_beast,
    report,
    wander,
)
from eatgrow.rules.events import Incident, IncidentKind
from eatgrow.rules.geometry import Circle, bearing, depth_in, gap, point_from
from eatgrow.rules.tempo import ARENA
from eatgrow.rules.twists.currents import flow_at

LIMB, SATELLITE, SPARK = "limb", "satellite", "spark"
GENTLE_MINE_PERCENT = 20
MIN_HEADWAY = 0.3  # a boss that moves at less than this share of its speed is blocked
ORBIT_GAP, ORBIT_RATE = 210, 0.45  # from the boss's edge, and radians a second


class ShotMines(Weakness):
    """The boss is hurt only by a mine that a player has shot."""

    needs = "mines"

    def watch(self, world: World, boss: Beast) -> None:
        keep_mines_shootable(world, GENTLE_MINE_PERCENT)

    def lands(self, world: World, boss: Beast) -> bool:
        for mine in () if boss.stance is Stance.HARMLESS else world.mines:
            shooter = world.contestant(mine.pusher_id)
            if shooter and shooter.is_player and gap(mine, boss) < 0:
                world.remove_mine(mine)
                shooter.tally.mines_landed += 1
                return True
        return False


@dataclass(frozen=True)
class Winded(Weakness):
    """The boss can be bitten while it rests after a charge."""

    seconds: float

    def after_attack(self, world: World, boss: Beast, attack: Attack) -> None:
        if isinstance(attack, Charge):
            expose(world, boss, self.seconds)


@dataclass(frozen=True)
class Crash(Weakness):
    """The boss can be bitten after it charges into a fence."""

    seconds: float

    needs = "fences"

    def watch(self, world: World, boss: Beast) -> None:
        if boss.mood is Mood.LEAPING:
            return
        for post in (post for post in world.posts if gap(post, boss) < 0):
            head_on = (post.x - boss.x) * boss.vx + (post.y - boss.y) * boss.vy > 0
            away = bearing(post, boss)
            boss.x, boss.y = point_from(post, away, post.radius + boss.radius)
            if boss.mood is Mood.STRIKING and head_on:
                boss.count += 1
                expose(world, boss, self.seconds)

    def blocks(self, world: World, boss: Beast) -> bool:
        """Whether the boss was stopped in this step. Sliding round a post does not count."""
        made = (boss.x - boss.last_x) * boss.vx + (boss.y - boss.last_y) * boss.vy
        meant = (boss.vx**2 + boss.vy**2) * ARENA.step_seconds
        return made < MIN_HEADWAY * meant and any(gap(post, boss) < 1 for post in world.posts)


class Limb(Behaviour):
    """The tip of a tentacle that is stuck."""

    thinks_every = 1
    usual_stance = Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if world.age >= beast.until:
            remove_beast(world, beast)


@dataclass(frozen=True)
class Tangle(Weakness):
    """A tentacle sticks where it lands and can be bitten off. With `needs`, only in a current."""

    seconds: float
    needs: str | None = "currents"

    def watch(self, world: World, boss: Beast) -> None:
        for slam in world.hazards:
            if slam.source == boss.id and slam.kind == LIMB and slam.ends == world.age + 1:
                tip = Circle(slam.end_x, slam.end_y, slam.radius)
                caught = not self.needs or any(flow_at(world.currents, tip))
                if caught and not children_of(world, boss.id):
                    limb = add_beast(world, LIMB, tip, parent=boss.id)
                    limb.until = world.age + ARENA.steps(self.seconds)
                    report(world, IncidentKind.BOSS_VULNERABLE, limb, LIMB)

    def holds(self, world: World, boss: Beast) -> bool:
        return bool(children_of(world, boss.id))

    def lands(self, world: World, boss: Beast) -> bool:
        return any(each.parent == boss.id for each in just_eaten(world))


class Satellite(Behaviour):
    thinks_every = 1
    usual_stance = Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        boss = next(each for each in world.beasts if each.id == beast.parent)
        angle = math.radians(beast.count) + ORBIT_RATE * world.age * ARENA.step_seconds
        place = point_from(boss, angle, boss.radius + ORBIT_GAP)
        beast.vx, beast.vy = 4 * (place.x - beast.x), 4 * (place.y - beast.y)
        beast.facing = (angle + math.pi / 2) % math.tau


@dataclass(frozen=True)
class Brood(Weakness):
    """The boss can be bitten for a while once all the creatures that circle it are eaten."""

    kind: str
    count: int
    size: float
    seconds: float = 4.5

    def watch(self, world: World, boss: Beast) -> None:
        if children_of(world, boss.id):
            return
        if any(each.parent == boss.id for each in just_eaten(world)):
            expose(world, boss, self.seconds)
        elif boss.mood is Mood.CALM:
            for index in range(self.count):
                place = Circle(boss.x, boss.y, self.size)
                satellite = add_beast(world, self.kind, place, SATELLITE, boss.id)
                satellite.count = 360 * index // self.count  # its place on the orbit, in degrees


class Spark(Behaviour):
    """A spark follows the player who touches it. Its `count` is that player's id plus 1."""

    thinks_every = 1

    def stance(self, world: World, beast: Beast) -> Stance:
        return Stance.HARMLESS if beast.count else Stance.VULNERABLE

    def think(self, world: World, beast: Beast, prey: Cell | None) -> None:
        if not beast.count:
            wander(world, beast, 45, agility=0.5)
        elif (carrier := world.roster[beast.count - 1]).cells:
            place = point_from(carrier.largest, 2.1 * beast.id + world.age / 20, carrier.size + 40)
            beast.vx, beast.vy = 12 * (place.x - beast.x), 12 * (place.y - beast.y)
        else:
            beast.count = 0

    def bitten(self, world: World, beast: Beast, cell: Cell) -> None:
        beast.count, beast.stance = cell.owner.id + 1, Stance.HARMLESS
        report(world, IncidentKind.GATHERED, beast, beast.kind)


@dataclass(frozen=True)
class Sparks(Weakness):
    """Players gather enough sparks and then ram the boss. Each wound costs them a spark."""

    needed: int = 3
    loose: int = 3

    def watch(self, world: World, boss: Beast) -> None:
        sparks = children_of(world, boss.id)
        carried = [each for each in sparks if each.count]
        for kind in [event.kind for event in world.events if isinstance(event, Incident)]:
            if kind is IncidentKind.PLAYER_WOUNDED and carried:
                remove_beast(world, carried.pop())
            if kind is IncidentKind.GATHERED and len(carried) == self.needed:
                report(world, IncidentKind.BOSS_VULNERABLE, boss, boss.kind)
        if len(sparks) - len(carried) < min(self.loose, self.needed + 1 - len(carried)):
            rng = beast_rng(world)
            for _ in range(TRIES):
                angle, reach = rng.uniform(0, math.tau), boss.radius + rng.uniform(420, 820)
                place = Circle(*point_from(boss, angle, reach), 34)
                if depth_in(place, world.bounds) > 120:
                    break
            add_beast(world, "firefly", moved_inside(place, world.bounds), SPARK, boss.id)

    def exposes(self, world: World, boss: Beast) -> bool:
        return sum(each.count > 0 for each in children_of(world, boss.id)) >= self.needed

    def after_hit(self, world: World, boss: Beast) -> None:
        for spark in children_of(world, boss.id):
            if spark.count:
                remove_beast(world, spark)
