"""Ways to look at what the window really shows."""

from PySide6.QtCore import QPointF

from eatgrow.ui.input.name_field import NameField
from eatgrow.ui.render.items import descendants


def color_at(game, x, y):
    return game.picture().pixelColor(game.pixel(QPointF(x, y))).getRgb()[:3]


def scene_box(item):
    return item.mapRectToScene(getattr(item, "face_box", item.box))


def ink(label):
    return label.mapRectToScene(label.fitted_text().ink)


def in_pixels(game, rect):
    return game.window.viewportTransform().mapRect(rect).getCoords()


def title(game):
    return game.popup.title.text if game.popup else None


def name_field(game):
    (field,) = (item for item in descendants(game.popup) if isinstance(item, NameField))
    return field
