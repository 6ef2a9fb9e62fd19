"""Speed, magnets and shields, which only players can pick up."""

from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Cell, Prop
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import PoweredUp
from eatgrow.rules.geometry import bearing, gap, is_inside, vector
from eatgrow.rules.tempo import ARENA

DURATIONS = {"speed": ARENA.steps(7), "magnet": ARENA.steps(8), "shield": ARENA.steps(7)}
POWER_OF = {f"power_{power}": power for power in DURATIONS}  # by the kind of its prop
POWER_UP_RADIUS = 26
POWER_UP_ROOM = 90
POWER_UP_DELAY = ARENA.steps(10)
HASTE = 1.5
MAGNET_GAP = 170  # from a cell's edge
MAGNET_SPEED = 900  # units a second


@dataclass(frozen=True)
class PowerUps(GameSystem):
    powers: tuple[str, ...]  # one entry for each that lies on the field

    def begin(self, world: World) -> None:
        for power in self.powers:
            _spawn_power_up(world, f"power_{power}")

    def after_feeding(self, world: World) -> None:
        for player in world.players:
            player.powers = {power: left - 1 for power, left in player.powers.items() if left > 1}
        for prop in [prop for prop in world.props if prop.kind in POWER_OF]:
            if _is_picked_up(world, prop) or not is_inside(prop, world.bounds):
                world.props.remove(prop)
                world.saved_ints[prop.kind].append(world.age + POWER_UP_DELAY)
        for player in world.players:
            player.haste = HASTE if "speed" in player.powers else 1
            player.shield = max(player.shield, player.powers.get("shield", 0))
            for cell in player.cells if "magnet" in player.powers else ():
                attract_food(world, cell, MAGNET_GAP)
        for kind in POWER_OF:
            while (due := world.saved_ints[kind]) and due[0] <= world.age:
                due.pop(0)
                _spawn_power_up(world, kind)


def _spawn_power_up(world: World, kind: str) -> None:
    finder, is_open = world.place_finder("power-ups"), world.layout.is_open
    place = world.home_for(kind) or finder.find_any(POWER_UP_RADIUS, POWER_UP_ROOM, is_open)
    world.add_prop(kind, place)


def _is_picked_up(world: World, prop: Prop) -> bool:
    for cell in world.player_cells():
        if gap(cell, prop) < 0:
            power = POWER_OF[prop.kind]
            cell.owner.powers[power] = DURATIONS[power]
            world.events.append(PoweredUp(power, cell.ref()))
            return True
    return False


def attract_food(world: World, cell: Cell, reach: float) -> None:
    for pellet in world.food.resting_within(cell.x, cell.y, cell.radius + reach):
        if pellet.regrows:
            # The pellet also gets the cell's velocity, or it would land behind the cell.
            vx, vy = vector(bearing(pellet, cell), MAGNET_SPEED)
            world.food.throw(pellet, vx + cell.vx, vy + cell.vy)
