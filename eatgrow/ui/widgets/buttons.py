"""Buttons, in each of the interface's styles."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Self

from PySide6.QtCore import Property, QPoint, QPointF, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QGraphicsItem,
    QPushButton,
    QRadioButton,
)

from eatgrow.ui.render import art, theme
from eatgrow.ui.render.fitted_text import draw_text
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.motion import Curve, Tween
from eatgrow.ui.render.sprites import picture_of
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.controls import Action, PaintedControl

PRESSED_ZOOM = 0.93
PILL_END = 0.3  # of its height, which its text keeps clear of at each end
PILL_ART_HEIGHT = 95 / 87  # The art's shadow lies below the button.


def zoom_about(painter: QPainter, centre: QPointF, zoom: float) -> None:
    painter.translate(centre)
    painter.scale(zoom, zoom)
    painter.translate(-centre)


class _Shaped:
    """A widget is hit inside its button's shape, whatever Qt's own style would say."""

    owner: "Button"

    def hitButton(self, pos: QPoint, /) -> bool:
        return self.owner.shape().contains(QPointF(pos))


class PushFace(_Shaped, QPushButton):
    pass


class _Checkable(_Shaped):
    """A screen reader toggles a widget without clicking it, so the widget then sends `clicked`."""

    _setting_itself = False

    def setChecked(self, checked: bool, /) -> None:
        self._setting_itself = True
        QAbstractButton.setChecked(self.owner.backing_widget, checked)
        self._setting_itself = False

    def nextCheckState(self) -> None:
        self.setChecked(not self.owner.backing_widget.isChecked())

    def note_toggle(self, checked: bool) -> None:
        if not self._setting_itself and (checked or isinstance(self, QCheckBox)):
            self.owner.backing_widget.clicked.emit()


class CheckFace(_Checkable, QCheckBox):
    pass


class RadioFace(_Checkable, QRadioButton):
    pass


class Button(PaintedControl):
    """Reacts inside its rounded shape only, on release, and squashes while it is held."""

    clicked = Signal()
    face_kind: type[PushFace | CheckFace | RadioFace] = PushFace
    value = ""  # what it shows besides its text, which a screen reader hears as its description
    _squashed_face: QPixmap | None = None  # It is drawn once, and scaled while the button moves.

    def __init__(self, parent: QGraphicsItem | None, name: str, text: str, box: QRectF):
        self.backing_widget = self.face_kind()
        self.backing_widget.owner = self
        super().__init__(parent, self.backing_widget, name, text, box)
        self._zoom = 1.0
        self.backing_widget.clicked.connect(self.clicked)
        if isinstance(self.backing_widget, _Checkable):
            self.backing_widget.toggled.connect(self._show_toggle)
        self.backing_widget.pressed.connect(self._squash_down)
        self.backing_widget.released.connect(self._spring_back)

    def on_click(self, action: Action) -> Self:
        self.clicked.connect(action)
        return self

    def show_value(self, value: str) -> None:
        if value != self.value:
            self.value = value
            self.backing_widget.setAccessibleDescription(value)
            self.update()

    @cached_property
    def _squash(self) -> Tween:
        return Tween(self.context.motion, self, "zoom")  # Most buttons are never pressed.

    def _get_zoom(self) -> float:
        return self._zoom

    def _set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        super().update()

    # Only the picture squashes: a shrinking shape would lose clicks near its edge.
    zoom = Property(float, _get_zoom, _set_zoom)

    def press(self) -> None:
        self._set_zoom(PRESSED_ZOOM)
        self.backing_widget.click()

    def paint_face(self, painter: QPainter) -> None:
        self._pixel_scale = art.pixel_scale(self, painter)
        if self._zoom == 1:
            self._squashed_face = None
            self.draw(painter, self.face_box)
            return
        scale, box = painter.deviceTransform().m11(), self.rect()
        size = (box.size() * scale).toSize()
        if not self._squashed_face or self._squashed_face.size() != size:
            self._squashed_face = picture_of(box, size, (scale, scale), self._draw_smoothly)
        zoom_about(painter, self.face_box.center(), self._zoom)
        painter.scale(1 / scale, 1 / scale)
        painter.drawPixmap(0, 0, self._squashed_face)

    def update(self) -> None:  # type: ignore[override]
        self._squashed_face = None
        super().update()

    def _draw_smoothly(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.draw(painter, self.face_box)

    def draw_art(self, painter: QPainter, name: str, box: QRectF) -> None:
        """Draw art that lightens under the pointer and darkens when pressed."""
        hover_tint = theme.HOVER_TINT if self.hovered else None
        tint = theme.PRESSED_TINT if self.backing_widget.isDown() else hover_tint
        art.draw(painter, name, box, self._pixel_scale, tint)

    def _show_toggle(self, checked: bool) -> None:
        self.update()
        if isinstance(self.backing_widget, _Checkable):
            self.backing_widget.note_toggle(checked)

    @Slot()  # Connecting a declared slot takes half as long.
    def _squash_down(self) -> None:
        self.context.click()
        self.update()
        self._squash.run(PRESSED_ZOOM, 0.06)

    @Slot()
    def _spring_back(self) -> None:
        self.update()
        self._squash.run(1, 0.25, Curve.OutBack)


class EllipseButton(Button):
    """The menu's red button."""

    RIM = 3

    def __init__(
        self, parent: QGraphicsItem, name: str, text: str, box: QRectF, style: TextStyle
    ) -> None:
        super().__init__(parent, name, text, box)
        self.text_style = style

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.addEllipse(self.face_box)
        return path

    def draw(self, painter: QPainter, box: QRectF) -> None:
        inset = self.RIM / 2
        painter.setPen(QPen(QColor(theme.BUTTON_RIM), self.RIM))
        painter.setBrush(QColor(theme.BUTTON_HOVER if self.hovered else theme.BUTTON))
        painter.drawEllipse(box.adjusted(inset, inset, -inset, -inset))
        width, height = box.width(), box.height()
        gloss = centred(box.center().x(), box.top() + height * 0.23, width * 0.62, height * 0.3)
        fade = QLinearGradient(gloss.topLeft(), gloss.bottomLeft())
        fade.setColorAt(0, QColor(theme.GLOSS))
        fade.setColorAt(1, Qt.GlobalColor.transparent)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fade)
        painter.drawEllipse(gloss)
        draw_text(painter, self.text, self.text_style, box)


