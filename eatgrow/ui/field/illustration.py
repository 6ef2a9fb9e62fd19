"""Pictures that explain, made of the game's own items so that they stay true."""

import math
from typing import Self

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.protocol.bodies import HazardState
from eatgrow.protocol.modes import MODES, ModeEntry
from eatgrow.rules.arena.beasts import Mood
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.geometry import Circle
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.beasts import beast_portrait, face_for
from eatgrow.ui.field.bodies.cells import CellPainter, portrait
from eatgrow.ui.field.bodies.circles import PLAYER_NAME, CircleItem
from eatgrow.ui.field.bodies.ghost import GhostItem
from eatgrow.ui.field.bodies.hazards import HazardMarks
from eatgrow.ui.field.bodies.mines import AimWarning, still_mine
from eatgrow.ui.field.bodies.signs import Sign
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.render.items import Group, centred
from eatgrow.ui.widgets.labels import Picture


class Illustration(Group):
    """It is about 270 by 130 units. Each method adds a part and returns self, for chaining."""

    def __init__(self, parent: QGraphicsItem, palette: Palette) -> None:
        super().__init__(parent)
        self._palette = palette

    def cell(
        self,
        x: float,
        radius: float,
        hue: int | None = None,
        threat: Threat = Threat.NEUTRAL,
        *,
        team: int | None = None,
        skin: str = PLAIN,
        crowned: bool = False,
    ) -> Self:
        color = colors.PLAIN_COLOR if hue is None else colors.HUES[hue]
        look = CellPainter("", color, self._palette, skin, team)
        look.threat, look.gaze = threat, QPointF(1 if x < 0 else -1, 0)
        portrait(self, look, x, 12 * crowned, radius).set_sign(Sign.LEADER if crowned else None)
        return self

    def beast(self, x: float, kind: str, radius: float, threat: Threat = Threat.NEUTRAL) -> Self:
        item = beast_portrait(self, kind, x, 0, radius, self._palette)
        item.threat, item.facing = threat, math.pi * (x > 0)
        item.face = face_for(Mood.FLEEING, threat, boss=False)
        return self

    def mutant(self, x: float, radius: float, *mutations: str) -> Self:
        look = CellPainter("", colors.PLAIN_COLOR, self._palette)
        portrait(self, look, x, 0, radius).wear(mutations)
        return self

    def lane(self, start: float, end: float, radius: float) -> Self:
        marks = HazardMarks(self, self._palette, reduced_motion=True)
        marks.set_box(centred(0, 0, 280, 130))
        steps = {"announced": 0, "strikes": 2, "ends": 3}  # It is shown halfway to its blow.
        lane = HazardState(start, 0, radius, kind="lane", end_x=end, end_y=0, source=0, **steps)
        marks.show_hazards([lane], 1)
        return self

    def mode(self, name: str) -> Self:
        match MODES[name]:
            case ModeEntry(in_teams=True):
                self.cell(-106, 30, team=0).circle(-58, 9, "indigo").circle(-36, 9, "indigo")
                return self.cell(22, 44, team=0).cell(108, 28, threat=Threat.PREY, team=1)
            case ModeEntry(elimination=True):
                self.art(-112, "closing", 52, 104).art(112, "closing", 52, 104)
                self.childItems()[-1].setRotation(180)
                return self.cell(-34, 44).cell(50, 26, 9, Threat.PREY)
        self.cell(-98, 27, 9, Threat.PREY).cell(0, 46, crowned=True)
        return self.cell(98, 23, 1, Threat.PREY)

    def aimed_mine(self, x: float, towards: float) -> Self:
        warning = AimWarning(self, self._palette)
        warning.set_box(centred(0, 0, 270, 130))
        warning.show_lines([QLineF(x, 0, towards, 0)], 1.1)
        return self.mine(x)

    def circle(self, x: float, radius: float, color: str, text: str = "") -> Self:
        item = CircleItem(self, color, radius, self._palette)
        item.setX(x)
        if text:
            item.write(text, PLAYER_NAME)
        return self

    def ghost(self, x: float, radius: float, name: str = "Best") -> Self:
        item = GhostItem(self, self._palette)
        item.set_box(centred(x, 0, 2 * radius + 4, 2 * radius + 4))
        item.show_pieces([Circle(x, 0, radius)], name)
        return self

    def mine(self, x: float) -> Self:
        still_mine(self, 27, 50, self._palette).setX(x)
        return self

    def art(self, x: float, name: str, width: float, height: float) -> Self:
        Picture(self, name, centred(x, 0, width, height))
        return self
