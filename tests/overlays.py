"""Finds what covers what, among the things that lie over the field of a round."""

from itertools import combinations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.field.field_view import FieldView
from eatgrow.ui.render.items import descendants
from eatgrow.ui.widgets.labels import Banner, Label

# These hold things that must each have a place of their own.
HOLDERS = {
    "SoloView", "PlayerView", "SplitView", "Pane", "Instruments", "Announcements", "EdgeArrows",
    "Pins", "TouchButtons", "SoloPlay", "PartyPlay", "NamePlates",
}  # fmt: skip
BACKDROPS = {"FinaleGlow", "WoundGlow", "Rims", "QGraphicsRectItem", "Wings"}
NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


def things_in(holder):
    """Anything that is added to a round's screen later is found too, and held to the same rule."""
    for item in holder.childItems():
        kind = type(item).__name__
        if not item.isVisible() or kind in BACKDROPS or isinstance(item, FieldView):
            continue
        yield from things_in(item) if kind in HOLDERS else [item]


def painted_box(item):
    if isinstance(item, Banner):
        ink = item.fitted_text().ink if item.text else QRectF()
        return item.mapRectToScene(ink)
    return item.mapRectToScene(getattr(item, "face_box", None) or item.boundingRect())


def outline_of(thing):
    parts = [part for part in (thing, *descendants(thing)) if not part.flags() & NO_CONTENTS]
    box = QRectF()
    for part in parts:
        if part.effectiveOpacity() > 0.05:
            box |= painted_box(part)
    return box


def name_of(thing):
    labels = [each.text for each in (thing, *descendants(thing)) if isinstance(each, Label)]
    call = getattr(thing, "call", None)
    return f"{type(thing).__name__} {call.text if call else next(iter(labels), '')}".strip()


def things_shown(game):
    """Returns each thing with its box in the scene."""
    overlays = (game.stage.lives_widget, game.features.toast, game.game.director.frame_rate)
    things = [*things_in(game.screen), *(item for item in overlays if item.isVisible())]
    return [(thing, box) for thing in things if (box := outline_of(thing)).isValid()]


def overlaps(game):
    """Yields the faults of the frame that is showing."""
    toast = game.features.toast
    if game.popup:
        shape = QPainterPath()
        shape.addRect(outline_of(toast))
        if toast.isVisible() and game.popup.mapToScene(game.popup.outline()).intersects(shape):
            yield "the toast covers the popup"
        return
    shown = things_shown(game)
    for (a, box), (b, other) in combinations(shown, 2):
        if box.adjusted(1, 1, -1, -1).intersects(other):
            yield f"{name_of(a)} overlaps {name_of(b)}"
    clock = game.screen.view.instruments.clock
    if clock.effectiveOpacity() < game.screen.opacity():
        yield "the clock has faded"
