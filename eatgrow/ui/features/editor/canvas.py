"""The part of the editor in which the field is seen, and worked on with the pointer."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent
from shiboken6 import delete

from eatgrow.rules.arena.placement import nearest, off_posts
from eatgrow.rules.geometry import Box, Circle, Point, clamp
from eatgrow.ui.features.editor.pieces import CirclePiece, Piece, moved_onto_field, with_values
from eatgrow.ui.features.editor.plan import LevelPlan
from eatgrow.ui.features.editor.session import GRID, EditSession
from eatgrow.ui.features.editor.tools import Tool, new_piece
from eatgrow.ui.field import colors
from eatgrow.ui.field.camera import Camera
from eatgrow.ui.field.scenery.border import BORDER, earth_color
from eatgrow.ui.field.scenery.ground import fill_between, grown, rect_of
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import EVERYWHERE, Group, PaintedItem, PaintedObject, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.widgets.labels import Label

OVERLAY_MARGINS = QMarginsF(48, 48, 48, 48)
ZOOMS, ZOOM_NOTCH = (0.05, 1.5), 1.25
# These lengths are in interface units, so zooming does not change them.
HANDLE, MIN_RADIUS, DRAG_FROM, MARGIN = 9, 13, 5, 26
DOCK_GAP = 14  # world units between the field and the label of the dock
DOCK = TextStyle(18, outline_width=2.5, tracking=0)


@dataclass
class Drag:
    start: QPointF  # in the scene
    piece: Piece | None = None  # a drag with no piece pans the view
    handle: int | None = None
    new: bool = False
    under_way: bool = False  # False until the pointer has moved too far for a click
    result: Piece | None = None


class SelectionOverlay(PaintedItem):
    """Outlines the selected piece with its handles, and the piece that has a problem."""

    def __init__(self, parent: QGraphicsItem) -> None:
        super().__init__(parent, EVERYWHERE, cached=False)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        self.selected: Piece | None = None
        self.faulty: Piece | None = None
        self.to_scene = QTransform()

    def draw(self, painter: QPainter) -> None:
        for piece, color in ((self.faulty, colors.THREAT), (self.selected, theme.CHOSEN)):
            if piece is None:
                continue
            box = self.to_scene.mapRect(rect_of(piece.box))
            grow = max(0, MIN_RADIUS - box.width() / 2) + (9 if piece is self.faulty else 4)
            corner = 10 + box.width() * isinstance(piece, CirclePiece)
            outline = rounded(box.adjusted(-grow, -grow, grow, grow), corner)
            painter.strokePath(outline, QPen(QColor(theme.WHITE), 6))
            painter.strokePath(outline, QPen(QColor(color), 3))
        painter.setPen(QPen(QColor(theme.CHOSEN), 3))
        painter.setBrush(QColor(theme.WHITE))
        for handle in handles_in_scene(self.selected, self.to_scene) if self.selected else ():
            painter.drawEllipse(handle, HANDLE - 2, HANDLE - 2)


def handles_in_scene(piece: Piece, to_scene: QTransform) -> list[QPointF]:
    """Returns a piece's handles. A circle's stands clear, so a small one can be dragged."""
    handles = [to_scene.map(QPointF(*each)) for each in piece.handles]
    if isinstance(piece, CirclePiece) and handles:
        least = to_scene.map(QPointF(*piece.anchor)).x() + MIN_RADIUS
        handles[0].setX(max(least, handles[0].x()) + HANDLE)
    return handles


class Canvas(PaintedObject):
    """The canvas fills the window behind the panels. `room` is the part that they leave free."""

    touched = Signal()

    def __init__(self, parent: QGraphicsItem, session: EditSession, stage: Stage) -> None:
        super().__init__(parent, QRectF())
        self.room = QRectF()
        self.tool: Tool | None = None
        self._session = session
        self._stage = stage
        self._drag: Drag | None = None
        self._world = Group(self)
        self._plan: LevelPlan | None = None
        self._dock = Label(self, "Placed at random:", DOCK, QRectF(0, 0, 200, 26), LEFT)
        self.overlay = SelectionOverlay(self)
        self._built, self._shown = ChangeDetector(), ChangeDetector()
        self._painted = QRectF()  # the area that the plan and the overlay last covered

    @property
    def camera(self) -> Camera:
        if self._session.camera:
            return self._session.camera
        side = self._session.values["side"]
        foot = max(side, *(each.box.bottom for each in self._session.pieces))
        room = self.room.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        return Camera(side / 2, foot / 2, min(room.width() / side, room.height() / foot))

    def to_world(self, place: QPointF) -> Point:
        spot = self._world.mapFromScene(place)
        return Point(spot.x(), spot.y())

    def zoom_by(self, notches: float, pointer: QPointF | None) -> None:
        """Zooms so that what is under the pointer stays there."""
        x, y, old = self.camera
        zoom = clamp(old * ZOOM_NOTCH**notches, *ZOOMS)
        anchor = pointer if pointer and self.room.contains(pointer) else self.room.center()
        shift = (anchor - self.room.center()) * (1 / old - 1 / zoom)
        self._look_at(x + shift.x(), y + shift.y(), zoom)

    def pan(self, way: QPointF) -> None:
        x, y, zoom = self.camera
        self._look_at(x + way.x() / zoom, y + way.y() / zoom, zoom)

    def reveal(self, piece: Piece) -> None:
        if not self.room.contains(self._world.mapToScene(QPointF(*piece.centre))):
            self._look_at(*piece.centre, self.camera.zoom)

    def place(self, tool: Tool) -> None:
        """Adds a piece for a keyboard or a pad, at a free spot near the middle of the view."""
        session, (x, y, _) = self._session, self.camera
        taken = [Circle(*each.anchor, 2 * GRID) for each in session.pieces]
        side = session.values["side"]
        spot = nearest(Circle(x, y, GRID), Box(0, 0, side, side), partial(off_posts, posts=taken))
        piece = new_piece(tool, session.values, session.snapped(Point(spot.x, spot.y)))
        session.add(tool.section, moved_onto_field(piece).values)

    def refresh(self) -> None:
        session, (x, y, zoom), centre = self._session, self.camera, self.room.center()
        if self._built.changed(session.text, session.snaps, round(math.log(zoom, ZOOM_NOTCH))):
            self._drag = self._drag if self._drag and not self._drag.piece else None
            if self._plan:
                delete(self._plan)
            grid = (2 if zoom > 0.15 else 8) * GRID * session.snaps
            profile, least = self._stage.account.profile, MIN_RADIUS / zoom
            self._plan = LevelPlan(
                self._world, session.values, profile, session.pieces, least, grid
            )
            self.update()
        dragged = self._drag.result if self._drag else None
        if not self._shown.changed(self._plan, x, y, zoom, centre, session.selected, dragged):
            return
        to_scene = QTransform(zoom, 0, 0, zoom, centre.x() - x * zoom, centre.y() - y * zoom)
        self._world.setTransform(to_scene)
        self._dock.setVisible(any(each.is_docked for each in session.pieces))
        self._dock.setPos(to_scene.map(QPointF(0, session.values["side"] + DOCK_GAP)))
        cause = session.problem.place[:2] if session.problem else None
        faulty = (each for each in session.pieces[:-1] if each.place == cause)
        self.overlay.faulty = next(faulty, None)
        self.overlay.selected = dragged or session.piece
        self.overlay.to_scene = to_scene
        painted = to_scene.mapRect(self._world.childrenBoundingRect()) + OVERLAY_MARGINS
        self.update(self._painted | painted)  # a full update would repaint the panels too
        self._painted = painted

    def draw(self, painter: QPainter) -> None:
        if self._plan:
            side, earth = self._plan.side, earth_color(self._plan.scenery)
            planned = self._world.mapRectToParent(grown(QRectF(0, 0, side, side), BORDER))
            fill_between(painter, self.box, grown(planned, -2), earth)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        place, session = event.scenePos(), self._session
        if self._drag:
            return
        self._drag = drag = Drag(place)
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.touched.emit()
        if self.tool:
            spot = session.snapped(self.to_world(place))
            on_it = Point(*(clamp(each, 0, session.values["side"]) for each in spot))
            drag.piece = new_piece(self.tool, session.values, on_it)
            drag.result = moved_onto_field(drag.piece)
            drag.new, drag.handle = True, len(drag.piece.handles) - 1 if self.tool.dragged else None
            self._preview(drag.result)
        elif (handle := self._handle_at(place)) is not None:
            drag.piece, drag.handle = session.piece, handle
        else:
            drag.piece = self._piece_at(self.to_world(place))
            session.selected = drag.piece.place if drag.piece else None
        self._stage.motion.woke.emit()

    mouseDoubleClickEvent = mousePressEvent

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        drag, place, snapped = self._drag, event.scenePos(), self._session.snapped
        if drag is None:
            return
        self._stage.motion.woke.emit()
        if drag.piece is None:
            self.pan(event.lastScenePos() - place)
            return
        way = (place - drag.start) / self.camera.zoom
        drag.under_way |= (place - drag.start).manhattanLength() >= DRAG_FROM
        if not drag.under_way:
            return
        piece, anchor = drag.piece, drag.piece.anchor
        if drag.handle is None:
            to = snapped(Point(anchor.x + way.x(), anchor.y + way.y()))
            drag.result = with_values(piece, piece.moved(to.x - anchor.x, to.y - anchor.y))
        else:
            grip = anchor if drag.new else piece.handles[drag.handle]
            to = Point(grip.x + way.x(), grip.y + way.y())
            to = to if isinstance(piece, CirclePiece) else snapped(to)
            drag.result = with_values(piece, piece.reshaped(drag.handle, to))
        self._preview(drag.result)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.buttons():
            return
        drag, self._drag = self._drag, None
        if not (drag and drag.piece and drag.result):
            return
        if drag.new:
            self.tool = self.tool if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else None
            self._session.add(drag.result.section, drag.result.values)
        else:
            values = {k: v for k, v in drag.result.values.items() if drag.piece.values.get(k) != v}
            label = "moving" if drag.handle is None else "resizing"
            self._session.reshape(label, drag.piece, values)
        self._stage.context.click()
        self._stage.motion.woke.emit()

    def _preview(self, piece: Piece) -> None:
        if self._plan:
            self._plan.show_piece(piece)

    def _look_at(self, x: float, y: float, zoom: float) -> None:
        side = self._session.values["side"]
        self._session.camera = Camera(clamp(x, 0, side), clamp(y, 0, 1.3 * side), zoom)

    def _handle_at(self, place: QPointF) -> int | None:
        piece = self._session.piece
        handles = handles_in_scene(piece, self.overlay.to_scene) if piece else []
        near = (n for n, each in enumerate(handles) if QLineF(each, place).length() < HANDLE + 2)
        return next(near, None)

    def _piece_at(self, spot: Point) -> Piece | None:
        slack = MIN_RADIUS / self.camera.zoom
        for piece in reversed(self._session.pieces):
            if piece.covers(spot, max(0, slack - piece.box.width / 2)):
                return piece
        return None
