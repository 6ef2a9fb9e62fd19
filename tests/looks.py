"""Ways to look at what the window really shows."""

from PySide6.QtCore import QPointF


def color_at(game, x, y):
    return game.picture().pixelColor(game.pixel(QPointF(x, y))).getRgb()[:3]


def scene_box(item):
    return item.mapRectToScene(getattr(item, "face_box", item.box))


def ink(label):
    return label.mapRectToScene(label.lettering().ink)


def in_pixels(game, rect):
    return game.window.viewportTransform().mapRect(rect).getCoords()


def title(game):
    return game.popup.title.text if game.popup else None