class PillButton(Button):
    """The popups' glossy button, in one of the theme's colours."""

    def __init__(self, parent: QGraphicsItem, name: str, text: str, box: QRectF, color: str):
        super().__init__(parent, name, text, box)
        self.color = color

    def set_color(self, color: str) -> None:
        if color != self.color:
            self.color = color
            self.update()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        draw_pill(self, painter, self.color)


def pill_style(height: float, color: str) -> TextStyle:
    return TextStyle(round(height * 0.43), outline=theme.PILL_SHADOWS[color], drop=height / 40)


def draw_pill(button: Button, painter: QPainter, color: str) -> None:
    box = button.face_box
    height = box.height()
    with_shadow = QRectF(box.left(), box.top(), box.width(), height * PILL_ART_HEIGHT)
    button.draw_art(painter, f"pill_{color}", with_shadow)
    inside = box.adjusted(height * PILL_END, 0, -height * PILL_END, -height * 0.08)
    draw_text(painter, button.text, pill_style(height, color), inside)


class ArtButton(Button):
    """A round button that is all picture. Its text is its accessible name."""

    def __init__(self, parent: QGraphicsItem, name: str, text: str, box: QRectF, picture: str):
        super().__init__(parent, name, text, box)
        self.picture = picture

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_art(painter, self.picture, box)


def page_buttons(
    parent: QGraphicsItem, left: float, right: float, y: float, turn: Callable[[int], object]
) -> tuple[ArtButton, ArtButton]:
    """Add the two arrows that turn the pages of a list, whose newest entries come first."""
    newer = ArtButton(parent, "newer", "Newer", centred(left, y, 56, 56), "button_previous")
    older = ArtButton(parent, "older", "Older", centred(right, y, 56, 56), "button_next")
    return newer.on_click(partial(turn, -1)), older.on_click(partial(turn, 1))


class StarSwitch(Button):
    """A check box that is a star, which is full while it is on."""

    face_kind = CheckFace

    def draw(self, painter: QPainter, box: QRectF) -> None:
        self.draw_art(painter, "star" if self.backing_widget.isChecked() else "star_empty", box)
