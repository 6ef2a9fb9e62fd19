"""The end of a match: everyone on the podium by their points, each with an award."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.match import Match, Standing
from eatgrow.protocol.outcome import Outcome, Portrait
from eatgrow.ui.features.together import match_text
from eatgrow.ui.features.together.card import portrait_of
from eatgrow.ui.field.bodies.faces import Expression
from eatgrow.ui.render.items import centred
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.medallist import Medallist
from eatgrow.ui.rounds.podium import Podium, PodiumPopup, Step
from eatgrow.ui.rounds.popups import Choice
from eatgrow.ui.rounds.presenter import RoundExits
from eatgrow.ui.stage import Stage
from eatgrow.ui.text.formats import counted
from eatgrow.ui.widgets.labels import Label

STAGE = QRectF(-464, 192, 928, 424)
UNDER_FLOOR = 96  # the room for names and awards
AWARD = TextStyle(19, "#ffd75e", tracking=0)
DEED = TextStyle(15, "#d5c8ff", tracking=0)
BOTS = Portrait("The Bots", 0, "robot", None, 0)


def ceremony(stage: Stage, match: Match, last_round: Outcome, exits: RoundExits) -> PodiumPopup:
    title, rematch = match_text.verdict(match), Choice("rematch", "Rematch", exits.again)
    popup = PodiumPopup(stage.context, title, rematch, exits.leave, exits.watch, wide=True)
    heading = match_text.summary(match, last_round.played_to_end)
    popup.make_podium = partial(match_podium, stage, match, match.standings(), heading, STAGE)
    return popup


def match_podium(
    stage: Stage,
    match: Match,
    standings: Sequence[Standing],
    heading: str,
    box: QRectF,
    parent: QGraphicsItem,
) -> Podium:
    """`standings` holds those for whom there is room, best first."""
    last_place, floor = match.standings()[-1].place, box.bottom() - UNDER_FLOOR
    steps = [_step_for(match, each, last_place) for each in standings]
    podium = Podium(parent, stage, box, floor, heading, steps, bool(standings[0].numbers))
    awards, width = match_text.awards(match), podium.pitch - 10
    for number, cell in medallists_of(podium, standings).items():
        title, deed = awards[number]
        Label(podium, title, AWARD, centred(cell.x(), floor + 54, width, 26))
        Label(podium, deed, DEED, centred(cell.x(), floor + 76, width, 20))
    return podium


def medallists_of(podium: Podium, standings: Sequence[Standing]) -> dict[int, Medallist]:
    """Returns each person's cell, by their number in the match."""
    numbers = [number for each in standings for number in each.numbers]
    people = [each for each in podium.medallists if each.who is not BOTS]
    return dict(zip(numbers, people, strict=True))


def _step_for(match: Match, standing: Standing, last_place: int) -> Step:
    cells = [portrait_of(match.people[number]) for number in standing.numbers]
    cells, points = cells or [BOTS], counted(standing.points, "point")
    if standing.place == 1:
        return Step(1, cells, points, Expression.CHEERING, "trophy")
    expression = Expression.SAD if standing.place == last_place else Expression.HAPPY
    return Step(standing.place, cells, points, expression)
