"""A frame as a contestant's camera sees it. One transform scrolls and zooms everything."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.arena.bodies import Body, Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.arena.eating import standing
from eatgrow.rules.arena.frame import Frame
from eatgrow.rules.arena.mines import is_dazed
from eatgrow.rules.events import Ate, Dropped, Event, Merged, MineHit
from eatgrow.rules.geometry import Box, Circle, Point, clamp, overlaps_box
from eatgrow.rules.modes.spooks import SPOOK_RADIUS, spook_of
from eatgrow.ui.kit import art
from eatgrow.ui.kit.effects import Effects, Ring
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Vector
from eatgrow.ui.kit.motion import approach
from eatgrow.ui.kit.scaled_view import HEIGHT
from eatgrow.ui.kit.sprites import Sprites
from eatgrow.ui.world import colors
from eatgrow.ui.world.camera import Camera
from eatgrow.ui.world.cells import CROWNED_REACH, CellItem, look_of
from eatgrow.ui.world.ghost import GhostItem
from eatgrow.ui.world.ground import EVERYWHERE, Ground, rect_of
from eatgrow.ui.world.mines import AimWarning, SpikedMine
from eatgrow.ui.world.outfit import Outfit
from eatgrow.ui.world.pellets import FoodLayer
from eatgrow.ui.world.roster import Roster
from eatgrow.ui.world.shore import Shore
from eatgrow.ui.world.stepper import Stepper
from eatgrow.ui.world.terrain import Gloom, Terrain
from eatgrow.ui.world.trail import Trail

TINY = 16  # interface units of radius, below which a cell's wobble and gaze cannot be seen
ZOOM_NOTCH, CLOSEST = 1.2, 2.5
SWALLOW_RATE = 11  # a second


@dataclass(slots=True)
class Vanishing:
    item: CellItem
    into: Circle
    left: float = 1


class WorldView(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        frame: Frame,
        viewer: Contestant,
        stepper: Stepper,
        outfit: Outfit,
    ) -> None:
        super().__init__(parent)
        self._outlook = parent
        self.frame = frame
        self.viewer = viewer
        self.width, self.height = 0.0, float(HEIGHT)  # in its parent's units
        self.shrunk = 1.0  # interface units to one of those
        self.view = QRectF()  # the part of the world that is on screen
        self._edges = Box(0, 0, 0, 0)  # the same in plain numbers, which are faster to test
        self.camera = self.camera_before = Camera.on(viewer)
        self._viewer_was_in = bool(viewer.cells)
        self.cells: dict[Cell, CellItem] = {}
        self._stepper = stepper
        self._sprites = Sprites()
        self._outfit = outfit
        self.palette = outfit.palette
        self._vanishing: list[Vanishing] = []
        self.leader: Contestant | None = None
        self.aimed: list[Mine] = []
        self.spooks: dict[Contestant, GhostItem] = {}
        self.closeness = self._shown_closeness = 1.0  # times the fair zoom

        self._ground = Ground(self, outfit.scenery)
        self._terrain = Terrain(self, frame) if frame.currents or frame.posts else None
        self._shore = Shore(self, outfit.scenery)
        self._prop_layer = Group(self)
        self.props = Roster(self._make_prop)
        self.trails = {
            each: Trail(self, each.trail, EVERYWHERE)
            for each in frame.players
            if each.trail in colors.TRAILS
        }
        self._food = FoodLayer(self, frame.food, stepper, self.palette)
        self.ghost = GhostItem(self, self.palette)
        self.aim_warning = AimWarning(self, self.palette)
        self._cell_layer = Group(self)
        self._mine_layer = Group(self)
        self.mines = Roster(self._make_mine)
        self.effects = Effects(self, outfit.calm)
        self._darkness = None if frame.sight is None else Gloom(self)

    def follow(self, steps: int = 1) -> None:
        """After the frame has gone on by so many steps."""
        if self.viewer.cells and not self._viewer_was_in:
            self.cut_to(self.viewer)
        self._viewer_was_in, self.camera_before = bool(self.viewer.cells), self.camera
        for _ in range(steps):
            self.camera = self.camera.following(self.viewer)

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
        pointer = self._outlook.mapFromScene(pointer)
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
        bodies = (*self.cells, *self.mines.items)
        return rect.isValid() and any(overlaps_box(body, box) for body in bodies)

    def react(self, event: Event) -> None:
        match event:
            case Ate(Food() as food, eater) if self.view.contains(food.x, food.y):
                self._food.swallow(food, eater)
            case Ate(Cell() as gone, kept) | Merged(Cell() as gone, kept) if gone in self.cells:
                self._vanishing.append(Vanishing(self.cells.pop(gone), kept))
            case Dropped(Mine() as mine) if self.sees(mine):
                self.effects.take(Ring).begin(QPointF(mine.x, mine.y), 120, colors.GHOST)
            case MineHit(mine, victim, _) if self.sees(victim):
                place = QPointF(mine.x, mine.y)
                self.effects.take(Ring).begin(place, 180 + victim.radius, colors.DANGER)

    def show_world(self, seconds: float, pointer: QPointF | None = None) -> None:
        """The viewer's eyes follow the `pointer`, which is in the scene."""
        eased = approach(self._shown_closeness, self.closeness, seconds)
        self._shown_closeness = self.closeness if self._outfit.calm else eased
        self._aim_camera()
        view, centre = self.view, self.view.center()
        # The margin is for the cue around a giant whose body is still outside.
        reach = min(0.5 * view.height(), 900)
        near = self.frame.crowd.near(
            centre.x(), centre.y(), view.width() / 2 + reach, view.height() / 2 + reach
        )
        cells = [each for each in near if isinstance(each, Cell) and each.mass and self.sees(each)]
        self._show_cells(cells, None if pointer is None else self.mapFromScene(pointer), seconds)
        live = set(self.frame.mines)
        self.mines.show([each for each in near if isinstance(each, Mine) and each in live], seconds)
        self.props.show([prop for prop in self.frame.props if art.exists(prop.kind)], seconds)
        for body, item in (*self.mines.items.items(), *self.props.items.items()):
            if body.x != body.last_x or body.y != body.last_y:
                item.setPos(self.place_of(body))
        self._show_spooks()
        self._mark_mines(self.shrunk * self.height / view.height())
        for prop, picture in self.props.items.items():
            picture.set_box(centred(0, 0, 2.1 * prop.radius, 2.1 * prop.radius))
        if self._darkness:
            self._darkness.setPos(self.viewer_place())
            self._darkness.reach, self._darkness.view = self.frame.light_of(self.viewer) or 0, view
        self._draw_in_the_swallowed(seconds)
        self._leave_trails(seconds)
        self._food.tick(seconds)
        self.effects.tick(seconds)
        self._food.update()

    def _aim_camera(self) -> None:
        before, now, between = self.camera_before, self.camera, self._stepper.between
        x, y, zoom = (
            between(before.x, now.x),
            between(before.y, now.y),
            between(before.zoom, now.zoom) * self._shown_closeness,
        )
        self.view = centred(x, y, self.width / zoom, self.height / zoom)
        self._edges = Box(self.view.left(), self.view.top(), self.view.right(), self.view.bottom())
        self._ground.view = self._shore.view = self._food.view = self.view
        if self._terrain:
            self._terrain.view = self.view
        self._shore.field = rect_of(self.frame.bounds)
        self.setTransform(
            QTransform(zoom, 0, 0, zoom, -self.view.left() * zoom, -self.view.top() * zoom)
        )

    def _show_cells(self, cells: list[Cell], pointer: QPointF | None, seconds: float) -> None:
        viewer, between = self.viewer, self._stepper.between
        tiny = TINY * self.view.height() / self.height / self.shrunk
        head = self.leader.largest if self.leader and self.leader.cells else None
        for cell in self.cells.keys() - cells:
            delete(self.cells.pop(cell))
        for cell in cells:
            item = self.cells.get(cell) or self._add_cell(cell)
            item.look.standing = standing(cell, viewer)
            item.follow(cell, between(cell.last_x, cell.x), between(cell.last_y, cell.y), seconds)
            item.look.dazed = is_dazed(cell.owner, self.frame.age)
            item.tiny = cell.radius < tiny
            item.set_crowned(cell is head or cell.owner.entrant.marked)
            if not item.tiny:
                watched = pointer if cell.owner is viewer else None
                item.watch(_watched_by(cell) if watched is None else watched, seconds)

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

    def _mark_mines(self, zoom: float) -> None:
        for item in self.mines.items.values():
            item.suit_zoom(zoom)
        lines = [QLineF(self.place_of(mine), self.viewer_place()) for mine in self.aimed]
        self.aim_warning.show_lines(lines, zoom)

    def _add_cell(self, cell: Cell) -> CellItem:
        item = CellItem(self._cell_layer, look_of(cell.owner, self.palette), self._sprites)
        item.look.wobbles = not self._outfit.calm
        item.look.time = (cell.x + cell.y) % 7 + 0.2  # so that they do not all blink together
        self.cells[cell] = item
        return item

    def _leave_trails(self, seconds: float) -> None:
        for player, trail in self.trails.items():
            trail.tick(seconds)
            if player.cells:
                trail.follow(self.place_of(player.largest), player.largest.radius)

    def _make_prop(self, prop: Prop) -> Vector:
        return Vector(self._prop_layer, prop.kind, QRectF())

    def _make_mine(self, mine: Mine) -> SpikedMine:
        return SpikedMine(self._mine_layer, mine, self.palette, self._sprites)

    def _draw_in_the_swallowed(self, seconds: float) -> None:
        share = min(1, SWALLOW_RATE * seconds)
        for each in list(self._vanishing):
            item = each.item
            each.left *= 1 - share
            item.setPos(item.pos() + (QPointF(each.into.x, each.into.y) - item.pos()) * share)
            item.setScale(item.scale() * (1 - share))
            item.setZValue(each.into.radius + 1)
            if each.left < 0.1:
                self._vanishing.remove(each)
                delete(item)


def _watched_by(cell: Cell) -> QPointF:
    other = cell.owner.gaze
    if other and (not isinstance(other, Cell) or other.mass):
        return QPointF(other.x, other.y)
    return QPointF(cell.x + cell.vx * 9, cell.y + cell.vy * 9)
