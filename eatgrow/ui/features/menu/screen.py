"""The menu: the title and buttons, over bouncing circles."""

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QGraphicsRectItem

from eatgrow.rules.backdrop import Backdrop
from eatgrow.rules.geometry import Box
from eatgrow.ui.features.menu.wallet import Wallet
from eatgrow.ui.input.window import HEIGHT, TITLE
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.buttons import ArtButton, Button, EllipseButton, PillButton
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label
from eatgrow.ui.shell.ticker import Stepper
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.world.circles import KeptCircle

# From the window's centre line. The title's box ends 12 short of the lives widget and of Play.
TITLE_BOX = centred(0, 235, 1040, 126)
PLAY_BOX = centred(0, 355, 180, 90)
EXIT_BOX = centred(0, 465, 180, 90)
MODES_BOX = centred(0, 610, 168, 70)
MODES = (
    ("Arena", -270, "green"),
    ("Levels", -90, "blue"),
    ("Daily", 90, "orange"),
    ("Shop", 270, "wood"),
)
# From its left edge.
ICONS_BOX = centred(72, 730, 72, 72)
ICONS = (
    ("Records", "button_records"),
    ("Settings", "button_settings"),
    ("How to Play", "button_help"),
)
# From its right edge.
COLOR_BOX = centred(-100, 690, 90, 45)
SQUARE_BOX = centred(-100, 750, 40, 40)
WALLET_CORNER = (-36, 44)


class MenuScreen(Screen):
    def __init__(self, stage: Stage, rng: Random) -> None:
        super().__init__(stage)
        motion = stage.motion
        circles = Group(self)
        self._centre = centre = Group(self)
        self._right = right = Group(self)
        self.title = Label(centre, TITLE, theme.GAME_TITLE, TITLE_BOX)
        self.play_button = EllipseButton(centre, motion, "Play", PLAY_BOX, theme.MENU_BUTTON)
        self.exit_button = EllipseButton(centre, motion, "Exit", EXIT_BOX, theme.MENU_BUTTON)
        self._left = Group(self)
        self.doors: dict[str, Button] = {"Play": self.play_button}  # each leads somewhere
        for name, x, color in MODES:
            self.doors[name] = PillButton(centre, motion, name, MODES_BOX.translated(x, 0), color)
        for index, (name, picture) in enumerate(ICONS):
            box = ICONS_BOX.translated(index * 86, 0)
            self.doors[name] = ArtButton(self._left, motion, name, box, picture)
        self.color_button = EllipseButton(right, motion, "Color", COLOR_BOX, theme.COLOR_BUTTON)
        self.color_button.clicked.connect(self._switch_background)
        self.square = QGraphicsRectItem(SQUARE_BOX.adjusted(1, 1, -1, -1), right)
        self.square.setPen(QPen(QColor(theme.NEUTRAL), 2, j=Qt.PenJoinStyle.MiterJoin))
        self.wallet = Wallet(right, motion)
        self.wallet.setPos(*WALLET_CORNER)

        width = stage.window.units_wide
        self._anchor(width)
        self.backdrop = Backdrop(rng, width, HEIGHT, self._taken_boxes())
        self._stepper = Stepper()
        self.default_button = self.play_button
        self.circles = [
            KeptCircle(circles, ball.color, ball.radius, stage.palette)
            for ball in self.backdrop.balls
        ]
        self._remember_places()
        self._colored_for: object = None

    def lay_out(self, width: float) -> None:
        self._anchor(width)
        self.backdrop.resize(width)
        self._show_colors()
        self._remember_places()

    def tick(self, seconds: float) -> None:
        for _ in range(self._stepper.steps_due(0 if self.stage.motion.reduced else seconds)):
            self._remember_places()
            self.backdrop.step()
        share = self._stepper.fraction
        for item, ball, (x, y) in zip(self.circles, self.backdrop.balls, self._before, strict=True):
            item.setPos(x + (ball.x - x) * share, y + (ball.y - y) * share)
        self.wallet.show_coins(self.stage.account.profile.coins, seconds)
        if self._colored_for is not self.stage.account.profile:
            self._show_colors()

    def _anchor(self, width: float) -> None:
        self._centre.setX(width / 2)
        self._right.setX(width)

    def _taken_boxes(self) -> list[Box]:
        """Where no circle may start."""
        groups = (self._left, self._centre, self._right)
        controls = [
            *(item for group in groups for item in group.childItems()),
            self.stage.lives_widget,
        ]
        rects: list[QRectF] = [
            item.mapRectToScene(item.boundingRect() | item.childrenBoundingRect())
            for item in controls
            if isinstance(item, Button | QGraphicsRectItem | Wallet)
        ]
        return [Box(rect.left(), rect.top(), rect.right(), rect.bottom()) for rect in rects]

    def _remember_places(self) -> None:
        self._before = [(ball.x, ball.y) for ball in self.backdrop.balls]

    def _switch_background(self) -> None:
        self.stage.account.choose_background(self.stage.account.other_background)

    def _show_colors(self) -> None:
        self._colored_for = self.stage.account.profile
        self.square.setBrush(QColor(theme.BACKGROUNDS[self.stage.account.other_background]))
        for item in self.circles:
            item.take_picture(self.stage.palette, self.stage.window.pixels_per_unit)
