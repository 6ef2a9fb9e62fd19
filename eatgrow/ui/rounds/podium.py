"""The podium: a lit stage with a step for each place, on which the cells land one by one."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.protocol.outcome import Portrait
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.render import confetti, theme
from eatgrow.ui.render.confetti import Confetti
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Drawing, Group, centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.medallist import Medallist
from eatgrow.ui.rounds.popups import ResultsPopup
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.formats import ordinal
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.popup import BUILD_STEP, Popup

HEADING = TextStyle(25, theme.CAPTION, tracking=0)
PLACE = TextStyle(30, outline_width=2.5, drop=2)
SCORE = TextStyle(19, theme.INK, tracking=0)
NAME = TextStyle(24, tracking=0)
OUR_NAME = TextStyle(24, theme.CAPTION, tracking=0)
SPOTLIGHT, CURTAIN, FLOOR, RAY = "#9a55e8", "#34177a", "#221052", "#1cffffff"
CORNER, RAYS, WIDEST_STEP, LID = 24, 14, 214, 13
FIRST_LANDING, LANDING_GAP = 0.75, 0.35  # seconds; the popup has slid in by the first


class Tier(NamedTuple):
    height: float
    radius: float  # of whoever stands on it, if the step is of the full width
    color: str


TIERS = (
    Tier(128, 62, "#ffc91f"),
    Tier(108, 53, "#c9d3df"),
    Tier(90, 48, "#e8a06a"),
    Tier(76, 44, "#a99be0"),
)


class Step(NamedTuple):
    """A team shares a step. Those who tie have steps of one height."""

    place: int
    cells: Sequence[Portrait]
    score: str
    expression: Expression
    prize: str = ""  # the art that is shown beside the place


class Podium(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        stage: Stage,
        box: QRectF,
        floor: float,
        heading: str,
        steps: Sequence[Step],
        celebrates: bool,
    ) -> None:
        """`steps` come best first, and stand at the y of `floor`."""
        super().__init__(parent)
        self._stage = stage
        self._floor = floor
        self._celebrates = celebrates
        self._time = 0.0
        self._landings = sorted({_landing_time(step, steps) for step in steps})
        self._landed = 0
        self.medallists: list[Medallist] = []  # in the order of the steps and their cells
        count = sum(len(step.cells) for step in steps)
        self.pitch = min(WIDEST_STEP, (box.width() - 32) / max(count, 1))
        line = centred(box.center().x(), box.top() + 28, box.width() - 90, 34)
        Label(self, heading, HEADING, line)
        # The runner-up stands to the left of a lone winner.
        order = list(range(len(steps)))
        if len(steps) > 1 and steps[1].place > 1:
            order[:2] = 1, 0
        for index, step in enumerate(steps):
            before = sum(len(steps[each].cells) for each in order[: order.index(index)])
            left = box.center().x() + self.pitch * (before - count / 2)
            self._add_step(step, left, _landing_time(step, steps))
        winners = [each.x() for each in self.medallists if each.place == 1] or [box.center().x()]
        light = QPointF(sum(winners) / len(winners), floor - TIERS[0].height - TIERS[0].radius)
        Drawing(self, box, partial(_draw_stage, box, floor, light)).setZValue(-3)
        air = QRectF(box.topLeft(), QPointF(box.right(), floor)).adjusted(4, 4, -4, 0)
        Drawing(self, air, partial(_draw_rays, air, light)).setZValue(-2)
        self.confetti = None
        if celebrates:
            still = stage.motion.reduced
            self.confetti = Confetti(self, air.adjusted(4, 44 if still else 4, -4, 0), still)
            self.confetti.setZValue(-1)  # It must hide no face and no word.

    @property
    def moving(self) -> bool:
        rest = confetti.SECONDS if self._celebrates and not self._stage.motion.reduced else 1
        return self._time < max(self._landings, default=0) + rest

    def tick(self, seconds: float) -> None:
        if not self.moving:
            return
        self._time += seconds
        if (landed := sum(each <= self._time for each in self._landings)) > self._landed:
            self._landed = landed
            fanfare = self._celebrates and landed == len(self._landings)
            self._stage.mixer.play(Sound.CROWN if fanfare else Sound.STAR, landed - 1)
        for each in self.medallists:
            each.pose(math.inf if self._stage.motion.reduced or not self.moving else self._time)
        if self.confetti:
            self.confetti.show_at(self._time - self._landings[-1])

    def _add_step(self, step: Step, left: float, lands_at: float) -> None:
        tier, width = TIERS[min(step.place, len(TIERS)) - 1], self.pitch * len(step.cells)
        box = QRectF(left + 3, self._floor - tier.height, width - 6, tier.height)
        block = Drawing(self, box, partial(_draw_step, box, QColor(tier.color)))
        x, y = box.center().x(), box.center().y() + LID / 2
        if step.prize:
            Picture(block, step.prize, centred(x - 0.24 * self.pitch, y, 64, 64))
            x += 0.15 * self.pitch
        Label(block, ordinal(step.place), PLACE, centred(x, y - 11, 110, 38))
        Label(block, step.score, SCORE, centred(x, y + 18, 110, 22))
        radius = tier.radius * math.sqrt(self.pitch / WIDEST_STEP)
        for index, who in enumerate(step.cells):
            x, palette = left + (index + 0.5) * self.pitch, self._stage.light_palette
            cell = Medallist(self, who, step.place, radius, palette, lands_at, step.expression)
            cell.setPos(x, box.top() + LID / 2)
            self.medallists.append(cell)
            line = centred(x, self._floor + 23, self.pitch - 10, 32)
            Label(self, who.name, OUR_NAME if who.ours else NAME, line)


def _landing_time(step: Step, steps: Sequence[Step]) -> float:
    """The last place lands first."""
    worse = {each.place for each in steps if each.place > step.place}
    return FIRST_LANDING + LANDING_GAP * len(worse)


def _draw_stage(box: QRectF, floor: float, light: QPointF, painter: QPainter) -> None:
    outline = rounded(box.adjusted(2, 2, -2, -2), CORNER)
    glow = QRadialGradient(light, 0.62 * box.width())
    glow.setColorAt(0, QColor(SPOTLIGHT))
    glow.setColorAt(1, QColor(CURTAIN))
    painter.strokePath(outline, QPen(QColor(FLOOR), 4))
    painter.fillPath(outline, QColor(FLOOR))
    painter.setClipRect(QRectF(box.topLeft(), QPointF(box.right(), floor)))
    painter.fillPath(rounded(box.adjusted(4, 4, -4, -4), CORNER - 2), glow)


def _draw_rays(box: QRectF, light: QPointF, painter: QPainter) -> None:
    """Each ray is filled by itself, which is several times as fast as one path of them all."""
    painter.setClipRect(box)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(RAY))
    for index in range(RAYS):
        angles = (math.tau * (index + side) / RAYS for side in (-0.25, 0.25))
        ends = (light + QPointF(math.sin(a), -math.cos(a)) * box.width() for a in angles)
        painter.drawConvexPolygon([light, *ends])


def _draw_step(box: QRectF, color: QColor, painter: QPainter) -> None:
    body = box.adjusted(6, LID - 2, -6, -1)
    shade = QLinearGradient(body.topLeft(), body.bottomLeft())
    for place, tone in ((0, color.darker(135)), (0.14, color.lighter(108)), (1, color.darker(110))):
        shade.setColorAt(place, tone)
    painter.setPen(QPen(color.darker(210), 2.5, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(shade)
    painter.drawRect(body)
    painter.setBrush(color.lighter(128))
    painter.drawRoundedRect(QRectF(box.left() + 1.5, box.top() + 1.5, box.width() - 3, LID), 6, 6)


class PodiumPopup(ResultsPopup):
    """Results with a podium, which is made in a later frame than the rest."""

    animated = True
    make_podium: Callable[[Popup], Podium]  # Whoever fills the popup must set it.
    podium: Podium | None = None

    def build(self) -> Job:
        self.podium = self.make_podium(self)
        yield BUILD_STEP

    def refresh(self, seconds: float) -> None:
        if self.podium:
            self.podium.tick(seconds)
            self.animated = self.podium.moving
