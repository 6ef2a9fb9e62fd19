"""Where a contestant's controls come from."""

import math
from typing import Protocol

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.rules.minds.rivals import MINDS, Rival, sight_of
from eatgrow.rules.minds.skill import SKILLS
from eatgrow.rules.minds.stalker import Stalker
from eatgrow.rules.tempo import ARENA

BOT_AIM = 600  # world units beyond its edge


class Seat(Protocol):
    """A person at the window, an autopilot or a bot."""

    def controls(self) -> Controls | None:
        """For the coming step. None keeps the course."""


class Bot:
    def __init__(self, world: World, rival: Contestant) -> None:
        self._world = world
        self._rival = rival
        self.mind = _mind_for(world, rival)
        self._interval = ARENA.steps(self.mind.skill.reaction)
        self._turn = (rival.id - 1) % self._interval  # which spreads the work over the steps

    def controls(self) -> Controls | None:
        world, rival = self._world, self._rival
        if (world.age + 1) % self._interval != self._turn or not rival.cells:
            return None
        course, split, eject = self.mind.think(sight_of(world, rival))
        me = rival.largest
        aim = Point(
            me.x - rival.x + (BOT_AIM + me.radius) * math.cos(course),
            me.y - rival.y + (BOT_AIM + me.radius) * math.sin(course),
        )
        return Controls(aim, split, eject, self.mind.watching)


def _mind_for(world: World, rival: Contestant) -> Rival:
    skill, entrant = SKILLS[world.setup.difficulty], rival.entrant
    assert entrant.personality
    if entrant.marked and entrant.personality == "hunter":
        return Stalker(skill, world.luck.stream(f"stalker {rival.id}"), world.players)
    return MINDS[entrant.personality](skill, world.luck.stream(f"bot {rival.id}"))
