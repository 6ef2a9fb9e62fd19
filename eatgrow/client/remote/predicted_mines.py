"""Sets off a resting mine as the predicted cell touches it, and not when the cell is past it."""

from collections.abc import Iterator

from eatgrow.client.remote.predicted_seat import ECHO_WAIT, PredictedSeat
from eatgrow.protocol.bodies import MineState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.classic import MINE_HIT_OVERLAP
from eatgrow.rules.events import Kind, MineHit, Ref
from eatgrow.rules.geometry import distance, gap
from eatgrow.rules.tempo import ARENA

MARGIN = 2  # A mine that is only grazed is left to the host.
GRACE = ARENA.steps(0.3)  # A mine that the host still has this long afterwards comes back.
MOST_IN_DOUBT = 16


class PredictedMines:
    def __init__(self) -> None:
        self._hit_in: dict[int, int] = {}  # the number of the step, by the mine's id

    def touch(self, seat: PredictedSeat, number: int, frame: Frame) -> Iterator[MineHit]:
        if (
            not (body := seat.body)
            or body.player.shield
            or (body.mutant and body.mutant.eats_mines)
        ):
            return
        me = body.player
        reach = max([0, *[distance(me, cell) + cell.radius for cell in me.cells]])
        left, right = me.x - reach, me.x + reach
        near = [each for each in frame.mines if left - each.radius < each.x < right + each.radius]
        for mine in filter(_rests, near):
            for cell in me.cells:
                if gap(cell, mine) > -MINE_HIT_OVERLAP - MARGIN:
                    continue
                if mine.id not in self._hit_in and len(self._hit_in) < MOST_IN_DOUBT:
                    self._hit_in[mine.id], mass = number, cell.mass
                    seat.take_hit(number, cell.id, mine.percent)
                    place = Ref(Kind.MINE, mine.x, mine.y, mine.radius, mine.id)
                    yield MineHit(place, cell.ref(), mine.percent, min(1, cell.mass / mass))

    def was_shown(self, event: MineHit) -> bool:
        return event.mine.id in self._hit_in

    def remaining(self, mines: list[MineState], number: int, confirmed: int) -> list[MineState]:
        """Returns the mines to show. The host has played the steps up to `confirmed`."""
        if not self._hit_in:
            return mines
        self._hit_in = {key: at for key, at in self._hit_in.items() if at >= number - ECHO_WAIT}
        hidden = {key for key, at in self._hit_in.items() if at >= confirmed - GRACE}
        return [each for each in mines if each.id not in hidden]


def _rests(mine: MineState) -> bool:
    return abs(mine.x - mine.last_x) + abs(mine.y - mine.last_y) < 0.05
