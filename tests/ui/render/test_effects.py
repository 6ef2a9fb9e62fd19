from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from eatgrow.ui.render.effects import Effects, FloatingText
from eatgrow.ui.render.theme import TextStyle

INK = "#12fe34"


def test_a_floating_text_fills_its_own_box_also_when_it_is_used_again(game):
    effects = Effects(game.screen)
    for words in ("II", "IIIIIIIIIIII"):
        (text := effects.take(FloatingText)).begin(QPointF(760, 200), words, TextStyle(72, INK))
        effects.tick(0.01)
        picture, box = game.picture(), text.sceneBoundingRect()
        y = round(box.center().y())
        inked = [x for x in range(picture.width()) if picture.pixelColor(x, y) == QColor(INK)]
        assert 0 <= inked[0] - box.left() < 15 and 0 <= box.right() - inked[-1] < 15
        effects.tick(5)
