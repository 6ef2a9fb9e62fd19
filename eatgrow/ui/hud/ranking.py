"""Who is ahead, as contestants or as teams. A panel's position is its upper right corner."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.frame import Frame
from eatgrow.rules.modes.teams import TEAM_HUES
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import draw_badge, team_color
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.hud.flat_panel import FlatPanel
from eatgrow.ui.render import theme
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.fitted_text import CENTRE, LEFT, RIGHT
from eatgrow.ui.render.items import Group, PaintedItem, centred, rounded
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.text import mode_text
from eatgrow.ui.widgets.labels import Icon, Label
from eatgrow.ui.widgets.plates import TRACK, draw_glossy

RANKING_SELF = TextStyle(20, theme.HIGHLIGHT, tracking=0)
RANKING_PERSON = TextStyle(20, theme.PERSON, tracking=0)
FOOTNOTE = TextStyle(20, theme.CAPTION, tracking=0)
TEAM_TEXT = TextStyle(21, drop=1.5, tracking=0)
OUR_TEAM_TEXT = replace(TEAM_TEXT, color=theme.HIGHLIGHT)
WIDTH, ROW_HEIGHT, PADDING = 240, 29, 11
OWN_BAND = "#48ffb909"


def draw_mark(painter: QPainter, centre: QPointF, is_person: bool) -> None:
    """Draws a head and shoulders for a person, and a dot for a bot."""
    if is_person:
        painter.drawChord(centred(centre.x(), centre.y() + 8, 15, 15), 0, 180 * 16)
        painter.drawEllipse(centre - QPointF(0, 4), 4.2, 4.2)
    else:
        painter.drawEllipse(centre, 6, 6)


class OwnBand(PaintedItem):
    """It lights the row of a viewer."""

    _lit = False

    def light(self, lit: bool) -> None:
        if lit != self._lit:
            self._lit = lit
            self.update()

    def draw(self, painter: QPainter) -> None:
        if self._lit:
            painter.fillPath(rounded(self.box, 10), QColor(OWN_BAND))


class RowMark(PaintedItem):
    """The colour of a row's contestant."""

    def __init__(self, parent: QGraphicsItem, top: float, palette: Palette) -> None:
        super().__init__(parent, centred(-189, top + ROW_HEIGHT / 2, 18, 20))
        self._palette = palette
        self._who: Identity | None = None

    def show_contestant(self, who: Identity | None) -> None:
        if who != self._who:
            self._who = who
            self.update()

    def draw(self, painter: QPainter) -> None:
        if who := self._who:
            painter.setPen(QPen(QColor(theme.WHITE), 1.5))
            painter.setBrush(self._palette.fill(colors.HUES[who.hue]))
            draw_mark(painter, self.box.center(), who.is_person)


class Ranking(Group):
    """Lists the leaders, and keeps a row for each viewer however far behind."""

    ROWS = 6

    def __init__(
        self, parent: QGraphicsItem, palette: Palette, counts_survivors: bool, shares_places: bool
    ) -> None:
        super().__init__(parent)
        self._counts_survivors, self._shares_places = counts_survivors, shares_places
        foot = PADDING + self.ROWS * ROW_HEIGHT
        self._full_height = foot + PADDING + 30 * counts_survivors
        self.backing = FlatPanel(self, QRectF(-WIDTH, 0, WIDTH, self._full_height))
        self._listed: list[int] = []
        tops = range(PADDING, foot, ROW_HEIGHT)
        self._bands = [OwnBand(self, QRectF(8 - WIDTH, y, WIDTH - 16, ROW_HEIGHT)) for y in tops]
        self._marks = [RowMark(self, top, palette) for top in tops]
        columns = ((-230, 32, CENTRE), (-177, 118, LEFT), (-57, 42, RIGHT))
        self.rows = [
            [
                Label(self, "", theme.HUD_TEXT, QRectF(x, y, width, ROW_HEIGHT), align)
                for x, width, align in columns
            ]
            for y in tops
        ]
        self._crown = Icon(self, Sign.LEADER.value, QRectF(-227, PADDING + 4, 26, 21))
        self.survivors = Label(self, "", FOOTNOTE, QRectF(-WIDTH, foot, WIDTH, 30))
        self.survivors.setVisible(counts_survivors)
        self.backing.absorb(*self._bands, *self._marks, *chain(*self.rows))
        self.backing.absorb(self._crown, self.survivors)
        self._layout = ChangeDetector()

    def show_standings(self, frame: Frame, viewers: Sequence[int]) -> None:
        ranking = frame.ranking()
        order = [each.id for each in ranking]
        own_places = [order.index(viewer) for viewer in viewers if viewer in order]
        leading = range(min(len(order), self.ROWS))
        places = sorted([*dict.fromkeys([*own_places, *leading])][: self.ROWS])
        self._listed = [order[place] for place in places]
        height = self._full_height - ROW_HEIGHT * (self.ROWS - len(places))
        crowned = frame.leader is not None
        if self._layout.changed(height, crowned):
            self.backing.set_box(QRectF(-WIDTH, 0, WIDTH, height))
            self.survivors.setY(height - self._full_height)
            self._crown.setVisible(crowned)
            self.backing.rearrange()
        shared = frame.shared_places() if self._shares_places else {}
        for row, band, mark, place in zip_longest(self.rows, self._bands, self._marks, places):
            texts, own, who = ("", "", ""), place in own_places, None
            if place is not None and (each := ranking[place]).alive:
                who = frame.cast[each.id]
                rank = "" if crowned and not place else str(shared.get(each.id, place + 1))
                texts = (rank, who.name, str(int(each.size)))
            elif own:
                texts = ("", frame.cast[each.id].name, "Out")
            band.light(own)
            mark.show_contestant(who)
            style = RANKING_PERSON if who and who.is_person else theme.HUD_TEXT
            for label, text in zip(row, texts, strict=True):
                label.set_text(text)
                label.set_style(RANKING_SELF if own else style)
        if self._counts_survivors:
            self.survivors.set_text(f"{sum(each.alive for each in ranking)} left")

    def listed_at(self, place: QPointF) -> int | None:
        """Returns the contestant whose row lies under a point of the scene."""
        for row, contestant in zip(self.rows, self._listed, strict=False):
            if (row[0].sceneBoundingRect() | row[-1].sceneBoundingRect()).contains(place):
                return contestant
        return None


