"""The slider that seeks in a replay, with a mark for each kill."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.replays.replay import Replay
from eatgrow.protocol.replay_format import SAMPLE_SECONDS
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.widgets.sliders import Slider

SEEK_SAMPLES = round(5 / SAMPLE_SECONDS)
OTHERS = "#e8cfa6"


class Timeline(Slider):
    """The followed contestant's kills stand above the track as dots, and its deaths as crosses."""

    corner = 12

    def __init__(self, parent: QGraphicsItem, replay: Replay) -> None:
        super().__init__(parent, "timeline", "Timeline", QRectF(), replay.length - 1)
        self.backing_widget.setSingleStep(SEEK_SAMPLES)
        self._kills = [kill for kill in replay.kills if kill.sample < replay.length]
        self._marks = ChangeDetector()
        self._followed = 0, 0

    def show_followed(self, contestant: int, generation: int = 0) -> None:
        if (contestant, generation) != self._followed:
            self._followed = contestant, generation
            self.update()

    def track(self) -> QRectF:
        box = self.face_box
        return QRectF(box.left() + 18, box.bottom() - 24, box.width() - 36, 14)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_track(painter)
        if self._marks.changed(self._followed, box.width(), self.backing_widget.maximum()):
            self._trace_marks()
        painter.fillPath(self._others, QColor(OTHERS))
        painter.fillPath(self.meals, QColor(theme.HIGHLIGHT))
        painter.strokePath(self.deaths, QPen(QColor(theme.WHITE), 3.5, c=Qt.PenCapStyle.RoundCap))
        self.draw_handle(painter)

    def _trace_marks(self) -> None:
        """Draws one mark for each place, as a Huge round has more kills than fit on the track."""
        track, who = self.track(), self._followed
        y = track.top() - 12
        self._others, self.meals, self.deaths = QPainterPath(), QPainterPath(), QPainterPath()
        self.meals.setFillRule(Qt.FillRule.WindingFill)
        for x, ate, died in {
            (
                self.x_of(kill.sample) // 3 * 3,
                (kill.eater, kill.eater_generation) == who,
                (kill.eaten, kill.eaten_generation) == who,
            )
            for kill in self._kills
        }:
            if ate:
                self.meals.addEllipse(QPointF(x, y), 5.5, 5.5)
            elif died:
                for side in (-5, 5):
                    self.deaths.moveTo(x - side, y - 5)
                    self.deaths.lineTo(x + side, y + 5)
            else:
                self._others.addRect(x - 0.75, track.top() + 3, 1.5, track.height() - 6)
