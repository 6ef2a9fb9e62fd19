"""What each mission and trophy asks of the player."""

from eatgrow.profile.progress.missions import Mission
from eatgrow.rules.economy.ladder import league_at
from eatgrow.rules.economy.shop import ShopItem
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.text.mode_text import league_name

# Each mission has a task, in which `{}` stands for how many, and a tip.
MISSIONS = {
    "split_kills": ("Eat {} rivals in a lunge", "Aim a little ahead of them, then split"),
    "wall_kills": ("Eat a rival at the border", "Come from the open side, and cut it off"),
    "pieces_eaten": (
        "Eat {} pieces of split rivals",
        "A rival that has just lunged is half itself",
    ),
    "mines_landed": ("Push {} mines into rivals", "Line up you, a mine and a giant, then eject"),
    "passes": ("Pass {} blobs to teammates", "In Teams, eject at a cell with your badge"),
    "streaks": ("Eat two rivals within 10 s", "Lunge into a crowd, or at the feast"),
    "golden_meals": ("Eat {} bits of the feast", "It rains gold in Arena's last half minute"),
    "podiums": ("Finish in the top three", "A giant is slow: grow early, and mind the mines"),
    "perfect_levels": ("Win a level with three stars", "Any level will do, even the first"),
    "crown_kills": ("Eat whoever wears the crown", "Shrink it with a mine first"),
    "rivals_eaten": ("Eat {} rivals", "Beads mark the ones that you can eat"),
    "last_fives": ("Be among the last five standing", "In Last One Standing, keep off the border"),
}


def task(mission: Mission) -> str:
    return MISSIONS[mission.stat][0].format(mission.mark)


def trophy_task(item: ShopItem) -> str:
    assert item.stat
    total, mark = item.stat
    if total == "league_best":
        return f"Reach the {league_name(league_at(mark))}"
    if total == "campaigns":
        return "Beat the last level"
    if total == "missions":
        return f"Complete {mark} missions"
    return f"Eat {REGULARS[item.key]} {mark} times"
