"""The day's challenge: its twist, its goal and the best score so far."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.contests import best_score
from eatgrow.protocol.contests import Daily
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.economy.xp import DAILY_FULL_SIZE
from eatgrow.rules.levels.level import Level
from eatgrow.rules.ranges import HUES
from eatgrow.rules.twists.closing_border import ClosingBorder
from eatgrow.rules.twists.drifting_mines import DriftingMines
from eatgrow.rules.twists.fleeing_food import FleeingFood
from eatgrow.rules.twists.power_ups import PowerUps
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.illustration import Illustration
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.text import level_text
from eatgrow.ui.text.formats import long_amount
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.tables import InsetPanel


class ChallengeCard(InsetPanel):
    def __init__(self, parent: QGraphicsItem, daily: Daily, profile: Profile, box: QRectF) -> None:
        super().__init__(parent, box)
        level, best = daily.level, best_score(profile, daily)
        picture = Illustration(self, Palette(color_blind=profile.color_blind))
        x, top, width = box.center().x(), box.top(), box.width() - 40
        twist = " and ".join(level_text.twist_names(level))
        Label(self, twist, theme.POPUP_HEADING, centred(x, top + 38, width, 52))
        _illustrate(picture, level, profile.hue).setPos(x, top + 132)
        Paragraph(self, level_text.goal_text(level), theme.SETTING, centred(x, top + 236, 300, 68))
        played, prize = "Everyone gets the same challenge", "Grow big to earn XP"
        if best:
            played, prize = f"Your best today: {long_amount(best)}", "Beat it to earn more XP"
        if best >= DAILY_FULL_SIZE:
            prize = "You've earned all of today's XP"
        Label(self, played, theme.POPUP_SMALL, centred(x, top + 298, width, 28))
        Label(self, prize, theme.POPUP_SMALL, centred(x, top + 326, width, 28))


def _illustrate(picture: Illustration, level: Level, hue: int) -> Illustration:
    if level.twist(DriftingMines):
        return picture.mine(-104).cell(0, 46, hue).mine(104)
    if level.twist(PowerUps):
        picture.art(-104, "power_speed", 68, 68).art(104, "power_magnet", 68, 68)
        return picture.cell(0, 46, hue)
    if level.twist(FleeingFood):
        return picture.cell(-64, 46, hue).circle(22, 10, "red").circle(62, 10, "green")
    if level.twist(ClosingBorder):
        return picture.mode("survival")
    picture.cell(-100, 26, (hue + 4) % HUES, Threat.PREY).cell(-6, 40, hue)
    return picture.cell(104, 48, (hue - 4) % HUES, Threat.DANGER)
