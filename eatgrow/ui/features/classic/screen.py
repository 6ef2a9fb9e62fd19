"""The screen of a round of Classic."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.audio.cues import Cues
from eatgrow.client.classic import ClassicSource
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.rules.classic import (
    FIELD_HEIGHT,
    FIELD_WIDTH,
    WIN_RADIUS,
    ClassicFood,
    FixedMine,
)
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.events import Event, Won
from eatgrow.rules.geometry import Point, clamp, overlaps_box
from eatgrow.rules.tempo import CLASSIC
from eatgrow.ui.features.classic.reactions import ClassicReactions
from eatgrow.ui.features.classic.victory import VictoryPopup
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellItem, CellPainter
from eatgrow.ui.field.bodies.circles import PLAYER_NAME, CircleItem, MineItem
from eatgrow.ui.field.bodies.item_set import ItemSet
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.hud.fader import HudFader
from eatgrow.ui.input.seats import ClassicSeat
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.motion import approach
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.play import rumble_for
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.labels import Banner, Icon, Label
from eatgrow.ui.widgets.popup import Popup

CLASSIC_HINT = TextStyle(21, theme.WHITE, "Verdana", True, tracking=0)
FIELD = QRectF(0, 0, FIELD_WIDTH, FIELD_HEIGHT)
# With this flag, Qt skips an item's children wherever it need not repaint the item.
HOLDS_ITS_CHILDREN = QGraphicsItem.GraphicsItemFlag.ItemContainsChildrenInShape
SEE_THROUGH = 0.35
HINT = f"Cover the food to eat it, and dodge the black mines. Reach size {WIN_RADIUS} to win!"
HINT_SECONDS = 7
CLASSIC_CAPTION = TextStyle(14, theme.CAPTION, "Verdana", True, outline_width=1.5, tracking=0)
CLASSIC_VALUE = TextStyle(25, theme.WHITE, "Verdana", True, outline_width=2, drop=2, tracking=0)


class Gauge(Icon):
    """A plate that shows one figure of the round under its caption."""

    def __init__(self, parent: QGraphicsItem, caption: str, box: QRectF) -> None:
        super().__init__(parent, "plate", box)
        self.setFlag(HOLDS_ITS_CHILDREN)
        inside = box.adjusted(22, 0, -22, 0)
        Label(self, caption, CLASSIC_CAPTION, inside.adjusted(0, 11, 0, -45))
        self.value = Label(self, "", CLASSIC_VALUE, inside.adjusted(0, 28, 0, -12))


class ClassicScreen(RoundScreen):
    def __init__(self, stage: Stage, presenter: RoundPresenter) -> None:
        super().__init__(stage, presenter)
        assert isinstance(self.attempt.source, ClassicSource)
        self.world = self.attempt.source.world
        player = self.world.player
        self._controller = ClassicSeat(
            self.player_input, player, lambda place: self.field.mapFromScene(place)
        )
        self._before = self._after = Point(player.x, player.y)
        self._cues = Cues(stage.mixer)
        self._celebrating = False
        self._pixels = 1.0  # to a unit of the field
        self.field = Group(self)
        self._margins = [QGraphicsRectItem(self) for _ in range(2)]
        self.rebuild()

        self._gauges = Group(self)
        self.size_gauge = Gauge(self._gauges, "SIZE", QRectF(-534, 30, 158, 76))
        self.time_gauge = Gauge(self._gauges, "TIME", QRectF(-364, 30, 158, 76))
        self.best_gauge = Gauge(self._gauges, "BEST", QRectF(-194, 30, 158, 76))
        self._fader = HudFader(self._hides_a_circle)
        for cover in (stage.lives_widget, self.size_gauge, self.time_gauge, self.best_gauge):
            self._fader.add(cover, SEE_THROUGH)
        self._hint = Banner(self, HINT, CLASSIC_HINT, centred(0, HEIGHT - 50, 1000, 44))
        self._hint_opacity = 1.0
        self._figures = ChangeDetector()

    def rebuild(self) -> None:
        stage, world = self.stage, self.world
        self._palette = stage.palette
        self.field.discard()
        self.field = Group(self)
        self.field.setZValue(-1)
        self.player = CircleItem(self.field, world.player_color, world.player.radius, self._palette)
        self.player.write(" ME ", PLAYER_NAME)
        self.costume = self._make_skin(worn(stage.account.profile, "skin"))
        # Food and mines lie above the player, who must see what is not yet wholly covered.
        self._food_and_mines = Group(self.field)
        self.food = ItemSet(self._make_food)
        self.mines = ItemSet(self._make_mine)
        self._reactions = ClassicReactions(
            self.player, self.costume, self._palette, stage.motion.reduced
        )
        for margin in self._margins:
            margin.setBrush(QColor(self.ground).darker(112))
            margin.setPen(QPen(QColor(theme.NEUTRAL), 2, j=Qt.PenJoinStyle.MiterJoin))

    def lay_out(self, width: float) -> None:
        scale = min(width / FIELD_WIDTH, HEIGHT / FIELD_HEIGHT)
        self.field.setScale(scale)
        self._pixels = scale * self.stage.window.pixels_per_unit
        self.field.setPos((width - FIELD_WIDTH * scale) / 2, (HEIGHT - FIELD_HEIGHT * scale) / 2)
        shown = self.field.mapRectToParent(FIELD)
        around = QRectF(-9, -9, width + 18, HEIGHT + 18)
        first, second = QRectF(around), QRectF(around)
        if shown.left() > shown.top():
            first.setRight(shown.left() - 1)
            second.setLeft(shown.right() + 1)
        else:
            first.setBottom(shown.top() - 1)
            second.setTop(shown.bottom() + 1)
        for margin, rect in zip(self._margins, (first, second), strict=True):
            margin.setRect(rect)
        self._gauges.setX(width)
        self._hint.setX(width / 2)

    def steer(self) -> None:
        self.attempt.source.steer(self.attempt.seat, self._controller.controls())

    def show_step(self, events: list[Event]) -> None:
        player = self.world.player
        self._before, self._after = self._after, Point(player.x, player.y)
        for event in events:
            self._cues.hear(event, (self.attempt.seat,), self.world.age * CLASSIC.step_seconds)
            rumble_for(self.stage, self.stage.pads.in_use, event, self.attempt.seat)
            self._reactions.react(event)
            if isinstance(event, Won):
                self._celebrating = self.paused = True

    def update_items(self, seconds: float) -> None:
        world, between = self.world, self.stepper.between
        player = world.player
        self.player.setPos(between(self._before.x, player.x), between(self._before.y, player.y))
        self.player.set_radius(approach(self.player.radius, player.radius, seconds))
        if self.costume:
            self.costume.setPos(self.player.pos())
            self.costume.setScale(self.player.radius / UNIT)
            self.costume.watch(self._controller.goal, seconds)
        self.food.show(world.food, seconds)
        self.mines.show(world.mines, seconds)
        for mine in world.mines:
            self.mines.items[mine].show_armed(mine.armed)
        if len(self.food.items) > len(world.food):
            for food in self.food.items.keys() - world.food:
                self._reactions.suck_in(self.food.items[food], seconds)
        self._reactions.tick(seconds, world, self._controller.goal, self._pixels)

        time = world.age * CLASSIC.step_seconds
        if self._figures.changed(player.radius, int(time)):
            self.size_gauge.value.set_text(str(int(player.radius)))
            self.time_gauge.value.set_text(self._time_text())
            self.best_gauge.value.set_text(str(max(self.attempt.ledger.best_before, world.score)))
        if self._hint_opacity:
            self._hint_opacity = clamp(HINT_SECONDS - time, 0, 1)
            self._hint.setOpacity(self._hint_opacity)
        self._fader.tick(seconds)

    def resume(self) -> None:
        super().resume()
        self._celebrating = False

    def special_popup(self) -> Popup | None:
        if not self._celebrating:
            return None
        result = f"Size {WIN_RADIUS} in {self._time_text()}"
        return VictoryPopup(self.stage, self.attempt, result, self.resume, self.give_up)

    def _time_text(self) -> str:
        return minutes_and_seconds(self.world.age * CLASSIC.step_seconds)

    def _make_skin(self, skin: str) -> CellItem | None:
        """Replaces the plain circle with a skin from the shop, if one is worn."""
        if skin == PLAIN:
            return None
        self.player.hide()
        color = colors.HUES[self.stage.account.profile.hue]
        return CellItem(self.field, CellPainter("ME", color, self._palette, skin))

    def _hides_a_circle(self, cover: QGraphicsItem) -> bool:
        world, box = self.world, box_of(self.field.mapRectFromItem(cover, cover.boundingRect()))
        for circle in (world.player, *world.food, *world.mines):
            if circle.y - circle.radius < box.bottom and overlaps_box(circle, box):
                return True
        return False

    def _make_food(self, food: ClassicFood) -> CircleItem:
        item = CircleItem(self._food_and_mines, food.color, food.radius, self._palette)
        item.setFlag(HOLDS_ITS_CHILDREN)
        return item

    def _make_mine(self, mine: FixedMine) -> MineItem:
        item = MineItem(self._food_and_mines, mine, self._palette)
        item.setFlag(HOLDS_ITS_CHILDREN)
        return item
