"""The tentacles and tongues of the bosses: idle, striking, stuck, or on their way back."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import BeastState
from eatgrow.rules.beasts.bosses.weaknesses.tangle import LIMB
from eatgrow.rules.geometry import HasPosition
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.beasts import BeastItem
from eatgrow.ui.field.bodies.cells import UNIT
from eatgrow.ui.field.bodies.hazards import line_of, share_of
from eatgrow.ui.field.bodies.tentacles import Arm, draw_arm, draw_idle_tentacles
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.items import EVERYWHERE, PaintedItem
from eatgrow.ui.render.motion import approach

TENTACLED = ("kraken", "jelly")
LASH = 9  # steps in which a limb shoots out
RETURN_SECONDS, STUMP_SECONDS = 0.3, 0.9
SWAY = 0.07
SAME_PLACE = 20  # A limb that sticks is a new thing in the frame, within this of where it struck.


@dataclass(slots=True)
class Limb:
    boss: int
    tip: QPointF
    width: float
    reach: float  # the share of the way to the tip
    sway: float
    curl: float = 1
    bitten: bool = False


class BossLimbs(PaintedItem):
    """A boss has a tentacle for each point of health, and two that it keeps."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, still: bool) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self._bosses: list[tuple[BeastState, BeastItem]] = []
        self._out: list[Limb] = []
        self._idle: dict[int, float] = {}  # how many of each boss's tentacles are, by its id
        self._viewpoint, self._still = viewpoint, still
        self.hide()

    def show_limbs(self, bosses: list[tuple[BeastState, BeastItem]], seconds: float) -> None:
        if not (bosses or self._bosses):
            return
        self._bosses, before = bosses, self._out
        self._out = self._limbs_in_frame() if bosses else []
        for limb in before:
            if all(QLineF(limb.tip, each.tip).length() > SAME_PLACE for each in self._out):
                limb.reach -= seconds / (STUMP_SECONDS if limb.bitten else RETURN_SECONDS)
                limb.sway = approach(limb.sway, 0.14, seconds)
                self._out += [limb] if limb.reach > 0 else []
        self._idle = {
            boss.id: self._count_idle(boss, seconds) for boss, _ in bosses if boss.kind in TENTACLED
        }
        self.setVisible(bool(self._idle or (bosses and self._out)))

    def draw(self, painter: QPainter) -> None:
        seconds = 0 if self._still else self._viewpoint.age / ARENA.rate
        for boss, item in self._bosses:
            head, radius = item.pos(), item.scale() * UNIT * min(1, item.limbs)
            if radius and (count := self._idle.get(boss.id)):
                painter.translate(head)
                draw_idle_tentacles(painter, boss.kind, radius, count, seconds, item.flash)
                painter.translate(-head)
            for limb in (limb for limb in self._out if limb.boss == boss.id):
                line = QLineF(head, head + (limb.tip - head) * limb.reach)
                width = limb.width * min(1, 0.4 + limb.reach)
                arm = Arm(line, width, limb.sway, 9 * seconds, limb.curl, limb.bitten)
                draw_arm(painter, boss.kind, arm, item.flash)

    def bite_off(self, tip: HasPosition) -> None:
        """Leaves a stump of the tentacle that ended here."""
        for limb in self._out:
            limb.bitten |= QLineF(limb.tip, QPointF(tip.x, tip.y)).length() <= SAME_PLACE

    def _count_idle(self, boss: BeastState, seconds: float) -> float:
        """It eases, so that the others close the gap that a tentacle leaves."""
        out = sum(limb.boss == boss.id for limb in self._out)
        count = max(0, min(boss.health, 6) + 2 - out)
        return approach(self._idle.get(boss.id, count), count, seconds)

    def _limbs_in_frame(self) -> list[Limb]:
        frame, age = self._viewpoint.frame, self._viewpoint.age
        limbs = [
            Limb(each.parent, QPointF(each.x, each.y), each.radius, 1, SWAY)
            for each in frame.beasts
            if each.kind == LIMB
        ]
        for slam in frame.hazards:
            if slam.kind == LIMB and (reach := share_of(age, slam.strikes - LASH, slam.strikes)):
                landed = share_of(age, slam.strikes - 2, slam.strikes + LASH)
                sway, curl = SWAY * (1.6 - 0.6 * landed), 0.3 + 0.7 * landed
                limbs.append(Limb(slam.source, line_of(slam).p2(), slam.radius, reach, sway, curl))
        return limbs
