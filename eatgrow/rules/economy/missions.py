"""Three missions a day. Each is a stat to do so many times on that day, in any rounds."""

from datetime import date

MISSION_XP = 40
# Each day takes the next mission of each row. The same three come up every 60 days.
ROWS = (
    {"split_kills": 2, "wall_kills": 1, "pieces_eaten": 2},
    {"mines_landed": 2, "passes": 8, "streaks": 1, "golden_meals": 20},
    {"podiums": 1, "perfect_levels": 1, "crown_kills": 1, "rivals_eaten": 8, "last_fives": 1},
)
MARKS = {stat: mark for row in ROWS for stat, mark in row.items()}


def missions_of(day: date) -> dict[str, int]:
    return dict(list(row.items())[day.toordinal() % len(row)] for row in ROWS)
