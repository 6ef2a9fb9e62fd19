"""What a round has given: its XP on the bar of the road, any new look, the life and the points."""

from collections.abc import Sequence

from PySide6.QtCore import Property, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.sounds import Sound
from eatgrow.profile.account import Account
from eatgrow.profile.progress.road import looks_gained, mark_steps_seen, total_xp
from eatgrow.profile.progress.wardrobe import buy_and_wear, worn
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Daily
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.economy.road import Standing, standing_at
from eatgrow.rules.economy.shop import ShopItem, look_at_step
from eatgrow.rules.economy.xp import DAILY_FULL_SIZE, daily_xp
from eatgrow.ui.field.look_picture import draw_look
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import Group, PaintedItem, PaintedObject, centred, square
from eatgrow.ui.render.motion import Curve, Tween
from eatgrow.ui.render.shapes import spikes
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import look_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.step_bar import draw_step_bar, draw_step_disc
from eatgrow.ui.widgets.tables import TilePanel

HEIGHT = 124
IN_NARROW_POPUP = centred(0, 428, 530, HEIGHT)
LONE_LIFE_ZOOM = 1.7
END_WIDTH = 108  # Each end holds a look.
FILL_SECONDS, SECONDS_A_STEP, LONGEST_FILL = 1.0, 0.6, 3.0
XP = TextStyle(28, "#6a1fc4", tracking=0)
REASONS = TextStyle(16, theme.SOFT_INK, tracking=0)
PRIZE = TextStyle(20, theme.INK, tracking=0)
NEWS = TextStyle(19, "#067a1c", tracking=0)
BURST, BURST_RIM = "#ffe26f", "#ffb909"


