"""Runs the real command, and answers once its first frame is on screen."""

import os
import sys

from eatgrow import __main__ as command
from eatgrow.options import Options, parse_options
from tools.bench.scenes import answer


def leave() -> None:
    answer({})
    os._exit(0)


def watch_and_parse() -> Options:
    """The command calls this once it has imported the game, so the imports keep their order."""
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QPaintEvent

    from eatgrow.ui.input.window import GameWindow

    paint = GameWindow.paintEvent

    def paint_and_leave(window: GameWindow, event: QPaintEvent) -> None:
        paint(window, event)
        exposed = window.windowHandle().isExposed()  # a prerender paints too, but out of sight
        if event.region().boundingRect() == window.viewport().rect() and exposed:
            QTimer.singleShot(0, leave)  # after Qt has sent the frame

    GameWindow.paintEvent = paint_and_leave  # type: ignore[method-assign, assignment]
    return parse_options()


if __name__ == "__main__":
    command.parse_options = watch_and_parse  # type: ignore[attr-defined, assignment]
    sys.argv[1:] = ["--data-dir", sys.argv[2]]
    command.main()
