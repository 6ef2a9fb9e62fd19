"""Arena against the rivals of the player's league, among whom are a few regulars."""

from dataclasses import replace

from eatgrow.rules.ai.skill import LEAGUE_SKILLS
from eatgrow.rules.arena.bodies import ContestantSpec
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.biggest import Biggest

REGULARS = {"fang": "Fang", "fuse": "Fuse", "vixen": "Vixen", "hoot": "Hoot"}


class League(ArenaMode):
    paid_rejoins, twists = Biggest.paid_rejoins, Biggest.twists
    difficulties = tuple(LEAGUE_SKILLS)

    def setup(self, difficulty: str, size: str) -> Setup:
        setup = super().setup(difficulty, size)
        regulars = [ContestantSpec(key, name=name, regular=key) for key, name in REGULARS.items()]
        return replace(setup, rivals=(*setup.rivals[: -len(regulars)], *regulars))
