"""What a round has given: the life back, coins, and points on the ladder."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.labels import Label, Picture

WIDTHS = {"heart_upright": 130, "coin": 190, "trophy": 130}


class Winnings(Group):
    def __init__(
        self, parent: QGraphicsItem, coins: int, y: float, life: bool = True, points: int = 0
    ) -> None:
        super().__init__(parent)
        prizes = {
            "heart_upright": "+1" if life else "",
            "coin": f"+{short_amount(coins)}" if coins else "",
            "trophy": f"{points:+}" if points else "",
        }
        prizes = {picture: text for picture, text in prizes.items() if text}
        x = 36 - sum(map(WIDTHS.__getitem__, prizes)) / 2
        for picture, text in prizes.items():
            Picture(self, picture, centred(x, y, 50 if picture == "heart_upright" else 44, 44))
            box = QRectF(x + 32, y - 20, WIDTHS[picture] - 62, 40)
            Label(self, text, theme.POPUP_TEXT, box, LEFT)
            x += WIDTHS[picture]
