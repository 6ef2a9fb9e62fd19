from random import Random

import pytest

from eatgrow.play.level_format.reader import read_level
from eatgrow.rules.levels.world import LevelWorld
from tests.arenas import all_food


@pytest.fixture
def start():
    """Starts a level with the player at (1500, 1500) and no shields.

    Unless `lively`, there is no food and the rivals stay where they are.
    """

    def start(lively=False, **keys):
        basics = {"name": "Test", "side": 3000, "pellets": 10, "seconds": 20, "stars": [10, 5]}
        goal = {} if "goal" in keys else {"goal": "size", "target": 500}
        world = LevelWorld(read_level(basics | goal | keys), Random(1))
        for contestant in world.contestants:
            contestant.shield = 0
        if not lively:
            world._let_rivals_think = world._grow_pellets = lambda: None
            for food in all_food(world):
                world.food.remove(food)
        return world

    return start
