"""Draws items out of sight to fill their caches, so that a later frame only has to copy them."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.ui.render import art
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Drawing, Group, unseen
from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.widgets.labels import Picture


def prerender(view: ScaledView, parts: Iterable[QGraphicsItem]) -> Job:
    parts = list(parts)
    waiting = [part for part in parts if isinstance(part, Drawing)]
    for part in filter(isValid, parts):  # A part may be deleted between two steps.
        if isinstance(part, Picture):
            yield from art.render_in_layers(part.name, part.box, view.pixels_per_unit)
        if isValid(part) and not isinstance(part, Group):
            # Qt caches the whole of an item to draw one pixel of it.
            centre = view.mapFromScene(part.sceneBoundingRect().center())
            # Drawings that lie over that pixel too must wait for steps of their own.
            waiting = [each for each in waiting if each is not part and isValid(each)]
            with unseen(waiting):
                view.draw_unseen(QRect(centre, QSize(1, 1)))
            yield 0
