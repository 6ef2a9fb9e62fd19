"""Where a run of Evolve stands: its route, its score, and how far the guardian is."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.evolve.journey import habitat_of, route_of
from eatgrow.rules.evolve.scales import Habitat
from eatgrow.ui.hud.flat_panel import FlatPanel
from eatgrow.ui.hud.places import PANEL_WIDTH as WIDTH
from eatgrow.ui.hud.route_map import draw_route
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group, PaintedItem
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import habitat_text
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import Bar

NAME = TextStyle(26, tracking=0)
FIGURE = TextStyle(20, drop=1.5, tracking=0)
SCORE = TextStyle(19, theme.CAPTION, tracking=0)


class RouteTrack(PaintedItem):
    route: Sequence[Habitat] = ()

    def show_route(self, route: Sequence[Habitat]) -> None:
        if route != self.route:
            self.route = route
            self.update()

    def draw(self, painter: QPainter) -> None:
        draw_route(painter, self.box, self.route)


class JourneyPanel(Group):
    """Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent)
        self.backing = FlatPanel(self, QRectF(-WIDTH, 0, WIDTH, 146))
        self.name = Label(self, "", NAME, QRectF(18 - WIDTH, 10, 130, 36), LEFT)
        self.score = Label(self, "", SCORE, QRectF(-146, 13, 128, 32), RIGHT)
        box = QRectF(18 - WIDTH, 50, WIDTH - 36, 28)
        self.bar = Bar(self, box)
        self.figure = Label(self, "", FIGURE, box.adjusted(10, 0, -10, 0))
        self.track = RouteTrack(self, QRectF(20 - WIDTH, 84, WIDTH - 40, 50))
        self.backing.absorb(self.name, self.score, self.bar, self.figure, self.track)

    def show_standings(self, frame: Frame, viewers: Sequence[int]) -> None:
        if not (frame.journey and frame.progress):
            return
        size, needed = frame.progress
        self.name.set_text(habitat_text.HABITATS[habitat_of(frame.journey).key].name)
        self.score.set_text(f"Score {frame.journey.score:,}")
        self.bar.set_share((size - START_RADIUS) / max(1, needed - START_RADIUS))
        self.figure.set_text(f"Size {min(size, needed)} of {needed}" if size else "Eaten")
        self.track.show_route(route_of(frame.journey))
