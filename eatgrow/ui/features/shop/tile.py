"""One thing on a shelf of the shop."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.account import Account
from eatgrow.profile.progress.wardrobe import can_buy, owns, worn
from eatgrow.rules.economy.shop import ShopItem
from eatgrow.ui.field.look_picture import draw_look
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import FittedText, draw_text, wrapped
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mission_text
from eatgrow.ui.text.formats import short_amount, shortfall
from eatgrow.ui.text.look_text import item_name
from eatgrow.ui.widgets.buttons import Button, RadioFace

AFFORDABLE = TextStyle(23, "#067a1c", tracking=0)
PRICE = TextStyle(19, theme.INK, tracking=0)
STEP = TextStyle(19, "#6a1fc4", tracking=0)
NOTE = TextStyle(14, theme.SOFT_INK, tracking=0)
LACK = TextStyle(14, "#a50d10", tracking=0)
FEAT = TextStyle(15, theme.INK, tracking=0)
CORNER = 18


class ShopTile(Button):
    corner = CORNER
    face_kind = RadioFace

    def __init__(
        self, parent: QGraphicsItem, item: ShopItem, box: QRectF, account: Account
    ) -> None:
        super().__init__(parent, item.key, item_name(item), box)
        self.item = item
        self._account = account

    def show_state(self) -> None:
        profile, item = self._account.profile, self.item
        if owns(profile, item):
            state = "In use" if worn(profile, item.kind) == item.key else "Owned"
        elif item.stat:
            state = mission_text.trophy_task(item)
        else:
            state = f"Step {item.step} of the road" if item.step else f"{item.price:,} coins"
        self.show_value(state)
        self.update()  # Its price changes colour when it can be paid.

    def draw(self, painter: QPainter, box: QRectF) -> None:
        chosen, card = self.backing_widget.isChecked(), rounded(box.adjusted(2, 2, -2, -2), CORNER)
        painter.fillPath(card, QColor(theme.WHITE if chosen or self.hovered else theme.TILE))
        rim = QPen(QColor(theme.CHOSEN), 6) if chosen else QPen(QColor(theme.TILE_RIM), 3)
        painter.strokePath(card, rim)
        profile = self._account.profile
        draw_look(painter, self.item, profile, QPointF(box.center().x(), box.top() + 48), 0.84)
        if owns(profile, self.item):
            self._draw_name(painter, box)
        else:
            self._draw_way(painter, box)

    def _draw_name(self, painter: QPainter, box: QRectF) -> None:
        draw_text(painter, item_name(self.item), PRICE, _line(box, 24, 30))
        if worn(self._account.profile, self.item.kind) == self.item.key:
            self.draw_art(painter, "tick", centred(box.right() - 18, box.top() + 18, 38, 38))

    def _draw_way(self, painter: QPainter, box: QRectF) -> None:
        """Writes the one way to get the look, and why it cannot be had yet."""
        profile, item = self._account.profile, self.item
        if can_buy(profile, item):
            self._draw_price(painter, AFFORDABLE, _line(box, 24, 30))
            return
        upper, lower = _line(box, 33, 22), _line(box, 15, 18)
        if item.price:
            self._draw_price(painter, PRICE, upper)
            draw_text(painter, f"Need {shortfall(item.price - profile.coins)} more", LACK, lower)
            return
        self.draw_art(painter, "lock", centred(box.right() - 17, box.top() + 17, 32, 32))
        if item.step:
            draw_text(painter, f"Step {item.step}", STEP, upper)
            draw_text(painter, "of the road", NOTE, lower)
        else:
            lines = wrapped(mission_text.trophy_task(item), FEAT, upper.width())
            for text, line in zip(lines, (upper, lower), strict=False):
                draw_text(painter, text, FEAT, line)

    def _draw_price(self, painter: QPainter, style: TextStyle, line: QRectF) -> None:
        price = FittedText(short_amount(self.item.price), style, line.adjusted(26, 0, 0, 0))
        side = style.size + 1
        price.draw(painter)
        self.draw_art(
            painter, "coin", centred(price.ink.left() - 15, line.center().y(), side, side)
        )


def _line(box: QRectF, above_foot: float, height: float) -> QRectF:
    return centred(box.center().x(), box.bottom() - above_foot, box.width() - 16, height)
