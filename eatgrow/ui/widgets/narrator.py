"""Gives a screen reader the words that are only painted, and tells it what has just appeared."""

from collections.abc import Iterator

from PySide6 import QtGui  # PySide makes a class on first use, and QAccessible takes 3 ms.
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsView, QLabel

from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.render.items import descendants, full_rect
from eatgrow.ui.widgets.controls import Control
from eatgrow.ui.widgets.labels import Label, Paragraph

REREAD_SECONDS = 0.5


class Narrator(QFrame):
    """Real labels, in a frame of no size, so that they are never drawn."""

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._labels: list[QLabel] = []
        self._scope = ChangeDetector()
        self._since_read = 0.0
        self.has_listener = False  # whether a screen reader has ever been found
        self.setGeometry(QRect())

    def look_for_listener(self) -> None:
        self.has_listener = self.has_listener or QtGui.QAccessible.isActive()

    def follow(self, scope: list[QGraphicsItem], seconds: float) -> None:
        """`scope` holds the items that the player can reach."""
        self._since_read += seconds
        new = self._scope.changed(*map(id, scope))
        if new or (scope and self._since_read >= REREAD_SECONDS):
            self._since_read = 0
            self._mirror([words for root in scope for words in _words_in(root)])
            self._confine(scope)
        if new:
            self.announce(*(label.text() for label in self._labels))

    def announce(self, *lines: str) -> None:
        if lines and QtGui.QAccessible.isActive():
            text = " ".join(line if line.endswith(tuple(".!?:")) else f"{line}." for line in lines)
            event = QtGui.QAccessibleAnnouncementEvent(self._view, text)
            QtGui.QAccessible.updateAccessibility(event)

    def _mirror(self, items: list[Label | Paragraph]) -> None:
        while len(self._labels) > len(items):
            spare = self._labels.pop()
            spare.hide()
            spare.deleteLater()
        while len(self._labels) < len(items):
            self._labels.append(QLabel(self, textFormat=Qt.TextFormat.PlainText))
        for label, item in zip(self._labels, items, strict=True):
            box = item.mapRectToScene(full_rect(item))
            label.setText(item.text)
            label.setGeometry(self._view.mapFromScene(box).boundingRect())
            label.show()

    def _confine(self, scope: list[QGraphicsItem]) -> None:
        """Keep a screen reader from the controls outside the scope.

        A reader presses a widget directly, so the dimming does not keep it from one.
        """
        in_reach = {item for root in scope for item in (root, *descendants(root))}
        for item in self._view.scene().items():
            if isinstance(item, Control):
                item.embed()
                usable = item.isEnabled() and (item in in_reach or not scope)
                # setEnabled would also change the item, whose state is the game's to set.
                item.widget().setAttribute(Qt.WidgetAttribute.WA_Disabled, not usable)


def _words_in(item: QGraphicsItem) -> Iterator[Label | Paragraph]:
    if isinstance(item, Label | Paragraph) and item.text:
        yield item
    if not isinstance(item, Paragraph):  # A paragraph's children would repeat its words.
        for child in item.childItems():
            if child.isVisible():
                yield from _words_in(child)
