"""What the player sees. It belongs to the rules because the pointer is measured from it."""

from dataclasses import dataclass

from eatgrow.rules.arena.bodies import START_RADIUS, Contestant

ZOOM_EXPONENT = -0.42
LARGEST_ON_SCREEN = 240  # the most interface units that the player's radius takes
WIDEST_SPREAD = 370  # and that its pieces reach from the centre
FOLLOW = 0.17  # the share of the way that it catches up in a step
ZOOM_FOLLOW = 0.04


def zoom_for(size: float) -> float:
    """Interface units to a world unit."""
    zoom: float = (size / START_RADIUS) ** ZOOM_EXPONENT
    return min(zoom, LARGEST_ON_SCREEN / size)


@dataclass(slots=True)
class Camera:
    x: float
    y: float
    zoom: float

    @classmethod
    def on(cls, player: Contestant) -> "Camera":
        return cls(player.x, player.y, zoom_for(player.size))

    def following(self, player: Contestant) -> "Camera":
        if not player.cells:
            return self
        spread = max(
            max(abs(cell.x - player.x), abs(cell.y - player.y)) + cell.radius
            for cell in player.cells
        )
        zoom = min(zoom_for(player.size), WIDEST_SPREAD / spread)
        return Camera(
            self.x + (player.x - self.x) * FOLLOW,
            self.y + (player.y - self.y) * FOLLOW,
            self.zoom + (zoom - self.zoom) * ZOOM_FOLLOW,
        )
