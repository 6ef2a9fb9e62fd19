"""A run of Evolve on a split screen. It waits while its people choose."""

from collections.abc import Sequence

from eatgrow.protocol.commands import SeatStatus
from eatgrow.ui.features.together.evolve.choices import Choices
from eatgrow.ui.features.together.evolve.presenter import RunPresenter
from eatgrow.ui.features.together.screen import PartyScreen
from eatgrow.ui.stage import Stage


class RunScreen(PartyScreen):
    def __init__(self, stage: Stage, presenter: RunPresenter, devices: Sequence[str]) -> None:
        super().__init__(stage, presenter, devices)
        self._note_discoveries = presenter.note_discoveries
        seats = {device: seat.id for device, seat in self.seats.items()}
        self.choices = Choices(self, self.source, seats)

    @property
    def keeps_display_on(self) -> bool:
        return self.in_play or self.choices.board is not None

    def lay_out(self, width: float) -> None:
        super().lay_out(width)
        self.choices.lay_out(width)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.stage.popups.current or self.attempt.finished:
            self.choices.close()
        else:
            self.choices.tick(seconds)
        self.view.instruments.setVisible(not self.choices.board)

    def update_items(self, seconds: float) -> None:
        if self.choices.board:
            self.play.settle()
            self.countdown.hush()
        else:
            super().update_items(seconds)

    def save_before_leaving(self) -> None:
        super().save_before_leaving()
        self._note_discoveries()

    def discard(self) -> None:
        self._note_discoveries()
        super().discard()

    def _open_due_popup(self) -> None:
        if self.paused or self.attempt.status is not SeatStatus.CHOOSING:
            super()._open_due_popup()

    def _press(self, device: str, action: str | None) -> None:
        if self.choices.board and action != "pause":
            self.choices.board.press(device, action)
        else:
            super()._press(device, action)
