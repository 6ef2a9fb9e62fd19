"""What each mission and trophy asks of the player."""

from eatgrow.profile.progress.missions import Mission
from eatgrow.rules.economy.ladder import league_at
from eatgrow.rules.economy.shop import ShopItem
from eatgrow.rules.modes.league import REGULARS
from eatgrow.ui.text.mode_text import league_name

# Each mission has a task, in which `{}` stands for how many, and a tip.
MISSIONS = {
    "split_kills": ("Eat {} rivals by splitting", "Aim a little ahead of them, then split"),
    "wall_kills": ("Eat a rival at the border", "Chase it to a wall and cut it off"),
    "pieces_eaten": (
        "Eat {} pieces of split rivals",
        "Pounce right after a rival splits",
    ),
    "mines_landed": (
        "Shoot {} mines into rivals",
        "Get a mine between you and a rival, then eject",
    ),
    "passes": ("Feed teammates {} times", "In Teams, aim at a teammate and eject"),
    "streaks": ("Eat 2 rivals in 10 seconds", "Find a crowd, then split into it"),
    "golden_meals": ("Eat {} gold pellets", "Gold rains down in Arena's last 30 seconds"),
    "podiums": ("Finish in the top three", "Grow early, and watch out for mines"),
    "perfect_levels": ("Win a level with three stars", "Any level will do, even the first"),
    "crown_kills": ("Eat whoever wears the crown", "Shrink it with a mine first"),
    "rivals_eaten": ("Eat {} rivals", "You can eat the ones that look scared"),
    "last_fives": ("Make it to the last five", "In Last One Standing, stay near the middle"),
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
