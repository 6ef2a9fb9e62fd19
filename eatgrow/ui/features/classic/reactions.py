"""What is seen of a meal and of a mine in Classic."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.classic import FIELD_HEIGHT, FIELD_WIDTH, FOOD_COLORS, ClassicWorld
from eatgrow.rules.events import Ate, Event, MineHit, Ref
from eatgrow.rules.geometry import clamp
from eatgrow.ui.features.classic.face import PlainFace
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies import senses
from eatgrow.ui.field.bodies.cells import CellItem, CellPainter
from eatgrow.ui.field.bodies.circles import CircleItem
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.field_cell import SETTLE_SECONDS
from eatgrow.ui.field.bodies.jelly import Jelly
from eatgrow.ui.field.bodies.moods import BITE_SECONDS, Mood
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.exclamations import Exclamations
from eatgrow.ui.field.splashes import Blast, Sparkles, Spray
from eatgrow.ui.hud.glow import WoundGlow
from eatgrow.ui.render import theme
from eatgrow.ui.render.effects import Effects, FloatingText
from eatgrow.ui.render.theme import TextStyle

LOSS = TextStyle(44, colors.DANGER, "Verdana", True, theme.WHITE, outline_width=4, tracking=0)
BIG_MEAL = 17
SCENT = 40  # units from its edge, at which food begins to open the player's mouth
LOOK_SECONDS = 0.08
SUCK_RATE = 12  # how quickly eaten food closes on the player's mouth, per second


class ClassicReactions:
    def __init__(
        self, player: CircleItem, costume: CellItem | None, palette: Palette, reduced_motion: bool
    ) -> None:
        """The `costume` is shown in place of the `player` while a skin is worn."""
        self._player, self._costume, self._palette = player, costume, palette
        self._still = reduced_motion
        field = player.parentItem()
        self._behind, self._in_front = Effects(field), Effects(field)
        self._behind.setZValue(-1)
        self._words = Exclamations(self._in_front, reduced_motion)
        self._wound = WoundGlow(field, reduced_motion)
        self._wound.set_size(FIELD_WIDTH, FIELD_HEIGHT)
        self._jelly, self._mood = Jelly(), Mood()
        self._jelly.breathes = False
        self._shaken_for = self._unseen_for = 0.0
        self._look = costume.look if costume else CellPainter("", colors.PLAIN_COLOR, palette)
        self._face = None if costume else PlainFace(player)

    def react(self, event: Event) -> None:
        match event:
            case Ate(food, player):
                self._eat(food, player)
            case MineHit(mine, player, percent):
                self._blow_up(mine, player)
                # The text starts away from the edges, so that it stays readable as it rises.
                place = QPointF(clamp(mine.x, 90, FIELD_WIDTH - 90), max(mine.y - 40, 110))
                self._in_front.take(FloatingText).begin(place, f"-{percent}%", LOSS)

    def suck_in(self, food: QGraphicsItem, seconds: float) -> None:
        mouth = self._player.pos() + QPointF(0, 0.45 * self._player.radius)
        share = 0 if self._still else 1 - math.exp(-SUCK_RATE * seconds)
        food.setPos(food.pos() + (mouth - food.pos()) * share)

    def tick(self, seconds: float, world: ClassicWorld, goal: QPointF, pixels: float) -> None:
        """The player looks towards `goal`, and `pixels` is how many make a unit of the field."""
        self._behind.tick(seconds)
        self._in_front.tick(seconds)
        self._wound.tick(seconds)
        self._unseen_for += seconds
        if self._shaken_for > 0 or self._unseen_for >= LOOK_SECONDS or not seconds:
            self._look_around(world, goal)
            self._mood.tick(self._unseen_for, self._look, self._jelly)
            self._unseen_for = 0
            if self._face:
                self._face.show(self._look, self._mood.gaze, self._player.radius, pixels)
        if self._shaken_for > 0:
            self._shaken_for -= seconds
            self._jelly.tick(seconds, 0)
            settled = self._still or self._shaken_for <= 0
            shape = QTransform() if settled else QTransform(*self._jelly.matrix())
            (self._costume or self._player).setTransform(shape)

    def _look_around(self, world: ClassicWorld, goal: QPointF) -> None:
        player = world.player
        food, gap = senses.nearest(player, world.food)
        self._mood.watching = senses.way_to(player, goal.x(), goal.y())
        self._mood.appetite = min(1, max(0, (SCENT - gap) / (SCENT + food.radius))) if food else 0

    def _eat(self, food: Ref, player: Ref) -> None:
        way, share = senses.heading(player, food), food.radius / player.radius
        self._shaken_for = BITE_SECONDS + SETTLE_SECONDS
        self._mood.bite(way, share)
        self._jelly.stretch(way, 0.05 + 0.14 * share)
        self._jelly.swell(0.1 * share)
        before = math.sqrt(max(0, player.radius**2 - food.radius**2))
        self._words.gain(None, self._anchor, int(player.radius) - int(before))
        if not self._still:
            color = self._palette.fill(colors.CIRCLES[FOOD_COLORS[food.hue]])
            edge = complex(player.x, player.y) + way * (player.radius - food.radius)
            self._behind.take(Spray).fling(edge, way, 4.5 * food.radius, color)
            if food.radius >= BIG_MEAL:
                self._in_front.take(Sparkles).begin(self._anchor, 9)

    def _blow_up(self, mine: Ref, player: Ref) -> None:
        place = QPointF(mine.x, mine.y)
        self._wound.flash()
        self._words.hush(None)
        self._shaken_for = SETTLE_SECONDS
        self._mood.feel(Expression.DAZED, 0.7)
        self._jelly.stretch(senses.heading(player, mine), -0.3)
        if self._still:
            self._in_front.ring(place, 150, colors.DANGER)
        else:
            self._behind.take(Blast).begin(place, 110, colors.DANGER)

    def _anchor(self) -> tuple[complex, float]:
        return complex(self._player.x(), self._player.y()), self._player.radius
