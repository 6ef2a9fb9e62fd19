"""The results of one round of a match, with the points that it adds to each person's total."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from eatgrow.audio.sounds import Sound
from eatgrow.protocol.match import Match, points_of
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import Person
from eatgrow.ui.features.together import match_text
from eatgrow.ui.features.together.card import portrait_of
from eatgrow.ui.features.together.points_bar import PointsBar
from eatgrow.ui.field.bodies.cells import look_of, portrait
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.hud.pins import person_color
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.popups import Choice, ResultsPopup
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import ordinal
from eatgrow.ui.widgets.labels import Label, Picture
from eatgrow.ui.widgets.tables import TilePanel

HEADLINE = TextStyle(36, theme.INK)
GAIN = TextStyle(32, "#067a1c", tracking=0)
ROWS, TALLEST_ROW, ROW_GAP = QRectF(-456, 280, 912, 304), 104, 4
PLACE_X, CELL_X, NAME_X, GAIN_X, BAR_X, TOTAL_X = -400, -306, -258, 30, 226, 404
HEADINGS = {"Place": PLACE_X, "Points": GAIN_X, "Match so far": BAR_X + 30}
COUNT_FROM, POINT_SECONDS = 0.6, 0.22  # The bars wait until the popup has slid in.


class Scoreboard(ResultsPopup):
    animated = True

    def __init__(
        self, stage: Stage, match: Match, outcomes: Mapping[int, Outcome], exits: RoundExits
    ) -> None:
        title = f"Round {len(match.played)} of {match.rounds}"
        onward = Choice("next_round", "Next Round", exits.again)
        stop = Choice("end_match", "End Match", match.stop)
        super().__init__(stage.context, title, onward, stop, exits.watch, wide=True)
        self._palette, self._mixer = stage.light_palette, stage.mixer
        self._time, self._counted = 0.0, 0
        self.bars: list[PointsBar] = []
        finishes, totals = match.latest, match.totals()
        points = dict(zip(finishes, points_of([*finishes.values()]), strict=True))
        self._best_gain = max(points.values())
        # A full bar is the most that anyone could have by the end.
        most = match.rounds * sum(bool(side.numbers) for side in match.standings())
        pitch = min(TALLEST_ROW, ROWS.height() / len(finishes))
        top = ROWS.center().y() - pitch * len(finishes) / 2
        headline = centred(0, (ROWS.top() + top) / 2 - 64, 820, 48)
        Label(self, match_text.round_winner(match, outcomes[0]), HEADLINE, headline)
        for name, x in HEADINGS.items():
            Label(self, name, theme.POPUP_SMALL, centred(x, top - 15, 150, 28))
        for index, number in enumerate(sorted(finishes, key=lambda each: finishes[each].place)):
            box = QRectF(ROWS.left(), top + index * pitch, ROWS.width(), pitch - ROW_GAP)
            row, person = TilePanel(self, box), match.people[number]
            self._add_person(row, person, finishes[number].place, outcomes[number])
            self._add_points(row, person, points[number], totals[number], most)
        Label(self, match_text.scoring(match), theme.POPUP_SMALL, centred(0, 602, 860, 28))

    def refresh(self, seconds: float) -> None:
        self._time += seconds
        gain = min((self._time - COUNT_FROM) / POINT_SECONDS, self._best_gain)
        for bar in self.bars:
            bar.count_up_to(self._best_gain if self.context.motion.reduced else gain)
        if gain > self._counted:
            self._mixer.play(Sound.COIN, self._counted)
            self._counted += 1
        self.animated = gain < self._best_gain

    def _add_person(self, row: TilePanel, person: Person, place: int, outcome: Outcome) -> None:
        y, look = row.box.center().y(), look_of(portrait_of(person), self._palette, named=False)
        Label(row, ordinal(place), theme.POPUP_TEXT, centred(PLACE_X, y - 11, 84, 38))
        Label(row, f"of {outcome.entrant_count}", theme.CARD_TEXT, centred(PLACE_X, y + 18, 84, 22))
        look.expression = Expression.CHEERING if place == 1 else None
        portrait(row, look, CELL_X, y, 0.38 * row.box.height())
        name = Label(row, person.name, theme.POPUP_TEXT, QRectF(NAME_X, y - 30, 196, 38), LEFT)
        # Places go by the size at the end, or by the team's, so no other size is shown.
        detail = f"Size {outcome.size}" if outcome.size else "Eaten"
        detail = detail if person.team is None else mode_text.TEAMS[person.team]
        Label(row, detail, theme.CARD_TEXT, QRectF(NAME_X, y + 7, 196, 22), LEFT)
        if place == 1 and person.team is None:
            Picture(row, "crown", centred(name.fitted_text().ink.right() + 28, y - 12, 40, 32))

    def _add_points(self, row: TilePanel, person: Person, won: int, total: int, most: int) -> None:
        y, color = row.box.center().y(), person_color(person, self._palette)
        Label(row, f"+{won}", GAIN if won else theme.POPUP_NOTE, centred(GAIN_X, y, 70, 44))
        self.bars.append(PointsBar(row, centred(BAR_X, y, 280, 32), color, total - won, won, most))
        Label(row, str(total), theme.POPUP_HEADING, centred(TOTAL_X, y, 64, 52))
