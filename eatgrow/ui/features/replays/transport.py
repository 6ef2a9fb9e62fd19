"""The bar at the foot of the viewer. The screen connects its controls."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.client.replays.replay import Replay
from eatgrow.ui.features.replays.timeline import Timeline
from eatgrow.ui.hud.places import EDGE
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import RIGHT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.widgets.buttons import ArtButton, PillButton, StarSwitch
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.plates import HudPanel

BAR_TOP, BAR_HEIGHT = 658, 126
BUTTONS_Y = 748
FIGURE = TextStyle(24, tracking=0)


class Transport(Group):
    def __init__(self, parent: QGraphicsItem, replay: Replay) -> None:
        super().__init__(parent)
        self.backing = HudPanel(self, QRectF())

        def button(name: str, text: str, picture: str, x: float, side: float = 46) -> ArtButton:
            return ArtButton(self, name, text, centred(x, BUTTONS_Y, side, side), picture)

        self.timeline = Timeline(self, replay)
        self.play = button("play_pause", "Pause", "button_pause", 60, 54)
        self.slower = button("slower", "Slower", "button_minus", 134)
        self.speed = Label(self, "", FIGURE, centred(198, BUTTONS_Y, 74, 36))
        self.faster = button("faster", "Faster", "button_plus", 262)
        self.higher = button("follow_bigger", "Follow a Bigger Cell", "button_previous", 332)
        self.followed = Label(self, "", FIGURE, centred(450, BUTTONS_Y, 180, 36))
        self.lower = button("follow_smaller", "Follow a Smaller Cell", "button_next", 568)
        self._right = Group(self)
        self.clock = Label(self._right, "", theme.HUD_TEXT, QRectF(-156, 684, 138, 30), RIGHT)
        self.star = StarSwitch(self._right, "keep", "Keep", centred(-222, BUTTONS_Y, 50, 50))
        box = centred(-100, BUTTONS_Y, 172, 52)
        self.race = PillButton(self._right, "race_this", "Race This", box, "green")

    def lay_out(self, right: float) -> None:
        self.backing.set_box(QRectF(EDGE, BAR_TOP, right - EDGE, BAR_HEIGHT))
        self.timeline.set_box(QRectF(EDGE + 14, BAR_TOP + 8, right - EDGE - 174, 50))
        self._right.setX(right)

    def show_playing(self, playing: bool) -> None:
        self.play.picture = "button_pause" if playing else "button_play"
        self.play.set_text("Pause" if playing else "Play")
