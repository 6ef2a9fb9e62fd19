"""A frame as a contestant's camera sees it. One transform scrolls and zooms everything."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.commentary import Remark
from eatgrow.protocol.bodies import BeastState, BodyState
from eatgrow.rules.beasts.bosses.weaknesses.kite import KITE
from eatgrow.rules.beasts.bosses.weaknesses.missile import MISSILE
from eatgrow.rules.beasts.bosses.weaknesses.star import STAR
from eatgrow.rules.events import (
    Event,
    Incident,
    IncidentKind,
)
from eatgrow.rules.evolve.nature import SURPRISES
from eatgrow.rules.evolve.scales import SHRINK
from eatgrow.rules.geometry import Box, Circle, Point, clamp, distance, overlaps_box
from eatgrow.ui.field.bodies.beast_layer import BeastLayer, shines
from eatgrow.ui.field.bodies.cell_layer import CellLayer
from eatgrow.ui.field.bodies.ghost import GhostItem, Spooks
from eatgrow.ui.field.bodies.mines import AimWarning
from eatgrow.ui.field.bodies.tokens import MineLayer, PropLayer
from eatgrow.ui.field.bodies.trail import Trails
from eatgrow.ui.field.camera import Camera, CameraRig, ScreenScale
from eatgrow.ui.field.darkness import Darkness
from eatgrow.ui.field.framing import Size, kept_in_field, usual_zoom
from eatgrow.ui.field.reactions import Reactions
from eatgrow.ui.field.scale_transition import ScaleTransition
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.scenery.landscape import PROPS, TERRAIN, Landscape
from eatgrow.ui.field.scenery.terrain import Terrain
from eatgrow.ui.field.style import FieldStyle
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.render.effects import Effects
from eatgrow.ui.render.items import Group, centred, full_rect
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.scaled_view import HEIGHT

ZOOM_SLACK = 0.002  # a smaller change of zoom alters no sprite
PUSH_IN = 1.3  # the closest zoom on a winner, as times the usual one
WINNER_RADIUS, WINNER_DROP = 0.16, 0.07  # of the view's height; its crown clears the headline
PART_ART, SURPRISE_ART = 2, 170  # how far their pictures reach: in radii, and in units
SMALL_PARTS = frozenset((MISSILE, KITE, STAR))
PLAIN_VIEW = Size(1520, HEIGHT)


class FieldView(Group):
    """It stacks the layers of the field, and moves the camera over them."""

    def __init__(self, parent: QGraphicsItem, viewpoint: Viewpoint, style: FieldStyle) -> None:
        super().__init__(parent)
        self._parent = parent
        self.viewpoint = viewpoint
        self.width, self.height = 0.0, float(HEIGHT)  # in its parent's units
        self.pane_scale = 1.0  # the parent's scale, which is under 1 in a split screen
        self.camera = CameraRig(viewpoint.contestant, viewpoint.frame, Size(0, 0))
        # A split screen may overrule the camera.
        self.directed: Camera | None = None
        self.spotlight: int | None = None  # a winner, on whom the view pushes in
        self.covered_foot = 0.0  # The camera frames what is above a bar of this height.
        self._pushed_in = 0.0
        self._shown_user_zoom = 1.0
        self._viewer_was_in = bool(viewpoint.contestant.cells)
        self._lit = Box(0, 0, 0, 0)  # the part of the view that no darkness hides
        self._style = style = style.in_frame(viewpoint.frame)
        self.palette, field = style.palette, viewpoint.frame.field
        self.crossing: ScaleTransition | None = None

        self._landscape = Landscape(self, viewpoint, style)
        if field.currents or field.posts:
            Terrain(self, viewpoint, style).setZValue(TERRAIN)
        self.trails, self.props = Trails(self, viewpoint), PropLayer(self, viewpoint)
        for layer in (self.trails, self.props):
            layer.setZValue(PROPS)
        self.ghost = GhostItem(self, self.palette)
        self.aim_warning = AimWarning(self, self.palette)
        self.effects = Effects(self)
        self.effects.setZValue(0.5)
        self.cells = CellLayer(self, viewpoint, style)
        self.reactions = Reactions(viewpoint, style, self.cells, self._landscape.food, self.effects)
        self.beasts = BeastLayer(self, viewpoint, style, self.effects, self.reactions)
        self.mines = MineLayer(self, viewpoint, self.palette)
        self.spooks = Spooks(self.mines, viewpoint, self.palette)
        self._lights: list[Circle] = []
        self._darkness = None if field.sight is None else Darkness(self)
        if self._darkness:
            self._darkness.setZValue(1)

    @property
    def view(self) -> QRectF:
        return self.viewpoint.view

    @property
    def centres_winner(self) -> bool:
        if self.spotlight is not None:
            return not self._style.reduced_motion
        return self.camera.closes_in and not self.directed

    def follow(self, steps: int) -> None:
        """Moves the camera after the frame has gone on by so many steps."""
        viewer = self.viewpoint.contestant
        self._fit_camera()
        if viewer.cells and not self._viewer_was_in:
            self.cut_to(viewer.id)
        self._viewer_was_in = bool(viewer.cells)
        self.camera.follow(viewer, self.viewpoint.frame, steps)

    def cut_to(self, viewer: int) -> None:
        """Jumps to a viewer, or to the first contestant if that viewer has not joined yet."""
        self.viewpoint.viewer = viewer if viewer < len(self.viewpoint.frame.cast) else 0
        self._viewer_was_in = bool(self.viewpoint.contestant.cells)
        self.camera.cut_to(self.viewpoint.contestant, self.viewpoint.frame)
        self.spotlight, self._pushed_in = None, 0
        self.trails.clear()

    def viewer_in_scene(self) -> QPointF:
        return self.mapToScene(self.viewpoint.viewer_place())

    def aim_at(self, pointer: QPointF, who: int | None = None) -> Point:
        """Returns the way from the viewer, or from a guest, to the world under a pointer."""
        self._fit_camera()
        pointer, contestants = self._parent.mapFromScene(pointer), self.viewpoint.frame.contestants
        offset = Point(pointer.x() - self.width / 2, pointer.y() - self.height / 2)
        subject = contestants[self.viewpoint.viewer if who is None else who]
        if self.directed:
            return self.directed.way_to(offset, subject)
        return self.camera.point(subject, offset)

    def aim_along(self, way: Point) -> Point:
        return Point(way.x / self.camera.now.zoom, way.y / self.camera.now.zoom)

    def owner_at(self, pointer: QPointF) -> int | None:
        """Returns the contestant whose cell lies under a point of the scene."""
        place = self.mapFromScene(pointer)
        spot = Point(place.x(), place.y())
        return next((c.owner for c in self.cells.shown if distance(c, spot) <= c.radius), None)

    def has_body_under(self, cover: QGraphicsItem) -> bool:
        rect = self.mapRectFromItem(cover, full_rect(cover)) & self.view
        box = box_of(rect)
        x, across = box.centre.x, box.width / 2
        bodies = (*self.cells.shown, *self.mines.shown, *self.beasts.shown.values())
        in_line = [body for body in bodies if abs(body.x - x) <= across + body.radius]
        under = (body for body in in_line if overlaps_box(body, box))
        return rect.isValid() and (
            any(map(self._shows_in_the_dark, under)) or self.has_danger_under(cover)
        )

    def has_danger_under(self, cover: QGraphicsItem) -> bool:
        """Whether it hides a surprise, or a missile or other small part of a boss."""
        frame = self.viewpoint.frame
        if not (frame.beasts or frame.props):
            return False
        places = [
            Circle(each.x, each.y, PART_ART * each.radius)
            for each in frame.beasts
            if each.kind in SMALL_PARTS
        ] + [
            Circle(each.x, each.y - rise, max(each.radius, SURPRISE_ART))
            for each in frame.props
            if each.kind in SURPRISES.values()
            for rise in (0, 2 * SURPRISE_ART)  # A pipette or a tornado stands tall over its place.
        ]
        if not places:
            return False
        rect = self.mapRectFromItem(cover, full_rect(cover)) & self.view
        return rect.isValid() and any(overlaps_box(each, box_of(rect)) for each in places)

    def react(self, event: Event | Remark) -> None:
        self.reactions.react(event)
        if isinstance(event, Incident) and event.kind is IncidentKind.REACHED_NEXT_SCALE:
            pivot = QPointF(event.place.x, event.place.y)
            self._change_scale(None if self._style.reduced_motion else pivot)
        elif isinstance(event, Event):
            self.beasts.react(event)

    def update_items(self, seconds: float, pointer: QPointF | None = None) -> None:
        """Brings the items up to date. The viewer's eyes follow `pointer`, a scene position."""
        frame, user_zoom = self.viewpoint.frame, self.camera.user_zoom
        eased = approach(self._shown_user_zoom, user_zoom, seconds)
        self._shown_user_zoom = user_zoom if self._style.reduced_motion else eased
        if frame.journey and self._style.in_frame(frame) != self._style:
            self._change_scale(None)  # a replay has jumped into another scale
        if self.spotlight is not None and not self._style.reduced_motion:
            self._pushed_in = approach(self._pushed_in, 1, seconds, rate=5)
        self._fit_camera()
        self._aim_camera()
        watched = None if pointer is None else self.mapFromScene(pointer)
        self.cells.show_cells(self._lit, watched, seconds)
        self.mines.show_mines(seconds)
        self.props.show_props(seconds)
        self.spooks.show()
        self.beasts.show(seconds)
        self.trails.tick(seconds)
        self.reactions.tick(seconds)
        self.effects.tick(seconds)

    def _shows_in_the_dark(self, body: BodyState) -> bool:
        if not self._darkness or (isinstance(body, BeastState) and shines(body)):
            return True
        return any(distance(body, light) < light.radius + body.radius for light in self._lights)

    def _fit_camera(self) -> None:
        camera, size = self.camera, (self.width, self.height - self.covered_foot)
        camera.leads = not self._style.reduced_motion
        if camera.size == size:
            return
        is_first, camera.size = not camera.size.width, Size(*size)
        if is_first:
            camera.cut_to(self.viewpoint.contestant, self.viewpoint.frame)

    def _aim_camera(self) -> None:
        viewpoint = self.viewpoint
        before, now = self.camera.before, self.camera.now
        x, y, zoom = self.directed or map(viewpoint.stepper.between, before, now)
        jolt = self.reactions.jolt
        zoom *= self._shown_user_zoom
        x, y = x + jolt.shift.x / zoom, y + jolt.shift.y / zoom
        if self._pushed_in and self.spotlight is not None and not self.directed:
            usual = Camera(x, y, zoom)
            x, y, zoom = usual.mixed_with(self._winner_shot(self.spotlight, usual), self._pushed_in)
        if self.crossing and self.crossing.is_over(viewpoint.frame.age):
            self._end_crossing()
        if self.crossing:
            usual = Camera(x, y, zoom)
            x, y, zoom = self.crossing.camera_at(viewpoint.age, usual, viewpoint.viewer_place())
        y += self.covered_foot / 2 / zoom
        viewpoint.view = view = lit = centred(x, y, self.width / zoom, self.height / zoom)
        if self.crossing:
            self.crossing.show_at(viewpoint.age, view, viewpoint.viewer_place())
        if self._darkness:
            self._lights = self._lights_now()
            lit = self._darkness.light(self._lights, view)
        viewpoint.watched = self._watched(view)
        self._lit = box_of(lit)
        self._landscape.show_view(view, lit)
        self.setTransform(QTransform(zoom, 0, 0, zoom, -view.left() * zoom, -view.top() * zoom))
        self._measure_screen_scale(zoom)

    def _winner_shot(self, winner: int, usual: Camera) -> Camera:
        """It never zooms out, and passes a wall only to bring the winner below the headline."""
        place, height = self.viewpoint.viewer_place(winner), self.height - self.covered_foot
        size = max(1, self.viewpoint.frame.contestants[winner].size)
        zoom = clamp(WINNER_RADIUS * height / size, usual.zoom, PUSH_IN * usual.zoom)
        wish = Point(place.x(), place.y() - WINNER_DROP * height / zoom)
        kept = kept_in_field(wish, zoom, Size(self.width, height), self.viewpoint.frame.bounds)
        x = clamp(wish.x, min(kept.x, usual.x), max(kept.x, usual.x))
        return Camera(x, min(wish.y, max(kept.y, usual.y)), zoom)

    def _lights_now(self) -> list[Circle]:
        """Returns a pool of light for each person whose view this is."""
        viewpoint, lights = self.viewpoint, []
        for who in viewpoint.own:
            place, size = viewpoint.viewer_place(who), viewpoint.frame.contestants[who].size
            reach = (viewpoint.frame.field.sight or 0) + size
            lights.append(Circle(place.x(), place.y(), reach))
        return lights

    def _watched(self, view: QRectF) -> QRectF:
        width, height = min(self.width, PLAIN_VIEW.width), min(self.height, PLAIN_VIEW.height)
        for who in self.viewpoint.own:
            if (each := self.viewpoint.frame.contestants[who]).cells:
                zoom = usual_zoom(each)
                view = view | centred(each.x, each.y, width / zoom, height / zoom)
        return view

    def _measure_screen_scale(self, zoom: float) -> None:
        window, last = self.scene().views()[0], self.viewpoint.screen_scale
        ratio = window.devicePixelRatioF()
        pixels = self.deviceTransform(window.viewportTransform()).m11() * ratio
        if abs(pixels / last.pixels - 1) > ZOOM_SLACK or ratio != last.pixel_ratio:
            self.viewpoint.screen_scale = ScreenScale(zoom * self.pane_scale, pixels, ratio)

    def _change_scale(self, pivot: QPointF | None) -> None:
        """Switches to the look of Evolve's new scale, whose world is SHRINK times larger.

        With a `pivot`, the old world is seen to shrink towards it.
        """
        viewpoint, old = self.viewpoint, self._landscape
        self._end_crossing()
        self._style = style = self._style.in_frame(viewpoint.frame)
        self.palette = self.mines.palette = style.palette
        self._landscape = Landscape(self, viewpoint, style)
        self.reactions.style, self.reactions.food = style, self._landscape.food
        self.cut_to(viewpoint.viewer)
        self.beasts.shrink(SHRINK)
        self.cells.change_scale(style, SHRINK)
        if pivot is not None and self.view.isValid():
            age = viewpoint.frame.age
            self.crossing = ScaleTransition(self, old, pivot, self.view, self.height, age)
        else:
            old.discard()

    def _end_crossing(self) -> None:
        if self.crossing:
            self.crossing.discard()
            self.crossing = None
