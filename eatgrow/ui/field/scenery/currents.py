"""Currents as streams: a body of water, and the foam that rides on it."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from eatgrow.rules.arena.bodies import Current
from eatgrow.rules.geometry import Point, depth_in
from eatgrow.ui.field.scenery.foam import REACH, Fleck, Foam, shapes
from eatgrow.ui.field.scenery.ground import box_of, grown, rect_of, smooth_edge
from eatgrow.ui.field.scenery.lanes import Lane, lanes_of, speed_of
from eatgrow.ui.field.scenery.water import Water, breadth_of
from eatgrow.ui.render.sprites import use_pixels

LANE_WIDTH = 135
BANK_REACH = 70  # No bank wanders further than this from its box.
UNDER_BORDER = 460  # units, which is enough to hide a stream's round end
LIGHT_FOAM, DARK_FOAM = ("#a6e2fb", "#ffffff"), ("#3c76ae", "#9ccaf0")  # a swell, and a crest


class Streams:
    """Currents that touch are joined into one body of water."""

    def __init__(
        self, currents: Sequence[Current], dark: bool, field: QRectF | None = None, size: float = 1
    ) -> None:
        """A current that reaches the edge of the `field` flows on under its border.

        The foam is `size` times as large as usual, and there is less of it.
        """
        boxes = [rect_of(current.box) for current in currents]
        breadth = breadth_of([box.toAlignedRect() for box in boxes])
        boxes = [_extended(box, field) if field else box for box in boxes]
        self._currents = [c._replace(box=box_of(b)) for c, b in zip(currents, boxes, strict=True)]
        self._wet = [grown(box, BANK_REACH) for box in boxes]
        self._water = Water([box.toAlignedRect() for box in boxes], breadth, dark)
        self._swell, self._crest = map(QColor, DARK_FOAM if dark else LIGHT_FOAM)
        self._reach, self._breadth = REACH * size, breadth
        self._lanes = [
            (lane, min(size, 1.2 * lane.width / LANE_WIDTH), grown(_bounds_of(lane), BANK_REACH))
            for lane in lanes_of(self._currents, LANE_WIDTH * size)
        ]
        self._foams: dict[int, Foam] = {}  # Each lane's is made when it first comes into view.

    def draw(self, painter: QPainter, view: QRectF, seconds: float = 0) -> None:
        if not any(map(view.intersects, self._wet)):
            return
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setClipRect(view, Qt.ClipOperation.IntersectClip)
        # Like the ground, the water moves by whole pixels, so its edges do not crawl.
        device = use_pixels(painter)
        scale, dx, dy = device.m11(), int(device.dx()), int(device.dy())
        painter.setTransform(QTransform(scale, 0, 0, scale, dx, dy), combine=True)
        self._water.draw(painter, view)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        crests, outlines = QPainterPath(), shapes()
        for shape, placed in self.flecks(view, seconds):
            fleck = placed.map(outlines[shape])
            painter.fillPath(fleck, self._crest if shape else self._swell)
            if shape:
                crests.addPath(fleck)
        smooth_edge(painter, crests, self._crest)
        painter.restore()

    def flecks(self, view: QRectF, seconds: float) -> Iterator[Fleck]:
        area = grown(view, self._reach)
        box = box_of(area)
        for number, (lane, size, bounds) in enumerate(self._lanes):
            if area.intersects(bounds):
                if number not in self._foams:
                    self._foams[number] = self._foam_on(lane, size)
                yield from self._foams[number].flecks(box, seconds)

    def _foam_on(self, lane: Lane, size: float) -> Foam:
        speed = sum(speed_of(self._currents[each]) for each in lane.currents) / len(lane.currents)
        return Foam(lane, speed, self._breadth, size, partial(self._is_open, lane))

    def _is_open(self, lane: Lane, point: Point) -> bool:
        """Foam keeps out of an earlier current, which counts where they overlap."""
        earlier = enumerate(self._currents[: max(lane.currents)])
        return self._water.covers(point) and not any(
            depth_in(point, other.box) > 0 for index, other in earlier if index not in lane.currents
        )


def _bounds_of(lane: Lane) -> QRectF:
    xs, ys = zip(*lane.line, strict=True)
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))


def _extended(box: QRectF, field: QRectF) -> QRectF:
    return box.adjusted(
        -UNDER_BORDER * (box.left() <= field.left()),
        -UNDER_BORDER * (box.top() <= field.top()),
        UNDER_BORDER * (box.right() >= field.right()),
        UNDER_BORDER * (box.bottom() >= field.bottom()),
    )
