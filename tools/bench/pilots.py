"""The benchmark's autopilots, which steer by a plain, centred view instead of the game's camera.

A change to the camera then leaves their rounds as they are, so commits stay comparable.
"""

from random import Random

from eatgrow.host.host import Host
from eatgrow.rules.arena.bodies import Cell
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.framing import BOSS_ZOOM, usual_zoom
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.evolve import EvolvePilot


class CentredPilot(ArenaPilot):
    def __init__(self, host: Host, rng: Random, seat: int = 0) -> None:
        super().__init__(host, rng, seat)
        self._view = Camera.on(self.player)

    @property
    def camera(self) -> Camera:
        while self._camera_age < self.world.age:
            zoom = usual_zoom(self.player) if self.player.cells else self._view.zoom
            zoom = min(zoom, BOSS_ZOOM) if self.world.bosses() else zoom
            self._view = self._view.eased_to(self.player, zoom)
            self._camera_age += 1
        return self._view

    def controls(self) -> Controls:
        hand, (x, y, zoom), me = self.hand(), self.camera, self.player
        return hand._replace(aim=Point(x + hand.aim.x / zoom - me.x, y + hand.aim.y / zoom - me.y))

    def _warned_of(self) -> list[Cell]:
        return []


class CentredEvolvePilot(EvolvePilot, CentredPilot):
    pass
