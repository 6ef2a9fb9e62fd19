"""The view of a round in an arena and the controls of those who play it, whoever runs the round."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGraphicsItem

from eatgrow.audio.cues import Cues
from eatgrow.audio.sounds import Tune
from eatgrow.client.commentary import Remark
from eatgrow.client.source import LiveSource
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Ate, Event, Incident, IncidentKind, MineHit
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.stepper import Stepper
from eatgrow.ui.field.viewpoint import Viewpoint
from eatgrow.ui.hud.instruments import Instruments
from eatgrow.ui.hud.player_view import PlayerView
from eatgrow.ui.input.pads import Pad
from eatgrow.ui.input.seats import ArenaSeat
from eatgrow.ui.render.items import Group
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.text.mutation_text import ButtonNames

RESTING = Controls(Point(0, 0))


def rumble_for(stage: Stage, pad: Pad | None, event: Event, seat: int) -> None:
    match event:
        case MineHit(_, victim) | Ate(victim) | Incident(IncidentKind.PLAYER_WOUNDED, victim) if (
            pad and victim.is_cell_of(seat) and stage.account.profile.rumble
        ):
            pad.rumble(*((1, 0.45) if isinstance(event, Ate) else (0.7, 0.25)))


class Play(Group):
    """Its screen decides when the source takes a step, and which popup is open."""

    def __init__(
        self, screen: Screen, source: LiveSource, stepper: Stepper, listeners: int = 1
    ) -> None:
        super().__init__(screen)
        self.setZValue(-1)
        self.stage, self.source, self.stepper = screen.stage, source, stepper
        source.rota = self.stage.rota
        self.seats: dict[str, ArenaSeat] = {}  # by device
        self._cues = Cues(self.stage.mixer, listeners)
        self._kept_clear: list[QGraphicsItem] = []

    @property
    def views(self) -> Sequence[PlayerView]:
        """Each person's own view, in the order of the seats."""
        raise NotImplementedError

    @property
    def instruments(self) -> Instruments:
        raise NotImplementedError

    def tune(self, running: bool) -> Tune:
        return self.views[0].tune(running)

    def keep_clear(self, *items: QGraphicsItem) -> None:
        """Keeps calls, pins and arrows off some items, also once the views are made afresh."""
        self._kept_clear += items
        for view in self.views:
            view.room.keep_clear(*items)

    def press(self, device: str, action: str | None) -> None:
        if action in ("split", "eject") and device in self.seats:
            self.seats[device].presses[action] += 1

    def button_names(self) -> dict[int, ButtonNames]:
        """Returns those of each person here, by their seat."""
        raise NotImplementedError

    def steer(self) -> None:
        """Reads the devices of each person here, and gives the source their controls."""
        for seat in self.seats.values():
            seat.steer()

    def rest(self) -> None:
        """Stops each person's cell, in a round that does not wait for them."""
        for seat in self.seats.values():
            seat.presses.clear()
            self.source.steer(seat.id, RESTING)

    def rebuild(self) -> None:
        """Makes the views afresh, after a setting has changed how they look."""
        raise NotImplementedError

    def lay_out(self, width: float) -> None:
        raise NotImplementedError

    def show_countdown(self, left: float, called: bool) -> None:
        """Helps each person to find their cell. `called` is true at each new number."""

    def show_step(self, events: list[Event]) -> None:
        """Plays the sounds and starts the effects of one step."""
        raise NotImplementedError

    def update_items(self, seconds: float, is_over: bool) -> None:
        raise NotImplementedError

    def show_instruments(self, shown: bool) -> None:
        self.instruments.setVisible(shown)

    def settle(self) -> None:
        """Leaves a clean picture behind a popup."""
        raise NotImplementedError

    def _viewpoint(self, viewer: int) -> Viewpoint:
        return Viewpoint(self.source, viewer, self.stepper, self.stage.queue)

    def _hear(self, events: list[Event | Remark], listeners: Sequence[int]) -> None:
        frame = self.source.frame
        for event in events:
            self._cues.hear(event, listeners, frame.age * ARENA.step_seconds, frame.cast)