class Stop(PaintedObject):
    """One end of the bar: a step's look, or its number where it has none."""

    def __init__(self, parent: QGraphicsItem, account: Account, centre: QPointF) -> None:
        super().__init__(parent, square(centre, 54))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._account = account
        self.step, self.is_new = 0, False

    def show_step(self, step: int, is_new: bool = False) -> None:
        self.step, self.is_new = step, is_new
        self.update()

    def draw(self, painter: QPainter) -> None:
        centre = self.box.center()
        if self.is_new:
            painter.setPen(QPen(QColor(BURST_RIM), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(BURST))
            painter.drawPolygon(spikes(14, 42, 52).translated(centre))
        if look := look_at_step(self.step):
            draw_look(painter, look, self._account.profile, centre, 0.78)
        else:
            draw_step_disc(painter, short_amount(self.step), square(centre, 34))


class StepBar(PaintedItem):
    standing = standing_at(0)

    def draw(self, painter: QPainter) -> None:
        _, xp, cost = self.standing
        draw_step_bar(painter, self.standing.share, f"{xp:,} / {cost:,} XP", self.box)


class WinningsCard(Group):
    """A card whose bar fills once its popup has slid in. A round with no XP gets only its life."""

    def __init__(
        self, parent: QGraphicsItem, stage: Stage, ledger: Ledger, outcome: Outcome, box: QRectF
    ) -> None:
        super().__init__(parent)
        self._stage, self._ledger = stage, ledger
        life = "+1" if outcome.won and not outcome.spec.costs_no_life else ""
        if not outcome.spec.earns_rewards:
            self._add_prize("heart_upright", life, QPointF(-26, 0))
            self.setPos(box.center())
            self.setScale(LONE_LIFE_ZOOM)
            return
        total = total_xp(stage.account.profile)
        self._won = min(total, ledger.xp.total())
        self._start, self._counted = total - self._won, float(min(self._won, ledger.xp_shown))
        self._first_step = standing_at(self._start).step
        self._step = standing_at(self._start + int(self._counted)).step
        self._add_parts(box, look_text.reasons(ledger.xp) or [_advice(outcome, ledger)])
        corner = QPointF(box.right() - END_WIDTH - 52, box.top() + 22)
        self._add_prize("heart_upright", life, corner)
        points = f"{ledger.points:+}" if ledger.points else ""
        self._add_prize("trophy", points, corner - QPointF(70 if life else 12, 0))
        self._show_stops()
        if stage.motion.reduced:
            self._set_counted(self._won)
            self._finish()
            return
        self._set_counted(self._counted)
        self._fill = Tween(stage.motion, self, "counted")
        self._fill.finished.connect(self._finish)
        self._slide = _popup_of(parent).slide
        self._slide.finished.connect(self._begin)

    @property
    def new_looks(self) -> Sequence[ShopItem]:
        return looks_gained(self._stage.account.profile, self._first_step, self._step)

    def _add_parts(self, box: QRectF, reasons: list[str]) -> None:
        TilePanel(self, box)
        account, top = self._stage.account, box.top()
        left, right = box.left() + END_WIDTH / 2 + 4, box.right() - END_WIDTH / 2 - 2
        self.taken = Stop(self, account, QPointF(left, top + 50))
        self._pop = Tween(self._stage.motion, self.taken, "scale")
        self.coming = Stop(self, account, QPointF(right, top + 50))
        self._taken_step = Label(self, "", theme.CARD_TEXT, centred(left, top + 103, 92, 22))
        self._coming_step = Label(self, "", theme.CARD_TEXT, centred(right, top + 103, 92, 22))
        x, width = box.left() + END_WIDTH + 6, box.width() - 2 * END_WIDTH - 8
        self._amount = Label(self, "", XP, QRectF(x, top + 6, width - 128, 32), LEFT)
        for index, line in enumerate(reasons):
            y = top + 54 + 17 * (index - len(reasons) / 2)
            Label(self, line, REASONS, QRectF(x, y, width, 17), LEFT)
        self.bar = StepBar(self, QRectF(x, top + 73, width, 24))
        self._news = Label(self, "", theme.CARD_TEXT, QRectF(x, top + 97, width, 21))
        self._wear = PillButton(self, "wear", "Wear", centred(left, top + 102, 100, 40), "green")
        self._wear.on_click(self._wear_new_looks).hide()

    def _add_prize(self, picture: str, text: str, place: QPointF) -> None:
        if text:
            Picture(self, picture, centred(place.x() + 13, place.y(), 26, 25))
            box = QRectF(place.x() + 27, place.y() - 14, 12 * len(text), 28)
            Label(self, text, PRIZE, box, LEFT)

    def _begin(self) -> None:
        """The popup's slide ends twice, and only the first time is it on the screen."""
        self._slide.finished.disconnect(self._begin)
        if self._counted < self._won:
            steps = standing_at(self._start + self._won).step - self._step
            seconds = min(LONGEST_FILL, FILL_SECONDS + SECONDS_A_STEP * steps)
            self._fill.run(self._won, seconds, Curve.InOutSine)

    def _get_counted(self) -> float:
        return self._counted

    def _set_counted(self, counted: float) -> None:
        self._counted = counted
        standing = standing_at(self._start + round(counted))
        if standing.step > self._step:
            self._step = standing.step
            self._stage.mixer.play(Sound.LEVEL_UP)
            self._pop.pulse((0.4, 1.25, 1), 0.4)
            self._show_stops()
        self.bar.standing = standing
        self.bar.update()
        self._amount.set_text(f"+{short_amount(round(counted))} XP")
        self._news.set_text(self._news_at(standing))

    counted = Property(float, _get_counted, _set_counted)  # how much of its XP the bar shows

    def _news_at(self, standing: Standing) -> str:
        if self.new_looks:
            return look_text.new_looks(self.new_looks)
        if look := look_at_step(standing.step + 1):
            return f"{standing.xp_to_go:,} XP to {look_text.item_name(look)}"
        return f"{standing.xp_to_go:,} XP to the next step"

    def _show_stops(self) -> None:
        step = self._step
        self.taken.show_step(step, is_new=step > self._first_step)
        self.coming.show_step(step + 1)
        self._taken_step.set_text("" if self.new_looks else f"Step {short_amount(step)}")
        self._coming_step.set_text(f"Step {short_amount(step + 1)}")
        self._news.set_style(NEWS if self.new_looks else theme.CARD_TEXT)
        self._wear.setVisible(bool(self.new_looks))
        self._show_worn()

    def _finish(self) -> None:
        """Steps from before this round that the player has not seen are left for the menu."""
        self._ledger.xp_shown = self._won
        if self._stage.account.profile.step_seen >= self._first_step:
            mark_steps_seen(self._stage.account)

    def _wear_new_looks(self) -> None:
        with self._stage.account.one_save():
            for look in self.new_looks:
                buy_and_wear(self._stage.account, look)
        self._show_worn()

    def _show_worn(self) -> None:
        profile = self._stage.account.profile
        wearing = all(worn(profile, look.kind) == look.key for look in self.new_looks[-1:])
        self._wear.set_text("In Use" if wearing else "Wear")
        self._wear.set_color("wood" if wearing else "green")


def _advice(outcome: Outcome, ledger: Ledger) -> str:
    if isinstance(outcome.spec.contest, Daily) and daily_xp(ledger.best_before):
        if ledger.best_before >= DAILY_FULL_SIZE:
            return "You've earned all of today's XP"
        return "Beat today's best size to earn XP"
    return "Eat and grow to earn XP"


def _popup_of(item: QGraphicsItem) -> Popup:
    return item if isinstance(item, Popup) else _popup_of(item.parentItem())
