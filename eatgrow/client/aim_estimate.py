"""Estimates from frames which mines are aimed at a viewer, where the host has not said.

That is so for a bot that the camera follows, and in the oldest replays. Positions in a replay are
rounded, so the estimate prefers a missed warning to a false one.
"""

import math

from eatgrow.protocol.bodies import CellState, ContestantState, MineState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.aiming import BLOB_REACH, MINE_REACH, threatening
from eatgrow.rules.arena.bodies import Mine
from eatgrow.rules.arena.mines import PUSH_FADE
from eatgrow.rules.geometry import Circle, distance, gap
from eatgrow.rules.tempo import ARENA

SHOT_SPEED = 320  # units a second; this is more than a mine drifts or a border pushes it
SPEED_NOISE = 10  # rounding a mine's places changes its speed by up to this much
MARGIN = 6  # a mine that would only graze a cell by this much raises no warning


class AimEstimate:
    def __init__(self, viewer: int) -> None:
        self._viewer = viewer
        self._flying: dict[int, Mine] = {}  # the mines that had been shot at the last look, by id

    def aimed_mines(self, frame: Frame, steps: int) -> list[int]:
        """Returns their ids. `steps` have passed since the frame before; 0 means unknown."""
        me, cast = frame.contestants[self._viewer], frame.cast
        reach = 2 * me.size + MINE_REACH + BLOB_REACH
        mines = [
            self._in_motion(each, me, steps) for each in frame.mines if distance(me, each) < reach
        ]
        self._flying = {mine.id: mine for mine in mines if mine.vx or mine.vy}
        shooters = [
            cell
            for each in frame.contestants
            if each.gaze and each.gaze[0] == me.id and not cast[each.id].is_mate_of(cast[me.id])
            for cell in each.cells
        ]
        targets = [] if me.shielded else [Circle(c.x, c.y, c.radius - MARGIN) for c in me.cells]
        aimed = (mine for each in targets for mine in threatening(each, me.id, shooters, mines))
        return list(dict.fromkeys(mine.id for mine in aimed))

    def _in_motion(self, seen: MineState, me: ContestantState, steps: int) -> Mine:
        """Returns the mine, with a velocity only if it has been shot.

        It counts as shot if it is fast, or if it was shot last time and has not sped up.
        """
        mine = Mine(seen.x, seen.y, seen.radius, percent=seen.percent, id=seen.id)
        seconds, before = steps * ARENA.step_seconds, self._flying.get(seen.id)
        # It has slowed on the way, so the distance that it came overstates its present speed.
        per_second = 1 / (seconds * (1 + PUSH_FADE * seconds)) if steps else 0
        vx, vy = (seen.x - seen.last_x) * per_second, (seen.y - seen.last_y) * per_second
        speed = math.hypot(vx, vy)
        if speed > SHOT_SPEED or (
            before and speed < math.hypot(before.vx, before.vy) + SPEED_NOISE
        ):
            mine.vx, mine.vy = vx, vy
            own_shot = before and before.pusher_id == me.id
            if own_shot or any(_is_leaving(mine, cell) for cell in me.cells):
                mine.pusher_id = me.id
        return mine


def _is_leaving(mine: Mine, cell: CellState) -> bool:
    """Whether the cell may have shot the mine."""
    away = (mine.x - cell.x) * mine.vx + (mine.y - cell.y) * mine.vy > 0
    return away and gap(cell, mine) < 2 * BLOB_REACH
