"""The choices before a run of Evolve: its tier and its seed."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from eatgrow.profile.progress.contests import best_score, open_tiers, unlocked_mutations
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.modes import EVOLVE
from eatgrow.rules.evolve.genome import GUARDIANS_FOR_ONE, MUTATIONS
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import CellPainter, portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.choices import RadioRow
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import InsetPanel, Table

LEFT_BOX, RIGHT_X, RIGHT_WIDTH = QRectF(-460, 204, 500, 404), 258, 404
ICON_PITCH, ICONS_A_ROW = 66, 7
INTRODUCTION = (
    "Eat your way across 5 worlds",
    "Pick new powers as you grow",
    "Beat a guardian to move on",
)


class EvolvePopup(Popup):
    wide = True

    def __init__(self, stage: Stage, start: Callable[[Evolve], object]) -> None:
        super().__init__(stage.context, "Evolve")
        self._profile = profile = stage.account.profile
        self._tier, self._seed = open_tiers(profile) - 1, ""
        self._add_journey(stage.light_palette)
        if self._tier or any(key.startswith(EVOLVE) for key in profile.best_scores):
            self._add_choices()
        else:
            self._add_introduction(stage.light_palette)
        self.add_choice(
            "start", "Start", "green", 672, lambda: start(Evolve(self._tier, self._seed))
        )

    def _add_introduction(self, palette: Palette) -> None:
        """Before the first run there is nothing to choose and no score to show."""
        for index, text in enumerate(INTRODUCTION):
            box = centred(RIGHT_X, 268 + 138 * index, RIGHT_WIDTH, 128)
            card, x, y = InsetPanel(self, box), box.left() + 70, box.center().y()
            Paragraph(card, text, theme.POPUP_TEXT, box.adjusted(134, 16, -16, -16))
            if index == len(INTRODUCTION) - 1:
                beast_portrait(card, SCALES[0][0].guardian, x, y, 38, palette)
            else:
                look = CellPainter("", colors.HUES[self._profile.hue], palette)
                portrait(card, look, x, y, 34).wear(["fins", "jaws"][: 2 * index])

    def _add_choices(self) -> None:
        profile = self._profile
        names = dict(enumerate(mode_text.TIERS[: open_tiers(profile)]))
        box = centred(RIGHT_X, 266, RIGHT_WIDTH, 62)
        self._tiers = RadioRow(self, names, box, self._choose_tier, "tier_")
        self._terms = Label(self, "", theme.POPUP_SMALL, centred(RIGHT_X, 324, RIGHT_WIDTH, 28))
        figures = [
            ("Best score", ""),
            ("Guardians beaten", short_amount(profile.totals.get("guardians", 0))),
        ]
        self._bests = Table(self, figures, centred(RIGHT_X, 414, RIGHT_WIDTH, 124))
        note = "Got a seed from a friend? Type it here"
        Label(self, note, theme.POPUP_SMALL, centred(RIGHT_X, 512, RIGHT_WIDTH, 28))
        self.seed_field = NameField(self, "seed", "Seed", centred(RIGHT_X, 568, RIGHT_WIDTH, 62))
        self.seed_field.field.setPlaceholderText("Any seed")
        self.seed_field.edited.connect(self._set_seed)
        self._choose_tier(self._tier)

    def _add_journey(self, palette: Palette) -> None:
        inset, x = InsetPanel(self, LEFT_BOX), LEFT_BOX.center().x()
        Label(
            inset, "From a drop of water to the stars", theme.POPUP_NOTE, centred(x, 234, 470, 36)
        )
        for index, scale in enumerate(SCALES):
            beast_portrait(
                inset, scale[0].guardian, x + 94 * (index - 2) - 6, 312, 27 + index, palette
            )
        pool = unlocked_mutations(self._profile)
        for index, key in enumerate(MUTATIONS):
            row, column = divmod(index, ICONS_A_ROW)
            place = x + ICON_PITCH * (column - ICONS_A_ROW // 2), 408 + 60 * row
            if key in pool:
                portrait(
                    inset, CellPainter("", colors.HUES[self._profile.hue], palette), *place, 19
                ).wear([key])
            else:
                Picture(inset, "lock", centred(*place, 30, 30)).setOpacity(0.6)
        note = f"Beat {GUARDIANS_FOR_ONE} guardians to unlock a new mutation"
        if len(pool) == len(MUTATIONS):
            note = f"All {len(pool)} mutations are unlocked"
        Label(inset, note, theme.POPUP_SMALL, centred(x, 582, 470, 28))

    def _choose_tier(self, tier: int) -> None:
        self._tier, best = tier, best_score(self._profile, Evolve(tier))
        self._tiers.show_chosen(tier)
        self._bests.values[0].set_text(short_amount(best) if best else "None yet")
        terms = "One life, five worlds"
        if tier:
            terms = f"More hunters, less warning, {tier + 1}x the score"
        elif open_tiers(self._profile) == 1:
            terms = "Win a run to unlock Normal"
        self._terms.set_text(terms)

    def _set_seed(self, seed: str) -> None:
        self._seed = seed
