"""What a cell's face is doing: watching, opening wide, biting, gulping or wincing."""

import math

from eatgrow.rules.arena.eating import Threat
from eatgrow.ui.field.bodies.cells import GAZE_RATE, CellPainter
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.jelly import Jelly

BITE_SECONDS = 0.26  # from the moment of a kill until the jaws shut on it
NIBBLE_SECONDS = 0.11
SAVOUR_SECONDS = 0.5
FLASH_SECONDS = 0.22
OPEN_RATE, SHUT_RATE = 22, 45  # per second
NIBBLE_GAPE = 0.55


class Mood:
    def __init__(self) -> None:
        self.gaze = 0j  # the way that it looks now
        self.watching = 0j  # the way to what it looks at, at most 1 long
        self.appetite = 0.0  # how wide whatever is near makes it open its mouth, from 0 to 1
        self.afraid = self.dazed = False
        self.verdict: Expression | None = None  # how it takes the end of its round
        self.flash = 0.0  # how white a blow has made it
        self.biting = 0.0  # the seconds until it gulps
        self._meal = 0j  # the way to what it is biting, times the meal's share of its own radius
        self._nibbling = self._shut_for = 0.0
        self._feeling: Expression | None = None
        self._feeling_for = 0.0

    @property
    def _is_dazed(self) -> bool:
        return self.dazed or (self._feeling is Expression.DAZED and self._feeling_for > 0)

    @property
    def is_busy(self) -> bool:
        """Whether it is eating, or has a feeling that will soon pass."""
        return max(self.biting, self._nibbling, self._shut_for, self._feeling_for) > 0

    def bite(self, way: complex, share: float) -> None:
        """Opens wide for a meal of that share of its own radius, and then gulps."""
        self.biting, self._meal, self._feeling_for = BITE_SECONDS, way * max(share, 0.1), 0

    def nibble(self) -> None:
        """Pellets that come while it chews do not hold its mouth open, so it keeps munching."""
        if self._nibbling <= 0 and self._shut_for <= 0:
            self._nibbling = NIBBLE_SECONDS

    def feel(self, expression: Expression, seconds: float) -> None:
        self._feeling, self._feeling_for = expression, seconds

    def tick(self, seconds: float, look: CellPainter, jelly: Jelly) -> None:
        gaze, gape = self.watching, self.appetite
        self.flash = max(0, self.flash - seconds / FLASH_SECONDS)
        self._feeling_for -= seconds
        self._shut_for -= seconds
        if self.biting:
            gaze, gape = self._meal / abs(self._meal), 1
            self.biting = max(0, self.biting - seconds)
            if not self.biting:
                self._gulp(jelly)
        elif self._nibbling > 0:
            gape = max(gape, NIBBLE_GAPE)
            self._nibbling -= seconds
            if self._nibbling <= 0:
                self._shut_for = 0.07
        elif self._shut_for > 0 and (gape < 0.7 or self._feeling_for > 0):
            gape = 0
        if not self.biting and (self.verdict or self._is_dazed):
            gape = 0
        rate = OPEN_RATE if gape > look.gape else SHUT_RATE
        look.gape = gape + (look.gape - gape) * math.exp(-rate * seconds)
        self.gaze = gaze + (self.gaze - gaze) * math.exp(-GAZE_RATE * seconds)
        look.expression = self._expression(look)
        look.time += seconds

    def _gulp(self, jelly: Jelly) -> None:
        share = min(1, abs(self._meal))
        way = self._meal / abs(self._meal)
        self._shut_for, self._nibbling = SAVOUR_SECONDS * 0.7, 0
        self.feel(Expression.HAPPY, SAVOUR_SECONDS)
        jelly.stretch(1, 0.04 + 0.1 * share)
        jelly.swell(0.04 + 0.09 * share)
        jelly.ripple(way, 0.08 + 0.14 * share)

    def _expression(self, look: CellPainter) -> Expression | None:
        if self.verdict and not self.biting:
            return self.verdict
        if self._is_dazed:
            return Expression.DAZED
        if look.threat is Threat.DANGER:  # A threat must never look harmless.
            return None
        if self.biting:
            return Expression.HUNGRY
        if self.afraid:
            return Expression.SCARED
        if self._feeling_for > 0:
            return self._feeling
        return Expression.HUNGRY if self.appetite > 0.4 and look.threat is Threat.NEUTRAL else None
