"""One page of the road: a world, the road that winds through it, and how far the player is."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QButtonGroup, QGraphicsItem

from eatgrow.profile.account import Account
from eatgrow.profile.progress.road import standing_of
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.rules.economy.shop import ROAD, STRETCHES, ShopItem
from eatgrow.ui.features.road.stop import RoadStop
from eatgrow.ui.field.colors import SCENERIES
from eatgrow.ui.field.look_picture import draw_look
from eatgrow.ui.field.scenery.swatch import TOP, add_swatch
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Drawing, Group, centred, square
from eatgrow.ui.text import look_text
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.labels import Banner
from eatgrow.ui.widgets.step_bar import PURPLE, draw_step_disc

SCENE = QRectF(-462, 250, 924, 392)
ZOOM = 0.5
STOPS = len(ROAD) // len(STRETCHES)  # on a page
FIRST_X, PITCH, MIDDLE_Y, SWING = -384, 95, 480, 18
STOP_OFFSET = 94  # Each look stands this far above or below the middle, where the road bends away.
DISC_RADIUS = 20
SAMPLES = 16  # between two stops
CLEAR = 0.42  # The player keeps this share of the way clear of each step's number.
# The road is these strokes, one over the other: a width, and colours for ahead and for behind.
STROKES = ((48, "#7a5a34", "#4a0a90"), (40, "#f3dfae", PURPLE))
DASHES = "#c9a566", "#f0dcff"


def place_at(stop: float) -> QPointF:
    """Returns a place on a page's road, on which the first stop is at 0."""
    return QPointF(FIRST_X + PITCH * stop, MIDDLE_Y + SWING * math.cos(math.pi * stop))


def _beside(stop: int) -> QPointF:
    return QPointF(place_at(stop).x(), MIDDLE_Y + STOP_OFFSET * (1 if stop % 2 else -1))


class Stretch(Group):
    def __init__(
        self, parent: QGraphicsItem, page: int, account: Account, move: Callable[[int], Control]
    ) -> None:
        super().__init__(parent)
        world, first = list(STRETCHES)[page], page * STOPS
        add_swatch(self, SCENERIES[world], SCENE, ZOOM, TOP)
        standing = standing_of(account.profile)
        reached = standing.step - first - 1 + CLEAR + (1 - 2 * CLEAR) * standing.share
        ends = page == len(STRETCHES) - 1
        Drawing(self, SCENE, partial(_draw_road, reached, STOPS - 1 if ends else STOPS))
        Drawing(self, SCENE, partial(_draw_numbers, first, standing.step))
        name = centred(0, SCENE.top() + 26, 400, 38)
        Banner(self, look_text.STRETCHES[world], theme.HUD_TEXT, name)
        self.stops, group = [], QButtonGroup(self)
        for index, item in enumerate(ROAD[first : first + STOPS]):
            stop = RoadStop(self, item, _beside(index), index == STOPS - 1, account, move)
            self.stops.append(stop)
            group.addButton(stop.backing_widget)
        self.marker = None
        if first <= standing.step < first + STOPS:
            place = place_at(max(reached, -0.55))
            self.marker = Drawing(self, square(place, 38), partial(_draw_player, account, place))
            self.marker.setAcceptedMouseButtons(Qt.MouseButton.NoButton)


def _draw_road(reached: float, last: int, painter: QPainter) -> None:
    """The part that the player has walked is purple."""
    painter.setClipRect(SCENE.adjusted(3, 3, -3, -3))
    painter.setPen(QPen(QColor(STROKES[0][1]), 9))
    for stop in range(STOPS):
        painter.drawLine(place_at(stop), _beside(stop))
    for walked, end in enumerate((last, min(last, reached))):
        line = [place_at(n / SAMPLES) for n in range(-SAMPLES, round(end * SAMPLES) + 1)]
        for width, *colors in STROKES:
            pen = QPen(QColor(colors[walked]), width, c=Qt.PenCapStyle.FlatCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(line)
        dashes = QPen(QColor(DASHES[walked]), 4, c=Qt.PenCapStyle.RoundCap)
        dashes.setDashPattern([2, 3])
        painter.setPen(dashes)
        painter.drawPolyline(line)


def _draw_numbers(first: int, taken: int, painter: QPainter) -> None:
    for stop in range(STOPS):
        step, box = first + stop + 1, square(place_at(stop), DISC_RADIUS)
        draw_step_disc(painter, str(step), box, "disc_step" if step <= taken else "disc_locked")


def _draw_player(account: Account, place: QPointF, painter: QPainter) -> None:
    skin = ShopItem("skin", worn(account.profile, "skin"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.WHITE))
    painter.drawEllipse(place, 26, 26)
    draw_look(painter, skin, account.profile, place, 0.6)
