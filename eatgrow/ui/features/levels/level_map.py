"""The map of the levels: a card for each chapter, with stars and locks."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.levels.files import campaign
from eatgrow.profile.progress.career import open_levels
from eatgrow.rules.levels.level import LOOKS
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.stars import StarRow
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text import level_text
from eatgrow.ui.widgets.buttons import Button, PillButton
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.plates import CountPlate

CHAPTER_TITLE = TextStyle(32, outline_width=3, drop=3)
LEVEL_NUMBER = TextStyle(36, outline_width=2, drop=2)
ROAD = "#d8ffffff"
CARD = QRectF(0, 0, 480, 290)
# A card's x is measured from the window's centre line, and a stop's from the card's corner.
CARD_CORNERS = ((-488, 180), (8, 180), (-488, 486), (8, 486))
STOPS = ((90, 104), (240, 104), (390, 104), (390, 216), (240, 216), (90, 216))
DISC = 76
PAGE = len(CARD_CORNERS) * len(STOPS)


class Road(PaintedItem):
    def draw(self, painter: QPainter) -> None:
        road = QPainterPath(QPointF(*STOPS[0]))
        road.lineTo(*STOPS[2])
        road.cubicTo(STOPS[2][0] + 84, STOPS[2][1], STOPS[3][0] + 84, STOPS[3][1], *STOPS[3])
        road.lineTo(*STOPS[5])
        dots = QPen(QColor(ROAD), 9, c=Qt.PenCapStyle.RoundCap)
        dots.setDashPattern([0.01, 2])
        painter.strokePath(road, dots)


class LevelDisc(Button):
    def __init__(self, parent: QGraphicsItem, number: int, box: QRectF, won: bool):
        super().__init__(parent, f"level_{number}", f"Level {number}", box)
        self._number = number
        self._picture = "disc_done" if won else "disc_open"

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_art(painter, self._picture, box)
        draw_text(painter, str(self._number), LEVEL_NUMBER, box.adjusted(12, 0, -12, -4))


class MapScreen(Screen):
    level_chosen = Signal(str)
    own_levels_chosen = Signal()

    is_static = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._keys = list(campaign())
        self._stars = stage.account.profile.level_stars
        self._open = open_levels(stage.account.profile, self._keys)
        self._centre, self._right = Group(self), Group(self)
        self.default_button = self.add_back_button(self._right, centred(-82, 94, 92, 92))
        self.star_count = CountPlate(self._right, "star")
        self.star_count.setPos(-148, 44)
        earned = sum(self._stars.get(key, 0) for key in self._keys)
        self.star_count.amount.set_text(f"{earned}/{3 * len(self._keys)}")
        own = PillButton(self._right, "my_levels", "My Levels", centred(-532, 94, 180, 64), "teal")
        own.clicked.connect(self.own_levels_chosen)
        self._cards = Group(self._centre)
        self._show_page((len(self._open) - 1) // PAGE)
        if len(self._keys) > PAGE:
            more = PillButton(self._right, "more", "More", centred(-532, 30, 150, 52), "blue")
            more.clicked.connect(lambda: self._show_page(self._page + 1))

    def lay_out(self, width: float) -> None:
        self._centre.setX(width / 2)
        self._right.setX(width)

    def _show_page(self, page: int) -> None:
        self._page = page % math.ceil(len(self._keys) / PAGE)
        self._cards.discard()
        self._cards = Group(self._centre)
        firsts = range(self._page * PAGE, len(self._keys), len(STOPS))
        for first, corner in zip(firsts, CARD_CORNERS, strict=False):
            self._add_card(first).setPos(*corner)

    def _add_card(self, first: int) -> Picture:
        look = campaign()[self._keys[first]].look
        card = Picture(self._cards, f"chapter_{look}", CARD)
        Road(card, CARD)
        Label(
            card, level_text.CHAPTERS[LOOKS.index(look)], CHAPTER_TITLE, centred(240, 36, 320, 48)
        )
        for index, (x, y) in zip(range(first, len(self._keys)), STOPS, strict=False):
            self._add_stop(card, index, centred(x, y, DISC, DISC))
        return card

    def _add_stop(self, card: Picture, index: int, box: QRectF) -> None:
        key, x = self._keys[index], box.center().x()
        if key in self._open:
            stars = self._stars.get(key, 0)
            disc = LevelDisc(card, index + 1, box, won=stars > 0)
            disc.show_value(f"{campaign()[key].name}, {stars} of 3 stars")
            disc.clicked.connect(lambda: self.level_chosen.emit(key))
            self.default_button = disc  # The furthest open level ends up as the default.
            StarRow(card, stars, 27).setPos(x, box.bottom() + 4)
        else:
            Picture(Picture(card, "disc_locked", box), "lock", box.adjusted(17, 15, -17, -19))
        if campaign()[key].boss:
            Picture(card, "boss_badge", centred(box.left() - 4, box.top() + 14, 46, 46))
