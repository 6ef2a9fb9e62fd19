"""The SVG art, rendered once for each size in pixels at which it is shown."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import count, takewhile
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QResource, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render import theme
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.sprites import blank

if TYPE_CHECKING:
    from PySide6.QtGui import QIcon

# Art that takes any width: the ends keep their shape and the middle stretches.
# The figure is the width of one end, as a share of the art's height.
END_WIDTHS = {"plate": 58 / 116} | {f"pill_{color}": 60 / 95 for color in theme.PILL_SHADOWS}
_layered_keys: dict[str, str] = {}  # the latest key in the cache, by name


def pixel_scale(item: QGraphicsItem, painter: QPainter) -> float:
    """Return pixels per unit without the item's own scale, so that animating it renders nothing."""
    device, own = painter.deviceTransform(), item.sceneTransform()
    return math.hypot(device.m11(), device.m12()) / max(math.hypot(own.m11(), own.m12()), 1e-6)


def draw(painter: QPainter, name: str, box: QRectF, scale: float, tint: str | None = None) -> None:
    copy(painter, pixmap(name, _size_of(box, scale), tint), box)


def copy(painter: QPainter, picture: QPixmap, box: QRectF) -> None:
    size, device = picture.size(), painter.deviceTransform()
    target = device.mapRect(box)
    if not device.isRotating() and abs(target.width() - size.width()) < 1:
        # A copy pixel for pixel is sharper and faster than resampling by a fraction.
        box = device.inverted()[0].mapRect(QRectF(target.topLeft().toPoint(), size))
    painter.drawPixmap(box, picture, QRectF(picture.rect()))


def pixmap(name: str, size: QSize, tint: str | None = None) -> QPixmap:
    key, picture = _key(name, size, tint), QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _tinted(pixmap(name, size), tint) if tint else _render(name, size)
        QPixmapCache.insert(key, picture)
    return picture


def render_in_layers(name: str, box: QRectF, scale: float) -> Job:
    """Fill the cache for `draw`, a layer in each step. Slow art has groups layer1, layer2…"""
    size = _size_of(box, scale)
    if QPixmapCache.find(key := _key(name, size), QPixmap()):
        return
    renderer = vector(name)
    layers = list(takewhile(renderer.elementExists, (f"layer{number}" for number in count(1))))
    if not layers:
        pixmap(name, size)
        yield 0
        return
    picture, whole = blank(size.width(), size.height()), renderer.viewBoxF()
    for layer in layers:
        yield 0
        with QPainter(picture) as painter:
            painter.scale(size.width() / whole.width(), size.height() / whole.height())
            draw_groups(painter, name, [layer])
    QPixmapCache.insert(key, picture)
    _layered_keys[name] = key


def drop_layered() -> None:
    """Free the art that has layers, which is the largest. A popup draws its panel again."""
    while _layered_keys:
        QPixmapCache.remove(_layered_keys.popitem()[1])


@cache
def vector(name: str) -> QSvgRenderer:
    """Return the art's renderer, which suits simple art whose size changes with every frame."""
    return QSvgRenderer(f":/art/{name}.svg")


def draw_groups(painter: QPainter, name: str, groups: Iterable[str]) -> None:
    """Draw whichever of these groups the art has, in the units of its file."""
    renderer = vector(name)
    for group in filter(renderer.elementExists, groups):
        renderer.render(painter, group, renderer.boundsOnElement(group))


@cache
def exists(name: str) -> bool:
    return QResource(f":/art/{name}.svg").isValid()


def app_icon() -> "QIcon":
    from PySide6.QtGui import QIcon  # Its enums take 3 ms to make, so the first frame does without.

    icon = QIcon()
    for side in (32, 128):
        icon.addPixmap(pixmap("icon", QSize(side, side)))
    return icon


def _size_of(box: QRectF, scale: float) -> QSize:
    return QSize(max(1, round(box.width() * scale)), max(1, round(box.height() * scale)))


def _key(name: str, size: QSize, tint: str | None = None) -> str:
    return f"art {name} {size.width()}x{size.height()} {tint}"


def _render(name: str, size: QSize) -> QPixmap:
    renderer, width, height = vector(name), size.width(), size.height()
    natural = round(height * renderer.viewBoxF().width() / renderer.viewBoxF().height())
    if name in END_WIDTHS and width != natural:
        source = pixmap(name, QSize(natural, height))
        return _stretched(source, width, round(END_WIDTHS[name] * height))
    picture = blank(width, height)
    with QPainter(picture) as painter:
        renderer.render(painter)
    return picture


def _stretched(source: QPixmap, width: int, end: int) -> QPixmap:
    height, end = source.height(), min(end, width // 2)
    picture = blank(width, height)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        middle = QRectF(end, 0, source.width() - 2 * end, height)
        painter.drawPixmap(QRectF(end, 0, width - 2 * end, height), source, middle)
        painter.drawPixmap(0, 0, source, 0, 0, end, height)
        painter.drawPixmap(width - end, 0, source, source.width() - end, 0, end, height)
    return picture


def _tinted(source: QPixmap, tint: str) -> QPixmap:
    picture = source.copy()
    with QPainter(picture) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(picture.rect(), QColor(tint))
    return picture
