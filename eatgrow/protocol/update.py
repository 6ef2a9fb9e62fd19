"""What a host gives out after a step. A replay is a stream of these."""

from collections import Counter
from collections.abc import Iterable, Sequence

from eatgrow.protocol.frame import Frame
from eatgrow.rules.events import Event
from eatgrow.rules.ranges import BodyList, Implied, Record


class FoodChange(Record, frozen=True):
    """There is too much resting food to repeat in each frame. Each number is a packed food."""

    gone: list[int]
    come: list[int]  # these are added before those in `gone` are removed
    is_keyframe: bool = False  # then `come` is all the food there is, and `gone` is empty


class Update(Record, frozen=True):
    frame: Frame
    events: BodyList[Event]  # since the update before
    food: Implied[FoodChange]


def merged(updates: Sequence[Update]) -> Update:
    """Returns one update that does the work of several, for a listener that takes fewer."""
    events = [event for update in updates for event in update.events]
    return Update(updates[-1].frame, events, merged_food(update.food for update in updates))


def merged_food(changes: Iterable[FoodChange]) -> FoodChange:
    gone: list[int] = []
    come: list[int] = []
    is_keyframe = False
    for change in changes:
        if change.is_keyframe:
            gone, come, is_keyframe = [], [], True
        gone += change.gone
        come += change.come
    return FoodChange([], _without(gone, come), True) if is_keyframe else FoodChange(gone, come)


def _without(gone: list[int], foods: list[int]) -> list[int]:
    """Removes each food as often as it has gone, since two may have the same number."""
    if not gone:
        return foods
    to_remove, kept = dict(Counter(gone)), []
    for food in foods:
        if to_remove.get(food):
            to_remove[food] -= 1
        else:
            kept.append(food)
    return kept
