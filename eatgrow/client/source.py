"""What a screen sees of a round. It cannot tell where the frames come from."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from eatgrow.client.resting_food import RestingFood
from eatgrow.client.rota import Rota
from eatgrow.protocol.commands import Command, SeatStatus
from eatgrow.protocol.frame import Frame
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.update import Update
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event


class FrameSource(ABC):
    def __init__(self, spec: RoundSpec, first: Update) -> None:
        self.spec = spec
        self.frame: Frame = first.frame
        self.food = RestingFood(first.food.come)
        self.listeners: list[Callable[[Update], None]] = []
        self.rota = Rota()  # A screen puts the window's own here.

    @abstractmethod
    def step(self) -> list[Event]:
        """Moves on to the next frame, and returns what happened on the way."""

    def _apply_update(self, update: Update) -> list[Event]:
        self.frame = update.frame
        self.food.change(update.food)
        for listen in self.listeners:
            listen(update)
        return update.events


class LiveSource(FrameSource):
    """A round in which the people at this computer have seats."""

    seats: tuple[int, ...]

    @abstractmethod
    def steer(self, seat: int, controls: Controls) -> None:
        """Sets a seat's controls for the next step."""

    @abstractmethod
    def send(self, seat: int, command: Command) -> None:
        pass

    @abstractmethod
    def status(self, seat: int) -> SeatStatus:
        pass

    @abstractmethod
    def outcome(self, seat: int) -> Outcome:
        """Returns how the round stands for a seat so far."""
