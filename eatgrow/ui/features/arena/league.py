"""League's page of the Arena popup: the ladder, and the score against each regular rival."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.profile.progress.league import league_points, rivalry
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.economy.ladder import (
    LEAGUES,
    POINTS_A_LEAGUE,
    POINTS_BY_PLACE,
    POINTS_FOR_NONE,
    league_at,
    points_to_reach,
)
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CellPainter, portrait
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.stage import Stage
from eatgrow.ui.text import mode_text
from eatgrow.ui.text.formats import short_amount
from eatgrow.ui.widgets.labels import Label, Paragraph, Picture
from eatgrow.ui.widgets.plates import Bar
from eatgrow.ui.widgets.tables import InsetPanel

PERSONALITY_OF = {
    "fang": "Cuts you off and lunges twice",
    "fuse": "Shoots mines at anything big",
    "vixen": "Lays bait and waits for you",
    "hoot": "Waits for you to split, then pounces",
}


class LeaguePage(Group):
    def __init__(self, parent: QGraphicsItem, stage: Stage, left: QRectF, right: QRectF) -> None:
        super().__init__(parent)
        profile = stage.account.profile
        self._add_ladder(InsetPanel(self, left), league_points(profile))
        inset, palette = InsetPanel(self, right), stage.light_palette
        for index, (key, name) in enumerate(REGULARS.items()):
            x, y, score = right.left(), right.top() + 46 + 78 * index, rivalry(profile, key)
            look = CellPainter("", colors.PLAIN_COLOR, palette, key)
            look.threat = Threat.DANGER if score.ours > score.theirs else Threat.NEUTRAL
            portrait(inset, look, x + 48, y, 28)
            Label(inset, name, theme.CARD_TITLE, QRectF(x + 96, y - 28, 110, 30), LEFT)
            Label(inset, PERSONALITY_OF[key], theme.CARD_TEXT, QRectF(x + 96, y + 2, 346, 24), LEFT)
            text = f"You {short_amount(score.ours)}, {name} {short_amount(score.theirs)}"
            Label(inset, text, theme.POPUP_SMALL, QRectF(x + 212, y - 28, 230, 30), RIGHT)

    def _add_ladder(self, inset: InsetPanel, points: int) -> None:
        league, x, top = league_at(points), inset.box.center().x(), inset.box.top()
        rung = LEAGUES.index(league)
        Picture(inset, f"league_{league}", centred(x - 140, top + 76, 120, 120))
        name, score = mode_text.league_name(league), f"{short_amount(points)} points"
        Label(inset, name, theme.POPUP_HEADING, QRectF(x - 70, top + 30, 274, 52), LEFT)
        Label(inset, score, theme.POPUP_NOTE, QRectF(x - 70, top + 84, 274, 36), LEFT)
        for index, each in enumerate(LEAGUES):
            box = centred(x - 170 + 68 * index, top + 182, 56, 56)
            Picture(inset, f"league_{each}", box).setOpacity(1 if index <= rung else 0.3)
        bar = Bar(inset, centred(x, top + 238, 396, 30))
        bar.set_share((points - points_to_reach(league)) / POINTS_A_LEAGUE)
        text = "You're in the top league"
        for following in LEAGUES[rung + 1 : rung + 2]:
            text = f"{points_to_reach(following) - points} points to {following.title()} League"
        Label(bar, text, theme.HUD_TEXT, bar.box)
        win, loss = POINTS_BY_PLACE[1], -POINTS_FOR_NONE
        terms = (
            f"The top ten earn points, and a win earns {win}.\n"
            f"You lose {loss} if you quit or don't survive."
        )
        Paragraph(inset, terms, theme.CARD_TEXT, centred(x, top + 288, 400, 52))
