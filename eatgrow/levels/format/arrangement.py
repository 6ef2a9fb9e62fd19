"""The items and patches in a level file, and their limits."""

from eatgrow.levels.format.table import Table
from eatgrow.rules.geometry import Point
from eatgrow.rules.levels.arrangement import MINE, Arrangement, Item, Patch
from eatgrow.rules.twists.power_ups import DURATIONS

ITEM_KINDS = (MINE, *DURATIONS)
MOST_ITEMS = 72
MOST_PATCHES = 12
PATCH_RADIUS = (60, 1000)
PATCH_PELLETS = (1, 500)


def read_arrangement(level: Table, side: int) -> Arrangement:
    items = (
        Item(each.choice("kind", ITEM_KINDS), Point(*each.wholes("at", 2, (0, side))))
        for each in level.tables("items", MOST_ITEMS)
    )
    patches = (
        Patch(
            Point(*each.wholes("at", 2, (0, side))),
            each.whole("radius", PATCH_RADIUS),
            each.whole("pellets", PATCH_PELLETS),
        )
        for each in level.tables("patches", MOST_PATCHES)
    )
    return Arrangement(tuple(items), tuple(patches))
