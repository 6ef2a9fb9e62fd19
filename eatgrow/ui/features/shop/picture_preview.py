"""The cell as it will look in the picture that is being framed: large, and as small as in play."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellItem, CellPainter
from eatgrow.ui.field.bodies.own_picture import OwnPicture
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Drawing, Group, rounded

LARGE, SMALL = 76, 30
LIGHT_SHARE = 0.66  # of the width
BITE_EVERY, BITE_SECONDS = 4.0, 0.6
WOBBLE = 0.025


class PicturePreview(Group):
    def __init__(self, parent: QGraphicsItem, box: QRectF, hue: int, palette: Palette) -> None:
        super().__init__(parent)
        self._box, self._time = box, 0.0
        self._dark = box.adjusted(LIGHT_SHARE * box.width(), 12, -12, -12)
        Drawing(self, box.adjusted(-2, -2, 2, 2), self._draw_grounds)
        self.look = CellPainter("", colors.HUES[hue], palette)
        self._cells = CellItem(self, self.look), CellItem(self, self.look)
        light = QRectF(box.topLeft(), QPointF(self._dark.left(), box.bottom()))
        places = light.center(), self._dark.center()
        for cell, place, radius in zip(self._cells, places, (LARGE, SMALL), strict=True):
            cell.setPos(place)
            cell.setScale(radius / UNIT)

    def wear(self, picture: OwnPicture) -> None:
        self.look.picture = picture
        for cell in self._cells:
            cell.update()

    def tick(self, seconds: float) -> None:
        """It wobbles and looks about, and now and then it takes a bite."""
        self._time = self.look.time = time = self._time + seconds
        bite = max(0, time % BITE_EVERY - BITE_EVERY + BITE_SECONDS) / BITE_SECONDS
        self.look.gape = min(1, 2 * math.sin(math.pi * bite))
        self.look.gaze = QPointF(math.sin(0.9 * time), math.sin(1.3 * time)) / 2
        stretch = 1 + WOBBLE * (math.sin(4 * time) - 2 * self.look.gape)
        for cell in self._cells:
            cell.setTransform(QTransform.fromScale(stretch, 1 / stretch))
            cell.update()

    def _draw_grounds(self, painter: QPainter) -> None:
        painter.fillPath(rounded(self._box, 22), QColor(theme.WHITE))
        painter.strokePath(rounded(self._box, 22), QPen(QColor(theme.TILE_RIM), 3))
        painter.fillPath(rounded(self._dark, 14), QColor(colors.BACKGROUNDS["gray"]))
