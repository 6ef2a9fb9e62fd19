"""Brings contestants, mines and pellets onto the field, at the start and when they are due."""

from itertools import islice

from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.mines import MINE_RADIUS, STRANDED
from eatgrow.rules.arena.placement import PlaceFinder, anywhere
from eatgrow.rules.arena.world import World
from eatgrow.rules.classic import MINE_PERCENT
from eatgrow.rules.geometry import Circle
from eatgrow.rules.tempo import ARENA

SHIELD = ARENA.steps(5)
CELL_ROOM = 250  # the gap around a new cell
MINE_ROOM = 160
PELLET_ROOM = 12
# With more pellets than this, they are sown over the first seconds to avoid a stall.
GRADUAL_PELLETS_ABOVE = 10_000
PELLETS_PER_STEP = 300
WAIT_FOR_ROOM = ARENA.steps(1)  # a search that fails is slow, and a field may be crowded for good


def populate(world: World) -> None:
    """Fills the field for a new round. The systems get the first choice of room."""
    for system in world.systems:
        system.place(world)
    world.respawn_at = {each: 0 for each in world.contestants if not each.cells}
    world.saved_ints["mines"] = [0] * (world.setup.mines - len(world.mines))
    world.rebuild_index()
    _respawn_due(world)
    world.rebuild_index()
    _grow_pellets(world)
    finder = world.place_finder("pellets")
    unplaced = 0 if _is_vast(world) else world.setup.pellets - world.food.pellets
    for place in finder.scatter(unplaced, PELLET_RADIUS):
        world.food.sow(place, finder.rng)
    for system in world.systems:
        system.begin(world)


def replenish(world: World) -> None:
    _respawn_due(world)
    if world.setup.pellets_regrow:
        _grow_pellets(world)


def spawn(world: World, contestant: Contestant, place: Circle, follows: bool = False) -> None:
    cell = contestant.add_cell(place.x, place.y, place.radius**2)
    contestant.aim_x = contestant.aim_y = 0.0
    contestant.shield = SHIELD + 1  # The next step counts one off before anything collides.
    contestant.update_mass_and_centre()
    _index(world, cell, follows)


def spawn_anywhere(world: World, contestant: Contestant, size: float) -> None:
    """Brings a player in at once, on top of something if there is no room."""
    finder = world.place_finder("cells")
    spawn(world, contestant, finder.find_any(size, CELL_ROOM, world.place_filter(contestant)))


def add_mine(world: World, place: Circle, follows: bool = False) -> Mine:
    percent = world.streams.stream("mines").randint(*MINE_PERCENT)
    world.mines.append(Mine(place.x, place.y, MINE_RADIUS, percent=percent, id=world.new_id()))
    _index(world, world.mines[-1], follows)
    return world.mines[-1]


def _index(world: World, newcomer: Cell | Mine, follows: bool) -> None:
    """The index is up to date before the first step, and for one who `follows` a newcomer."""
    if (world.age and not follows) or not world.spatial_index.admit(newcomer):
        world.rebuild_index()


def _is_vast(world: World) -> bool:
    return world.setup.pellets > GRADUAL_PELLETS_ABOVE and world.setup.pellets_regrow


def _respawn_due(world: World) -> None:
    """Spawns the contestants and mines that are due. They may overlap only at the start."""
    now, find = world.age, PlaceFinder.find_free if world.age else PlaceFinder.find_any
    follows = False  # A rebuild for each newcomer would cost the square of the world's size.
    for contestant in [each for each, due in world.respawn_at.items() if due <= now]:
        size, accepts = contestant.spec.size, world.place_filter(contestant)
        if place := find(world.place_finder("cells"), size, CELL_ROOM, accepts):
            spawn(world, contestant, place, follows)
            follows = True
            del world.respawn_at[contestant]
        else:
            world.respawn_at[contestant] = now + WAIT_FOR_ROOM
    due = world.saved_ints["mines"]
    while due and due[0] <= now:
        finder = world.place_finder("mines")
        # Once a mine has been stranded, skip reserved spots where a mine could not be shot.
        home = world.home_for(
            "mine", world.allows_mine if STRANDED in world.saved_ints else anywhere
        )
        place = home or find(finder, MINE_RADIUS, MINE_ROOM, world.allows_mine)
        if not place or (now and not finder.is_free(place)):
            due[0] = now + WAIT_FOR_ROOM
            break
        add_mine(world, place, follows and not home)  # Homes may tie in the index's order.
        follows = True
        due.pop(0)


def _grow_pellets(world: World) -> None:
    """Tops up the pellets, to fewer as a border closes, and stops when one finds no room."""
    wanted = round(world.setup.pellets * world.bounds.width / world.side)
    if _is_vast(world):
        wanted = min(wanted, world.food.pellets + PELLETS_PER_STEP)
    stream, food = world.streams.stream("pellets"), world.food
    if food.pellets >= wanted:
        return
    places = world.place_finder("pellets").spacious_places(PELLET_RADIUS, PELLET_ROOM)
    while food.pellets < wanted:
        before = stream.position()
        home = world.home_for("pellet")
        if not home and stream.position() == before:
            break  # No patch even looked for a spot. All are full, and sowing keeps them so.
        if not (place := home or next(places, None)):
            return
        food.sow(place, stream)
    for place in islice(places, wanted - food.pellets):
        food.sow(place, stream)
