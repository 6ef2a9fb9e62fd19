"""The tile among the skins that leads to the player's own picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.progress.wardrobe import worn
from eatgrow.rules.picture_skin import PICTURE, is_picture, picture_skin
from eatgrow.ui.features.shop.picture_text import TITLE
from eatgrow.ui.features.shop.tile import CORNER, PRICE
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.buttons import Button

RADIUS, LOOK_Y = 31, 48


class PictureTile(Button):
    corner = CORNER

    def __init__(self, parent: QGraphicsItem, box: QRectF, stage: Stage) -> None:
        super().__init__(parent, PICTURE, TITLE, box)
        self._stage = stage
        self.show_state()

    def show_state(self) -> None:
        self._in_use = is_picture(worn(self._stage.account.profile, "skin"))
        self.show_value("In use" if self._in_use else "Free")

    def draw(self, painter: QPainter, box: QRectF) -> None:
        card, x = rounded(box.adjusted(2, 2, -2, -2), CORNER), box.center().x()
        painter.fillPath(card, QColor(theme.WHITE if self.hovered else theme.TILE))
        painter.strokePath(card, QPen(QColor(theme.TILE_RIM), 3))
        profile, palette = self._stage.account.profile, self._stage.light_palette
        look = CellPainter("", colors.HUES[profile.hue], palette, picture_skin(profile.picture))
        if look.picture:
            painter.save()
            painter.translate(x, box.top() + LOOK_Y)
            painter.scale(RADIUS / UNIT, RADIUS / UNIT)
            look.draw(painter)
            painter.restore()
        else:
            self.draw_art(painter, "add_picture", centred(x, box.top() + LOOK_Y, 80, 80))
        foot = centred(x, box.bottom() - 24, box.width() - 16, 30)
        draw_text(painter, self.text, PRICE, foot)
        if self._in_use:
            self.draw_art(painter, "tick", centred(box.right() - 18, box.top() + 18, 38, 38))
