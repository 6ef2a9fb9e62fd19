"""The pictures of How to Play, made of the game's own items so that they stay true."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.rules.arena.bodies import Mine
from eatgrow.rules.arena.eating import Standing
from eatgrow.rules.geometry import Circle
from eatgrow.ui.input.keys import key_name
from eatgrow.ui.kit import theme
from eatgrow.ui.kit.items import Group, centred
from eatgrow.ui.kit.labels import Label, Picture
from eatgrow.ui.kit.sprites import Sprites
from eatgrow.ui.world import colors
from eatgrow.ui.world.cells import UNIT, CellItem, CellPainter
from eatgrow.ui.world.circles import PLAYER_NAME, CircleItem
from eatgrow.ui.world.colors import Palette
from eatgrow.ui.world.ghost import GhostItem
from eatgrow.ui.world.mines import SpikedMine


class Illustration(Group):
    """About 270 by 130 units around its position. Each method adds a part and returns it whole."""

    def __init__(self, parent: QGraphicsItem, palette: Palette) -> None:
        super().__init__(parent)
        self._palette = palette

    def cell(
        self, x: float, radius: float, hue: int | None = None, standing: Standing = Standing.NEITHER
    ) -> "Illustration":
        look = CellPainter(
            "", colors.PLAIN_COLOR if hue is None else colors.HUES[hue], self._palette
        )
        look.standing, look.gaze = standing, QPointF(1 if hue is None else -1, 0)
        item = CellItem(self, look)
        item.setScale(radius / UNIT)
        item.setX(x)
        return self

    def circle(self, x: float, radius: float, color: str, text: str = "") -> "Illustration":
        item = CircleItem(self, color, radius, self._palette)
        item.setX(x)
        if text:
            item.write(text, PLAYER_NAME)
        return self

    def ghost(self, x: float, radius: float) -> "Illustration":
        item = GhostItem(self, self._palette)
        item.set_box(centred(x, 0, 2 * radius + 4, 2 * radius + 4))
        item.show_pieces([Circle(x, 0, radius)], "Best")
        return self

    def mine(self, x: float) -> "Illustration":
        SpikedMine(self, Mine(0, 0, 27, percent=50), self._palette, Sprites()).setX(x)
        return self

    def art(self, x: float, name: str, width: float, height: float) -> "Illustration":
        Picture(self, name, centred(x, 0, width, height))
        return self

    def key(self, x: float, y: float, key: int, side: float = 76) -> "Illustration":
        Picture(self, "keycap", centred(x, y, side, side))
        face = centred(x, y - side * 0.07, side * 0.7, side * 0.5)
        Label(self, key_name(key), theme.CARD_TITLE, face)
        return self
