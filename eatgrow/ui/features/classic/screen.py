"""Classic on screen."""

from collections import Counter
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.profile.wardrobe import worn
from eatgrow.rules.classic import (
    FIELD_HEIGHT,
    FIELD_WIDTH,
    PLAYER_SPEED,
    START_RADIUS,
    WIN_RADIUS,
    ClassicWorld,
    Food,
    Mine,
)
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.events import Ate, Ended, Event, MineHit, Won
from eatgrow.rules.geometry import Box, Point, clamp, overlaps_box
from eatgrow.rules.tempo import STEP_SECONDS, steps
from eatgrow.ui.input.window import HEIGHT
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.effects import Effects, FloatingText, Ring
from eatgrow.ui.kit.formats import minutes_and_seconds
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Banner
from eatgrow.ui.kit.motion import approach
from eatgrow.ui.kit.plates import Gauge
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings, Table
from eatgrow.ui.rounds.popups import VictoryPopup
from eatgrow.ui.rounds.screen import RoundScreen
from eatgrow.ui.stage import Stage
from eatgrow.ui.world.cells import UNIT, CellItem, CellPainter
from eatgrow.ui.world.circles import CircleItem, MineItem
from eatgrow.ui.world.roster import Roster

MODE = "classic"
FIELD = QRectF(0, 0, FIELD_WIDTH, FIELD_HEIGHT)
SEE_THROUGH = 0.35
BIG_MEAL = 17
HINT = f"Cover the food to eat it. Keep off the black mines. Size {WIN_RADIUS} wins."
HINT_SECONDS = 7
SAVE_STEPS = steps(20)  # between saves of a best score that keeps rising


