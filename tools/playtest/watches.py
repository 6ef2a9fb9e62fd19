"""What is counted while a round of Arena is played."""

from collections import defaultdict, deque
from collections.abc import Iterable

from eatgrow.rules.arena.aiming import aimed_at
from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.arena.eating import can_eat
from eatgrow.rules.arena.world import World
from eatgrow.rules.events import Event, MineHit
from eatgrow.rules.geometry import Point, depth_in, distance
from eatgrow.ui.field.camera import Camera
from tools.autopilots.arena import HALF_VIEW

STUCK_SAMPLES = 13  # three seconds


class StuckWatch:
    """Counts the times that a rival stays in one spot, or against a wall, for three seconds."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._trails: dict[Contestant, deque[tuple[Point, bool]]] = defaultdict(
            lambda: deque(maxlen=STUCK_SAMPLES)
        )

    def sample(self) -> int:
        stuck = 0
        for rival in self._world.rivals:
            trail = self._trails[rival]
            if not rival.cells:
                trail.clear()
                continue
            me = rival.largest
            trail.append((Point(me.x, me.y), depth_in(me, self._world.bounds) <= me.radius / 2 + 1))
            frozen = all(distance(place, me) < 30 for place, _ in trail)
            if len(trail) == STUCK_SAMPLES and (frozen or all(pinned for _, pinned in trail)):
                stuck += 1
                trail.clear()
        return stuck


def is_under_threat(world: World, player: Contestant) -> bool:
    """Whether its view holds a cell that could eat a piece of it, or a mine aimed at one."""
    camera = Camera.on(player)
    seen = world.spatial_index.near(camera.x, camera.y, *(half / camera.zoom for half in HALF_VIEW))
    cells = [each for each in seen if isinstance(each, Cell) and each.owner is not player]
    mines = [each for each in seen if isinstance(each, Mine)]
    return any(
        any(can_eat(cell, piece) for cell in cells) or aimed_at(piece, cells, mines)
        for piece in player.cells
    )


def own_fault_hits(world: World, events: Iterable[Event]) -> int:
    """Counts the bots that ran into a mine which nobody else had pushed."""
    return sum(
        isinstance(event, MineHit)
        and not event.victim.is_cell_of(world.sole_player.id)
        and event.mine.owner in (None, event.victim.owner)
        for event in events
    )
