"""The pages of the field guide, and the buttons that stand for a page and for an entry."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.evolve.field_guide import found_in
from eatgrow.rules.evolve.genome import BODIES, FUSIONS, PLAIN_MUTATIONS
from eatgrow.rules.evolve.scales import HABITATS
from eatgrow.ui.field.bodies.cells import CellPainter
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import PaintedItem, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.entries import draw_entry, prepare_entry
from eatgrow.ui.text import habitat_text
from eatgrow.ui.widgets.buttons import Button
from eatgrow.ui.widgets.plates import draw_glossy
from eatgrow.ui.widgets.rows import draw_tile

CAPTION = TextStyle(18, theme.INK, tracking=0)
NEW_COLOR = "#e0301e"


class GuidePage(NamedTuple):
    name: str
    title: str
    entries: tuple[str, ...]

    @property
    def rows(self) -> int:
        return 2 if len(self.entries) <= 10 else 3

    @property
    def columns(self) -> int:
        return math.ceil(len(self.entries) / self.rows)


PAGES = (
    *(
        GuidePage(key, habitat_text.HABITATS[key].name, found_in(habitat))
        for key, habitat in HABITATS.items()
    ),
    GuidePage("mutations", "Mutations", tuple(PLAIN_MUTATIONS)),
    GuidePage("fusions", "Fusions", tuple(FUSIONS)),
    GuidePage("bodies", "Starting Bodies", BODIES),
)


class EntryTile(Button):
    """A picture from the field guide over a caption. It is chosen by a press, or by the ring."""

    reached = Signal()
    corner = 18

    def __init__(
        self,
        parent: QGraphicsItem,
        name: str,
        text: str,
        box: QRectF,
        key: str,
        look: CellPainter,
        known: bool,
        caption: str,
    ) -> None:
        super().__init__(parent, name, text, box)
        self.key, self.known, self.caption = key, known, caption
        self.is_new = self.is_chosen = False
        self._look, face = look, self.face_box
        foot = min(30, 0.27 * face.height()) if caption else 0
        side = min(face.width() - 10, face.height() - foot - 8)
        middle = face.center() - QPointF(0, foot / 2 - 2 * bool(foot))
        self._picture = centred(middle.x(), middle.y(), side, side)
        self._line = centred(middle.x(), face.bottom() - foot / 2 - 3, face.width() - 10, foot)
        self.clicked.connect(self.reached)

    def take_focus(self) -> None:
        had_it = self.backing_widget.hasFocus()
        super().take_focus()
        if not had_it:
            self.reached.emit()

    def show_state(self, chosen: bool, new: bool = False) -> None:
        if (chosen, new) != (self.is_chosen, self.is_new):
            self.is_chosen, self.is_new = chosen, new
            self.update()

    def prepare(self, scale: float) -> Job:
        if self.known:
            yield from prepare_entry(self.key, self._picture, scale)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_tile(self, painter)
        if self.is_chosen:
            painter.fillPath(self.shape(), QColor(theme.WHITE))
            painter.strokePath(self.shape(), QPen(QColor(theme.CHOSEN), 5))
        draw_entry(painter, self.key, self._picture, self._look, self.known)
        draw_text(painter, self.caption, CAPTION, self._line)
        if self.is_new:
            _draw_badge(painter, centred(box.right() - 20, box.top() + 3, 46, 22))


class NewBadge(PaintedItem):
    """Marks a button that leads to something new."""

    def __init__(self, parent: QGraphicsItem, button: QRectF) -> None:
        super().__init__(parent, centred(button.right() - 34, button.top() + 4, 62, 30))

    def draw(self, painter: QPainter) -> None:
        _draw_badge(painter, self.box)


def _draw_badge(painter: QPainter, box: QRectF) -> None:
    draw_glossy(painter, box, box.height() / 2, QColor(NEW_COLOR))
    style = TextStyle(round(0.66 * box.height()), tracking=0)
    draw_text(painter, "New", style, box.adjusted(4, 0, -4, 0))
