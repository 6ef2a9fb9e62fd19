"""The hints, the figures of a pause and the results, in any of Arena's modes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import mark_arena_taught
from eatgrow.profile.progress.league import league_points, points_for_leaving
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.outcome import Outcome, Portrait
from eatgrow.rules.arena.bodies import START_MASS
from eatgrow.rules.economy.ladder import league_at
from eatgrow.rules.economy.xp import PERCENT_BY_PLACE
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.render import theme
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.rounds.chart import SizeChart
from eatgrow.ui.rounds.hints import Hint
from eatgrow.ui.rounds.podium import Podium, PodiumPopup, Step
from eatgrow.ui.rounds.presenter import RoundPresenter, time_left_figure
from eatgrow.ui.rounds.winnings import HEIGHT, WinningsCard
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, Headlines

FIRST_ROUND = (
    Hint("Steer with the mouse or the keys, and eat the dots"),
    Hint("Eat the scared ones. Run if they bare their teeth!"),
    Hint(
        "Press Space or left click to split and lunge", lambda player: player.mass > 3 * START_MASS
    ),
    Hint("Press W or right click to shoot a mine at a giant"),
)
PLACE_TITLES = {1: "Your Team Won", 2: "Second Place", 3: "Third Place"}
EXPRESSIONS = (Expression.CHEERING, Expression.HAPPY, Expression.CALM)  # on the podium
STAGE, FLOOR, RIGHT_X = QRectF(-464, 192, 464, 420), 564, 240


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
        contest, ledger, exits = self._contest, self.ledger, self.exits
        choices = exits.play_again, exits.leave, exits.watch
        popup = PodiumPopup(self.stage.context, _title(outcome), *choices, wide=True)
        popup.make_podium = partial(self._podium, outcome)

        side = Group(popup)
        side.setX(RIGHT_X)
        Headlines(side, _standing(outcome), 256, width=440)
        SizeChart(side, outcome.sizes, centred(0, 376, 460, 140))
        WinningsCard(side, self.stage, ledger, outcome, centred(0, 550, 460, HEIGHT))
        note = _note(self.stage.account.profile, contest, outcome, ledger)
        Label(side, note, theme.POPUP_SMALL, centred(0, 467, 450, 30))
        return popup

    def _podium(self, outcome: Outcome, popup: Popup) -> Podium:
        heading = mode_text.MODES[self._contest.mode].podium
        heading = heading if outcome.played_to_end else "Leading when you left"
        steps = [_step_for(place, who) for place, who in enumerate(outcome.podium, 1)]
        podium = Podium(popup, self.stage, STAGE, FLOOR, heading, steps, outcome.won)
        for each in podium.medallists:
            each.cell.set_sign(Sign.LEADER if each.place == 1 else None)
        return podium


def _step_for(place: int, who: Portrait) -> Step:
    name = who.name if who.team is None else mode_text.TEAMS[who.team]
    return Step(place, [who._replace(name=name)], f"Size {who.size}", EXPRESSIONS[place - 1])


def _standing(outcome: Outcome) -> Figures:
    placed = outcome.place or not outcome.death
    return [
        ("Rank" if placed else "Rank when eaten", f"{outcome.rank} of {outcome.entrant_count}"),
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
        way = "up" if ledger.points > 0 else "down"
        return f"You moved {way} to the {mode_text.league_name(league)}"
    if outcome.place == 1 and not outcome.won:
        return "Help your team more to share the win"
    if outcome.place and outcome.effort < 1 and ledger.xp["place"]:
        return "Help your team more to earn more XP"
    if contest.entry.in_teams:
        passes = outcome.stats["passes"]
        return f"You fed your team {counted(passes, 'time')}" if passes else "Try feeding your team"
    if not outcome.place:
        if outcome.death:
            return "Survive to the end to earn more XP"
        return "Play to the end to earn more XP"
    if outcome.place > max(PERCENT_BY_PLACE):
        return "Finish in the top ten to earn more XP"
    return "" if ledger.xp["place"] else "Grow bigger to earn XP for your place"
