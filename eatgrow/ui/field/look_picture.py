"""The picture of a skin, a trail or a world, as the shop, the road and the results show it."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from eatgrow.profile.data import Profile
from eatgrow.rules.economy.shop import PLAIN, ShopItem
from eatgrow.ui.field import colors
from eatgrow.ui.field.bodies.cells import UNIT, CellPainter
from eatgrow.ui.field.bodies.trail import draw_trail_sample
from eatgrow.ui.field.colors import Palette
from eatgrow.ui.field.scenery.swatch import draw_swatch
from eatgrow.ui.field.style import scenery_named
from eatgrow.ui.render.items import centred

SKIN_RADIUS, TRAILING_RADIUS = 37, 23
WORLD = centred(0, -3, 100, 76)


def draw_look(
    painter: QPainter, item: ShopItem, profile: Profile, centre: QPointF, zoom: float = 1
) -> None:
    """At a zoom of 1, the picture is about 104 units wide and high."""
    painter.save()
    painter.translate(centre)
    painter.scale(zoom, zoom)
    if item.kind == "world":
        draw_swatch(painter, scenery_named(item.key, profile.background), WORLD, 0.26)
    elif item.kind == "skin":
        _draw_cell(painter, item.key, profile, SKIN_RADIUS)
    else:
        if item.key != PLAIN:
            draw_trail_sample(painter, item.key)
            painter.translate(26, 0)
        _draw_cell(painter, PLAIN, profile, TRAILING_RADIUS)
    painter.restore()


def _draw_cell(painter: QPainter, skin: str, profile: Profile, radius: float) -> None:
    painter.scale(radius / UNIT, radius / UNIT)
    palette = Palette(color_blind=profile.color_blind)
    CellPainter("", colors.HUES[profile.hue], palette, skin).draw(painter)
