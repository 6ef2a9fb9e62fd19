"""Turns a bot's plans into the same controls that a person gives."""

import math
from collections.abc import Iterable

from eatgrow.rules.ai.hunting import SECOND_SPLIT
from eatgrow.rules.ai.personalities import PERSONALITY_OF
from eatgrow.rules.ai.rivals import BotMind
from eatgrow.rules.ai.senses import Plan, Sight
from eatgrow.rules.ai.skill import skill_of
from eatgrow.rules.ai.stalker import Stalker
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.movement import FULL_SPEED_DISTANCE, SPLIT_COOLDOWN
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.geometry import Point
from eatgrow.rules.tempo import ARENA

SECOND_SPLIT_DELAY = ARENA.steps(SECOND_SPLIT) - SPLIT_COOLDOWN
BOT_AIM = 600  # world units beyond its edge


class Bot:
    def __init__(self, world: World, rival: Contestant, mind: BotMind | None = None) -> None:
        self._world = world
        self.rival = rival
        self.mind = mind or _mind_for(world, rival)
        self.plan = Plan(0)
        self.idle_until = 0  # the age before which `controls` has nothing to say
        self._interval = ARENA.steps(self.mind.skill.reaction)
        self._turn = (rival.id - 1) % self._interval  # bots take turns to think

    def controls(self) -> Controls | None:
        """Returns the controls for the coming step, or None to keep the course."""
        world, rival, now = self._world, self.rival, self._world.age + 1
        if not rival.cells:
            return None
        if self.plan.splits > 1:
            if now < rival.splits_from + SECOND_SPLIT_DELAY:
                return None
            self.plan = self.plan._replace(splits=1)
        elif now % self._interval == self._turn:
            self.plan = self.mind.think(Sight(world, rival))
        elif not self.plan.keep_ejecting:
            self.idle_until = world.age + (self._turn - now) % self._interval
            return None
        plan, me = self.plan, rival.largest
        slow = plan.pace < 1 and len(rival.cells) == 1  # pieces would jostle at a near aim
        reach = plan.pace * FULL_SPEED_DISTANCE if slow else BOT_AIM + me.radius
        aim = Point(
            me.x - rival.x + reach * math.cos(plan.course),
            me.y - rival.y + reach * math.sin(plan.course),
        )
        return Controls(aim, plan.splits > 0, plan.eject)


def steer_bots(bots: Iterable[Bot], age: int, all_controls: dict[Contestant, Controls]) -> None:
    """Adds the controls of each bot that has any for the coming step."""
    acting = []
    for bot in bots:
        if bot.idle_until <= age and (controls := bot.controls()):
            all_controls[bot.rival] = controls
            acting.append(bot)
    # Bots read each other's gaze, so it is set only after all of them have decided.
    for bot in acting:
        bot.rival.gaze = bot.plan.watching


def _mind_for(world: World, rival: Contestant) -> BotMind:
    spec = rival.spec
    skill = skill_of(world.setup.difficulty, spec.regular is not None)
    assert spec.personality
    if spec.marked and spec.personality == "hunter":
        return Stalker(skill, world.streams.stream(f"stalker {rival.id}"), world, spec.size)
    return BotMind(PERSONALITY_OF[spec.personality], skill, world.streams.stream(f"bot {rival.id}"))
