"""The words over one chapter of the ending."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field import colors
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import Group, PaintedItem, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.story import Page
from eatgrow.ui.rounds.evolve.tableau import Mutant
from eatgrow.ui.text import beast_text, form_text, habitat_text, mutation_text
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel, draw_glossy, draw_panel

HEADING = TextStyle(56, colors.GOLD, outline_width=3, drop=3)
LINE = TextStyle(26, tracking=0)
FIGURE = TextStyle(34, tracking=0)
CAPTION = TextStyle(19, theme.CAPTION, tracking=0)
GAIN = TextStyle(22, drop=1.5, outline=theme.BLACK, tracking=0)
FIGURE_WIDTH, CHIP_WIDTH, CHIPS_WIDTH = 230, 190, 980


class Chip(PaintedItem):
    def __init__(self, parent: QGraphicsItem, text: str, color: QColor, box: QRectF) -> None:
        super().__init__(parent, box)
        self.text, self._color = text, color

    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self.box, self.box.height() / 2)  # Its rim shows on any ground.
        face = self.box.adjusted(5, 5, -5, -5)
        draw_glossy(painter, face, face.height() / 2, self._color)
        draw_text(painter, self.text, GAIN, self.box.adjusted(16, 0, -16, 0))


class Caption(Group):
    def __init__(self, parent: QGraphicsItem, page: Page, mutants: Sequence[Mutant]) -> None:
        super().__init__(parent)
        key = page.habitat.key
        HudPanel(self, centred(0, 84, 760, 128))
        Label(self, habitat_text.HABITATS[key].name, HEADING, centred(0, 66, 700, 70))
        Label(self, form_text.CHAPTERS[key], LINE, centred(0, 118, 710, 36))
        figures = [("Guardian", beast_text.BOSSES[page.habitat.guardian].name), *page.figures]
        HudPanel(self, centred(0, 736, FIGURE_WIDTH * len(figures) + 20, 96))
        for index, (name, value) in enumerate(figures):
            x = FIGURE_WIDTH * (index - (len(figures) - 1) / 2)
            Label(self, name, CAPTION, centred(x, 714, FIGURE_WIDTH - 16, 26))
            Label(self, value, FIGURE, centred(x, 750, FIGURE_WIDTH - 16, 44))
        self._chips = self._add_chips(mutants)

    def show_gains(self, counts: Sequence[int]) -> None:
        """Names that many of each player's gains."""
        for chips, count in zip(self._chips, counts, strict=True):
            for index, chip in enumerate(chips):
                chip.setVisible(index < count)

    def _add_chips(self, mutants: Sequence[Mutant]) -> list[list[Chip]]:
        """Each player has a row, in the colour of their body."""
        rows = []
        for row, mutant in enumerate(mutants):
            gains, y = mutant.gains, 658 + 46 * (row + 1 - len(mutants))
            pitch = min(CHIP_WIDTH, CHIPS_WIDTH / max(1, len(gains)))
            color, chips = QColor(mutant.look.color).darker(210), []
            for index, key in enumerate(gains):
                box = centred(pitch * (index - (len(gains) - 1) / 2), y, pitch - 6, 44)
                name = mutation_text.mutation_name(key, mutant.after[key])
                chips.append(Chip(self, name, color, box))
            rows.append(chips)
        return rows
