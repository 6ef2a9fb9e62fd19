"""A level's goal and the progress towards it, with the powers that are running."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.progress import Progress
from eatgrow.rules.twists.power_ups import DURATIONS
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import level_text
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
from eatgrow.ui.widgets.plates import Bar, HudPanel

GOAL = TextStyle(22, tracking=0)
WIDTH = 320


class GoalPanel(Group):
    """Its position is its upper right corner."""

    def __init__(self, parent: QGraphicsItem, goal: str) -> None:
        super().__init__(parent)
        self.backing = HudPanel(self, QRectF(-WIDTH, 0, WIDTH, 112))
        self.goal = Paragraph(self, goal, GOAL, QRectF(14 - WIDTH, 8, WIDTH - 28, 58))
        box = QRectF(18 - WIDTH, 68, WIDTH - 36, 30)
        self.bar = Bar(self, box)
        self.figure = Label(self, "", GOAL, box.adjusted(10, 0, -10, 0))
        self._powers: dict[str, tuple[Picture, Bar]] = {}

    def show_standings(self, frame: Frame, viewers: Sequence[int]) -> None:
        if frame.progress:
            self._show_progress(frame.progress)
        players = (frame.players[viewer] for viewer in viewers if viewer in frame.players)
        self._show_powers({kind: left for each in players for kind, left in each.powers.items()})

    def _show_progress(self, progress: Progress) -> None:
        self.bar.set_share(progress.done / progress.needed if progress.needed else 1)
        self.figure.set_text(level_text.progress_text(progress))

    def _show_powers(self, steps_left: Mapping[str, int]) -> None:
        powers = {k: left / DURATIONS[k] for k, left in steps_left.items() if k in DURATIONS}
        for kind in powers.keys() - self._powers.keys():
            badge = Picture(self, f"power_{kind}", QRectF(-60, 122, 56, 56))
            self._powers[kind] = badge, Bar(badge, QRectF(-60, 182, 56, 10))
        for kind, (badge, bar) in self._powers.items():
            badge.setVisible(kind in powers)
            if kind in powers:
                badge.setX(-66 * list(powers).index(kind))
                bar.set_share(powers[kind])
