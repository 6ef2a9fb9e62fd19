"""The window in two or four parts, each of which shows as much of the world as any other."""

from itertools import chain, product

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.client.commentary import Remark
from eatgrow.profile.data import Profile
from eatgrow.rules.events import Event
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import fill_between
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.minimap import Minimap
from eatgrow.ui.hud.pins import draw_number
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.hud.ranking import Ranking
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Banner, Label
from eatgrow.ui.widgets.plates import HudPanel

NAME = TextStyle(20, tracking=0)
FIGURES = TextStyle(20, theme.CAPTION, tracking=0)
CAPTION = TextStyle(19, tracking=0)
PLATE = QRectF(0, 0, 302, 42)
PANE_SCALES = {1: 1, 2: 0.8, 3: 0.64, 4: 0.64}  # by the number of people
RIM = 4
INSET = 10


def parts_of(people: int, width: float) -> list[QRectF]:
    """Returns each person's rectangle, from left to right and then from top to bottom."""
    across, down = min(people, 2), 1 if people <= 2 else 2
    size = QSizeF(width / across, HEIGHT / down)
    return [
        QRectF(QPointF(column * size.width(), row * size.height()), size)
        for row, column in product(range(down), range(across))
    ]


class NamePlate(HudPanel):
    def __init__(self, parent: QGraphicsItem, number: int, name: str, color: QColor) -> None:
        super().__init__(parent, PLATE)
        self._number = number
        self._color = color
        Label(self, name, NAME, QRectF(44, 6, 128, 30), LEFT)
        self.figures = Label(self, "", FIGURES, QRectF(176, 6, 114, 30), RIGHT)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        painter.translate(22, 21)
        draw_number(painter, self._number, self._color, 14)


class Rim(PaintedItem):
    def __init__(self, parent: QGraphicsItem, color: QColor) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self._color = color

    def draw(self, painter: QPainter) -> None:
        fill_between(painter, self.box, self.box.adjusted(RIM, RIM, -RIM, -RIM), self._color)


class Pane(QGraphicsRectItem):
    """One person's part of the window. Qt clips to a rectangle faster than to any other shape."""

    def __init__(
        self,
        parent: QGraphicsItem,
        viewpoint: Viewpoint,
        profile: Profile,
        number: int,
        scale: float,
    ) -> None:
        super().__init__(parent)
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.seat, person = viewpoint.viewer, viewpoint.frame.cast[viewpoint.viewer]
        self.player_view = PlayerView(self, viewpoint, profile)
        self.player_view.setScale(scale)
        self.player_view.field_view.pane_scale = scale
        color = self.player_view.field_view.palette.fill(colors.HUES[person.hue])
        self._rim = Rim(self, color)
        self.plate = NamePlate(self, number, person.name, color)
        self.caption = Banner(self, "", CAPTION, QRectF())

    def lay_out(self, part: QRectF) -> None:
        box, pane_scale = QRectF(QPointF(), part.size()), self.player_view.scale()
        self.setPos(part.topLeft())
        self.setRect(box)
        self._rim.set_box(box)
        self.player_view.resize(box.width() / pane_scale, box.height() / pane_scale)
        self.plate.setPos(box.width() - PLATE.width() - INSET if part.left() else INSET, INSET)
        middle = box.center()
        self.caption.set_box(centred(middle.x(), middle.y() + 112, box.width() - 40, 36))


class SplitView(Group):
    def __init__(
        self, parent: QGraphicsItem, viewpoints: list[Viewpoint], profile: Profile
    ) -> None:
        super().__init__(parent)
        self.setZValue(-1)
        self._source, scale = viewpoints[0].source, PANE_SCALES[len(viewpoints)]
        self.panes = [Pane(self, each, profile, n, scale) for n, each in enumerate(viewpoints, 1)]
        self._spare = QGraphicsRectItem(self)  # fills the fourth part when three people play
        self._spare.setBrush(QColor(theme.SHADOW))
        self._spare.setPen(Qt.PenStyle.NoPen)
        self.instruments = Instruments(self, [pane.player_view for pane in self.panes])
        for pane in self.panes:
            self.instruments.fade_when_over_bodies(pane.plate)

    def lay_out(self, width: float) -> None:
        people, parts = len(self.panes), parts_of(len(self.panes), width)
        for pane, part in zip(self.panes, parts, strict=False):
            pane.lay_out(part)
        instruments = self.instruments
        clock, minimap, standings = instruments.clock, instruments.minimap, instruments.standings
        panel, middle = standings.backing.box.width(), width / 2
        if people == 3:
            spare = parts[-1]
            self._spare.setRect(spare)
            side = min(spare.width() - panel, spare.height()) - 4 * INSET
            left = spare.center().x() - (side + 2 * INSET + panel) / 2
            _place(minimap, left + side, spare.center().y() + side / 2, side / Minimap.SIDE)
            _place(clock, left + side + 2 * INSET + panel / 2, spare.center().y() - 118, 1)
            _place(standings, left + side + 2 * INSET + panel, spare.center().y() - 72, 1)
            return
        side, small = 0.76 * Minimap.SIDE, 0.76
        foot = HEIGHT / 2 + side / 2 if people == 4 else HEIGHT - INSET
        _place(minimap, middle + side / 2, foot, small)
        _place(clock, middle, INSET + 26, small)
        _place(standings, middle + small * panel / 2, INSET + 56, small)
        standings.setVisible(not isinstance(standings, Ranking))  # each plate has its own rank

    def take_step(self, events: list[Event]) -> list[Event | Remark]:
        """Returns the events, with every part's remarks on them."""
        remarks = [pane.player_view.take_step(events)[len(events) :] for pane in self.panes]
        return [*events, *chain(*remarks)]

    def update_items(self, seconds: float) -> None:
        for pane in self.panes:
            pane.player_view.update_items(seconds)
        if self.instruments.tick(seconds):
            ranks = {each.id: rank for rank, each in enumerate(self._source.frame.ranking(), 1)}
            for pane in self.panes:
                rank = "" if self._source.spec.level else f"#{ranks.get(pane.seat)}, "
                player = self._source.frame.contestants[pane.seat]
                size = f"{rank}size {int(player.size)}"
                pane.plate.figures.set_text(size if player.cells else "out")


def _place(item: QGraphicsItem, x: float, y: float, scale: float) -> None:
    item.setTransformOriginPoint(0, 0)
    item.setScale(scale)
    item.setPos(x, y)
