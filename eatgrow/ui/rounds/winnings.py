"""What a win gives: the life back, and any coins."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.kit import theme
from eatgrow.ui.kit.formats import short_amount
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.lettering import LEFT


class Winnings(Group):
    def __init__(self, parent: QGraphicsItem, coins: int, y: float) -> None:
        super().__init__(parent)
        prizes = [("heart_upright", "+1", -140 if coins else -30)]
        if coins:
            prizes.append(("coin", f"+{short_amount(coins)}", 10))
        for picture, text, x in prizes:
            Picture(self, picture, centred(x, y, 44 if picture == "coin" else 50, 44))
            width = 150 if picture == "coin" else 60
            Label(self, text, theme.POPUP_TEXT, QRectF(x + 32, y - 20, width, 40), LEFT)
