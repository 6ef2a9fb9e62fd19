"""The saved state, and its form in JSON."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from eatgrow.rules.lives import MAX_LIVES

FORMAT_VERSION = 1
BACKGROUNDS = ("white", "gray", "cream")
SMALLEST_WINDOW = (640, 480)
LARGEST_WINDOW = (10240, 5760)


@dataclass(frozen=True)
class Profile:
    lives: int = MAX_LIVES
    next_life_at: float | None = None
    coins: int = 0
    bonus_dates: list[str] = field(default_factory=list)
    light_background: str = "white"
    gray_background: bool = False
    best_scores: dict[str, int] = field(default_factory=dict)


def to_document(profile: Profile) -> dict[str, Any]:
    return {"version": FORMAT_VERSION, **asdict(profile)}


def from_document(document: dict[str, Any]) -> Profile:
    return Profile(**{f.name: document[f.name] for f in fields(Profile) if f.name in document})
