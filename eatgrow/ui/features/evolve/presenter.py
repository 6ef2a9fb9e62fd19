"""The hints, the choices and the results, in Evolve."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from eatgrow.protocol.bodies import ContestantState, Identity
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.frame import JourneyState
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.field_guide import BEAT, ENTRIES, met_in
from eatgrow.rules.evolve.journey import habitat_of, offer_to
from eatgrow.rules.evolve.scales import SCALES, Habitat
from eatgrow.ui.features.evolve.advice import next_to_try, unlocked_between, untried_body
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.button_names import solo_buttons
from eatgrow.ui.rounds.evolve.choice import ChoicePopup
from eatgrow.ui.rounds.evolve.routes import RoutePopup
from eatgrow.ui.rounds.evolve.story import players_in
from eatgrow.ui.rounds.evolve.summary import add_summary, run_figures
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.winnings import HEIGHT, WinningsCard
from eatgrow.ui.text import habitat_text
from eatgrow.ui.widgets.buttons import PillButton
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, InsetPanel

MASTERED_AFTER = 2  # wins over a habitat's guardian
WINNINGS, ADVICE = QRectF(4, 372, 460, HEIGHT), QRectF(4, 502, 460, 116)
NEWS_PANEL = QRectF(4, 502, 460, 30)
NEWS = TextStyle(21, theme.CHOSEN, tracking=0)
ADVICE_TEXT = TextStyle(20, theme.INK, tracking=0)


class EvolvePresenter(RoundPresenter):
    @property
    def _contest(self) -> Evolve:
        assert isinstance(self.attempt.spec.contest, Evolve)
        return self.attempt.spec.contest

    @property
    def _player(self) -> Identity:
        return self.attempt.frame.cast[self.attempt.seat]

    @property
    def _journey(self) -> JourneyState:
        journey = self.attempt.frame.journey
        assert journey
        return journey

    def hints(self) -> Sequence[Hint]:
        """Returns the hints of each habitat that is not yet mastered. They wait until it comes."""
        totals = self.stage.account.profile.totals
        return [
            Hint(text, partial(self._is_roaming, habitat), anytime=True, lapses=True)
            for scale in SCALES[self._journey.scale :]
            for habitat in scale
            if totals.get(BEAT + habitat.guardian, 0) < MASTERED_AFTER
            for text in habitat_text.HABITATS[habitat.key].hints
        ]

    def figures(self, outcome: Outcome) -> Figures:
        return [*run_figures(outcome), ("Seed", self._contest.seed)]

    def pending_choice(self, resume: Action, pause: Action) -> Popup | None:
        def choose(key: str) -> None:
            self.attempt.send(Choose(key))
            resume()

        if not (offer := offer_to(self._journey, self.attempt.seat)):
            return None
        if offer == self._journey.crossroads:
            return RoutePopup(self.stage, offer, choose, pause)
        build = self.attempt.frame.players[self.attempt.seat].mutations
        buttons = solo_buttons(self.stage)
        return ChoicePopup(self.stage, self._player, build, offer, choose, pause, buttons)

    def results(self, outcome: Outcome) -> Popup:
        stage, totals = self.stage, self.stage.account.profile.totals
        before = Counter(totals) - self.ledger.posted
        title = "Evolved!" if outcome.won else "Eaten!" if outcome.death else "Results"
        popup, new = self.blank_results(title, wide=True), met_in(totals) - met_in(before)
        discovered = [key for key in ENTRIES if key in new]
        add_summary(popup, stage, outcome, players_in(self.attempt.frame), discovered)
        WinningsCard(popup, stage, self.ledger, outcome, WINNINGS)
        self._add_advice(popup, outcome, unlocked_between(before, totals))
        return popup

    def _add_advice(self, popup: Popup, outcome: Outcome, unlocked: Sequence[str]) -> None:
        """News has a panel of its own, so that nobody takes it for the advice's heading."""
        panel, totals = QRectF(ADVICE), self.stage.account.profile.totals
        news = "A new best score!" if outcome.score > self.ledger.best_before > 0 else ""
        if unlocked:
            news = f"Unlocked: {', '.join(unlocked)}"
        if news:
            Label(InsetPanel(popup, NEWS_PANEL), news, NEWS, NEWS_PANEL.adjusted(14, 1, -14, -1))
            panel.setTop(NEWS_PANEL.bottom() + 5)
        inset, inside = InsetPanel(popup, panel), panel.adjusted(16, 28, -14, -3)
        heading = QRectF(inside.left(), panel.top() + 4, 150, 24)
        Label(inset, "Try next", theme.POPUP_SMALL, heading, LEFT)
        corner = QRectF(heading.topRight(), inside.topRight())
        Label(inset, f"Seed to share: {self._contest.seed}", theme.CARD_TEXT, corner, RIGHT)
        if body := untried_body(totals):
            box = centred(inside.right() - 64, inside.center().y(), 128, 48)
            button = PillButton(popup, "try_body", "Try It", box, "purple")
            button.on_click(partial(popup.leave, partial(self._play_as, body)))
            inside.setRight(box.left() - 8)
        Paragraph(inset, next_to_try(totals), ADVICE_TEXT, inside)

    def _play_as(self, body: str) -> None:
        self.stage.account.change(evolve_body=body)
        self.exits.again()

    def _is_roaming(self, habitat: Habitat, _: ContestantState) -> bool:
        """In a guardian's fight, its bar has the only advice that matters."""
        return habitat_of(self._journey) is habitat and not self.attempt.frame.bosses()
