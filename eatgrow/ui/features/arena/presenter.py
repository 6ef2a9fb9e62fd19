"""The hints, the figures of a pause and the results, in any of Arena's modes."""

from collections.abc import Sequence

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import mark_arena_taught
from eatgrow.profile.progress.league import league_points, points_for_leaving
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules.arena.bodies import START_MASS
from eatgrow.rules.economy.ladder import league_at
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.chart import SizeChart
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.podium import Podium
from eatgrow.ui.rounds.presenter import RoundPresenter, time_left_figure
from eatgrow.ui.rounds.winnings import Winnings
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, Headlines, InsetPanel

FIRST_ROUND = (
    Hint("Steer with the mouse or the keys, and eat the pellets"),
    Hint("Beads mean prey. Spikes mean run!"),
    Hint("Space or left click: split and lunge", lambda player: player.mass > 3 * START_MASS),
    Hint("W or right click: shoot mass to push a mine at a giant"),
)
PLACE_TITLES = {1: "Your Team Won", 2: "Second Place", 3: "Third Place"}
LEFT_X, RIGHT_X = -232, 226


class ArenaPresenter(RoundPresenter):
    @property
    def _contest(self) -> Arena:
        assert isinstance(self.attempt.spec.contest, Arena)
        return self.attempt.spec.contest

    def hints(self) -> Sequence[Hint]:
        contest, profile = self._contest, self.stage.account.profile
        basics = () if profile.arena_taught else FIRST_ROUND
        tried = any(key.startswith(contest.mode) for key in profile.best_scores)
        grudges = [
            Hint(f"{REGULARS[key]} has a score to settle with you")
            for key in contest.grudges[:1]
            if key in REGULARS
        ]
        own = () if tried else mode_text.MODES[contest.mode].hints
        return (*map(Hint, own), *grudges, *basics)

    def note_hints_seen(self) -> None:
        mark_arena_taught(self.stage.account)

    def figures(self, outcome: Outcome) -> Figures:
        return [*_standing(outcome), time_left_figure(outcome)]

    def pause_warning(self) -> str:
        ranked = self.attempt.spec.counts_for_league
        points = points_for_leaving(self.stage.account.profile) if ranked else 0
        return f"Leaving now costs {-points} League points" if points else ""

    def results(self, outcome: Outcome) -> Popup:
        contest, ledger = self._contest, self.ledger
        popup = self.blank_results(_title(outcome), wide=True)
        inset = InsetPanel(popup, centred(LEFT_X, 400, 460, 410))
        heading = (
            mode_text.MODES[contest.mode].podium if outcome.played_to_end else "Ahead when you left"
        )
        Label(inset, heading, theme.POPUP_NOTE, centred(LEFT_X, 226, 420, 36))
        Podium(inset, outcome.podium, self.stage.light_palette).setPos(LEFT_X, 556)

        side = Group(popup)
        side.setX(RIGHT_X)
        Headlines(side, _standing(outcome), 268, width=440)
        SizeChart(side, outcome.sizes, centred(0, 400, 430, 160))
        Winnings(side, ledger.winnings, 522, outcome.won, ledger.points)
        note = _note(self.stage.account.profile, contest, outcome, ledger)
        Label(side, note, theme.POPUP_NOTE, centred(0, 578, 430, 36))
        return popup


def _standing(outcome: Outcome) -> Figures:
    placed = outcome.place or not outcome.death
    return [
        ("Rank" if placed else "Eaten at rank", f"{outcome.rank} of {outcome.entrant_count}"),
        ("Peak size", str(outcome.score)),
        ("Rivals eaten", str(outcome.stats["rivals_eaten"])),
    ]


def _title(outcome: Outcome) -> str:
    if outcome.won:
        return "You Win!"
    if outcome.place in PLACE_TITLES:
        return PLACE_TITLES[outcome.place]
    return "Eaten!" if outcome.death and not outcome.place else "Results"


def _note(profile: Profile, contest: Arena, outcome: Outcome, ledger: Ledger) -> str:
    if not outcome.spec.earns_rewards:
        return ""
    if contest.is_league:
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
        return (
            "Out at the end, so no place" if outcome.played_to_end else "Leaving early pays nothing"
        )
    return "" if ledger.winnings else "The first ten places pay"
