"""What a host gives out after a step. A replay and a connection are each a stream of these."""

from collections.abc import Iterable, Sequence

from eatgrow.protocol.bodies import Record
from eatgrow.protocol.events import Event
from eatgrow.protocol.frame import Frame
from eatgrow.rules.ranges import Implied, Many


class FoodChange(Record, frozen=True):
    """There is too much resting food to repeat in each frame. Each number is a packed food."""

    gone: list[int]
    come: list[int]  # these are added before those in `gone` are removed
    is_key: bool = False  # then `come` is all the food there is, and a stream can be joined here


class Update(Record, frozen=True):
    frame: Frame
    events: Many[Event]  # since the update before
    food: Implied[FoodChange]


def merged(updates: Sequence[Update]) -> Update:
    """Returns one update that does the work of several, for a listener that takes fewer."""
    events = [event for update in updates for event in update.events]
    return Update(updates[-1].frame, events, merged_food(update.food for update in updates))


def merged_food(changes: Iterable[FoodChange]) -> FoodChange:
    total = FoodChange([], [])
    for change in changes:
        if change.is_key:
            total = FoodChange([], [], is_key=True)
        total.gone.extend(change.gone)
        total.come.extend(change.come)
    return total
