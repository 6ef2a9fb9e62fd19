"""In a run of two, an eaten player becomes an egg, which their partner can hatch.

An egg is Evolve's spook. It swells as it is warmed, so its radius tells how near hatching is.
"""

from eatgrow.rules.arena.bodies import START_MASS, START_RADIUS, Cell, Contestant, Prop
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.movement import LUNGE_FADE
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import creatures_near, report, stun
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.partners import FAIR_SIZE
from eatgrow.rules.evolve.run import living
from eatgrow.rules.geometry import Circle, HasRadius, bearing, clamp, gap, is_inside, point_from
from eatgrow.rules.modes.spooks import move_spook, spook_kind, spook_of
from eatgrow.rules.tempo import ARENA

COLD_RADIUS, RIPE_RADIUS = 36, 48
EGG_SPEED = 120  # units a second
WARMING_GAP = 45  # between the egg and a cell that warms it
HATCHING_SECONDS = (2, 3, 4, 5, 6)  # at the run's first death, its second, and so on
COOLING_SECONDS = 4
RESCUER_SCENT = 2  # multiplies the distance from which creatures notice whoever is left
RESCUER_KEEPS = 0.8  # of their mass
AFTER_HATCHING = ARENA.steps(4)  # how long the hatchling is shielded
HATCHLING_GAP = 30  # from the rescuer, where it comes to rest
THUMP_REACH, THUMP_STUN, THUMP_COOLDOWN = 210, 2, ARENA.steps(6)


def warmth_of(egg: HasRadius) -> float:
    """Returns how near an egg is to hatching, from 0 to 1."""
    return clamp((egg.radius - COLD_RADIUS) / (RIPE_RADIUS - COLD_RADIUS), 0, 1)


def hatch(world: World, player: Contestant, size: float = START_RADIUS) -> None:
    """Brings a player back where their egg is."""
    if egg := spook_of(world, player):
        world.props.remove(egg)
    cell = player.add_cell(player.x, player.y, size**2)
    player.shield, player.splits_from = AFTER_HATCHING, world.age
    player.update_mass_and_centre()
    world.rebuild_index()
    report(world, IncidentKind.REVIVED, cell)


class Rescue(GameSystem):
    def roster_changed(self, world: World) -> None:
        """Someone whose partner has left goes on alone, as nobody could hatch them."""
        for each in world.roster:
            if not (egg := spook_of(world, each)):
                continue
            if not each.present:
                world.props.remove(egg)
            elif len(world.players) == 1:
                hatch(world, each)

    def before_moving(self, world: World) -> None:
        if len(players := living(world)) < len(world.players):
            for player in players:
                player.traits.scent *= RESCUER_SCENT

    def after_step(self, world: World) -> None:
        rescuer = next(iter(living(world)), None)
        for player in (each for each in world.players if not each.cells):
            egg = spook_of(world, player)
            if rescuer and not egg:
                place = Circle(player.x, player.y, COLD_RADIUS)
                egg, player.splits_from = world.add_prop(spook_kind(player.id), place), world.age
            if egg:
                move_spook(egg, player, world.bounds, EGG_SPEED)
            if egg and rescuer:
                _thump(world, player, egg)
                _warm(world, player, egg, rescuer)


def _thump(world: World, player: Contestant, egg: Prop) -> None:
    """An egg's split stuns the creatures about it, which clears the way for its rescuer."""
    if world.controls.get(player, Controls()).split and world.age >= player.splits_from:
        player.splits_from = world.age + THUMP_COOLDOWN
        for creature in creatures_near(world, egg, THUMP_REACH):
            stun(world, creature, THUMP_STUN)
        report(world, IncidentKind.STRUCK, Circle(egg.x, egg.y, egg.radius + THUMP_REACH), "egg")


def _warm(world: World, player: Contestant, egg: Prop, rescuer: Contestant) -> None:
    is_warmed = any(gap(cell, egg) < WARMING_GAP for cell in rescuer.cells)
    deaths = player.tally.deaths + rescuer.tally.deaths
    needed = HATCHING_SECONDS[min(deaths, len(HATCHING_SECONDS)) - 1]
    swelling = (RIPE_RADIUS - COLD_RADIUS) / ARENA.steps(needed if is_warmed else COOLING_SECONDS)
    egg.radius = max(COLD_RADIUS, egg.radius + (swelling if is_warmed else -swelling))
    if egg.radius < RIPE_RADIUS:
        return
    for cell in rescuer.cells:
        cell.set_mass(max(min(cell.mass, START_MASS), RESCUER_KEEPS * cell.mass))
    rescuer.update_mass_and_centre()
    hatch(world, player, max(START_RADIUS, FAIR_SIZE * rescuer.size))
    _pop_out(world, player.largest, min(rescuer.cells, key=lambda cell: gap(cell, egg)))


def _pop_out(world: World, hatchling: Cell, rescuer: Cell) -> None:
    """Has the hatchling leap clear of its rescuer: inwards, if a wall is in the way."""
    if gap(hatchling, rescuer) >= HATCHLING_GAP:
        return
    apart = rescuer.radius + HATCHLING_GAP + hatchling.radius
    goal = point_from(rescuer, bearing(rescuer, hatchling), apart)
    if not is_inside(Circle(*goal, hatchling.radius), world.bounds):
        goal = point_from(rescuer, bearing(rescuer, world.bounds.centre), apart)
    hatchling.lunge_x = (goal.x - hatchling.x) * LUNGE_FADE
    hatchling.lunge_y = (goal.y - hatchling.y) * LUNGE_FADE
