"""Opens the cards for the people at this computer when their run offers some, and answers it."""

import math
from collections.abc import Mapping

from eatgrow.client.source import LiveSource
from eatgrow.protocol.commands import Choose
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.evolve.board import ChoiceBoard
from eatgrow.ui.render.items import Group
from eatgrow.ui.stage import Screen

SHOW_PICKS = 0.35  # seconds for which the last pick is seen, and may be taken back
REPEAT_SECONDS = 1  # A pick that was made while the link was down has to go again.
LAST_CALL = ARENA.steps(1)  # before the deadline, the cards that are pointed at are taken


class Choices(Group):
    def __init__(self, screen: Screen, source: LiveSource, seats: Mapping[str, int]) -> None:
        """`seats` gives each device's seat."""
        super().__init__(screen)
        self.setZValue(3)
        self.board: ChoiceBoard | None = None
        self._stage, self._source, self._seats = screen.stage, source, seats
        self._occasion = 0
        self._sends_in = math.inf

    def lay_out(self, width: float) -> None:
        self.setX(round(width / 2))
        if self.board:
            self.board.lay_out(width)

    def close(self) -> None:
        """If the offer still stands, the next tick opens it afresh."""
        if self.board:
            self.board.discard()
        self.board, self._sends_in = None, math.inf

    def tick(self, seconds: float) -> None:
        frame = self._source.frame
        if not (journey := frame.journey):
            return
        waiting = {device: seat for device, seat in self._seats.items() if offer_to(journey, seat)}
        occasion = journey.deadline or frame.age  # With no deadline, the run stands still.
        if not waiting or occasion != self._occasion:
            self.close()
        if waiting and not self.board:
            self.board, self._occasion = ChoiceBoard(self, self._stage, frame, waiting), occasion
            self.lay_out(self._stage.window.units_wide)
        if self.board:
            self.board.tick(seconds, frame)
            is_late = journey.deadline and frame.age >= journey.deadline - LAST_CALL
            self._send_when_due(self.board, seconds, bool(is_late))

    def _send_when_due(self, board: ChoiceBoard, seconds: float, is_late: bool) -> None:
        if not (is_late or all(each.is_ready for each in board.choosers.values())):
            self._sends_in = math.inf
            return
        self._sends_in = (SHOW_PICKS if self._sends_in == math.inf else self._sends_in) - seconds
        if self._sends_in <= 0:
            self._sends_in = REPEAT_SECONDS
            for device, chooser in board.choosers.items():
                self._source.send(self._seats[device], Choose(board.offers[device][chooser.index]))
            self.tick(0)
