"""Runs the real command, and answers once its first frame is on screen."""

import os
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGraphicsView

from eatgrow.__main__ import main
from eatgrow.ui.input.window import GameWindow
from tools.bench.scenes import answer


def leave() -> None:
    answer({})
    os._exit(0)


def paint_and_leave(window: GameWindow, event: QPaintEvent) -> None:
    QGraphicsView.paintEvent(window, event)
    exposed = window.windowHandle().isExposed()  # a prerender paints too, but out of sight
    if event.region().boundingRect() == window.viewport().rect() and exposed:
        QTimer.singleShot(0, leave)  # after Qt has sent the frame


if __name__ == "__main__":
    GameWindow.paintEvent = paint_and_leave  # type: ignore[method-assign, assignment]
    sys.argv[1:] = ["--data-dir", sys.argv[2]]
    main()
