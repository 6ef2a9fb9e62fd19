"""The window: one scene, 800 units high, at one uniform scale."""

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QEventPoint,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPalette,
    QPixmapCache,
    QTouchEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsProxyWidget, QGraphicsScene, QGraphicsView, QLineEdit

from eatgrow.profile.data import SMALLEST_WINDOW
from eatgrow.ui.input.keys import RESERVED
from eatgrow.ui.kit import art, theme
from eatgrow.ui.kit.strokes import Stroke

TITLE = "Eat and Grow"
HEIGHT = 800
DEFAULT_SIZE = QSize(1520, HEIGHT)
NARROWEST, WIDEST = 4 / 3, 43 / 18  # the widest of the shapes sold as 21:9
TITLE_BAR_ALLOWANCE = 40
CACHE_IN_SCREENFULS = 4
TOUCHING = (QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus)


def size_to_fit(wanted: QSize, available: QSize) -> QSize:
    """The wanted size, or the largest of its shape that a small screen can hold."""
    if wanted.width() <= available.width() and wanted.height() <= available.height():
        return wanted
    room = available.shrunkBy(QMargins(0, TITLE_BAR_ALLOWANCE, 0, 0))
    return wanted.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


class GameWindow(QGraphicsView):
    width_changed = Signal(float)  # in units
    key_pressed = Signal(object, bool)  # a Stroke, and whether it is only repeating
    button_pressed = Signal(Qt.MouseButton)  # never for a touch
    finger_landed = Signal(int, QPointF)
    finger_moved = Signal(int, QPointF)
    finger_lifted = Signal(int)
    touch_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.units_wide = float(DEFAULT_SIZE.width())
        self.pointer: QPointF | None = None  # its last place, in units; None while keys steer
        self.held_keys: dict[int, Stroke] = {}  # by identity
        self.held_buttons = Qt.MouseButton.NoButton
        self.by_touch = False  # the last press came from a finger or a pen
        self.tracks_fingers = False  # otherwise Qt makes a mouse of the first one
        self._fingers: set[int] = set()
        self.unattended = False  # the player has switched to another window
        self._background: str | None = None
        self._scrolling = False
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)  # most things move
        self.setScene(scene)
        self.setWindowTitle(TITLE)
        self.setAccessibleName(TITLE)
        self.setWindowIcon(art.app_icon())
        self.setMinimumSize(*SMALLEST_WINDOW)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.viewport().ungrabGesture(Qt.GestureType.PanGesture)  # two fingers must not scroll
        # Or Qt would clear it before the scene's own background does.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor(theme.BLACK))  # the letterbox bars
        self.setPalette(palette)

    @property
    def pixels_per_unit(self) -> float:
        return self.transform().m11() * self.devicePixelRatioF()

    def set_background(self, color: str | None) -> None:
        """None where the screen paints every pixel itself."""
        if color != self._background:
            self._background = color
            self.setBackgroundBrush(QBrush(QColor(color)) if color else QBrush())

    def set_scrolling(self, scrolling: bool) -> None:
        """When everything moves, working out what changed costs more than repainting it all."""
        if scrolling != self._scrolling:
            self._scrolling, modes = scrolling, QGraphicsView.ViewportUpdateMode
            self.setViewportUpdateMode(
                modes.FullViewportUpdate if scrolling else modes.MinimalViewportUpdate
            )

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            # Taken here, or the view would use Tab itself and scroll on the arrows.
            self._press_key(event)
            return True
        if kind in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self.unattended = kind == QEvent.Type.WindowDeactivate
            self.held_keys.clear()  # their releases go to the other window
            self.held_buttons = Qt.MouseButton.NoButton
        handled = super().event(event)
        if kind in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._fit()
        return handled

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return super().viewportEvent(event)
        on_screen = event.deviceType() in TOUCHING  # a touch pad reports its fingers too
        if on_screen:
            self._set_by_touch(True)
        event.setAccepted(on_screen and (self.tracks_fingers or bool(self._fingers)))
        if event.isAccepted():
            self._track_fingers(event)
        return True

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow(event)
        self._hold(event)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._hold(event)
        super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.held_buttons &= event.buttons()
        super().mouseReleaseEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.held_keys.pop(Stroke.of(event).identity, None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # the view must not scroll

    def _press_key(self, event: QKeyEvent) -> None:
        key, focus = event.key(), self.scene().focusItem()
        typing = isinstance(focus, QGraphicsProxyWidget) and isinstance(focus.widget(), QLineEdit)
        if typing and key not in (*RESERVED, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.keyPressEvent(event)
        elif key == Qt.Key.Key_F11:
            if not event.isAutoRepeat():
                self.toggle_full_screen()
        else:
            stroke = Stroke.of(event)
            self.held_keys.setdefault(stroke.identity, stroke)
            if key == Qt.Key.Key_Tab and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                stroke = stroke._replace(key=Qt.Key.Key_Backtab)  # as most systems report it
            self.key_pressed.emit(stroke, event.isAutoRepeat())

    def _hold(self, event: QMouseEvent) -> None:
        self._set_by_touch(event.deviceType() in TOUCHING)
        if not self.by_touch:
            self.held_buttons |= event.button()
            self.button_pressed.emit(event.button())

    def _set_by_touch(self, by_touch: bool) -> None:
        if by_touch != self.by_touch:
            self.by_touch = by_touch
            self.touch_changed.emit()

    def _track_fingers(self, event: QTouchEvent) -> None:
        down = set()
        for point in event.points():
            place = point.position() / self.transform().m11()
            if point.state() == QEventPoint.State.Pressed:
                self.finger_landed.emit(point.id(), place)
            elif point.state() == QEventPoint.State.Updated:
                self.finger_moved.emit(point.id(), place)
            if point.state() != QEventPoint.State.Released:
                down.add(point.id())
        if event.type() == QEvent.Type.TouchCancel:
            down.clear()
        for finger in self._fingers - down:
            self.finger_lifted.emit(finger)
        self._fingers = down

    def _follow(self, event: QMouseEvent) -> None:
        self.pointer = event.position() / self.transform().m11()
        self.held_buttons &= event.buttons()  # in case a release went elsewhere

    def _fit(self) -> None:
        # Margins make the letterbox, so the viewport clips whatever is off stage.
        width = min(self.width(), round(self.height() * WIDEST))
        height = min(self.height(), round(self.width() / NARROWEST))
        side, top = (self.width() - width) // 2, (self.height() - height) // 2
        self.setViewportMargins(
            side, top, self.width() - width - side, self.height() - height - top
        )
        scale = height / HEIGHT
        self.units_wide = width / scale
        self.scene().setSceneRect(QRectF(0, 0, self.units_wide, HEIGHT))
        self.setTransform(QTransform.fromScale(scale, scale))
        screenful_kb = width * height * self.devicePixelRatioF() ** 2 * 4 / 1024
        QPixmapCache.setCacheLimit(max(16 * 1024, int(CACHE_IN_SCREENFULS * screenful_kb)))
        self.width_changed.emit(self.units_wide)
