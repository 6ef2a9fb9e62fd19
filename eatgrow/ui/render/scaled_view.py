"""One scene, 800 units high, at one uniform scale."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPaintEvent,
    QPalette,
    QPixmap,
    QPixmapCache,
    QTransform,
    QWheelEvent,
    QWindow,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from eatgrow.ui.render import theme

HEIGHT = 800
NARROWEST, WIDEST = 4 / 3, 43 / 18  # the widest of the shapes sold as 21:9
CACHE_IN_SCREENFULS = 4
DIRECT_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly


class ScaledView(QGraphicsView):
    resizing = Signal()  # It is sent while the picture still has its old size.
    width_changed = Signal(float)  # in units
    viewport_changing = Signal()
    viewport_changed = Signal()

    watched_events = frozenset((QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange))

    def __init__(self) -> None:
        super().__init__()
        self.units_wide = HEIGHT * NARROWEST
        self._background: str | None = None
        self._scrolling = False
        self.uses_opengl = False
        # With Qt's own viewport, PySide would spend 15 ms on every widget class to find its type.
        self._viewport = QWidget()
        self._install(self._viewport)
        scene = QGraphicsScene(self)
        # Most items move, so an index would cost more than it saves.
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Window, QColor(theme.BLACK))  # the letterbox bars
        self.setPalette(palette)

    @property
    def pixels_per_unit(self) -> float:
        return self.transform().m11() * self.devicePixelRatioF()

    @property
    def surface(self) -> QWindow:
        """The native window that shows the scene. An OpenGL viewport has one of its own."""
        return (self._viewport if self.uses_opengl else self).windowHandle()

    def set_background(self, color: str | None) -> None:
        """Set the colour behind the scene, or None if the screen paints every pixel itself."""
        if color != self._background:
            self._background = color
            self.setBackgroundBrush(QBrush(QColor(color)) if color else QBrush())

    def set_scrolling(self, scrolling: bool) -> None:
        if scrolling != self._scrolling:
            self._scrolling = scrolling
            self._choose_updates()

    def use_viewport(self, viewport: QWidget) -> None:
        """Delete the viewport, and paint on this one. Never call it from one of its events."""
        self.viewport_changing.emit()
        for child in self._viewport.findChildren(QWidget, options=DIRECT_CHILDREN):
            child.setParent(viewport)
            child.show()
        for item in self.scene().items():
            # This drops its cache. Qt files that under the viewport's address, which may recur.
            item.setCacheMode(item.cacheMode())
        self._viewport, self.uses_opengl = viewport, viewport.inherits("QOpenGLWidget")
        self._install(viewport)
        self._choose_updates()
        self.viewport_changed.emit()

    def picture(self) -> QPixmap:
        """Return a picture of the scene as it is now."""
        if not self.uses_opengl:
            return self._viewport.grab()
        self.draw_unseen(self._viewport.rect())
        return self._viewport.grab()

    def draw_unseen(self, box: QRect) -> None:
        """Draw the items in a box of the viewport out of sight, which fills their caches."""
        if self.uses_opengl:  # A grab would only read the last frame back.
            self.paintEvent(QPaintEvent(box))
            self._viewport.update()
        else:
            self._viewport.grab(box)

    def event(self, event: QEvent) -> bool:
        if event.type() in self.watched_events:  # Every frame brings others, which must be quick.
            return self.watched_event(event)
        return QGraphicsView.event(self, event)

    def watched_event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Resize and self.isVisible() and self.windowHandle().isExposed():
            self.resizing.emit()
        handled = super().event(event)
        if kind in ScaledView.watched_events:
            self._fit()
        return handled

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        # At a scale such as 150%, Qt's rect can miss the last row of pixels that it repaints.
        super().drawBackground(painter, QRectF(rect).adjusted(-2, -2, 2, 2))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # The view must not scroll.

    def _install(self, viewport: QWidget) -> None:
        self.setViewport(viewport)
        viewport.setMouseTracking(True)
        # Without these, Qt would clear the viewport before the scene's background fills it.
        viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        viewport.setAutoFillBackground(False)

    def _choose_updates(self) -> None:
        """When everything moves, working out what changed costs more than repainting it all."""
        modes = QGraphicsView.ViewportUpdateMode
        whole = self._scrolling or self.uses_opengl  # OpenGL cannot repaint a part.
        self.setViewportUpdateMode(
            modes.FullViewportUpdate if whole else modes.MinimalViewportUpdate
        )
        self._viewport.update()  # Whatever was drawn roughly in motion is drawn again.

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
