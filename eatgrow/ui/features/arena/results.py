"""The podium of a round of Arena, beside the player's own figures."""

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.league import league_points
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.economy.ladder import league_at
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.chart import SizeChart
from eatgrow.ui.rounds.podium import Podium
from eatgrow.ui.rounds.popups import ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.rounds.winnings import Winnings
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.tables import Headlines, Readings, Well

PLACE_TITLES = {1: "Your Team Won", 2: "Second Place", 3: "Third Place"}
LEFT_X, RIGHT_X = -232, 226


def standing_of(outcome: Outcome) -> Readings:
    placed = outcome.place or not outcome.death
    return [
        ("Rank" if placed else "Eaten at rank", f"{outcome.rank} of {outcome.field}"),
        ("Peak size", str(outcome.score)),
        ("Rivals eaten", str(outcome.stats["rivals_eaten"])),
    ]


class ArenaResultsPopup(ResultsPopup):
    wide = True

    def __init__(
        self, stage: Stage, contest: Arena, outcome: Outcome, ledger: Ledger, exits: RoundExits
    ) -> None:
        super().__init__(
            stage.feedback, _title(outcome), exits.play_again, exits.leave, exits.watch
        )
        well = Well(self, centred(LEFT_X, 400, 460, 410))
        heading = mode_text.MODES[contest.mode].podium if outcome.ended else "Ahead when you left"
        Label(well, heading, theme.POPUP_NOTE, centred(LEFT_X, 226, 420, 36))
        palette = Palette(color_blind=stage.palette.color_blind)
        Podium(well, outcome.podium, palette).setPos(LEFT_X, 556)

        side = Group(self)
        side.setX(RIGHT_X)
        Headlines(side, standing_of(outcome), 268, width=440)
        SizeChart(side, outcome.sizes, centred(0, 400, 430, 160))
        Winnings(side, ledger.winnings, 522, outcome.won, ledger.points)
        note = _note(stage.account.profile, contest, outcome, ledger)
        Label(side, note, theme.POPUP_NOTE, centred(0, 578, 430, 36))


def _title(outcome: Outcome) -> str:
    if outcome.won:
        return "You Win!"
    if outcome.place in PLACE_TITLES:
        return PLACE_TITLES[outcome.place]
    return "Eaten!" if outcome.death and not outcome.place else "Results"


def _note(profile: Profile, contest: Arena, outcome: Outcome, ledger: Ledger) -> str:
    if not outcome.spec.counts:
        return ""
    if contest.ranked:
        league = league_at(points := league_points(profile))
        if league == contest.difficulty:
            return f"{mode_text.league_name(league)}: {points} points"
        return f"{'Up' if ledger.points > 0 else 'Down'} to the {mode_text.league_name(league)}"
    if outcome.place == 1 and not outcome.won:
        return "Grow or pass more to share the win"
    if outcome.place and outcome.effort < 1 and ledger.winnings:
        return f"Paid for {outcome.effort:.0%} of a full effort"
    if contest.entry.in_teams:
        return f"You passed {counted(outcome.stats['passes'], 'blob')} to teammates"
    if not outcome.place:
        return "Out at the end, so no place" if outcome.ended else "Leaving early pays nothing"
    return "" if ledger.winnings else "The first ten places pay"
