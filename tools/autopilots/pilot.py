"""How an autopilot reaches a host: through `steer`, as a person does."""

from collections.abc import Sequence
from typing import Protocol

from eatgrow.host.host import Host
from eatgrow.protocol.commands import SeatStatus
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import Event


class Pilot(Protocol):
    def controls(self) -> Controls:
        """Returns the controls for the coming step."""


def fly(host: Host, pilots: Sequence[Pilot]) -> list[Event]:
    """Takes one step, with a pilot in each of the first seats."""
    for seat, pilot in enumerate(pilots):
        host.steer(seat, pilot.controls())
    return host.advance()


class TakeOver:
    """Stands in for a host's `advance`, so that pilots have the last word on their seats."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.pilots: dict[int, Pilot] = {}

    def __call__(self) -> list[Event]:
        for seat, pilot in self.pilots.items():
            if self.host.status(seat) not in (SeatStatus.CHOOSING, SeatStatus.OVER):
                self.host.steer(seat, pilot.controls())
        return Host.advance(self.host)


def take_over(host: Host, pilot: Pilot, seat: int = 0) -> None:
    """Puts a pilot in a seat of a host that something else steps, such as a screen."""
    vars(host).setdefault("advance", TakeOver(host)).pilots[seat] = pilot


def hand_back(host: Host) -> None:
    """Takes every pilot off a host."""
    vars(host).pop("advance", None)
