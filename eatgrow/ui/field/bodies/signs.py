"""The signs that a cell carries. Each means one thing wherever it is shown."""

from enum import Enum
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QRadialGradient

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.modes.goal import Goal
from eatgrow.rules.modes.level_goals import Hunt, Topple
from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme

AURA_REACH = 1.3  # times the radius
HOLLOW = 0.7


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
    """Draws the glow behind a body at the origin. It is dark for danger, and bright for prey."""
    if threat is Threat.NEUTRAL:
        return
    ring, glow = _aura(threat, palette)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It has no edge to smooth.
    painter.scale(radius, radius)
    painter.fillPath(ring, glow)
    painter.restore()


@cache
def _aura(threat: Threat, palette: Palette) -> tuple[QPainterPath, QBrush]:
    """A gradient is slow to fill, so the middle, which the body hides, is left out."""
    ring, glow = QPainterPath(), QRadialGradient(QPointF(), AURA_REACH)
    for radius in (AURA_REACH, HOLLOW):
        ring.addEllipse(QPointF(), radius, radius)
    danger = threat is Threat.DANGER
    color = palette.fill(colors.THREAT if danger else colors.PREY)
    core = color.lighter(125) if palette.dark else color.darker(115 if danger else 104)
    stops = (
        (HOLLOW, core, 0),
        (0.92, core, 1),
        (1.07, core, 0.95),
        (1.16, color, 0.45),
        (AURA_REACH, color, 0),
    )
    for radius, shade, alpha in stops:
        glow.setColorAt(
            radius / AURA_REACH,
            QColor(shade.red(), shade.green(), shade.blue(), round(255 * alpha)),
        )
    if not danger:
        glow.setColorAt(1.05 / AURA_REACH, QColor(theme.WHITE))
    return ring, QBrush(glow)
