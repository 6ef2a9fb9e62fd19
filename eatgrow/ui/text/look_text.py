"""The words for looks, for the road that gives them, and for the XP that climbs it."""

from collections import Counter
from collections.abc import Sequence

from eatgrow.rules.economy.shop import PLAIN, ShopItem
from eatgrow.ui.text.formats import short_amount

# Any other look is named by its key. The shop has a colour called Orange too.
NAMES = {("world", PLAIN): "Pond", ("skin", "ladybird"): "Ladybug", ("skin", "orange"): "Tangerine"}
AT_STEP = {
    "skin": "The skin at step {}",
    "trail": "The trail at step {}",
    "world": "The world at step {}",
}
NEW_LOOK = {"skin": "New skin: {}", "trail": "New trail: {}", "world": "New world: {}"}
MOST_NAMED = 3
REASONS_A_LINE = 2
STRETCHES = {
    "candy": "Candy Lane",
    "snow": "Snowy Pass",
    "honey": "Honey Hills",
    "neon": "Neon Avenue",
    "space": "Star Way",
}
RULES = (
    "Playing earns XP, and each step of the road gives you a new look.\n"
    "The daily bonus gives coins, which buy the looks in the Shop."
)
REASONS = {
    "win": "Win +{}",
    "finish": "Finish +{}",
    "place": "Place +{}",
    "stars": "Stars +{}",
    "new_stars": "New stars +{}",
    "daily": "Today's best +{}",
    "guardians": "Guardians +{}",
    "rivals": "Rivals +{}",
    "catches": "Catches +{}",
    "growth": "Growth +{}",
    "missions": "Missions +{}",
}


def item_name(item: ShopItem) -> str:
    return NAMES.get((item.kind, item.key)) or item.key.title()


def new_looks(items: Sequence[ShopItem]) -> str:
    if len(items) == 1:
        return NEW_LOOK[items[0].kind].format(item_name(items[0]))
    if len(items) > MOST_NAMED:
        return f"{len(items)} new looks!"
    return f"New looks: {', '.join(map(item_name, items))}"


def reasons(xp: Counter[str]) -> list[str]:
    """Returns one line, or two if there are many reasons."""
    parts = [text.format(short_amount(xp[key])) for key, text in REASONS.items() if xp[key]]
    lines = (parts[:REASONS_A_LINE], parts[REASONS_A_LINE:])
    return ["   ".join(line) for line in lines if line]
