"""The sky's tornado, moved ahead with a predicted seat, so that its throw is not shown late."""

from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.bodies import Body, Contestant
from eatgrow.rules.beasts.harm import WOUND_SHIELD
from eatgrow.rules.evolve.genome import powers_of
from eatgrow.rules.evolve.nature.surprises.surprise import DAMAGE, survives
from eatgrow.rules.evolve.nature.surprises.tornado import TOUCHES_DOWN, chase, throw
from eatgrow.rules.geometry import distance


class PredictedTornado:
    def __init__(self, seat: int, frame: Frame) -> None:
        """It does nothing unless the frame has a tornado that is after this seat."""
        self._funnel: Body | None = None
        land = frame.journey and frame.journey.land
        prop = next((each for each in frame.props if each.kind == "tornado"), None)
        if not (land and land.surprise and prop):
            return
        quarry = min(frame.cells(), key=lambda cell: distance(cell, prop), default=None)
        if quarry and quarry.owner == seat:
            self._funnel = Body(prop.x, prop.y, prop.radius)
        self._steps = range(land.surprise[0] + TOUCHES_DOWN, land.surprise[1])
        state = frame.players[seat]
        self._parries = "shell" in powers_of(state.mutations) and "shell" not in state.traits.spent

    def act(self, player: Contestant, now: int) -> None:
        if not ((funnel := self._funnel) and player.cells and now in self._steps):
            return
        cell = min(player.cells, key=lambda each: distance(each, funnel))
        if chase(funnel, cell) and survives(cell) and not player.shield:
            player.shield = WOUND_SHIELD
            if not self._parries:
                cell.set_mass(cell.mass * (1 - DAMAGE / 100))
                throw(funnel, cell)
