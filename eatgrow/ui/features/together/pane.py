"""One person's part of a split screen, and the plate that names them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.profile.data import Profile
from eatgrow.ui.field import colors
from eatgrow.ui.field.scenery.ground import fill_between
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.pins import draw_number
from eatgrow.ui.hud.places import GAP
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.hud.pop import LARGEST
from eatgrow.ui.hud.strip import Strip
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import PaintedItem
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

NAME = TextStyle(20, tracking=0)
FIGURES = TextStyle(20, theme.CAPTION, tracking=0)
CAPTION = TextStyle(19, tracking=0)
PLATE = QRectF(0, 0, 302, 46)
CAPTION_HEIGHT = 40
RIM = 4
INSET, FOOT = 10, 18  # from the edge of the window; the foot leaves room for the frame rate
CORNER_HEIGHT = PLATE.height() + CAPTION_HEIGHT + 2 * GAP  # of a plate with its caption
LONG_ENOUGH = 3  # seconds, after which every effect is over


class NamePlate(HudPanel):
    """It keeps to its person's corner of the window, and so does the caption beside it."""

    def __init__(self, parent: QGraphicsItem, number: int, name: str, color: QColor) -> None:
        super().__init__(parent, PLATE)
        self._number = number
        self._color = color
        self._on_right, self._at_foot = number % 2 == 0, number > 2
        Label(self, name, NAME, QRectF(46, 8, 126, 30), LEFT)
        self.figures = Label(self, "", FIGURES, QRectF(176, 8, 112, 30), RIGHT)
        self.caption = Strip(parent, CAPTION, CAPTION_HEIGHT)

    def lay_out(self, width: float, widest_caption: float) -> None:
        x = width - INSET - PLATE.width() if self._on_right else INSET
        self.setPos(x, HEIGHT - FOOT - PLATE.height() if self._at_foot else INSET)
        self.caption.set_widest(widest_caption)

    def show_caption(self, text: str, seconds: float, reduced_motion: bool) -> None:
        self.caption.set_text(text)
        if text:
            plate, half = self.mapRectToParent(PLATE), LARGEST * self.caption.box.width() / 2
            apart = GAP + CAPTION_HEIGHT / 2
            x = plate.right() - half if self._on_right else plate.left() + half
            self.caption.setPos(x, plate.top() - apart if self._at_foot else plate.bottom() + apart)
            self.caption.pop(seconds, reduced_motion)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        painter.translate(24, PLATE.height() / 2)
        draw_number(painter, self._number, self._color, 14)


class Rim(PaintedItem):
    def __init__(self, parent: QGraphicsItem, color: QColor) -> None:
        super().__init__(parent, QRectF(), cached=False)
        self._color = color

    def draw(self, painter: QPainter) -> None:
        fill_between(painter, self.box, self.box.adjusted(RIM, RIM, -RIM, -RIM), self._color)


class Pane(QGraphicsRectItem):
    """Qt clips to a rectangle faster than to any other shape."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, profile: Profile) -> None:
        super().__init__(parent)
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        self.seat, self.person = viewpoint.viewer, viewpoint.frame.cast[viewpoint.viewer]
        self.player_view = PlayerView(self, viewpoint, profile)
        self.field_view = self.player_view.field_view
        self.color = self.field_view.palette.fill(colors.HUES[self.person.hue])
        self.rim = Rim(self, self.color)
        self._was_hidden = False

    def lay_out(self, part: QRectF, scale: float) -> None:
        """A part with no room hides, and costs no drawing."""
        self.setVisible(shown := min(part.width(), part.height()) >= 1)
        self._was_hidden |= not shown
        if shown:
            box = QRectF(QPointF(), part.size())
            self.setPos(part.topLeft())
            self.setRect(box)
            self.rim.set_box(box)
            self.player_view.setScale(scale)
            self.field_view.pane_scale = scale
            self.player_view.resize(box.width() / scale, box.height() / scale)

    def fade_overlays(self, opacity: float) -> None:
        view = self.player_view
        for overlay in (view.pins, view.warnings, view.announcements):
            overlay.setOpacity(opacity)

    def update_items(self, seconds: float) -> None:
        if self.isVisible():
            if self._was_hidden:
                self._was_hidden = False
                self.field_view.trails.clear()
                self.player_view.hush()
                self.field_view.update_items(LONG_ENOUGH)
            self.player_view.update_items(seconds)
