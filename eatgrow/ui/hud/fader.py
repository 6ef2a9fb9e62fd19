"""Fades each part of the HUD while a cell, a mine or a beast is beneath it."""

from collections.abc import Callable

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.ui.render.motion import approach

LOOK_SECONDS = 0.1


class HudFader:
    def __init__(self, hides_something: Callable[[QGraphicsItem], bool]) -> None:
        self._hides_something = hides_something
        self._faintest: dict[QGraphicsItem, float] = {}  # the opacity that each fades to
        self._goals: dict[QGraphicsItem, float] = {}  # the opacity that each is heading for
        self._since_look = LOOK_SECONDS

    def add(self, cover: QGraphicsItem, faintest: float) -> None:
        self._faintest[cover] = faintest

    def tick(self, seconds: float) -> None:
        """Looks when that is due, and fades."""
        self._since_look += seconds
        if self._since_look >= LOOK_SECONDS:
            self._since_look = 0
            self.look()
        self.fade(seconds)

    def look(self) -> None:
        self._goals = {
            cover: faintest if cover.isVisible() and self._hides_something(cover) else 1
            for cover, faintest in self._faintest.items()
        }

    def fade(self, seconds: float) -> None:
        for cover, goal in list(self._goals.items()):
            if (opacity := cover.opacity()) != goal:
                cover.setOpacity(approach(opacity, goal, seconds))
            else:
                del self._goals[cover]  # It needs nothing until the next look.
