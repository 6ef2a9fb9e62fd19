"""A beaten boss reels, deflates to a mouthful, and is swallowed by the person who beat it.

The rules only leave it lying there, harmless, for `FALL` seconds. All of this fits in that time.
"""

import math

from PySide6.QtCore import QEasingCurve, QPointF

from eatgrow.client.attackers import nearest_person
from eatgrow.protocol.bodies import BeastState, CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.beasts.bosses.boss import BURST, FALL
from eatgrow.rules.geometry import Circle, clamp, vector
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.beasts import BeastItem
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.viewpoint import Viewpoint

# These are seconds since the last blow.
PUFFS = (0.5, 0.75, 1.0)  # It loses its air in three goes.
SMALL, SUCKED, CAUGHT, GULP = 1.25, 1.45, 1.75, FALL - BURST  # Once caught, it kicks in the mouth.
PUFF_SECONDS = 0.2
MAX_DRIFT = 0.05  # between the animation's clock and the frames, which a replay has fewer of
# These are radii of the eater.
MOUTHFUL, HOVER, LIPS = 0.72, 2.7, 1.15
MOUTH_ANGLE = 0.55  # radians below the level, so that it never covers the eyes
DEFLATE = QEasingCurve(QEasingCurve.Type.OutCubic)
DRIFT = QEasingCurve(QEasingCurve.Type.InOutSine)
SUCK = QEasingCurve(QEasingCurve.Type.InBack)


def seconds_beaten(boss: BeastState, frame: Frame) -> float:
    return FALL - (boss.until - frame.age) / ARENA.rate


def beaten_bosses(frame: Frame) -> list[BeastState]:
    return [boss for boss in frame.bosses() if boss.mood is Mood.BEATEN]


def seconds_to_gulp(frame: Frame) -> float:
    """Returns how long it is until every beaten boss has been swallowed."""
    return max([0, *(GULP - seconds_beaten(boss, frame) for boss in beaten_bosses(frame))])


class BossDefeat:
    """It places the boss's item by the time alone, so a replay can jump to any moment of it."""

    def __init__(
        self,
        item: BeastItem,
        boss: BeastState,
        winner: int | None,
        viewpoint: Viewpoint,
        still: bool,
    ) -> None:
        self.item, self.boss = item, boss
        self.seconds = seconds_beaten(boss, viewpoint.frame)
        self._winner, self._viewpoint, self._still = winner, viewpoint, still
        self._side = self._choose_side()
        item.threat, item.face = Threat.NEUTRAL, "dazed"
        item.shiver, item.fitted = 0, False

    @property
    def eater(self) -> CellState | None:
        frame = self._viewpoint.frame
        if self._winner not in frame.players or not frame.contestants[self._winner].cells:
            self._winner = nearest_person(frame, self.boss)
        return None if self._winner is None else frame.contestants[self._winner].largest

    @property
    def circle(self) -> Circle:
        """The boss as it is drawn now."""
        return Circle(self.item.x(), self.item.y(), self.item.scale() * UNIT)

    def advance(self, seconds: float, round_is_over: bool) -> None:
        """The frames stop when the round does, and the animation then goes on alone."""
        due = seconds_beaten(self.boss, self._viewpoint.frame)
        latest = math.inf if round_is_over else due + MAX_DRIFT
        self.seconds = clamp(self.seconds + seconds, due - MAX_DRIFT, latest)
        item, eater = self.item, self.eater
        deflated = sum(DEFLATE.valueForProgress(self._share(t, t + PUFF_SECONDS)) for t in PUFFS)
        small = min(MOUTHFUL * eater.radius, 0.5 * self.boss.radius) if eater else 1
        item.setScale(self.boss.radius * (small / self.boss.radius) ** (deflated / 3) / UNIT)
        item.setPos(self._place(eater))
        item.limbs = 1 - self._share(PUFFS[0] - 0.2, PUFFS[-1])
        item.dizzy = SMALL - 0.15 < self.seconds < SUCKED + 0.2
        item.face = "scared" if self.seconds > SUCKED else "dazed"
        if not self._still:
            self._wobble()
            item.show_blow(seconds)

    def _choose_side(self) -> float:
        """Returns the angle from the eater at which it hovers: by the mouth, and off the wall."""
        eater, bounds = self.eater, self._viewpoint.frame.bounds
        if eater is None:
            return 0
        room = 2 * HOVER * eater.radius
        goal = clamp(self.boss.x, bounds.left + room, bounds.right - room)
        return MOUTH_ANGLE if goal > eater.x else math.pi - MOUTH_ANGLE

    def _place(self, eater: CellState | None) -> QPointF:
        start = QPointF(self.boss.x, self.boss.y)
        if eater is None:
            return start
        centre = self._viewpoint.place_of(eater)
        left, top, right, bottom = self._viewpoint.frame.bounds
        hover = centre + QPointF(*vector(self._side, HOVER * eater.radius))
        hover = QPointF(clamp(hover.x(), left, right), clamp(hover.y(), top, bottom))
        drifted = DRIFT.valueForProgress(self._share(PUFFS[0], SMALL + 0.1))
        place = start + (hover - start) * drifted
        if not self._still:  # It loops the loop, as a balloon does when it is let go.
            loop = 0.55 * self.boss.radius * math.sin(math.pi * drifted)
            place += QPointF(*vector(self._side + 1.5 * math.tau * drifted, loop))
        sucked = self._share(SUCKED, CAUGHT)
        sucked = sucked if self._still else SUCK.valueForProgress(sucked)
        return place + (centre - place) * sucked * (1 - LIPS / HOVER)

    def _wobble(self) -> None:
        item, now = self.item, self.seconds
        sucked = self._share(SUCKED + 0.1, CAUGHT)
        shudder = 0.13 * math.sin(48 * now) * (1 - self._share(0.3, PUFFS[0]))
        spin = math.tau * DRIFT.valueForProgress(self._share(PUFFS[1], SMALL + 0.1))
        item.tilt = shudder + spin + 0.22 * math.sin(9 * now) * self._share(SMALL, SMALL + 0.2)
        if sucked:
            tug = 0.12 * math.sin(32 * max(0, now - CAUGHT))
            item.stretch, item.stretch_angle = 0.25 * sucked**2 + tug, self._side
        else:
            squash = sum(math.sin(math.tau * self._share(t, t + 0.25)) for t in PUFFS)
            item.stretch, item.stretch_angle = 0.2 * squash, 0

    def _share(self, start: float, end: float) -> float:
        return clamp((self.seconds - start) / (end - start), 0, 1)
