"""What a host gives out after a step. A replay and a connection are each a stream of these."""

from eatgrow.protocol.bodies import Record
from eatgrow.protocol.events import Event
from eatgrow.protocol.frame import Frame


class FoodChange(Record, frozen=True):
    """There is too much resting food to repeat in each frame. Each number is a packed food."""

    gone: list[int]
    come: list[int]


class Update(Record, frozen=True):
    frame: Frame
    events: list[Event]  # since the update before
    food: FoodChange
