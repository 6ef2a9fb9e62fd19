"""The signs that a cell or a beast carries. Each means one thing wherever it is shown."""

from enum import Enum

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.level_goals import Hunt, Topple
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette

AURA_REACH = 1.3  # times the radius


class Sign(Enum):
    """What floats over a contestant's head. The value names its art."""

    LEADER = "crown"
    QUARRY = "sign_quarry"  # The level's goal is to eat it, or to shoot it.
    HUNTER = "sign_hunter"  # The level's goal is to survive it.


def marked_sign(goal: Goal) -> Sign:
    """Returns the sign of the rivals that a level with this goal has marked."""
    return Sign.QUARRY if isinstance(goal, Hunt | Topple) else Sign.HUNTER


def sign_of(who: Identity, spec: RoundSpec) -> Sign | None:
    """Returns the sign of a marked rival. The crown goes by size instead, and changes hands."""
    return marked_sign(spec.level.goal) if who.marked and spec.level else None


def draw_aura(painter: QPainter, threat: Threat, radius: float, palette: Palette) -> None:
    """Draws the glow that lies behind a body at the origin."""
    if threat is Threat.NEUTRAL:
        return
    color = palette.fill(colors.THREAT if threat is Threat.DANGER else colors.PREY)
    glow = QRadialGradient(QPointF(), AURA_REACH * radius)
    for place, alpha in ((0.75, 0.9), (0.86, 0.5), (1, 0)):
        glow.setColorAt(place, QColor.fromRgbF(color.redF(), color.greenF(), color.blueF(), alpha))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(QPointF(), AURA_REACH * radius, AURA_REACH * radius)
