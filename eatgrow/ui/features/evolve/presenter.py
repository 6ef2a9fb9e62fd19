"""The hints, the choice of a mutation and the results, in Evolve."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.contests import unlocked_mutations
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.bodies import ContestantState, Identity
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.frame import JourneyState
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.journey import habitat_of, offer_to
from eatgrow.rules.evolve.scales import CROSSING, SCALES
from eatgrow.ui.features.evolve.choice import ChoicePopup
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.evolve.routes import RoutePopup
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.presenter import RoundPresenter
from eatgrow.ui.rounds.winnings import Winnings
from eatgrow.ui.text import habitat_text, mode_text, mutation_text, result_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.controls import Action
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, Headlines, InsetPanel

LEFT_X, RIGHT_X = -232, 236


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
        """Returns each scale's hints, until the player has beaten many guardians."""
        veteran = self.stage.account.profile.totals.get("guardians", 0) // len(SCALES)
        return [
            Hint(text, partial(self._is_settled_in, index))
            for index, scale in enumerate(SCALES)
            if index >= max(self._journey.scale, veteran)
            for text in habitat_text.HABITATS[scale[0].key].hints
        ]

    def figures(self, outcome: Outcome) -> Figures:
        return [*_run_figures(outcome), ("Seed", self._contest.seed)]

    def pending_choice(self, resume: Action, pause: Action) -> Popup | None:
        def choose(key: str) -> None:
            self.attempt.send(Choose(key))
            resume()

        if not (offer := offer_to(self._journey, self.attempt.seat)):
            return None
        if offer == self._journey.crossroads:
            return RoutePopup(self.stage, offer, choose, pause)
        build = self.attempt.frame.players[self.attempt.seat].mutations
        return ChoicePopup(self.stage, self._player, build, offer, choose, pause)

    def _is_settled_in(self, scale: int, _: ContestantState) -> bool:
        journey = self._journey
        has_arrived = self.attempt.frame.age > journey.began + 2 * CROSSING
        return journey.scale >= scale and (not scale or has_arrived)

    def results(self, outcome: Outcome) -> Popup:
        contest, ledger, palette = self._contest, self.ledger, self.stage.light_palette
        title = "Evolved!" if outcome.won else "Eaten!" if outcome.death else "Results"
        popup = self.blank_results(title, wide=True)
        self._add_build(
            InsetPanel(popup, centred(LEFT_X, 400, 460, 410)), outcome.mutations or {}, palette
        )
        side = Group(popup)
        side.setX(RIGHT_X)
        Headlines(side, _run_figures(outcome), 262, width=430)
        self._add_ending(InsetPanel(side, centred(0, 382, 430, 130)), outcome, palette)
        seed = f"Seed to share: {contest.seed}"
        Label(side, seed, theme.POPUP_TEXT, centred(0, 478, 430, 40))
        Winnings(side, ledger.winnings, 532, outcome.won)
        news = _news(self.stage.account.profile, contest, outcome, ledger)
        Label(side, news, theme.POPUP_NOTE, centred(0, 584, 430, 36))
        return popup

    def _add_build(self, inset: InsetPanel, build: Mapping[str, int], palette: Palette) -> None:
        portrait(inset, look_of(self._player, palette, named=False), LEFT_X, 336, 80).wear(build)
        for index, (key, rank) in enumerate(build.items()):
            row, column = divmod(index, 2)
            box = centred(LEFT_X + 210 * column - 105, 494 + 38 * row, 200, 34)
            Label(inset, mutation_text.mutation_name(key, rank), theme.POPUP_NOTE, box)
        if not build:
            Label(inset, "No mutations this time", theme.POPUP_NOTE, centred(LEFT_X, 520, 400, 34))

    def _add_ending(self, inset: InsetPanel, outcome: Outcome, palette: Palette) -> None:
        assert outcome.journey
        death = outcome.death
        kind = death.eater.beast if death else habitat_of(outcome.journey).guardian
        face = "dazed" if outcome.won else "angry" if death else "calm"
        beast_portrait(inset, kind, -146, 382, 38, palette).face = face
        heading, advice = result_text.loss_text(outcome), ""
        if outcome.won:
            heading, advice = "You swallowed the stars", "There's nothing left to eat"
        elif death:
            advice = result_text.DEATH_CAUSES[death.cause][1]
        Label(inset, heading, theme.POPUP_TEXT, QRectF(-76, 330, 278, 40))
        Paragraph(inset, advice, theme.POPUP_SMALL, QRectF(-76, 374, 278, 60))


def _run_figures(outcome: Outcome) -> Figures:
    assert outcome.journey
    return [
        ("Score", f"{outcome.score:,}"),
        ("Reached", habitat_text.HABITATS[habitat_of(outcome.journey).key].name),
        ("Time", minutes_and_seconds(outcome.seconds)),
    ]


def _news(profile: Profile, contest: Evolve, outcome: Outcome, ledger: Ledger) -> str:
    new = (key for key in unlocked_mutations(profile) if key not in contest.pool)
    unlocked = [mutation_text.MUTATIONS[key].name for key in new]
    first_win = outcome.won and profile.totals.get(f"evolved_{contest.tier}") == 1
    if first_win and contest.tier + 1 < len(mode_text.TIERS):
        unlocked.append(f"{mode_text.TIERS[contest.tier + 1]} difficulty")
    if unlocked:
        return f"Unlocked: {', '.join(unlocked)}"
    return "A new best score!" if outcome.score > ledger.best_before > 0 else ""
