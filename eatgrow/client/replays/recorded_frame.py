"""A replay's frame. Its alarms and crown are the round's own, as rounded places mislead."""

import math

from eatgrow.protocol.replay_format import Sample
from eatgrow.rules.arena.aiming import BLOB_REACH
from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.geometry import gap

SHOT_SPEED = 320  # units a second: more than a mine drifts or a border pushes it
SPEED_NOISE = 10  # from rounding its places
SPEED_LAG = 1.1  # a shot mine slows down, so the way that it came overstates its speed
DOUBT = 6  # world units by which a guess must be right


class RecordedFrame(Frame):
    sample: Sample  # the one that it shows

    def biggest(self) -> Contestant | None:
        if (watch := self.sample.watch) is None:
            return super().biggest()
        return next((each for each in self.contestants if each.id == watch.crowned), None)

    def aimed_at(self, viewer: Contestant, margin: float = DOUBT) -> list[Mine]:
        """It has to guess for a rival, and in an older file, and then errs towards silence."""
        if (watch := self.sample.watch) is None or viewer not in self.players:
            return super().aimed_at(viewer, margin)
        aimed = {mine for who, mine in watch.aimed if who == viewer.id}
        return [mine for mine in self.mines if mine.id in aimed]

    def tell_shot_from_drift(self, mine: Mine, speed_before: float) -> None:
        """A mine comes with the velocity that it was seen to have. Only a shot one keeps any."""
        speed = math.hypot(mine.vx, mine.vy)
        slowing = speed_before > 0 and 0 < speed < speed_before * SPEED_LAG + SPEED_NOISE
        if not (speed > SHOT_SPEED or slowing):
            mine.vx, mine.vy, mine.pushed_by = 0, 0, None
            return
        mine.vx, mine.vy = mine.vx / SPEED_LAG, mine.vy / SPEED_LAG
        if not mine.pushed_by:
            suspects = (p for p in self.players if any(_is_behind(c, mine) for c in p.cells))
            mine.pushed_by = next(suspects, None)


def _is_behind(cell: Cell, mine: Mine) -> bool:
    leaving = (mine.x - cell.x) * mine.vx + (mine.y - cell.y) * mine.vy > 0
    return leaving and gap(cell, mine) < 2 * BLOB_REACH
