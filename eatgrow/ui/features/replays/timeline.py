"""The slider that seeks in a replay, with a mark for each kill."""

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.replays.replay import Replay
from eatgrow.protocol.replay_format import SAMPLE_SECONDS
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Drawing, square
from eatgrow.ui.widgets.sliders import Slider, draw_knob

SEEK_SAMPLES = round(5 / SAMPLE_SECONDS)
OTHERS = "#e8cfa6"
HANDLE_REACH = 17
HIDDEN_BY_HANDLE = 5  # how far the end of the played part may lag behind the handle


def _draw_handle(painter: QPainter) -> None:
    draw_knob(painter, QPointF())


class Timeline(Slider):
    """The followed contestant's kills stand above the track as dots, and its deaths as crosses."""

    corner = 12

    def __init__(self, parent: QGraphicsItem, replay: Replay) -> None:
        super().__init__(parent, "timeline", "Timeline", QRectF(), replay.length - 1)
        self.backing_widget.setSingleStep(SEEK_SAMPLES)
        self._kills = [kill for kill in replay.kills if kill.sample < replay.length]
        self._marks = ChangeDetector()
        self._followed = 0, 0
        self._played_to = 0.0  # the handle's x when the track was last brought up to date
        self._handle = Drawing(self, square(QPointF(), HANDLE_REACH), _draw_handle)
        self.moved.connect(self._place_handle)

    def show_followed(self, contestant: int, generation: int = 0) -> None:
        if (contestant, generation) != self._followed:
            self._followed = contestant, generation
            self.update()

    def show_value(self, value: int) -> None:
        if value != self.backing_widget.value():
            with QSignalBlocker(self.backing_widget):
                self.backing_widget.setValue(value)
            self._place_handle()

    def set_box(self, box: QRectF) -> None:
        super().set_box(box)
        if not box.isEmpty():
            self._place_handle()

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

    def _place_handle(self) -> None:
        """Playing moves it twenty times a second, and the track is drawn again less often."""
        place = QPointF(self.x_of(self.backing_widget.value()), self.track().center().y())
        self._handle.setPos(place)
        if abs(place.x() - self._played_to) > HIDDEN_BY_HANDLE:
            self._played_to = place.x()
            self.update()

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