class ClassicScreen(RoundScreen):
    def __init__(self, stage: Stage, rng: Random) -> None:
        super().__init__(stage, STEP_SECONDS)
        self.world = world = ClassicWorld(rng)
        self._best_before = stage.account.best_score(MODE)
        self._before = self._pointer = Point(world.player.x, world.player.y)

        self._mines_hit = 0
        self._celebrating = False
        self._saved_at = 0
        self.field = Group(self)
        self._margins = [QGraphicsRectItem(self) for _ in range(2)]
        self.dress()

        self._gauges = Group(self)
        self.size_gauge = Gauge(self._gauges, "SIZE", QRectF(-534, 30, 158, 76))
        self.time_gauge = Gauge(self._gauges, "TIME", QRectF(-364, 30, 158, 76))
        self.best_gauge = Gauge(self._gauges, "BEST", QRectF(-194, 30, 158, 76))
        self._hint = Banner(self, HINT, theme.CLASSIC_HINT, centred(0, HEIGHT - 50, 1000, 44))

    def dress(self) -> None:
        stage, world = self.stage, self.world
        self._palette = stage.palette
        self.field.discard()
        self.field = Group(self)
        self.field.setZValue(-1)
        self.player = CircleItem(self.field, world.player_color, world.player.radius, self._palette)
        self.player.write(" ME ", theme.PLAYER_NAME)
        self.costume = self._dress(worn(stage.account.profile, "skin"))
        # Above the player, who must see what is not yet wholly covered.
        self._things = Group(self.field)
        self.food = Roster(self._make_food)
        self.mines = Roster(self._make_mine)
        self._effects = Effects(self.field, stage.motion.reduced)
        for margin in self._margins:
            margin.setBrush(QColor(self.ground).darker(112))
            margin.setPen(QPen(QColor(theme.NEUTRAL), 2, j=Qt.PenJoinStyle.MiterJoin))

    def lay_out(self, width: float) -> None:
        scale = min(width / FIELD_WIDTH, HEIGHT / FIELD_HEIGHT)
        self.field.setScale(scale)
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

    def step(self) -> None:
        player = self.world.player
        if (way := self.steering()) is not None:
            self._pointer = Point(player.x + way.x * PLAYER_SPEED, player.y + way.y * PLAYER_SPEED)
        elif (pointer := self.stage.window.pointer) is not None:
            place = self.field.mapFromScene(pointer)
            self._pointer = Point(place.x(), place.y())
        self._before = Point(player.x, player.y)
        for event in self.world.step(self._pointer):
            self.cues.hear(event, (player,), self.world.age * STEP_SECONDS)
            self._react(event)
        unsaved = self.world.score > max(START_RADIUS, self.stage.account.best_score(MODE))
        if unsaved and self.world.age >= self._saved_at + SAVE_STEPS:
            with self.stage.account.one_save():
                self.save_progress()

    def show_world(self, seconds: float) -> None:
        world, between = self.world, self.stepper.between
        player = world.player
        self.player.setPos(between(self._before.x, player.x), between(self._before.y, player.y))
        self.player.set_radius(approach(self.player.radius, player.radius, seconds))
        if self.costume:
            self.costume.setPos(self.player.pos())
            self.costume.setScale(self.player.radius / UNIT)
            self.costume.watch(QPointF(*self._pointer), seconds)
        self.food.show(world.food, seconds)
        self.mines.show(world.mines, seconds)
        for mine, item in self.mines.items.items():
            item.show_armed(mine.armed)
        self._effects.tick(seconds)

        self.size_gauge.value.set_text(str(int(player.radius)))
        self.time_gauge.value.set_text(self._time_text())
        self.best_gauge.value.set_text(str(max(self._best_before, world.score)))
        self._hint.setOpacity(clamp(HINT_SECONDS - world.age * STEP_SECONDS, 0, 1))
        for cover in (self.stage.lives_widget, self.size_gauge, self.time_gauge, self.best_gauge):
            opacity = SEE_THROUGH if self._hides_a_circle(cover) else 1
            cover.setOpacity(approach(cover.opacity(), opacity, seconds))

    def save_progress(self) -> None:
        super().save_progress()
        self.stage.account.record_score(MODE, self.world.score)
        self._saved_at = self.world.age

    def reward(self) -> None:
        self.ledger.pay_win(MODE)

    def resume(self) -> None:
        super().resume()
        self._celebrating = False

    def due_popup(self) -> Popup | None:
        if self._celebrating and not self.over:
            feat = f"Size {WIN_RADIUS} in {self._time_text()}"
            winnings = self.ledger.winnings
            return VictoryPopup(self.stage.motion, feat, winnings, self.resume, self.end)
        return super().due_popup()

    def feats(self) -> Counter[str]:
        world = self.world
        return Counter(
            rounds=1,
            wins=int(world.won),
            classic_wins=int(world.won),
            seconds=int(world.age * STEP_SECONDS),
            food_eaten=world.meals,
            mines_hit=self._mines_hit,
        )

    def figures(self) -> Readings:
        return [("Score", str(self.world.score)), *self._details()]

    def results_popup(self) -> Popup:
        popup = self.blank_results("You Win!" if self.world.won else "Results")
        beaten = 0 < self._best_before < self.world.score
        popup.add_text("New best score!" if beaten else "Score", theme.POPUP_NOTE, 200)
        popup.add_text(str(self.world.score), theme.POPUP_AMOUNT, 262)
        Table(popup, self._details(), centred(0, 396, 460, 156))
        return popup

    def _details(self) -> Readings:
        return [
            ("Best", str(max(self._best_before, self.world.score))),
            ("Food eaten", str(self.world.meals)),
            ("Time", self._time_text()),
        ]

    def _time_text(self) -> str:
        return minutes_and_seconds(self.world.age * STEP_SECONDS)

    def _react(self, event: Event) -> None:
        match event:
            case Ate(Food() as food):
                place = QPointF(food.x, food.y)
                color = self._palette.fill(theme.CIRCLES[food.color])
                self._effects.take(Ring).begin(place, food.radius * 3, color)
                if food.radius >= BIG_MEAL:
                    self._effects.burst(place, food.radius * 5, color)
            case MineHit(mine, _, percent):
                self._mines_hit += 1
                self._effects.flash(FIELD, theme.DANGER)
                self._effects.take(Ring).begin(QPointF(mine.x, mine.y), 150, theme.DANGER)
                # Kept in from the edges, so that it can be read all the way up.
                place = QPointF(clamp(mine.x, 90, FIELD_WIDTH - 90), max(mine.y - 40, 110))
                self._effects.take(FloatingText).begin(place, f"-{percent}%", theme.CLASSIC_LOSS)
            case Won():
                self.win()
                self._celebrating = self.paused = True
            case Ended():
                self.end()

    def _dress(self, skin: str) -> CellItem | None:
        """A skin from the shop takes the place of the plain circle."""
        if skin == PLAIN:
            return None
        self.player.hide()
        return CellItem(self.field, CellPainter("ME", theme.SKINS[skin], self._palette, skin))

    def _hides_a_circle(self, cover: QGraphicsItem) -> bool:
        rect = self.field.mapRectFromItem(
            cover, cover.boundingRect() | cover.childrenBoundingRect()
        )
        box = Box(rect.left(), rect.top(), rect.right(), rect.bottom())
        return any(
            circle.y - circle.radius < box.bottom and overlaps_box(circle, box)
            for circle in (self.world.player, *self.world.food, *self.world.mines)
        )

    def _make_food(self, food: Food) -> CircleItem:
        return CircleItem(self._things, food.color, food.radius, self._palette)

    def _make_mine(self, mine: Mine) -> MineItem:
        return MineItem(self._things, mine, self._palette)
