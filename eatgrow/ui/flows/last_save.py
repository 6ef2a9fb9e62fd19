"""Lets a feature that is loaded late take part in the save before the game closes."""

from PySide6.QtCore import QObject, Signal


class LastSave(QObject):
    room_wanted = Signal()  # the window is closing, and something could not be written
    begun = Signal()  # the spare room has been given up, and there may be no later chance

    @classmethod
    def of(cls, window: QObject) -> "LastSave":
        return window.findChild(cls) or cls(window)