class TeamBar(PaintedItem):
    def __init__(self, parent: QGraphicsItem, team: int, palette: Palette) -> None:
        super().__init__(parent, QRectF(12 - WIDTH, 0, WIDTH - 24, 38))
        self._team = team
        self._palette = palette
        self._length = 0.0
        self.name = Label(
            self, mode_text.TEAMS[team], TEAM_TEXT, QRectF(52 - WIDTH, 0, 100, 38), LEFT
        )
        self.share = Label(self, "", TEAM_TEXT, QRectF(-84, 0, 60, 38), RIGHT)

    def show_share(self, share: float, of_best: float, ours: bool) -> None:
        self.share.set_text(f"{share:.0%}")
        self.name.set_style(OUR_TEAM_TEXT if ours else TEAM_TEXT)
        if (length := round(of_best, 2)) != self._length:
            self._length = length
            self.update()

    def draw(self, painter: QPainter) -> None:
        box = self.box
        painter.fillPath(rounded(box, 19), QColor(TRACK))
        filled = box.adjusted(0, 0, (self._length - 1) * (box.width() - box.height()), 0)
        draw_glossy(painter, filled, 19, team_color(self._team, self._palette).darker(118))
        painter.translate(box.left() + 19, 19)
        draw_badge(painter, self._team, 15, self._palette)


class TeamRanking(Group):
    """Shows each team's share of all the mass."""

    PITCH = 44

    def __init__(self, parent: QGraphicsItem, palette: Palette) -> None:
        super().__init__(parent)
        teams = range(len(TEAM_HUES))
        self.backing = FlatPanel(self, QRectF(-WIDTH, 0, WIDTH, len(teams) * self.PITCH + 18))
        self.bars = [TeamBar(self, team, palette) for team in teams]
        self.backing.absorb(*self.bars)
        self._order = ChangeDetector()

    def show_standings(self, frame: Frame, viewers: Sequence[int]) -> None:
        ours = {frame.cast[viewer].team for viewer in viewers}
        masses = team_masses(frame, frame.cast[viewers[0]].team)
        if self._order.changed([*masses]):
            self._put_in_order([*masses])
        total, best = sum(masses.values()) or 1, max(masses.values(), default=0) or 1
        for team, mass in masses.items():
            self.bars[team].show_share(mass / total, mass / best, team in ours)

    def _put_in_order(self, teams: list[int]) -> None:
        self.backing.set_box(QRectF(-WIDTH, 0, WIDTH, len(teams) * self.PITCH + 18))
        for team, bar in enumerate(self.bars):
            bar.setVisible(team in teams)
        for place, team in enumerate(teams):
            self.bars[team].setY(12 + place * self.PITCH)
        self.backing.rearrange()


def team_masses(frame: Frame, ours: int | None) -> dict[int, float]:
    """Returns each team's mass, heaviest first. Our team loses a tie."""
    masses: dict[int, float] = {}
    for each in reversed(frame.contestants):
        if (team := frame.cast[each.id].team) is not None:
            masses[team] = masses.get(team, 0) + each.mass
    return dict(sorted(masses.items(), key=lambda team: (-team[1], team[0] == ours)))
