"""Draws items out of sight to fill their caches, so that a later frame only has to copy them."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from eatgrow.ui.render import art
from eatgrow.ui.render.draw_queue import Job
from eatgrow.ui.render.items import Group
from eatgrow.ui.render.scaled_view import ScaledView
from eatgrow.ui.widgets.labels import Picture


def prerender(view: ScaledView, parts: Iterable[QGraphicsItem]) -> Job:
    for part in filter(isValid, parts):  # A part may be deleted between two steps.
        if isinstance(part, Picture):
            yield from art.render_in_layers(part.name, part.box, view.pixels_per_unit)
        if isValid(part) and not isinstance(part, Group):
            # Qt caches the whole of an item to draw one pixel of it.
            centre = view.mapFromScene(part.sceneBoundingRect().center())
            view.viewport().grab(QRect(centre, QSize(1, 1)))
            yield 0
