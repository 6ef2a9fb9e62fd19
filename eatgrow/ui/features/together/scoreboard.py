"""The scoreboard of a match: how it stands after each round, and its awards at the end."""

from PySide6.QtCore import QRectF

from eatgrow.profile.rounds.attempt import Attempt
from eatgrow.protocol.match import Match, points_of
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.protocol.outcome import Outcome, Portrait
from eatgrow.protocol.spec import Person
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.popups import Choice, ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits, RoundPresenter, time_left_figure
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.popup import Popup
from eatgrow.ui.widgets.tables import Figures, InsetPanel

AWARD_WORDS = {
    "crown_kills": ("Regicide", "crown", "ate"),
    "deaths": ("Snack of the Day", "time", "eaten"),
    "mines_hit": ("Mine Magnet", "mine", "hit"),
    "mines_landed": ("Demolition Expert", "mine", "landed"),
    "passes": ("Soup Kitchen", "blob", "passed"),
    "split_kills": ("Leap of Faith", "lunge", "landed"),
    "kills": ("Bottomless Pit", "rival", "ate"),
    "golden_meals": ("Gold Digger", "nugget", "ate"),
    "most_pieces": ("Gone to Pieces", "piece", "split into"),
    "meals": ("Vacuum Cleaner", "pellet", "ate"),
}
CONSOLATIONS = (
    ("Moral Support", "Made the others look good"),
    ("Best Dressed", "Nobody wore it better"),
    ("Dark Horse", "Saving it for the rematch"),
    ("Well Rounded", "A circle in every way"),
)
TOTAL = TextStyle(46, theme.INK)
GAIN = TextStyle(27, "#067a1c", tracking=0)
ROW = centred(-10, 0, 880, 92)
PITCH, MIDDLE = 100, 416
SCORING = "A point for each player or team that you beat, and one more for first place"


class MatchPresenter(RoundPresenter):
    def __init__(
        self, stage: Stage, attempt: Attempt, exits: RoundExits, match: Match, index: int
    ) -> None:
        super().__init__(stage, attempt, exits)
        self._match = match
        self._index = index  # of this round in the match

    def figures(self, outcome: Outcome) -> Figures:
        match = self._match
        return [
            ("Round", f"{len(match.played) + 1} of {match.rounds}"),
            ("Points", " - ".join(map(str, match.totals()))),
            time_left_figure(outcome),
        ]

    def results(self, outcome: Outcome) -> Popup:
        source = self.attempt.source
        self._match.record({seat: source.outcome(seat) for seat in source.seats}, self._index)
        return Scoreboard(self.stage, self._match, self.exits)


class Scoreboard(ResultsPopup):
    def __init__(self, stage: Stage, match: Match, exits: RoundExits) -> None:
        name, label = ("rematch", "Rematch") if match.over else ("next_round", "Next Round")
        onward = Choice(name, label, exits.again)
        super().__init__(stage.context, _title(match), onward, exits.leave, exits.watch, True)
        self._palette = stage.light_palette
        finishes, totals = [*list(match.played.values())[-1].values()], match.totals()
        points, awards = points_of(finishes), match.awards() if match.over else {}
        if len(totals) < MAX_LOCAL_PLAYERS:
            Label(self, SCORING, theme.POPUP_SMALL, centred(0, 596, 860, 28))
        order = sorted(range(len(totals)), key=lambda each: (-totals[each], finishes[each].place))
        for index, number in enumerate(order):
            y = MIDDLE + (index - (len(order) - 1) / 2) * PITCH
            row, finish = InsetPanel(self, ROW.translated(0, y)), finishes[number]
            self._add_person(row, match.people[number], leads=0 < totals[number] == max(totals))
            figures = f"Place {finish.place}, peak size {finish.size}"
            Label(row, figures, theme.POPUP_SMALL, QRectF(-336, y + 6, 270, 28), LEFT)
            if match.over:
                self._add_award(row, awards.get(number), CONSOLATIONS[number % len(CONSOLATIONS)])
            Label(row, f"+{points[number]}" * bool(points[number]), GAIN, centred(300, y, 60, 36))
            Label(row, str(totals[number]), TOTAL, centred(374, y, 80, 60))

    def _add_person(self, row: InsetPanel, person: Person, leads: bool) -> None:
        y = row.box.center().y()
        look = look_of(Portrait("", person.shown_hue, person.skin, person.team, 0), self._palette)
        portrait(row, look, -394, y + 8 * leads, 31).set_crowned(leads)
        Label(row, person.name, theme.POPUP_TEXT, QRectF(-336, y - 36, 270, 40), LEFT)

    def _add_award(
        self, row: InsetPanel, award: tuple[str, int] | None, otherwise: tuple[str, str]
    ) -> None:
        y, (title, deed) = row.box.center().y(), otherwise
        if award:
            title, noun, verb = AWARD_WORDS[award[0]]
            deed = f"{verb} {counted(award[1], noun)}".capitalize()
        Picture(row, "medal" if award else "medal_empty", centred(-24, y, 62, 62))
        Label(row, title, theme.CARD_TITLE, QRectF(16, y - 30, 240, 32), LEFT)
        Label(row, deed, theme.CARD_TEXT, QRectF(16, y + 3, 240, 24), LEFT)


def _title(match: Match) -> str:
    winners = match.winners()
    if not match.over:
        return f"Round {len(match.played)} of {match.rounds}"
    if not any(match.totals()):
        return "The Bots Win"
    teams = {person.team for person in winners}
    if len(teams) == 1 and (team := teams.pop()) is not None:
        return f"{mode_text.TEAMS[team]} Win!"
    return f"{winners[0].name} Wins!" if len(winners) == 1 else "A Draw!"
