"""One thing on a shelf of the shop."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.account import Account
from eatgrow.profile.progress.wardrobe import can_buy, is_unlocked, owns, worn
from eatgrow.rules.economy.shop import PLAIN, ShopItem
from eatgrow.ui.features.shop.preview import draw_swatch
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.style import scenery_named
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import FittedText, draw_text
from eatgrow.ui.render.items import centred, rounded
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.buttons import Button, RadioFace

AFFORDABLE = TextStyle(23, "#067a1c", tracking=0)
CORNER = 18
PUFFS = ((-44, 8, 7), (-32, -12, 9), (-20, 13, 11), (-6, -8, 12))  # the x, y and size of each
NAMES = {("world", PLAIN): "Pond", ("skin", "ladybird"): "Ladybug"}  # others use their key


def item_name(item: ShopItem) -> str:
    return NAMES.get((item.kind, item.key)) or item.key.title()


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
        else:
            locked = item.stat or not is_unlocked(profile, item)
            state = "Locked" if locked else f"{item.price:,} coins"
        self.show_value(state)
        self.update()  # Its price changes colour when it can be paid.

    def draw(self, painter: QPainter, box: QRectF) -> None:
        chosen, card = self.backing_widget.isChecked(), rounded(box.adjusted(2, 2, -2, -2), CORNER)
        painter.fillPath(card, QColor(theme.WHITE if chosen or self.hovered else theme.TILE))
        rim = QPen(QColor(theme.CHOSEN), 6) if chosen else QPen(QColor(theme.TILE_RIM), 3)
        painter.strokePath(card, rim)
        painter.save()
        painter.translate(box.center().x(), box.top() + 56)
        self._draw_item(painter)
        painter.restore()
        self._draw_state(painter, box)

    def _draw_item(self, painter: QPainter) -> None:
        item, profile = self.item, self._account.profile
        if item.kind == "world":
            scenery = scenery_named(item.key, profile.background)
            draw_swatch(painter, scenery, centred(0, -3, 108, 80), 0.26)
            return
        radius = 37
        if item.kind == "trail":
            radius = 23
            if item.key != PLAIN:
                self._draw_puffs(painter)
                painter.translate(26, 0)
        painter.scale(radius / UNIT, radius / UNIT)
        skin = item.key if item.kind == "skin" else PLAIN
        palette = Palette(color_blind=profile.color_blind)
        CellPainter("", colors.HUES[profile.hue], palette, skin).draw(painter)

    def _draw_puffs(self, painter: QPainter) -> None:
        name, tints = colors.TRAILS[self.item.key]
        stride = max(1, len(tints) // 4)
        for index, (x, y, size) in enumerate(PUFFS):
            painter.save()
            painter.translate(x, y)
            painter.scale(size, size)
            painter.fillPath(shape(name), QColor(tints[index * stride % len(tints)]))
            painter.restore()

    def _draw_state(self, painter: QPainter, box: QRectF) -> None:
        profile, item = self._account.profile, self.item
        badge = centred(box.right() - 18, box.top() + 18, 38, 38)
        foot = centred(box.center().x(), box.bottom() - 24, box.width() - 20, 30)
        if owns(profile, item):
            draw_text(painter, item_name(item), theme.CARD_TEXT, foot)
            if worn(profile, item.kind) == item.key:
                self.draw_art(painter, "tick", badge)
            return
        if item.stat:
            draw_text(painter, item_name(item), theme.CARD_TEXT, foot)
            self.draw_art(painter, "lock", badge)
            return
        style = AFFORDABLE if can_buy(profile, item) else theme.CARD_TITLE
        price = FittedText(short_amount(item.price), style, foot.adjusted(28, 0, 0, 0))
        price.draw(painter)
        self.draw_art(painter, "coin", centred(price.ink.left() - 17, foot.center().y(), 25, 25))
        if not is_unlocked(profile, item):
            self.draw_art(painter, "lock", badge)
