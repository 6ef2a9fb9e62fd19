"""The menu: the title and buttons, over bouncing circles."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsRectItem

from eatgrow.profile.progress.career import mode_to_try
from eatgrow.rules.backdrop import Backdrop
from eatgrow.rules.geometry import Box
from eatgrow.ui.features.menu.bezel import Bezel
from eatgrow.ui.features.menu.modes import ModeRow
from eatgrow.ui.features.menu.road_button import RoadButton
from eatgrow.ui.features.menu.wallet import Wallet
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.circles import CachedCircle
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.input.window import TITLE
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Drawing, Group, centred, full_rect, rounded
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.buttons import ArtButton, Button, EllipseButton, PillButton
from eatgrow.ui.widgets.labels import Label

WAITING = TextStyle(22, theme.CAPTION, tracking=0)
GAME_TITLE = TextStyle(
    130, theme.HIGHLIGHT, "Jokerman", True, theme.INK, outline_width=4, drop=5, tracking=0
)
MENU_BUTTON = TextStyle(25, face="Verdana", bold=True, tracking=0)
COLOR_BUTTON = TextStyle(17, face="Verdana", bold=True, tracking=0)
# These boxes are measured from the window's centre line.
# The title's box ends 12 units short of the lives widget and of Play.
TITLE_BOX = centred(0, 235, 1040, 126)
PLAY_BOX = centred(0, 355, 180, 90)
EXIT_BOX = centred(0, 465, 180, 90)
OFFER_BOX = centred(0, 553, 580, 70)
CONTINUE_BOX = QRectF(81, 525, 201, 54)
WAITING_BOX = QRectF(-266, 537, 334, 32)
MODES_FOOT = 780
CORNER_ROOM = 226  # The modes keep this far from each side of the window.
LOOK_SECONDS = 1  # The menu looks this often for a round that a sync tool has brought.
ROAD_BOX = centred(0, 96, 270, 72)
LEAST_ROAD_X = 595  # In a narrow window, this is midway between the lives and the wallet.
# These are measured from the window's left edge.
SHOP_BOX = QRectF(22, 654, 188, 60)
ICONS_BOX, ICON_PITCH = QRectF(22, 724, 56, 56), 66
ICONS = {"records": "Records", "settings": "Settings", "help": "How to Play"}
# These are measured from the window's right edge.
COLOR_BOX = centred(-100, 690, 90, 45)
SQUARE_BOX = centred(-100, 750, 40, 40)
WALLET_CORNER = (-36, 44)


def _draw_offer_strip(painter: QPainter) -> None:
    strip = rounded(OFFER_BOX.adjusted(2, 2, -2, -2), OFFER_BOX.height() / 2 - 2)
    painter.fillPath(strip, QColor(theme.SHADOW))
    painter.strokePath(strip, QPen(QColor(theme.HUD_EDGE), 3))


class MenuScreen(Screen):
    chosen = Signal(str)  # the name of a button that leads away from the menu

    def __init__(self, stage: Stage, rng: Random, waiting_round: Callable[[], str]) -> None:
        """`waiting_round` describes the round that can be continued, or returns an empty text."""
        super().__init__(stage)
        self._waiting_round = waiting_round
        circles = Group(self)
        self._centre = centre = Group(self)
        self._left = left = Group(self)
        self._right = right = Group(self)
        # Tab visits the controls in the order in which they are made.
        self.title = Label(centre, TITLE, GAME_TITLE, TITLE_BOX)
        self.play_button = self._add_red_button(centre, "play", PLAY_BOX, MENU_BUTTON)
        self.exit_button = self._add_red_button(centre, "exit", EXIT_BOX, MENU_BUTTON)
        self._offer_slot = Group(centre)
        self._offer = Group(self._offer_slot)
        self._modes = ModeRow(centre)
        self._modes.setY(MODES_FOOT)
        buttons: list[Button] = [self.play_button, self.exit_button, *self._modes.cards.values()]
        buttons.append(PillButton(left, "shop", "Shop", SHOP_BOX, "blue"))
        for index, (name, label) in enumerate(ICONS.items()):
            box = ICONS_BOX.translated(index * ICON_PITCH, 0)
            buttons.append(ArtButton(left, name, label, box, f"button_{name}"))
        self._top = Group(self)
        self.road_button = RoadButton(self._top, ROAD_BOX)
        for button in (*buttons, self.road_button):
            button.clicked.connect(partial(self.chosen.emit, button.objectName()))
        self._offered = ""
        self._next_look = 0.0
        self.default_button = self.play_button
        self._look_for_round()
        self.color_button = self._add_red_button(right, "color", COLOR_BOX, COLOR_BUTTON)
        self.color_button.clicked.connect(self._switch_background)
        self.square = QGraphicsRectItem(SQUARE_BOX.adjusted(1, 1, -1, -1), right)
        self.square.setPen(QPen(QColor(theme.NEUTRAL), 2, j=Qt.PenJoinStyle.MiterJoin))
        self.wallet = Wallet(right, stage.motion, stage.mixer)
        self.wallet.setPos(*WALLET_CORNER)

        width = stage.window.units_wide
        self._anchor(width)
        self.backdrop = Backdrop(rng, width, HEIGHT, self._taken_boxes())
        self._stepper = Stepper()
        self.circles = [
            CachedCircle(circles, ball.color, ball.radius, stage.palette)
            for ball in self.backdrop.balls
        ]
        self._remember_places()
        self._profile = ChangeDetector()

    def lay_out(self, width: float) -> None:
        self._anchor(width)
        self.backdrop.resize(width)
        self._show_colors()
        self._remember_places()

    def tick(self, seconds: float) -> None:
        still = self.stage.motion.reduced or self.stage.window.out_of_sight
        for _ in range(self._stepper.steps_due(0 if still else seconds)):
            self._remember_places()
            self.backdrop.step()
        share = self._stepper.fraction
        for item, ball, (x, y) in zip(self.circles, self.backdrop.balls, self._before, strict=True):
            item.setPos(x + (ball.x - x) * share, y + (ball.y - y) * share)
        self.wallet.show_coins(self.stage.account.profile.coins, seconds)
        if self._profile.changed(self.stage.account.profile):
            self._show_colors()
            self.road_button.show_profile(self.stage.account.profile)
            self._next_look = 0
        self._next_look -= seconds
        if self._next_look <= 0:
            self._look_for_round()

    def _look_for_round(self) -> None:
        """Make one suggestion: Continue if a round is waiting, or else a mode that is untried."""
        self._next_look = LOOK_SECONDS
        if (caption := self._waiting_round()) != self._offered:
            self._offered = caption
            self._offer.discard()
            self._offer = Group(self._offer_slot)
            self.default_button = self._add_continue(caption) if caption else self.play_button
        self._modes.suggest(None if caption else mode_to_try(self.stage.account.profile))

    def _add_continue(self, caption: str) -> Button:
        Drawing(self._offer, OFFER_BOX, _draw_offer_strip)
        Label(self._offer, caption, WAITING, WAITING_BOX)
        button = PillButton(self._offer, "continue", "Continue", CONTINUE_BOX, "green")
        return button.on_click(partial(self.chosen.emit, "continue"))

    def _add_red_button(self, parent: Group, name: str, box: QRectF, style: TextStyle) -> Button:
        Bezel(parent, box)
        return EllipseButton(parent, name, name.title(), box, style)

    def _anchor(self, width: float) -> None:
        self._centre.setX(width / 2)
        self._top.setX(max(width / 2, LEAST_ROAD_X))
        self._right.setX(width)
        self._modes.fit(width - 2 * CORNER_ROOM)

    def _taken_boxes(self) -> list[Box]:
        """Return the boxes in which no circle may start."""
        groups = (self._left, self._top, self._centre, self._offer, self._modes, self._right)
        controls = [item for group in groups for item in group.childItems()]
        rects = [
            item.mapRectToScene(full_rect(item))
            for item in (*controls, self.stage.lives_widget)
            if isinstance(item, Button | Wallet) or item is self.square
        ]
        return [Box(rect.left(), rect.top(), rect.right(), rect.bottom()) for rect in rects]

    def _remember_places(self) -> None:
        self._before = [(ball.x, ball.y) for ball in self.backdrop.balls]

    def _switch_background(self) -> None:
        self.stage.account.set_background(self.stage.account.profile.other_background)

    def _show_colors(self) -> None:
        profile = self.stage.account.profile
        self.square.setBrush(QColor(colors.BACKGROUNDS[profile.other_background]))
        for item in self.circles:
            item.take_picture(self.stage.palette, self.stage.window.pixels_per_unit)
