"""The last picture of the ending: the final form, its name, and the route that led to it."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.evolve.journey import Journey, route_of
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import CellItem, portrait
from eatgrow.ui.hud.route_map import Stop, draw_food, draw_route, stops_in
from eatgrow.ui.render import theme
from eatgrow.ui.render.fitted_text import LEFT, RIGHT
from eatgrow.ui.render.items import Drawing, Group, centred
from eatgrow.ui.render.scaled_view import HEIGHT
from eatgrow.ui.render.shapes import shape
from eatgrow.ui.render.theme import TextStyle
from eatgrow.ui.rounds.evolve.tableau import Bead, Mutant
from eatgrow.ui.text import form_text, habitat_text, mutation_text
from eatgrow.ui.widgets.labels import Label

ROUTE = centred(0, 606, 900, 168)
FORM_Y = 366
SKY = (0, "#fff2b8"), (0.13, "#f0a040"), (0.3, "#7a36a8"), (0.58, "#2a1a60"), (1, "#0d0b28")
RAYS, RAY_COLOR, STARS = 14, "#14ffffff", 90
DARK = "#1d1040"
INTRO = TextStyle(28, outline=DARK, drop=2, tracking=0)
NAME = TextStyle(76, colors.GOLD, outline=DARK, outline_width=4, drop=5)
EPITHET = TextStyle(32, outline=DARK, outline_width=2, drop=2, tracking=0)
PART = TextStyle(27, theme.CAPTION, outline=DARK, outline_width=2, drop=2, tracking=0)
PLACE = TextStyle(21, outline=DARK, outline_width=2, drop=2, tracking=0)


def draw_sky(painter: QPainter, box: QRectF) -> None:
    """A burst of light behind the final form, among the stars."""
    centre, chance = QPointF(0, FORM_Y), Random(5)
    glow = QRadialGradient(centre, 1.15 * HEIGHT)
    glow.setStops([(share, QColor(color)) for share, color in SKY])
    painter.fillRect(box, glow)
    rays = QPainterPath()
    for index in range(RAYS):
        rays.moveTo(centre)
        rays.arcTo(centred(0, FORM_Y, 3000, 3000), 360 * index / RAYS + 6, 180 / RAYS)
    painter.fillPath(rays, QColor(RAY_COLOR))
    for _ in range(STARS):
        x, y = chance.uniform(box.left(), box.right()), chance.uniform(0, HEIGHT)
        size = chance.choice((2, 2, 3, 3, 5, 8))
        if abs(x) > 480 or y > 740:  # A star among the words would look like a letter.
            painter.save()
            painter.translate(x, y)
            painter.scale(size, size)
            painter.fillPath(shape("sparkle"), QColor(255, 255, 255, chance.randrange(90, 255)))
            painter.restore()


class Finale(Group):
    def __init__(
        self,
        parent: QGraphicsItem,
        journey: Journey,
        mutants: Sequence[Mutant],
        beads: Mapping[str, Bead],
    ) -> None:
        """`beads` holds the worlds that have been shown, by their habitats' keys."""
        super().__init__(parent)
        self._beads, route = beads, route_of(journey)
        Label(self, "You became", INTRO, centred(0, 34, 600, 40))
        self._forms: list[CellItem] = []
        for index, mutant in enumerate(mutants):
            self._add_form(mutant, 2 * index + 1 - len(mutants))
        around = ROUTE.adjusted(-8, -8, 8, 8)
        draw = partial(draw_route, box=ROUTE, route=route, draw_emblem=self._draw_stop, forks=False)
        Drawing(self, around, draw)
        for stop in (stop for stops in stops_in(ROUTE, route) for stop in stops if stop.taken):
            name = habitat_text.HABITATS[stop.habitat.key].name
            under = stop.centre.y() + stop.radius + 20
            Label(self, name, PLACE, centred(stop.centre.x(), under, 160, 28))

    def show_at(self, time: float) -> None:
        for index, form in enumerate(self._forms):
            form.setY(FORM_Y + 8 * math.sin(1.6 * time + 2 * index))

    def _add_form(self, mutant: Mutant, side: int) -> None:
        """`side` is -1 or 1 for each of two players, and 0 for one who is alone."""
        x, width, build = 260 * side, 430 if side else 960, mutant.after
        Label(self, form_text.name_of(build), NAME, centred(x, 94, width, 92))
        Label(self, form_text.epithet_of(build), EPITHET, centred(x, 156, width, 44))
        mutant.look.mutations, mutant.look.gaze, mutant.look.time = tuple(build), QPointF(), 1
        radius = 80 if side else 94
        self._forms.append(portrait(self, mutant.look, 150 * side, FORM_Y, radius))
        parts = [mutation_text.mutation_name(key, rank) for key, rank in build.items()]
        half = (len(parts) + 1) // 2
        columns = {side: parts} if side else {-1: parts[:half], 1: parts[half:]}
        for way, names in columns.items():
            for row, name in enumerate(names):
                y = FORM_Y + (40 if side else 52) * (row - (len(names) - 1) / 2)
                box = centred(way * (405 if side else 345), y, 210 if side else 250, 36)
                Label(self, name, PART, box, LEFT if way > 0 else RIGHT)

    def _draw_stop(self, painter: QPainter, stop: Stop) -> None:
        if bead := self._beads.get(stop.habitat.key):
            bead.draw(painter, stop.centre, stop.radius - 3)
        else:
            draw_food(painter, stop)
