"""The end of a match: everyone on the podium by their points, each with an award."""

from functools import partial

from PySide6.QtCore import QRectF

from eatgrow.protocol.match import Match, Standing
from eatgrow.protocol.outcome import Outcome, Portrait
from eatgrow.ui.features.together import match_text
from eatgrow.ui.features.together.card import portrait_of
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.podium import Podium, PodiumPopup, Step
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.labels import Label
from eatgrow.ui.widgets.popup import Popup

STAGE, FLOOR = QRectF(-464, 192, 928, 424), 520
AWARD = TextStyle(19, "#ffd75e", tracking=0)
DEED = TextStyle(15, "#d5c8ff", tracking=0)
BOTS = Portrait("The Bots", 0, "robot", None, 0)


def ceremony(stage: Stage, match: Match, last_round: Outcome, exits: RoundExits) -> PodiumPopup:
    title, rematch = match_text.verdict(match), Choice("rematch", "Rematch", exits.again)
    popup = PodiumPopup(stage.context, title, rematch, exits.leave, exits.watch, wide=True)
    popup.make_podium = partial(_podium, stage, match, last_round)
    return popup


def _podium(stage: Stage, match: Match, last_round: Outcome, popup: Popup) -> Podium:
    standings = match.standings()
    steps = [_step_for(match, each, standings[-1].place) for each in standings]
    heading, people_won = match_text.summary(match, last_round), bool(standings[0].numbers)
    podium = Podium(popup, stage, STAGE, FLOOR, heading, steps, celebrates=people_won)
    awards = match_text.awards(match)
    _add_awards(podium, [awards[number] for each in standings for number in each.numbers])
    return podium


def _add_awards(podium: Podium, awards: list[tuple[str, str]]) -> None:
    people = [each for each in podium.medallists if each.who is not BOTS]
    for person, (title, deed) in zip(people, awards, strict=True):
        Label(podium, title, AWARD, centred(person.x(), FLOOR + 54, podium.pitch - 10, 26))
        Label(podium, deed, DEED, centred(person.x(), FLOOR + 76, podium.pitch - 10, 20))


def _step_for(match: Match, standing: Standing, last_place: int) -> Step:
    cells = [portrait_of(match.people[number]) for number in standing.numbers]
    cells, points = cells or [BOTS], counted(standing.points, "point")
    if standing.place == 1:
        return Step(1, cells, points, Expression.CHEERING, "trophy")
    expression = Expression.SAD if standing.place == last_place else Expression.HAPPY
    return Step(standing.place, cells, points, expression)
