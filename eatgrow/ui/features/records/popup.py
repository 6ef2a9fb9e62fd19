"""Bests, lifetime totals, achievements and replays."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.contests import best_score, unread_entries
from eatgrow.profile.progress.road import total_xp
from eatgrow.protocol.contests import Classic, Evolve
from eatgrow.protocol.modes import MODES
from eatgrow.rules.economy.achievements import (
    ACHIEVEMENTS,
    EVOLVE_ACHIEVEMENTS,
    GENERAL_ACHIEVEMENTS,
    progress_of,
)
from eatgrow.rules.economy.ladder import league_at
from eatgrow.rules.evolve.field_guide import ENTRIES
from eatgrow.ui.features.records.achievements import achievement
from eatgrow.ui.features.records.replay_list import ReplayList
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group, centred, descendants
from eatgrow.ui.rounds.evolve.guide.pages import NewBadge
from eatgrow.ui.rounds.evolve.guide.popup import GuidePopup
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import hours_and_minutes, long_amount, short_amount
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.choices import Page, Tabs
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, InsetPanel, Table

FIRST_CARD = QRectF(-460, 278, 300, 80)
NONE_YET = "None yet"


class AchievementCard(InsetPanel):
    def __init__(self, parent: QGraphicsItem, key: str, total: int, box: QRectF) -> None:
        super().__init__(parent, box)
        left, top, (name, task), mark = box.left(), box.top(), achievement(key), ACHIEVEMENTS[key]
        medal = "medal" if total >= mark else "medal_empty"
        Picture(self, medal, QRectF(left + 6, top + 10, 60, 60))
        Label(self, name, theme.CARD_TITLE, QRectF(left + 70, top + 11, 150, 30), LEFT)
        Label(self, task, theme.CARD_TEXT, QRectF(left + 70, top + 43, 218, 24), LEFT)
        if mark > 1 and total < mark:
            count = QRectF(left + 226, top + 14, 62, 24)
            Label(self, f"{100 * total // mark}%", theme.CARD_TEXT, count, RIGHT)


class RecordsPopup(Popup):
    wide = True

    def __init__(
        self,
        stage: Stage,
        watch: Callable[[Path], object],
        watched: Path | None = None,
        tab: str = "bests",
    ) -> None:
        """With `watched`, the popup opens at the page that lists that replay."""
        super().__init__(stage.context, "Records")
        self._profile = stage.account.profile
        self._stage, self._watch = stage, watch
        self._totals = progress_of(lifetime_totals(self._profile))

        def fill_replays(page: Group) -> None:
            replays = ReplayList(page, stage, watched)
            replays.chosen.connect(lambda path: self.leave(partial(watch, path)))

        pages = [
            Page("bests", "Bests", self._fill_figures),
            Page("achievements", "Achievements", partial(self._add_cards, GENERAL_ACHIEVEMENTS)),
            Page("evolve", "Evolve", self._fill_evolve),
            Page("replays", "Replays", fill_replays),
        ]
        first = pages[-1] if watched else next(page for page in pages if page.name == tab)
        Tabs(self, pages, centred(0, 234, 850, 60), first)

    def step_wheel(self, step: int) -> None:
        for item in descendants(self):
            if isinstance(item, ReplayList):
                item.turn(step)
                return

    def _fill_figures(self, page: Group) -> None:
        Table(page, self._bests(), QRectF(-460, 278, 490, 436))
        Table(page, self._lifetime(), QRectF(44, 278, 416, 436))

    def _fill_evolve(self, page: Group) -> None:
        self._add_cards(EVOLVE_ACHIEVEMENTS, page)
        totals = self._totals
        figures = [
            ("Runs won", short_amount(totals["runs_won"])),
            ("Guardians beaten", short_amount(totals["guardians"])),
            ("Creatures eaten", short_amount(totals["creatures_eaten"])),
        ]
        Table(page, figures, QRectF(-460, 545, 455, 169))
        inset = InsetPanel(page, box := QRectF(5, 545, 455, 169))
        count = f"{totals['discoveries']} of {len(ENTRIES)} discovered"
        Label(inset, count, theme.POPUP_TEXT, centred(box.center().x(), 582, 420, 40))
        place = centred(box.center().x(), 656, 280, 78)
        PillButton(page, "field_guide", "Field Guide", place, "blue").on_click(self._open_guide)
        if unread_entries(self._profile):
            NewBadge(page, place)

    def _open_guide(self) -> None:
        stage, back = self._stage, partial(RecordsPopup, self._stage, self._watch, tab="evolve")
        self.leave(lambda: stage.popups.open(GuidePopup(stage, lambda: stage.popups.open(back()))))

    def _add_cards(self, keys: Iterable[str], page: Group) -> None:
        for index, key in enumerate(keys):
            row, column = divmod(index, 3)
            box = FIRST_CARD.translated(column * 310, row * 89)
            AchievementCard(page, key, self._totals[key], box)

    def _bests(self) -> Figures:
        profile = self._profile
        evolve = max(best_score(profile, Evolve(tier)) for tier in range(len(mode_text.TIERS)))
        return [
            ("Classic", _size(best_score(profile, Classic()))),
            *(row for mode in MODES for row in self._bests_of(mode)),
            ("Evolve", _points(evolve)),
            ("Daily challenge", _size(max(profile.daily_scores.values(), default=None))),
        ]

    def _bests_of(self, mode: str) -> Figures:
        about = mode_text.MODES[mode]
        if MODES[mode].is_league:
            league = league_at(self._totals["league_best"]).title()
            return [(about.name, league if mode in self._profile.best_scores else NONE_YET)]
        rows = about.records or [(about.name, f"{mode}.")]
        return [(name, self._arena_best(prefix)) for name, prefix in rows]

    def _arena_best(self, prefix: str) -> str:
        """Returns the best rank and size among all the keys that start with `prefix`."""
        scores, ranks = self._profile.best_scores, self._profile.best_ranks
        size = _size(max((scores[key] for key in scores if key.startswith(prefix)), default=None))
        rank = min((ranks[key] for key in ranks if key.startswith(prefix)), default=None)
        return f"#{short_amount(rank)}, {size}" if rank else size

    def _lifetime(self) -> Figures:
        names = {
            "days": "Days played",
            "rounds": "Rounds",
            "wins": "Wins",
            "food_eaten": "Food eaten",
            "rivals_eaten": "Rivals eaten",
            "levels_won": "Levels won",
            "stars": "Stars",
            "mines_hit": "Mines bumped into",
            "mines_landed": "Mines shot at rivals",
        }
        return [
            ("Time played", hours_and_minutes(self._totals["seconds"])),
            ("XP", short_amount(total_xp(self._profile))),
            *((name, short_amount(self._totals[key])) for key, name in names.items()),
        ]


def _points(score: int) -> str:
    return f"{long_amount(score)} points" if score else NONE_YET


def _size(size: int | None) -> str:
    return f"size {short_amount(size)}" if size else NONE_YET
