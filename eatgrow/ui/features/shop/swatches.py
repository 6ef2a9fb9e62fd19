"""The colours that a player's cell can have, as dots to choose from."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QButtonGroup, QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.text.color_names import COLOR_BLIND_NAMES, NAMES, color_name
from eatgrow.ui.widgets.buttons import Button, RadioFace
from eatgrow.ui.widgets.popup import BUILD_STEP

COLUMNS, SIDE = 6, 44


class Swatch(Button):
    face_kind = RadioFace

    def __init__(self, parent: QGraphicsItem, hue: int, palette: Palette, box: QRectF) -> None:
        super().__init__(parent, f"hue_{hue}", color_name(hue, palette.color_blind), box)
        self._fill = palette.fill(colors.HUES[hue])
        self._rim = palette.rim(colors.HUES[hue])

    def draw(self, painter: QPainter, box: QRectF) -> None:
        centre, chosen = box.center(), self.backing_widget.isChecked()
        if chosen or self.hovered:
            painter.setPen(QPen(QColor(theme.CHOSEN), 4) if chosen else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.WHITE))
            painter.drawEllipse(centre, SIDE / 2, SIDE / 2)
        painter.setPen(QPen(self._rim, 2))
        painter.setBrush(self._fill)
        painter.drawEllipse(centre, 16, 16)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.GLOSS))
        painter.drawEllipse(centred(centre.x() - 5, centre.y() - 7, 11, 7))


class Swatches(Group):
    """The colour-blind palette has half as many colours, so it has one row in place of two."""

    def __init__(
        self, parent: QGraphicsItem, palette: Palette, box: QRectF, choose: Callable[[int], None]
    ) -> None:
        super().__init__(parent)
        self._palette, self._box, self._choose = palette, box, choose
        self._swatches: list[Swatch] = []

    def build(self, chosen: int) -> Job:
        """Adds the dots, a row in each step."""
        palette, box, group = self._palette, self._box, QButtonGroup(self)
        count = len(COLOR_BLIND_NAMES if palette.color_blind else NAMES)
        width, height = box.width() / COLUMNS, box.height() * COLUMNS / count
        for index, hue in enumerate(range(0, len(NAMES), len(NAMES) // count)):
            row, column = divmod(index, COLUMNS)
            x, y = box.left() + (column + 0.5) * width, box.top() + (row + 0.5) * height
            swatch = Swatch(self, hue, palette, centred(x, y, SIDE, SIDE))
            self._swatches.append(swatch.on_click(partial(self._choose, hue)))
            group.addButton(swatch.backing_widget)
            if column == COLUMNS - 1:
                yield BUILD_STEP
        self.show_chosen(chosen)

    def show_chosen(self, hue: int) -> None:
        if self._swatches:
            self._swatches[hue * len(self._swatches) // len(NAMES)].backing_widget.setChecked(True)
