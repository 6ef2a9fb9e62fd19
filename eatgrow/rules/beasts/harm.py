"""How beasts wound and eat a player's cell, and how a cell eats them."""

from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Cell, Death, DeathCause
from eatgrow.rules.arena.mines import scatter
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import remove_beast, report
from eatgrow.rules.events import Ate, Eliminated, IncidentKind
from eatgrow.rules.geometry import HasRadius
from eatgrow.rules.tempo import ARENA

SMALLEST_SURVIVOR = 21  # a wound that would leave a smaller radius kills the cell
WOUND_SHIELD = ARENA.steps(1.2)  # the shield after a wound
NOURISHMENT = 0.1  # the share of a creature's mass that its eater gains
MIN_MEAL = 70


def wound(world: World, cell: Cell, percent: int, by: Beast, spills: bool = True) -> float:
    """Takes a percentage of a cell's mass, and returns the mass taken."""
    owner, loss = cell.owner, cell.mass * percent / 100
    if owner.shield or not cell.mass:
        return 0
    owner.shield = WOUND_SHIELD
    if _is_spared(world, cell, fatal=False):
        return 0
    if cell.mass - loss < SMALLEST_SURVIVOR**2:
        _finish(world, cell, by, DeathCause.STUNG)
        return 0
    owner.tally.wounds += 1
    if spills:
        for scrap in scatter(cell, loss, world.age, world.streams.stream("scraps")):
            world.food.add(scrap)
    else:
        cell.set_mass(cell.mass - loss)
    report(world, IncidentKind.PLAYER_WOUNDED, cell, by.kind)
    return loss


def devour(world: World, cell: Cell, by: Beast) -> None:
    if not cell.owner.shield:
        _finish(world, cell, by, DeathCause.SWALLOWED)


def worth_of(beast: HasRadius) -> float:
    return max(MIN_MEAL, NOURISHMENT * beast.radius**2)


def swallow(world: World, beast: Beast, cell: Cell) -> None:
    cell.set_mass(cell.mass + worth_of(beast))
    cell.owner.tally.catches += 1
    remove_beast(world, beast)
    world.events.append(Ate(beast.ref(), cell.ref()))


def _finish(world: World, cell: Cell, by: Beast, cause: DeathCause) -> None:
    owner = cell.owner
    if _is_spared(world, cell, fatal=True):
        return
    world.events.append(Ate(cell.ref(), by.ref()))
    if len(owner.cells) == 1:
        owner.tally.deaths += 1
        owner.death = Death(world.age, by.kind, cell.mass, by.radius, cause)
        world.events.append(Eliminated(cell.ref(), by.ref()))
    owner.remove_cell(cell)


def _is_spared(world: World, cell: Cell, fatal: bool) -> bool:
    return any(system.spares(world, cell, fatal) for system in world.systems)
