"""The end of the campaign: the player rises as the sun, under their totals and the credits."""

import math

from PySide6.QtCore import QEasingCurve, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from eatgrow.audio.sounds import Sound, Tune
from eatgrow.levels.files import campaign
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.wardrobe import buy_and_wear
from eatgrow.rules.economy.shop import TROPHIES
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import CellPainter, portrait
from eatgrow.ui.input.window import TITLE
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.formats import counted, hours_and_minutes, short_amount
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
from eatgrow.ui.widgets.plates import HudPanel

PAGE_SECONDS, SUNRISE_SECONDS = 6.5, 7
SUNRISE = QEasingCurve(QEasingCurve.Type.OutCubic)
HORIZON, SUN_RADIUS, SUN_HEIGHT = 540, 84, 100
CAST = {"dumpling": -420, "kraken": -215, "boulder": 215, "eclipse": 420}  # the x of each boss
PANEL = centred(0, 176, 860, 280)
HEADING = TextStyle(50, colors.GOLD, outline_width=3, drop=3)
TEXT = TextStyle(27, tracking=0)
FIGURE = TextStyle(44, tracking=0)
CAPTION = TextStyle(21, theme.CAPTION, tracking=0)
CREDITS = (
    "Made with Python, Qt for Python, SDL and miniaudio\n"
    "Lettered in Paytone One, Spicy Rice and DejaVu Sans\n"
    "Starring Dumpling, Kraken, Boulder, Eclipse and {}"
)
DAWN = next(item for item in TROPHIES if item.key == "dawn")


class EndingScreen(Screen):
    shows_lives = False

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        palette = stage.light_palette
        self._centre = centre = Group(self)
        Picture(centre, "dawn", centred(0, HEIGHT / 2, 1900, HEIGHT))
        sky = QGraphicsRectItem(QRectF(-200, 0, 400, HORIZON), centre)
        sky.setPen(Qt.PenStyle.NoPen)
        sky.setFlag(QGraphicsItem.GraphicsItemFlag.ItemClipsChildrenToShape)
        look = CellPainter("", colors.PLAIN_COLOR, palette, DAWN.key)
        self.sun = portrait(sky, look, 0, 0, SUN_RADIUS)
        self._cast = [beast_portrait(centre, kind, x, 650, 58, palette) for kind, x in CAST.items()]
        self._panel = HudPanel(centre, PANEL)
        self._pages = self._end_page, self._figures_page, self._credits_page, self._skin_page
        self._page = Group(self._panel)
        self._next = PillButton(centre, "next", "Next", centred(0, 730, 250, 76), "green")
        self.default_button = self._next.on_click(lambda: self._turn_to(self.page + 1))
        self._seconds = 0.0
        self._turn_to(0)

    @property
    def tune(self) -> Tune:
        return Tune.ENDING

    def lay_out(self, width: float) -> None:
        self._centre.setX(width / 2)

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds > self._turns_at and self.page < len(self._pages) - 1:
            self._turn_to(self.page + 1)
        still = self.stage.motion.reduced
        risen = 1 if still else SUNRISE.valueForProgress(min(1, self._seconds / SUNRISE_SECONDS))
        self.sun.setY(HORIZON + 1.3 * SUN_RADIUS * (1 - risen) - SUN_HEIGHT * risen)
        for index, boss in enumerate(self._cast):
            beat = 0 if still or not self.page else 2.4 * self._seconds + index / 2
            boss.face, boss.pose = "calm" if self.page else "dazed", int(beat) % 2
            boss.setY(650 - 14 * abs(math.sin(math.pi * beat / 2)))
            boss.update()

    def _turn_to(self, page: int) -> None:
        if page >= len(self._pages):
            self.exit_requested.emit()
            return
        self.page, self._turns_at = page, self._seconds + PAGE_SECONDS
        self._page.discard()
        self._page = Group(self._panel)
        self._pages[page]()
        self._next.set_text("Next" if page < len(self._pages) - 1 else "Done")

    def _write(self, heading: str, text: str = "", height: float = 160) -> None:
        Label(self._page, heading, HEADING, centred(0, 88, 800, 68))
        Paragraph(self._page, text, TEXT, QRectF(-400, 130, 800, height))

    def _end_page(self) -> None:
        self._write(
            "The long night is over",
            "Eclipse swallowed the sun,\nand you swallowed Eclipse.\nNow it's your turn to shine.",
        )

    def _figures_page(self) -> None:
        self._write("What it took")
        totals = lifetime_totals(self.stage.account.profile)
        figures = {
            "Stars": f"{totals['stars']}/{3 * len(campaign())}",
            "Levels played": short_amount(totals["level_rounds"]),
            "Food eaten": short_amount(totals["food_eaten"]),
            "Rivals eaten": short_amount(totals["rivals_eaten"]),
        }
        for index, (name, figure) in enumerate(figures.items()):
            Label(self._page, figure, FIGURE, centred(205 * index - 308, 176, 190, 56))
            Label(self._page, name, CAPTION, centred(205 * index - 308, 220, 190, 28))
        days = counted(totals["days"], "day")
        played = f"You played for {hours_and_minutes(totals['seconds'])} over {days}"
        Label(self._page, played, TEXT, centred(0, 272, 800, 36))

    def _credits_page(self) -> None:
        self._write(TITLE, CREDITS.format(self.stage.account.profile.name or "you"))

    def _skin_page(self) -> None:
        self._write("Thank you for playing", "You've earned the Dawn skin!", 70)
        wear = PillButton(self._page, "wear_it", "Wear It", centred(0, 250, 250, 72), "orange")
        wear.clicked.connect(lambda: self._wear(wear))

    def _wear(self, button: PillButton) -> None:
        buy_and_wear(self.stage.account, DAWN)
        self.stage.mixer.play(Sound.ACHIEVEMENT)
        button.set_text("In Use")
        button.set_color("wood")
