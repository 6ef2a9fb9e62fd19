"""The choices before a run of Evolve: the body, the tier and the seed."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QRectF

from eatgrow.profile.progress.contests import best_score, chosen_tier, open_tiers, unread_entries
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.modes import EVOLVE
from eatgrow.rules.evolve.field_guide import ENTRIES, met_in
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.features.evolve.body_picker import BodyPicker
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import portrait
from eatgrow.ui.hud.route_map import draw_route, stops_in
from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Drawing, Group, centred, square
from eatgrow.ui.rounds.evolve.entries import draw_guardian, plain_look
from eatgrow.ui.rounds.evolve.guide.pages import NewBadge
from eatgrow.ui.rounds.evolve.guide.popup import GuidePopup
from eatgrow.ui.rounds.popups import ROW
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import guide_text, mode_text
from eatgrow.ui.text.formats import long_amount
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import InsetPanel, Table
from eatgrow.ui.widgets.ticked_row import TickedRow

LEFT_BOX, RIGHT_X, RIGHT_WIDTH = QRectF(-460, 204, 500, 404), 258, 404
MAP_HEIGHT = 168  # of the panel, where the bodies share the left side with it
INTRODUCTION = (
    "Eat your way across 5 worlds",
    "Pick new powers as you grow",
    "Beat a guardian to move on",
)


class EvolvePopup(Popup):
    wide = True

    def __init__(
        self,
        stage: Stage,
        start: Callable[[Evolve], object],
        together: Callable[[int], object],
        seed: str = "",
    ) -> None:
        """`together` starts a run of two at a tier."""
        super().__init__(stage.context, "Evolve")
        self._stage, self._start, self._together = stage, start, together
        profile = stage.account.profile
        self._tier, self._seed, self._met = chosen_tier(profile), seed, met_in(profile.totals)
        self._sheet = Group(self)  # Its controls come before the buttons, for Tab.
        middle, left, right = ROW
        self.add_choice("start", "Start", "green", middle, self._begin)
        self.add_choice("field_guide", "Field Guide", "blue", left, self._open_guide)
        self.add_choice("two_players", "Two Players", "orange", right, lambda: together(self._tier))
        if unread_entries(profile):
            NewBadge(self, left)

    def build(self) -> Job:
        scores = self._stage.account.profile.best_scores
        if self._met or any(key.startswith(EVOLVE) for key in scores):
            self._add_journey()
            yield 0
            self._add_choices()
        else:
            yield from self._add_introduction()
        yield 0

    def _begin(self) -> None:
        self._start(Evolve(self._tier, self._seed))

    def _open_guide(self) -> None:
        stage, arguments = self._stage, (self._start, self._together, self._seed)
        stage.popups.open(
            GuidePopup(stage, lambda: stage.popups.open(EvolvePopup(stage, *arguments)))
        )

    def _add_introduction(self) -> Job:
        """Before the first run there is nothing to choose and no score to show."""
        stage, x = self._stage, LEFT_BOX.center().x()
        inset = InsetPanel(self._sheet, LEFT_BOX)
        heading = "From a drop of water to the stars"
        Label(inset, heading, theme.POPUP_TEXT, centred(x, 254, 460, 40))
        self._add_map(inset, centred(x, 406, 476, 170))
        note = "Choose your own way, and find out what waits along it"
        Paragraph(inset, note, theme.POPUP_NOTE, centred(x, 550, 420, 72))
        for index, text in enumerate(INTRODUCTION):
            yield 0
            box = centred(RIGHT_X, 268 + 138 * index, RIGHT_WIDTH, 128)
            card, x, y = InsetPanel(self._sheet, box), box.left() + 70, box.center().y()
            Paragraph(card, text, theme.POPUP_TEXT, box.adjusted(134, 16, -16, -16))
            if index == len(INTRODUCTION) - 1:
                beast_portrait(card, SCALES[0][0].guardian, x, y, 38, stage.light_palette)
            else:
                look = plain_look(stage.account.profile)
                portrait(card, look, x, y, 34).wear(["fins", "jaws"][: 2 * index])

    def _add_journey(self) -> None:
        box, totals = QRectF(LEFT_BOX), self._stage.account.profile.totals
        box.setHeight(MAP_HEIGHT)
        inset = InsetPanel(self._sheet, box)
        self._add_map(inset, box.adjusted(16, 6, -16, -34))
        note = centred(box.center().x(), box.bottom() - 18, 470, 26)
        Label(inset, guide_text.next_unlock(totals), theme.CARD_TEXT, note)
        BodyPicker(self._sheet, self._stage.account, LEFT_BOX.adjusted(0, MAP_HEIGHT + 8, 0, 0))

    def _add_map(self, parent: InsetPanel, box: QRectF) -> None:
        """Even a newcomer is shown the first guardian, as the introduction has it too."""
        known, look = {*self._met, SCALES[0][0].guardian}, plain_look(self._stage.account.profile)
        Drawing(parent, box, partial(draw_route, box=box, route=(), draw_emblem=lambda *_: None))
        for stop in chain(*stops_in(box, ())):  # Each guardian is slow, and so an item of its own.
            draw = partial(draw_guardian, known, look, stop=stop)
            Drawing(parent, square(stop.centre, stop.radius), draw)

    def _add_choices(self) -> None:
        profile = self._stage.account.profile
        names = dict(enumerate(mode_text.TIERS[: open_tiers(profile)]))
        box = centred(RIGHT_X, 266, RIGHT_WIDTH, 62)
        self._tiers = TickedRow(self._sheet, names, box, self._choose_tier, "tier_")
        if (hardest := max(names)) and not best_score(profile, Evolve(hardest)):
            NewBadge(self._sheet, self._tiers.box_of(hardest))
        self._terms = Label(
            self._sheet, "", theme.POPUP_SMALL, centred(RIGHT_X, 324, RIGHT_WIDTH, 28)
        )
        figures = [("", ""), ("Discovered", f"{len(self._met)} of {len(ENTRIES)}")]
        self._bests = Table(self._sheet, figures, centred(RIGHT_X, 414, RIGHT_WIDTH, 124))
        note = "Type a friend's seed to play their run"
        Label(self._sheet, note, theme.POPUP_SMALL, centred(RIGHT_X, 512, RIGHT_WIDTH, 28))
        box = centred(RIGHT_X, 568, RIGHT_WIDTH, 62)
        self.seed_field = NameField(self._sheet, "seed", "Seed", box, self._seed)
        self.seed_field.field.setPlaceholderText("Any seed")
        self.seed_field.edited.connect(self._set_seed)
        self._show_tier()

    def _choose_tier(self, tier: int) -> None:
        self._tier = tier
        self._stage.account.change(evolve_tier=tier)
        self._show_tier()

    def _show_tier(self) -> None:
        profile, tier = self._stage.account.profile, self._tier
        self._tiers.show_chosen(tier)
        best = best_score(profile, Evolve(tier))
        self._bests.names[0].set_text(f"Best on {mode_text.TIERS[tier]}")
        self._bests.values[0].set_text(long_amount(best) if best else "None yet")
        terms = "One life, five worlds"
        if tier:
            terms = f"More hunters, less warning, {tier + 1}x the score"
        elif open_tiers(profile) == 1:
            terms = "Win a run to unlock Normal"
        self._terms.set_text(terms)

    def _set_seed(self, seed: str) -> None:
        self._seed = seed
