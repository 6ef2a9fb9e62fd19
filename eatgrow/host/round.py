"""What the window, the playtests and the soak all ask of a round."""

from abc import ABC, abstractmethod

from eatgrow.host.bots import Seat
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.events import Event
from eatgrow.rules.tempo import Tempo


class Round(ABC):
    tempo: Tempo

    def __init__(self, spec: RoundSpec) -> None:
        self.spec = spec
        self.given_up = False

    @property
    @abstractmethod
    def age(self) -> int:
        """In steps."""

    @property
    @abstractmethod
    def over(self) -> bool:
        pass

    @property
    def waiting(self) -> bool:
        """Whether the person is out, and has to say what now."""
        return False

    @property
    def decided(self) -> bool:
        """Whether the person has nothing more to play for."""
        return self.over

    @abstractmethod
    def take_seat(self, seat: Seat, number: int = 0) -> None:
        """Give one of the spec's people its controls."""

    @abstractmethod
    def step(self) -> list[Event]:
        """Does nothing once it is over."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """So far."""

    def give_up(self) -> None:
        self.given_up = True
