"""A row of three stars, whose earned ones can land one by one."""

from PySide6.QtCore import QEasingCurve
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.geometry import clamp
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.widgets.labels import Picture

FIRST_LANDING, LANDING_GAP, FALL_SECONDS = 0.7, 0.4, 0.3
FALL = QEasingCurve(QEasingCurve.Type.OutBounce)


class StarRow(Group):
    def __init__(self, parent: QGraphicsItem, earned: int, side: float) -> None:
        super().__init__(parent)
        boxes = [
            centred(place * side * 1.04, abs(place) * side * 0.16, side, side)
            for place in (-1, 0, 1)
        ]
        for box in boxes:
            Picture(self, "star_empty", box)
        self.stars = [Picture(self, "star", box) for box in boxes[:earned]]

    def show_landing(self, time: float, falling: bool) -> int:
        """Shows the stars as they stand at this time, and returns how many have appeared."""
        for index, star in enumerate(self.stars):
            progress = clamp((time - FIRST_LANDING - index * LANDING_GAP) / FALL_SECONDS + 1, 0, 1)
            star.setVisible(progress > 0)
            star.setOpacity(min(1, 3 * progress))
            star.setScale(2.2 - 1.2 * FALL.valueForProgress(progress) if falling else 1)
        return sum(star.isVisibleTo(self) for star in self.stars)
