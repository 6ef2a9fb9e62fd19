"""What the keyboard needs of every widget in the scene."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsProxyWidget


class Control(QGraphicsProxyWidget):
    def scene_box(self) -> QRectF:
        return self.mapRectToScene(self.shape().boundingRect())

    def take_focus(self) -> None:
        """Qt's own focus follows the ring, as that is what a screen reader announces."""
        if self.isEnabled() and not self.widget().hasFocus():
            self.widget().setFocus()

    def press(self) -> None:
        """Enter or Space."""

    def nudge(self, step: int) -> bool:
        """Left is -1 and right is 1. False lets the arrow move the focus instead."""
        return False
