"""The menu: the title and buttons, over bouncing circles."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsRectItem

from eatgrow.profile.progress.career import has_tried_arena, has_tried_levels
from eatgrow.rules.backdrop import Backdrop
from eatgrow.rules.geometry import Box
from eatgrow.ui.features.menu.speech_bubble import SpeechBubble
from eatgrow.ui.features.menu.wallet import Wallet
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.circles import CachedCircle
from eatgrow.ui.field.scenery.ground import box_of
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.input.window import TITLE
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import Group, centred, full_rect
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.buttons import ArtButton, Button, EllipseButton, PillButton
from eatgrow.ui.widgets.labels import Banner, Label

WAITING = TextStyle(19, tracking=0)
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
MODES_BOX = centred(0, 610, 160, 70)
MODES = (
    ("arena", "Arena", -425, "green"),
    ("levels", "Levels", -255, "blue"),
    ("evolve", "Evolve", -85, "teal"),
    ("together", "Together", 85, "purple"),
    ("daily", "Daily", 255, "orange"),
    ("shop", "Shop", 425, "wood"),
)
CONTINUE_BOX = centred(0, 696, 280, 72)
WAITING_BOX = centred(0, 758, 460, 32)
LOOK_SECONDS = 1  # The menu looks this often for a round that a sync tool has brought.
# These are measured from the window's left edge.
ICONS_BOX = centred(60, 730, 68, 68)
ICONS = {
    "missions": "Missions",
    "records": "Records",
    "settings": "Settings",
    "help": "How to Play",
}
# These are measured from the window's right edge.
COLOR_BOX = centred(-100, 690, 90, 45)
SQUARE_BOX = centred(-100, 750, 40, 40)
WALLET_CORNER = (-36, 44)


class MenuScreen(Screen):
    chosen = Signal(str)  # the name of a button that leads away from the menu

    def __init__(self, stage: Stage, rng: Random, waiting_round: Callable[[], str]) -> None:
        """`waiting_round` describes the round that can be continued, or returns an empty text."""
        super().__init__(stage)
        self._waiting_round = waiting_round
        circles = Group(self)
        self._centre = centre = Group(self)
        self._right = right = Group(self)
        self.title = Label(centre, TITLE, GAME_TITLE, TITLE_BOX)
        self.play_button = EllipseButton(centre, "play", "Play", PLAY_BOX, MENU_BUTTON)
        self.exit_button = EllipseButton(centre, "exit", "Exit", EXIT_BOX, MENU_BUTTON)
        self._left = Group(self)
        buttons: dict[str, Button] = {"play": self.play_button, "exit": self.exit_button}
        for name, label, x, color in MODES:
            buttons[name] = PillButton(centre, name, label, MODES_BOX.translated(x, 0), color)
        for index, (name, label) in enumerate(ICONS.items()):
            box = ICONS_BOX.translated(index * 76, 0)
            buttons[name] = ArtButton(self._left, name, label, box, f"button_{name}")
        # A speech bubble points at each of these until it has been tried.
        self._try_levels = SpeechBubble(centre, buttons["levels"], "Start here!")
        self._try_arena = SpeechBubble(centre, buttons["arena"], "Meet rivals!")
        self._offer = Group(centre)
        self._offered = ""
        self._next_look = 0.0
        for name, button in buttons.items():
            button.clicked.connect(partial(self.chosen.emit, name))
        self.default_button = self.play_button
        self._look_for_round()
        self.color_button = EllipseButton(right, "color", "Color", COLOR_BOX, COLOR_BUTTON)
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
        if self._profile.changed(profile := self.stage.account.profile):
            self._show_colors()
            self._next_look = 0
            self._try_levels.setVisible(not has_tried_levels(profile))
            self._try_arena.setVisible(not has_tried_arena(profile))
        self._next_look -= seconds
        if self._next_look <= 0:
            self._look_for_round()

    def _look_for_round(self) -> None:
        """Show Continue if a round is waiting."""
        self._next_look = LOOK_SECONDS
        if (caption := self._waiting_round()) != self._offered:
            self._offered = caption
            self._offer.discard()
            self._offer = Group(self._centre)
            self.default_button = self._add_continue(caption) if caption else self.play_button

    def _add_continue(self, caption: str) -> Button:
        Banner(self._offer, caption, WAITING, WAITING_BOX)
        button = PillButton(self._offer, "continue", "Continue", CONTINUE_BOX, "green")
        return button.on_click(partial(self.chosen.emit, "continue"))

    def _anchor(self, width: float) -> None:
        self._centre.setX(width / 2)
        self._right.setX(width)

    def _taken_boxes(self) -> list[Box]:
        """Return the boxes in which no circle may start."""
        groups = (self._left, self._centre, self._offer, self._right)
        controls = [item for group in groups for item in group.childItems()]
        return [
            box_of(item.mapRectToScene(full_rect(item)))
            for item in (*controls, self.stage.lives_widget)
            if isinstance(item, Button | Wallet) or item is self.square
        ]

    def _remember_places(self) -> None:
        self._before = [(ball.x, ball.y) for ball in self.backdrop.balls]

    def _switch_background(self) -> None:
        self.stage.account.set_background(self.stage.account.profile.other_background)

    def _show_colors(self) -> None:
        other = self.stage.account.profile.other_background
        self.square.setBrush(QColor(colors.BACKGROUNDS[other]))
        for item in self.circles:
            item.take_picture(self.stage.palette, self.stage.window.pixels_per_unit)
