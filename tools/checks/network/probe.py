"""Runs the real game, and answers each line of its input with what the window now shows.

An online game depends on other computers, so no twin can say that, as one does in the smoke check.
The probe only reads. Every click and key comes through the X server.
"""

import json
import os
import sys
from typing import Any

from PySide6.QtCore import QSocketNotifier

from eatgrow import app
from eatgrow.__main__ import main
from eatgrow.ui.render.items import descendants
from eatgrow.ui.widgets.controls import PaintedControl
from eatgrow.ui.widgets.labels import Label


class ProbedGame(app.Game):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._asked = QSocketNotifier(0, QSocketNotifier.Type.Read, self.window)
        self._asked.activated.connect(self._answer)

    def _answer(self) -> None:
        self._asked.setEnabled(bool(os.read(0, 1)))
        try:
            print(json.dumps(self._window_state() | self._room_state()), end="")
        finally:  # The game logs an error and goes on, so an empty line must tell of it.
            print(flush=True)

    def _window_state(self) -> dict[str, Any]:
        director, window = self.director, self.window
        popups = director.stage.popups
        items = [
            item for item in descendants(popups.current or director.screen) if item.isVisible()
        ]
        settled = popups.settled and not director.cross_fade.held
        takes_clicks = settled and not director.keyboard.grace.blocks_clicks()
        buttons = {}
        for item in items:
            if takes_clicks and isinstance(item, PaintedControl) and _is_live(item):
                pixel = window.mapFromScene(item.mapToScene(item.face_box.center()))
                buttons[item.objectName()] = window.viewport().mapToGlobal(pixel).toTuple()
        return {
            "screen": type(director.screen).__name__,
            "in_play": director.screen.in_play,
            "buttons": buttons,
            "texts": [item.text for item in items if isinstance(item, Label)],
        }

    def _room_state(self) -> dict[str, Any]:
        flow = self._features.online_flow if self._features else None
        if not (flow and flow.membership and (session := flow.membership.session).room):
            return {}
        state = {
            "stage": session.stage.name,
            "rounds": session.rounds,
            "phase": session.room.phase.name,
            "cut_off": sum(member.cut_off for member in session.room.members),
            "delay": session.delays.get(session.own[0].computer),
        }
        if (source := session.round) and source.seats:
            frame, seat = source.frame, source.seats[0]
            xs = [cell.x for cell in frame.contestants[seat].cells]
            state |= {"seat": seat, "age": frame.age, "xs": xs, "width": frame.field.side}
        return state


def _is_live(control: PaintedControl) -> bool:
    """It gets its widget from the draw queue, some frames after it is made."""
    return control.isEnabled() and control.widget() is not None


if __name__ == "__main__":
    app.Game = ProbedGame  # type: ignore[assignment, misc]
    sys.exit(main())
