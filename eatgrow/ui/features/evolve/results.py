"""How a run of Evolve ended: the build, the score and the seed."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import unlocked_mutations
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.field.bodies.beasts import beast_portrait
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.popups import ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.rounds.winnings import Winnings
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import beast_text, mode_text, result_text
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.labels import Label, Paragraph
from eatgrow.ui.widgets.tables import Headlines, Readings, Well

LEFT_X, RIGHT_X = -232, 236


def figures_of(outcome: Outcome) -> Readings:
    assert outcome.journey
    return [
        ("Score", f"{outcome.score:,}"),
        ("Reached", beast_text.SCALES[SCALES[outcome.journey.scale].key].name),
        ("Time", minutes_and_seconds(outcome.seconds)),
    ]


class EvolveResultsPopup(ResultsPopup):
    wide = True

    def __init__(
        self,
        stage: Stage,
        contest: Evolve,
        outcome: Outcome,
        player: Identity,
        ledger: Ledger,
        exits: RoundExits,
    ) -> None:
        title = "Evolved!" if outcome.won else "Eaten!" if outcome.death else "Results"
        super().__init__(stage.feedback, title, exits.play_again, exits.leave, exits.watch)
        palette = Palette(color_blind=stage.palette.color_blind)
        self._add_build(player, outcome.build or {}, palette)
        side = Group(self)
        side.setX(RIGHT_X)
        Headlines(side, figures_of(outcome), 262, width=430)
        self._add_fate(Well(side, centred(0, 382, 430, 130)), outcome, palette)
        seed = f"Seed to share: {contest.seed}"
        Label(side, seed, theme.POPUP_TEXT, centred(0, 478, 430, 40))
        Winnings(side, ledger.winnings, 532, outcome.won)
        news = _news(stage.account.profile, contest, outcome, ledger)
        Label(side, news, theme.POPUP_NOTE, centred(0, 584, 430, 36))

    def _add_build(self, player: Identity, build: Mapping[str, int], palette: Palette) -> None:
        well = Well(self, centred(LEFT_X, 400, 460, 410))
        portrait(well, look_of(player, palette, named=False), LEFT_X, 336, 80).wear(build)
        for index, (key, rank) in enumerate(build.items()):
            row, column = divmod(index, 2)
            box = centred(LEFT_X + 210 * column - 105, 494 + 38 * row, 200, 34)
            Label(well, beast_text.mutation_name(key, rank), theme.POPUP_NOTE, box)
        if not build:
            Label(well, "No mutations yet", theme.POPUP_NOTE, centred(LEFT_X, 520, 400, 34))

    def _add_fate(self, well: Well, outcome: Outcome, palette: Palette) -> None:
        assert outcome.journey
        kind = (
            outcome.death.eater.beast if outcome.death else SCALES[outcome.journey.scale].guardian
        )
        face = "dazed" if outcome.won else "angry" if outcome.death else "calm"
        beast_portrait(well, kind, -146, 382, 38, palette).face = face
        heading, advice = result_text.loss_text(outcome), ""
        if outcome.won:
            heading, advice = "You swallowed the stars", "Nothing is bigger now"
        elif outcome.death:
            advice = result_text.DEATH_CAUSES[outcome.death.cause][1]
        Label(well, heading, theme.POPUP_TEXT, QRectF(-76, 330, 278, 40))
        Paragraph(well, advice, theme.POPUP_SMALL, QRectF(-76, 374, 278, 60))


def _news(profile: Profile, contest: Evolve, outcome: Outcome, ledger: Ledger) -> str:
    unlocked = [
        beast_text.MUTATIONS[key].name
        for key in unlocked_mutations(profile)
        if key not in contest.pool
    ]
    if (
        outcome.won
        and profile.totals.get(f"evolved_{contest.tier}") == 1
        and contest.tier + 1 < len(mode_text.TIERS)
    ):
        unlocked.append(f"Tier {mode_text.TIERS[contest.tier + 1]}")
    if unlocked:
        return f"Unlocked: {', '.join(unlocked)}"
    return "A new best score!" if outcome.score > ledger.best_before > 0 else ""
