"""The world as the camera sees it. One transform on this item scrolls and zooms everything."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import delete

from eatgrow.rules.arena.bodies import Body, Cell, Food, Mine, standing
from eatgrow.rules.arena.world import ArenaWorld
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.events import Ate, Event, Merged, MineHit
from eatgrow.rules.geometry import Box, Circle
from eatgrow.ui.input.window import HEIGHT
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.effects import Effects, Ring
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.sprites import Sprites
from eatgrow.ui.shell.ticker import Stepper
from eatgrow.ui.world.cells import CROWNED_REACH, CellItem, CellPainter
from eatgrow.ui.world.ground import EVERYWHERE, Ground, rect_of
from eatgrow.ui.world.mines import SpikedMine
from eatgrow.ui.world.outfit import Outfit
from eatgrow.ui.world.pellets import FoodLayer
from eatgrow.ui.world.roster import Roster
from eatgrow.ui.world.trail import Trail

TINY = 16  # interface units of radius, below which a cell's wobble and gaze cannot be seen
SWALLOW_RATE = 11  # a second


@dataclass(slots=True)
class Vanishing:
    item: CellItem
    into: Circle
    left: float = 1


class WorldView(Group):
    def __init__(self, parent: QGraphicsItem, world: ArenaWorld, stepper: Stepper, outfit: Outfit):
        super().__init__(parent)
        self.world = world
        self.width = 0.0  # of the window, in units
        self.view = QRectF()  # the part of the world that is on screen
        self._edges = Box(0, 0, 0, 0)  # the same in plain numbers, which are faster to test
        self.camera_before = world.camera
        self.cells: dict[Cell, CellItem] = {}
        self._stepper = stepper
        self._sprites = Sprites()
        self._outfit = outfit
        self.palette = outfit.palette
        self._vanishing: list[Vanishing] = []
        self._ground = Ground(self, outfit.scenery)
        self.floor = Group(self)  # for what a mode lays on the ground
        self.trail = None if outfit.trail == PLAIN else Trail(self, outfit.trail, EVERYWHERE)
        self._food = FoodLayer(self, world.food, stepper, self.palette)
        self._cell_layer = Group(self)
        self._mine_layer = Group(self)
        self.mines = Roster(self._make_mine)
        self.effects = Effects(self, outfit.calm)

    def place_of(self, body: Body) -> QPointF:
        between = self._stepper.between
        return QPointF(between(body.last_x, body.x), between(body.last_y, body.y))

    def player_place(self) -> QPointF:
        """Its centre of mass, between the last two steps."""
        player = self.world.player
        places = [self.place_of(cell) * (cell.mass / player.mass) for cell in player.cells]
        return sum(places, QPointF()) if places else QPointF(player.x, player.y)

    def sees(self, circle: Circle) -> bool:
        """True as soon as anything drawn for it could reach into the view."""
        reach, (left, top, right, bottom) = circle.radius * CROWNED_REACH + 40, self._edges
        return left - reach < circle.x < right + reach and top - reach < circle.y < bottom + reach

    def react(self, event: Event) -> None:
        match event:
            case Ate(Food() as food, eater) if self.view.contains(food.x, food.y):
                self._food.swallow(food, eater)
            case Ate(Cell() as gone, kept) | Merged(Cell() as gone, kept) if gone in self.cells:
                self._vanishing.append(Vanishing(self.cells.pop(gone), kept))
            case MineHit(mine, victim, _) if self.sees(victim):
                place = QPointF(mine.x, mine.y)
                self.effects.take(Ring).begin(place, 180 + victim.radius, theme.DANGER)

    def show_world(self, pointer: QPointF, seconds: float) -> None:
        self._aim_camera()
        view, centre = self.view, self.view.center()
        # The margin is for the cue around a giant whose body is still outside.
        reach = min(0.5 * view.height(), 900)
        near = self.world.crowd.near(
            centre.x(), centre.y(), view.width() / 2 + reach, view.height() / 2 + reach
        )
        cells = [each for each in near if isinstance(each, Cell) and each.mass and self.sees(each)]
        self._show_cells(cells, self.mapFromScene(pointer), seconds)
        live = set(self.world.mines)
        self.mines.show([each for each in near if isinstance(each, Mine) and each in live], seconds)
        for mine, item in self.mines.items.items():
            if mine.x != mine.last_x or mine.y != mine.last_y:
                item.setPos(self.place_of(mine))
        self._draw_in_the_swallowed(seconds)
        self._leave_trail(seconds)
        self._food.tick(seconds)
        self.effects.tick(seconds)
        self._food.update()

    def _aim_camera(self) -> None:
        before, now, between = self.camera_before, self.world.camera, self._stepper.between
        x, y, zoom = (
            between(before.x, now.x),
            between(before.y, now.y),
            between(before.zoom, now.zoom),
        )
        self.view = centred(x, y, self.width / zoom, HEIGHT / zoom)
        self._edges = Box(self.view.left(), self.view.top(), self.view.right(), self.view.bottom())
        self._ground.view = self._food.view = self.view
        self._ground.field = rect_of(self.world.bounds)
        self.setTransform(
            QTransform(zoom, 0, 0, zoom, -self.view.left() * zoom, -self.view.top() * zoom)
        )

    def _show_cells(self, cells: list[Cell], pointer: QPointF, seconds: float) -> None:
        world, between = self.world, self._stepper.between
        tiny = TINY * self.view.height() / HEIGHT
        for cell in self.cells.keys() - cells:
            delete(self.cells.pop(cell))
        for cell in cells:
            item = self.cells.get(cell) or self._add_cell(cell)
            item.look.standing = standing(cell, world.player)
            item.follow(cell, between(cell.last_x, cell.x), between(cell.last_y, cell.y), seconds)
            item.tiny = cell.radius < tiny
            if not item.tiny:
                item.watch(
                    pointer if cell.owner is world.player else self._watched_by(cell), seconds
                )

    def _watched_by(self, cell: Cell) -> QPointF:
        other = self.world.rivals[cell.owner].mind.watching
        if other and other.mass:
            return QPointF(other.x, other.y)
        return QPointF(cell.x + cell.vx * 9, cell.y + cell.vy * 9)

    def _add_cell(self, cell: Cell) -> CellItem:
        color = theme.HUES[cell.owner.hue]
        seat = self.world.rivals.get(cell.owner)
        skin = PLAIN if seat else self._outfit.skin
        item = CellItem(
            self._cell_layer, CellPainter(cell.owner.name, color, self.palette, skin), self._sprites
        )
        if seat and seat.setup.marked:
            item.crown()
        item.look.wobbles = not self._outfit.calm
        item.look.time = (cell.x + cell.y) % 7 + 0.2  # so that they do not all blink together
        self.cells[cell] = item
        return item

    def _leave_trail(self, seconds: float) -> None:
        if self.trail:
            self.trail.tick(seconds)
            if (player := self.world.player).cells:
                self.trail.follow(self.place_of(player.largest), player.largest.radius)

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
