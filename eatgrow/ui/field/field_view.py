"""A frame as a contestant's camera sees it. One transform scrolls and zooms everything."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Body, Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.events import Ate, Deed, Dropped, Event, Incident, Merged, MineHit
from eatgrow.rules.evolve.scales import SHRINK
from eatgrow.rules.geometry import Box, Circle, Point, clamp, distance, overlaps_box
from eatgrow.rules.modes.spooks import SPOOK_RADIUS, spook_of
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beast_layer import BeastLayer, shines
from eatgrow.ui.field.bodies.cells import CROWNED_REACH
from eatgrow.ui.field.bodies.field_cells import FieldCells
from eatgrow.ui.field.bodies.ghost import GhostItem
from eatgrow.ui.field.bodies.item_set import ItemSet
from eatgrow.ui.field.bodies.mines import AimWarning
from eatgrow.ui.field.bodies.tokens import MineToken, PropToken, fit_mines
from eatgrow.ui.field.bodies.trail import Trail
from eatgrow.ui.field.bodies.vanishing import Vanishing
from eatgrow.ui.field.camera import Camera, Magnification
from eatgrow.ui.field.crossing import Crossing
from eatgrow.ui.field.darkness import Gloom
from eatgrow.ui.field.outfit import Outfit
from eatgrow.ui.field.scenery.ground import EVERYWHERE
from eatgrow.ui.field.scenery.landscape import PROPS, TERRAIN, Landscape
from eatgrow.ui.field.scenery.terrain import Terrain
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.render import art
from eatgrow.ui.render.effects import Effects, Ring
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.sprites import Sprites

ZOOM_NOTCH, CLOSEST = 1.2, 2.5
ZOOM_SLACK = 0.002  # a smaller change alters no sprite


class FieldView(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        frame: Frame,
        viewer: Contestant,
        stepper: Stepper,
        outfit: Outfit,
    ) -> None:
        super().__init__(parent)
        self._player_view = parent
        self.frame = frame
        self.viewer = viewer
        self.width, self.height = 0.0, float(HEIGHT)  # in its parent's units
        self.shrunk = 1.0  # interface units to one of those
        self.view = QRectF()  # the part of the world that is on screen
        self._edges = Box(0, 0, 0, 0)  # what is lit of it, in numbers that are faster to test
        self.camera = self.camera_before = Camera.on(viewer)
        self._viewer_was_in = bool(viewer.cells)
        self._seen = Magnification(1, 1, 1)
        self._stepper = stepper
        self._sprites = Sprites()
        self._outfit = outfit = outfit.in_frame(frame)
        self.palette = outfit.palette
        self._vanishing = Vanishing()
        self.crossing: Crossing | None = None
        self.leader: Contestant | None = None
        self.aimed: list[Mine] = []
        self.spooks: dict[Contestant, GhostItem] = {}
        self.closeness = self._shown_closeness = 1.0  # times the fair zoom

        self._landscape = Landscape(self, frame, stepper, outfit)
        self._terrain = Terrain(self, frame) if frame.currents or frame.posts else None
        if self._terrain:
            self._terrain.setZValue(TERRAIN)
        self._prop_layer = Group(self)
        self._prop_layer.setZValue(PROPS)
        self.props = ItemSet[Prop, PropToken](
            lambda prop: PropToken(self._prop_layer, prop.kind, self._sprites)
        )
        self.trails = {
            each: Trail(self._prop_layer, each.trail, EVERYWHERE)
            for each in frame.players
            if each.trail in colors.TRAILS
        }
        self.ghost = GhostItem(self, self.palette)
        self.aim_warning = AimWarning(self, self.palette)
        self.effects = Effects(self, outfit.calm)
        self.effects.setZValue(0.5)
        self.wilds = BeastLayer(self, frame, outfit, self.effects)
        self._field_cells = FieldCells(self, frame, stepper, outfit)
        self.cells = self._field_cells.items
        self._mine_layer = Group(self)
        self.mines = ItemSet[Mine, MineToken](
            lambda mine: MineToken(self._mine_layer, mine, self.palette)
        )
        self._darkness = None if frame.sight is None else Gloom(self)
        if self._darkness:
            self._darkness.setZValue(1)

    def follow(self, steps: int = 1) -> None:
        """After the frame has gone on by so many steps."""
        if self.viewer.cells and not self._viewer_was_in:
            self.cut_to(self.viewer)
        self._viewer_was_in, self.camera_before = bool(self.viewer.cells), self.camera
        for _ in range(steps):
            self.camera = self.camera.following(self.viewer, self.frame)

    def cut_to(self, viewer: Contestant) -> None:
        self.viewer, self._viewer_was_in = viewer, bool(viewer.cells)
        self.camera = self.camera_before = Camera.on(viewer)
        for trail in self.trails.values():
            trail.puffs.clear()

    def zoom_by(self, notches: float) -> None:
        """Never out beyond the view that every contestant has."""
        self.closeness = clamp(self.closeness * ZOOM_NOTCH**notches, 1, CLOSEST)

    def aim_at(self, pointer: QPointF) -> Point:
        """By the camera of the last step, so that the frame rate changes no round."""
        pointer = self._player_view.mapFromScene(pointer)
        offset = Point(pointer.x() - self.width / 2, pointer.y() - self.height / 2)
        return self.camera._replace(zoom=self.camera.zoom * self.closeness).aim(self.viewer, offset)

    def aim_along(self, way: Point) -> Point:
        return Point(way.x / self.camera.zoom, way.y / self.camera.zoom)

    def place_of(self, body: Body) -> QPointF:
        between = self._stepper.between
        return QPointF(between(body.last_x, body.x), between(body.last_y, body.y))

    def viewer_place(self) -> QPointF:
        """Its centre of mass, between the last two steps."""
        viewer = self.viewer
        places = [self.place_of(cell) * (cell.mass / viewer.mass) for cell in viewer.cells]
        return sum(places, QPointF()) if places else QPointF(viewer.x, viewer.y)

    def sees(self, circle: Circle) -> bool:
        """True as soon as anything drawn for it could reach into the view."""
        reach, (left, top, right, bottom) = circle.radius * CROWNED_REACH + 40, self._edges
        return left - reach < circle.x < right + reach and top - reach < circle.y < bottom + reach

    def has_body_under(self, cover: QGraphicsItem) -> bool:
        rect = self.mapRectFromItem(cover, cover.boundingRect() | cover.childrenBoundingRect())
        rect &= self.view
        box = Box(rect.left(), rect.top(), rect.right(), rect.bottom())
        bodies = (*self.cells, *self.mines.items, *self.wilds.items)
        under = (body for body in bodies if overlaps_box(body, box))
        return rect.isValid() and any(map(self._shows_in_the_dark, under))

    def _shows_in_the_dark(self, body: Circle) -> bool:
        light = self.frame.light_of(self.viewer)
        if light is None or (isinstance(body, Beast) and shines(body)):
            return True
        return distance(body, Point(self.viewer.x, self.viewer.y)) < light + body.radius

    def react(self, event: Event) -> None:
        self.wilds.react(event, QPointF(self.viewer.x, self.viewer.y))
        match event:
            case Incident(Deed.CROSSED):
                self._change_scale(crossing=not self._outfit.calm)
            case Ate(Food() as food, eater) if self.view.contains(food.x, food.y):
                self._landscape.food.swallow(food, eater)
            case Ate(Cell() as gone, kept) | Merged(Cell() as gone, kept) if gone in self.cells:
                self._vanishing.add(self._field_cells.release(gone), kept)
            case Dropped(Mine() as mine) if self.sees(mine):
                self.effects.take(Ring).begin(QPointF(mine.x, mine.y), 120, colors.GHOST)
            case MineHit(mine, victim, _) if self.sees(victim):
                place = QPointF(mine.x, mine.y)
                self.effects.take(Ring).begin(place, 180 + victim.radius, colors.DANGER)

    def show_world(self, seconds: float, pointer: QPointF | None = None) -> None:
        """The viewer's eyes follow the `pointer`, which is in the scene."""
        eased = approach(self._shown_closeness, self.closeness, seconds)
        self._shown_closeness = self.closeness if self._outfit.calm else eased
        if self.frame.journey and self._outfit.in_frame(self.frame) != self._outfit:  # by a seek
            self._change_scale(crossing=False)
        self._aim_camera()
        view, centre = self.view, self.view.center()
        # The margin is for the cue around a giant whose body is still outside.
        reach = min(0.5 * view.height(), 900)
        near = self.frame.crowd.near(
            centre.x(), centre.y(), view.width() / 2 + reach, view.height() / 2 + reach
        )
        cells = [each for each in near if isinstance(each, Cell) and each.mass and self.sees(each)]
        watched = None if pointer is None else self.mapFromScene(pointer)
        self._field_cells.leader = self.leader
        self._field_cells.show_cells(cells, self.viewer, watched, self._seen, seconds)
        self._show_tokens(near, seconds)
        self._show_spooks()
        self.wilds.show(self.viewer, view, self._stepper, seconds)
        self._vanishing.tick(seconds)
        self._leave_trails(seconds)
        self._landscape.food.tick(seconds)
        self.effects.tick(seconds)
        self._landscape.food.update()

    def _aim_camera(self) -> None:
        before, now, between = self.camera_before, self.camera, self._stepper.between
        x, y, zoom = (
            between(before.x, now.x),
            between(before.y, now.y),
            between(before.zoom, now.zoom) * self._shown_closeness,
        )
        age = self.frame.age - 1 + self._stepper.fraction
        if self.crossing and self.crossing.is_over(self.frame.age):
            self._end_crossing()
        if self.crossing:
            zoom *= self.crossing.magnification(age, self.height / zoom)
        self.view = centred(x, y, self.width / zoom, self.height / zoom)
        if self.crossing:
            self.crossing.show_at(age, self.view, self.viewer_place())
        lit = self.view
        if self._darkness:
            reach = self.frame.light_of(self.viewer) or 0
            lit = self._darkness.light(self.viewer_place(), reach, self.view)
        self._edges = Box(lit.left(), lit.top(), lit.right(), lit.bottom())
        self._landscape.show_view(self.view, lit)
        if self._terrain:
            self._terrain.view = self.view
        self.setTransform(
            QTransform(zoom, 0, 0, zoom, -self.view.left() * zoom, -self.view.top() * zoom)
        )
        window = self.scene().views()[0]
        units, ratio = zoom * self.shrunk, window.devicePixelRatioF()
        pixels = self.deviceTransform(window.viewportTransform()).m11() * ratio
        if abs(pixels / self._seen.pixels - 1) > ZOOM_SLACK or ratio != self._seen.pixel_ratio:
            self._seen = Magnification(units, pixels, ratio)

    def _change_scale(self, crossing: bool) -> None:
        old, pivot = self._landscape, QPointF(self.viewer.x, self.viewer.y)
        self._end_crossing()
        self._outfit = self._outfit.in_frame(self.frame)
        self.palette, self._sprites = self._outfit.palette, Sprites()
        self._landscape = Landscape(self, self.frame, self._stepper, self._outfit)
        self.cut_to(self.viewer)
        self.wilds.shrink(SHRINK)
        self._field_cells.change_scale(self._outfit, SHRINK)
        if crossing and self.view.isValid():
            self.crossing = Crossing(self, old, pivot, self.view, self.frame.age)
        else:
            old.discard()

    def _end_crossing(self) -> None:
        if self.crossing:
            self.crossing.discard()
            self.crossing = None

    def _show_spooks(self) -> None:
        for player in self.frame.players if self.frame.props else ():
            if (spook := spook_of(self.frame, player)) and player not in self.spooks:
                self.spooks[player] = GhostItem(
                    self._mine_layer, self.palette, colors.HUES[player.hue]
                )
                self.spooks[player].setOpacity(1)
        for player, item in self.spooks.items():
            places = [self.place_of(spook)] if (spook := spook_of(self.frame, player)) else []
            item.show_pieces(
                [Circle(each.x(), each.y(), SPOOK_RADIUS) for each in places], player.name
            )

    def _show_tokens(self, near: list[Cell | Mine], seconds: float) -> None:
        live = set(self.frame.mines)
        self.mines.show([each for each in near if each in live and isinstance(each, Mine)], seconds)
        self.props.show([prop for prop in self.frame.props if art.exists(prop.kind)], seconds)
        for body, item in (*self.mines.items.items(), *self.props.items.items()):
            if body.x != body.last_x or body.y != body.last_y:
                item.setPos(self.place_of(body))
        for prop, token in self.props.items.items():
            token.set_box(centred(0, 0, 2.1 * prop.radius, 2.1 * prop.radius))
        fit_mines(self.mines.items.values(), self._seen, self._sprites, hurried=seconds > 0)
        lines = [QLineF(self.place_of(mine), self.viewer_place()) for mine in self.aimed]
        self.aim_warning.show_lines(lines, self._seen.units)

    def _leave_trails(self, seconds: float) -> None:
        for player, trail in self.trails.items():
            trail.tick(seconds)
            if player.cells:
                trail.follow(self.place_of(player.largest), player.largest.radius)
