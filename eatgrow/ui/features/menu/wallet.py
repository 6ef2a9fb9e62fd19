"""The player's coins on the menu, and new ones flying into it."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.rules.geometry import clamp
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.motion import Motion, Tween
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.labels import Picture
from eatgrow.ui.widgets.plates import CountPlate

MAX_COINS = 10
FLIGHT_SECONDS, STAGGER_SECONDS = 0.6, 0.06


class Wallet(CountPlate):
    """Coins are in the profile from the moment they are paid. The wallet only shows them land."""

    def __init__(self, parent: QGraphicsItem, motion: Motion, mixer: Mixer) -> None:
        super().__init__(parent, "coin")
        self.flying: list[Picture] = []
        self._motion = motion
        self._mixer = mixer
        self._bump = Tween(motion, self.picture, "scale")
        self._expected = self._landed = 0
        self._start = QPointF()
        self._time = 0.0
        self._shown = ChangeDetector()

    def expect(self, coins: int) -> None:
        """Leave these coins out of the total until they have flown in."""
        while self.flying:
            self.flying.pop().deleteLater()
        self._expected, self._landed, self._time = coins, 0, 0

    def fly_in(self, start: QPointF) -> None:
        self._start = self.mapFromScene(start)
        if self._motion.reduced:
            self._mixer.play(Sound.COIN)
            self._expected = 0
        for _ in range(min(self._expected, MAX_COINS)):
            self.flying.append(Picture(self, "coin", centred(0, 0, 64, 64)))

    def show_coins(self, coins: int, seconds: float) -> None:
        if self._landed < len(self.flying):
            self._fly(seconds)
        arrived = self._expected * self._landed // max(1, len(self.flying))
        if self._shown.changed(shown := max(0, coins - self._expected + arrived)):
            self.amount.set_text(short_amount(shown))

    def _fly(self, seconds: float) -> None:
        self._time += seconds
        way = self.picture.box.center() - self._start
        for index, coin in enumerate(self.flying[self._landed :], self._landed):
            share = clamp((self._time - index * STAGGER_SECONDS) / FLIGHT_SECONDS, 0, 1)
            coin.setVisible(flying := 0 < share < 1)
            if flying:
                swerve = QPointF(-150 + index * 47 % 160, 90 + index * 83 % 200)
                coin.setPos(self._start + way * share**2 + swerve * (4 * share * (1 - share) ** 2))
            if share == 1 and index == self._landed:
                self._landed += 1
                self._mixer.play(Sound.COIN, index)
                self._bump.pulse((1.14, 1), 0.2)
