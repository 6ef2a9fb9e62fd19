"""The window: one scene, 800 units high, at one uniform scale."""

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPalette,
    QPixmapCache,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsProxyWidget, QGraphicsScene, QGraphicsView, QLineEdit

from eatgrow.profile.data import SMALLEST_WINDOW
from eatgrow.ui import art, theme
from eatgrow.ui.keys import RESERVED

TITLE = "Eat and Grow"
HEIGHT = 800
DEFAULT_SIZE = QSize(1520, HEIGHT)
NARROWEST, WIDEST = 4 / 3, 43 / 18  # the widest of the shapes sold as 21:9
TITLE_BAR_ALLOWANCE = 40
CACHE_IN_SCREENFULS = 4


def size_to_fit(wanted: QSize, available: QSize) -> QSize:
    """The wanted size, or the largest of its shape that a small screen can hold."""
    if wanted.width() <= available.width() and wanted.height() <= available.height():
        return wanted
    room = available.shrunkBy(QMargins(0, TITLE_BAR_ALLOWANCE, 0, 0))
    return wanted.scaled(room, Qt.AspectRatioMode.KeepAspectRatio)


class GameWindow(QGraphicsView):
    width_changed = Signal(float)  # in units
    key_pressed = Signal(int, bool)  # and whether it is only repeating
    full_screen_toggled = Signal(bool)
    button_pressed = Signal(Qt.MouseButton)

    def __init__(self) -> None:
        super().__init__()
        self.units_wide = float(DEFAULT_SIZE.width())
        self.pointer: QPointF | None = None  # its last place, in units; None while keys steer
        self.held: set[int | Qt.MouseButton] = set()  # the keys and buttons that are down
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
        self.full_screen_toggled.emit(self.isFullScreen())

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind == QEvent.Type.KeyPress:
            # Taken here, or the view would use Tab itself and scroll on the arrows.
            self._press_key(event)
            return True
        if kind in (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate):
            self.unattended = kind == QEvent.Type.WindowDeactivate
            self.held.clear()  # their releases go to the other window
        handled = super().event(event)
        if kind in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._fit()
        return handled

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
        self.held.discard(event.button())
        super().mouseReleaseEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self.held.discard(event.key())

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
            if key == Qt.Key.Key_Tab and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                key = Qt.Key.Key_Backtab  # as most systems report it already
            self.held.add(key)
            self.key_pressed.emit(key, event.isAutoRepeat())

    def _hold(self, event: QMouseEvent) -> None:
        self.held.add(event.button())
        self.button_pressed.emit(event.button())

    def _follow(self, event: QMouseEvent) -> None:
        self.pointer = event.position() / self.transform().m11()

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
