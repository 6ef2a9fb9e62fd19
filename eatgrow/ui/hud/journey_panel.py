"""Where a run of Evolve stands: its scale, its score, and how far the guardian is."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.hud.places import PANEL_WIDTH as WIDTH
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import habitat_text
from eatgrow.ui.widgets.labels import Icon, Label
from eatgrow.ui.widgets.plates import Bar, HudPanel

NAME = TextStyle(26, tracking=0)
FIGURE = TextStyle(20, drop=1.5, tracking=0)
SCORE = TextStyle(19, theme.CAPTION, tracking=0)


class ScaleTrack(Group):
    """Shows a food from each scale, which is dim until that scale is reached."""

    def __init__(self, parent: QGraphicsItem, box: QRectF) -> None:
        super().__init__(parent)
        side = box.height()
        pitch = (box.width() - side) / (len(SCALES) - 1)
        self._stops = []
        for index, scale in enumerate(SCALES):
            place = QRectF(box.left() + index * pitch, box.top(), side, side)
            self._stops.append(Icon(self, f"food_{scale[0].key}_{2 * (index > 2)}", place))

    def show_reached(self, scale: int) -> None:
        for index, stop in enumerate(self._stops):
            stop.setOpacity(1 if index <= scale else 0.35)


class JourneyPanel(Group):
    """Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.backing = HudPanel(self, QRectF(-WIDTH, 0, WIDTH, 134))
        self.name = Label(self, "", NAME, QRectF(18 - WIDTH, 10, 130, 36), LEFT)
        self.score = Label(self, "", SCORE, QRectF(-146, 13, 128, 32), RIGHT)
        box = QRectF(18 - WIDTH, 50, WIDTH - 36, 28)
        self.bar = Bar(self, box)
        self.figure = Label(self, "", FIGURE, box.adjusted(10, 0, -10, 0))
        self._track = ScaleTrack(self, QRectF(28 - WIDTH, 88, WIDTH - 56, 32))

    def show_standings(self, frame: Frame, viewers: Sequence[int]) -> None:
        if not (frame.journey and frame.progress):
            return
        size, needed = frame.progress
        self.name.set_text(habitat_text.HABITATS[habitat_of(frame.journey).key].name)
        self.score.set_text(f"Score {frame.journey.score:,}")
        self.bar.set_share((size - START_RADIUS) / max(1, needed - START_RADIUS))
        self.figure.set_text(f"Size {min(size, needed)} of {needed}" if size else "Eaten")
        self._track.show_reached(frame.journey.scale)
