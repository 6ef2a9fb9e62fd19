"""The rows of Settings. Each is one control: its name at the left, its state at the right."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QValidator
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent, QLineEdit

from eatgrow.audio.sounds import Sound
from eatgrow.profile.checks import MOST_CODE_POINTS, fitted_name
from eatgrow.profile.data import LOUDEST
from eatgrow.rules.geometry import clamp
from eatgrow.rules.text import without_harm
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.buttons import Button
from eatgrow.ui.kit.controls import Control
from eatgrow.ui.kit.items import centred, rounded
from eatgrow.ui.kit.lettering import LEFT, RIGHT, Lettering
from eatgrow.ui.kit.motion import Motion

CORNER, PADDING = 20, 22


class Row(Button):
    """Shows whatever `read` returns, as text."""

    state_width = 190.0

    def __init__(
        self,
        parent: QGraphicsItem,
        motion: Motion,
        text: str,
        box: QRectF,
        read: Callable[[], object],
    ) -> None:
        super().__init__(parent, motion, text, box)
        self._read = read
        self.state: object = None
        self.refresh()

    def refresh(self) -> None:
        if (state := self._read()) != self.state:
            self.state = state
            spoken = ("on" if state else "off") if isinstance(state, bool) else str(state)
            self.face.setAccessibleDescription(spoken)
            self.update()

    @property
    def state_box(self) -> QRectF:
        box = self.face_box.adjusted(0, 0, -PADDING, 0)
        return box.adjusted(box.width() - self.state_width, 0, 0, 0)

    def shape(self) -> QPainterPath:
        return rounded(self.face_box, CORNER)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.fillPath(self.shape(), QColor(theme.WHITE if self.hovered else theme.TILE))
        painter.strokePath(self.shape(), QPen(QColor(theme.TILE_RIM), 2.5))
        name = box.adjusted(PADDING, 0, -self.state_width - PADDING - 12, 0)
        Lettering(self.text, theme.SETTING, name, LEFT).draw(painter)
        self.draw_state(painter, self.state_box)

    def draw_state(self, painter: QPainter, box: QRectF) -> None:
        Lettering(str(self.state), theme.SETTING_VALUE, box, RIGHT).draw(painter)


class Switch(Row):
    state_width = 76.0

    def draw_state(self, painter: QPainter, box: QRectF) -> None:
        track = centred(box.center().x(), box.center().y(), box.width(), 38)
        painter.fillPath(
            rounded(track, 19), QColor(theme.PLAYED if self.state else theme.SWITCH_OFF)
        )
        _draw_knob(painter, track.center() + QPointF(19 if self.state else -19, 0))


class Slider(Row):
    moved = Signal(int)
    state_width = 250.0

    def nudge(self, step: int) -> bool:
        self._move_to(self._value() + step)
        return bool(step)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._dragging = self.state_box.adjusted(-12, 0, PADDING, 0).contains(event.pos())
        self.mouseMoveEvent(event)

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self._dragging:
            track = self._track()
            self._move_to(round((event.pos().x() - track.left()) / track.width() * LOUDEST))

    def draw_state(self, painter: QPainter, box: QRectF) -> None:
        track = self._track()
        filled = track.adjusted(0, 0, (self._value() / LOUDEST - 1) * track.width(), 0)
        painter.fillPath(rounded(track, 7), QColor(theme.SWITCH_OFF))
        painter.fillPath(rounded(filled, 7), QColor(theme.PLAYED))
        _draw_knob(painter, QPointF(filled.right(), track.center().y()))

    def _value(self) -> int:
        return int(str(self.state))

    def _track(self) -> QRectF:
        box = self.state_box
        return centred(box.center().x(), box.center().y(), box.width() - 30, 14)

    def _move_to(self, value: int) -> None:
        if (value := int(clamp(value, 0, LOUDEST))) != self.state:
            self.moved.emit(value)
            self.refresh()
            self.motion.sound(Sound.BUTTON)
            self.motion.woke.emit()


def _draw_knob(painter: QPainter, place: QPointF) -> None:
    painter.setPen(QPen(QColor(theme.SOFT_INK), 2))
    painter.setBrush(QColor(theme.WHITE))
    painter.drawEllipse(place, 15, 15)


class NameValidator(QValidator):
    """QLineEdit's own limit counts an emoji as two characters or more, and can cut one in half."""

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        units = text.encode("utf-16-le", "surrogatepass")  # the cursor is counted in these
        before, after = (
            without_harm(part.decode("utf-16-le", "ignore"))[:MOST_CODE_POINTS]
            for part in (units[: 2 * cursor], units[2 * cursor :])
        )
        # What does not fit is taken from what was just typed or pasted, not from the name's end.
        while before and fitted_name(before + after) != before + after:
            before = before[:-1]
        cursor = len(before.encode("utf-16-le")) // 2
        return QValidator.State.Acceptable, fitted_name(before + after), cursor


class NameField(Control):
    """A real line edit, which brings selection, pasting and input methods."""

    edited = Signal(str)

    def __init__(self, parent: QGraphicsItem, name: str, box: QRectF) -> None:
        super().__init__(parent)
        self.field = field = QLineEdit(name, placeholderText="ME")
        field.setValidator(NameValidator(field))
        field.setAccessibleName("Name in Arena")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        field.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        field.setStyleSheet(
            f"color: {theme.CHOSEN}; background: {theme.TILE}; border-radius: {CORNER}px;"
            f"border: 2px solid {theme.TILE_RIM}; padding: 0 8px"
        )
        field.textEdited.connect(lambda text: self.edited.emit(fitted_name(text.strip())))
        self.setWidget(field)
        self.setGeometry(box)
        field.textChanged.connect(self._fit)
        self._fit(name)

    def shape(self) -> QPainterPath:
        return rounded(self.rect(), CORNER)

    def _fit(self, text: str) -> None:
        font = QFont(theme.font(theme.SETTING_VALUE))
        room, needed = self.rect().width() - 36, QFontMetricsF(font).horizontalAdvance(text)
        font.setPixelSize(max(8, int(font.pixelSize() * room / max(room, needed))))
        self.field.setFont(font)
