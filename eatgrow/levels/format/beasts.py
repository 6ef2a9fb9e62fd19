"""The creatures and bosses in a level file, and their limits."""

from eatgrow.levels.format.arrangement import read_arrangement
from eatgrow.levels.format.table import Table
from eatgrow.rules.beasts.bestiary import KINDS
from eatgrow.rules.beasts.bosses.roster import BOSSES
from eatgrow.rules.levels.arrangement import MINE
from eatgrow.rules.twists.beasts import Beasts, Stock

MOST_BEASTS = 30
MOST_BOSSES = 3
SMALLEST_BEAST, SMALLEST_BOSS = 12, 80
SIDE_PER_BEAST_SIZE = 5
HEALTH = (1, 12)


def read_beasts(level: Table, side: int) -> Beasts | None:
    stock = tuple(_stock(each, level, side) for each in level.tables("beasts", MOST_BEASTS))
    beasts = Beasts(stock)
    if (total := sum(each.number for each in stock)) > MOST_BEASTS:
        level.refuse("beasts", f"must count at most {MOST_BEASTS} in all, not {total}")
    if (bosses := sum(each.number for each in beasts.bosses)) > MOST_BOSSES:
        level.refuse("beasts", f"must include at most {MOST_BOSSES} bosses, not {bosses}")
    return beasts if stock else None


def _has(level: Table, key: str, side: int) -> bool:
    placed = key == "mines" and any(
        item.kind == MINE for item in read_arrangement(level, side).items
    )
    return placed or level.has_some(key)


def _stock(table: Table, level: Table, side: int) -> Stock:
    kind = table.choice("kind", tuple(KINDS))
    count, boss = table.whole("count", (1, MOST_BEASTS), 1), BOSSES.get(kind)
    sizes = (SMALLEST_BOSS if boss else SMALLEST_BEAST, side // SIDE_PER_BEAST_SIZE)
    size = table.whole("size", sizes) if "size" in table else None
    at = table.point("at", side)
    if boss is None:
        if "health" in table:
            table.refuse("health", f"must be left out; only a boss has it, and {kind} is none")
        return Stock(kind, count, size, at=at)
    if (needs := boss.weakness.needs) and not _has(level, needs, side):
        table.refuse("kind", f"is {kind}, who can be beaten only with {needs}; add some")
    return Stock(kind, count, size, table.whole("health", HEALTH, boss.health), at)
