"""Bests, lifetime totals and achievements."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.career import lifetime_totals
from eatgrow.profile.data import Profile
from eatgrow.rules.arena.setup import SKILLS
from eatgrow.rules.economy.achievements import ACHIEVEMENTS, Achievement
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.choices import Tabs
from eatgrow.ui.kit.formats import hours_and_minutes, short_amount
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.lettering import LEFT, RIGHT
from eatgrow.ui.kit.motion import Motion
from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.kit.tables import Readings, Table, Well

FIRST_CARD = QRectF(-460, 278, 300, 80)
NONE_YET = "none yet"


class AchievementCard(Well):
    def __init__(self, parent: QGraphicsItem, feat: Achievement, total: int, box: QRectF) -> None:
        super().__init__(parent, box)
        left, top = box.left(), box.top()
        medal = "medal" if total >= feat.mark else "medal_empty"
        Picture(self, medal, QRectF(left + 6, top + 10, 60, 60))
        Label(self, feat.name, theme.CARD_TITLE, QRectF(left + 70, top + 11, 150, 30), LEFT)
        Label(self, feat.task, theme.CARD_TEXT, QRectF(left + 70, top + 43, 218, 24), LEFT)
        if feat.mark > 1 and total < feat.mark:
            count = QRectF(left + 226, top + 14, 62, 24)
            Label(self, f"{100 * total // feat.mark}%", theme.CARD_TEXT, count, RIGHT)


class RecordsPopup(Popup):
    wide = True

    def __init__(self, motion: Motion, profile: Profile) -> None:
        super().__init__(motion, "Records")
        self._profile = profile
        self._totals = lifetime_totals(profile)
        pages = {"Bests": self._fill_figures, "Achievements": self._fill_achievements}
        Tabs(self, motion, pages, centred(0, 232, 560, 60))

    def _fill_figures(self, page: Group) -> None:
        Table(page, self._bests(), QRectF(-460, 278, 490, 436))
        Table(page, self._lifetime(), QRectF(44, 278, 416, 436))

    def _fill_achievements(self, page: Group) -> None:
        for index, feat in enumerate(ACHIEVEMENTS):
            row, column = divmod(index, 3)
            box = FIRST_CARD.translated(column * 310, row * 89)
            AchievementCard(page, feat, self._totals[feat.total], box)

    def _bests(self) -> Readings:
        profile, totals = self._profile, self._totals
        return [
            ("Classic", _size(profile.best_scores.get("classic"))),
            *((f"Arena, {name.title()}", self._arena_best(f"arena.{name}")) for name in SKILLS),
            (
                "Huge Arena",
                _size(max(profile.best_scores.get(f"huge.{name}", 0) for name in SKILLS)),
            ),
            ("Daily challenge", _size(max(profile.daily_scores.values(), default=None))),
            ("Levels won", short_amount(totals["levels_won"])),
            ("Stars", short_amount(totals["stars"])),
        ]

    def _arena_best(self, mode: str) -> str:
        size, rank = _size(self._profile.best_scores.get(mode)), self._profile.best_ranks.get(mode)
        return f"#{short_amount(rank)}, {size}" if rank else size

    def _lifetime(self) -> Readings:
        names = {
            "days": "Days played",
            "rounds": "Rounds",
            "wins": "Wins",
            "food_eaten": "Food eaten",
            "rivals_eaten": "Rivals eaten",
            "mines_hit": "Mines touched",
            "mines_landed": "Mines landed",
        }
        return [
            ("Time played", hours_and_minutes(self._totals["seconds"])),
            *((name, short_amount(self._totals[key])) for key, name in names.items()),
        ]


def _size(size: int | None) -> str:
    return f"size {short_amount(size)}" if size else NONE_YET
