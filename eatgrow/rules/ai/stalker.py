"""The mind of a marked hunter."""

from random import Random

from eatgrow.rules.ai.hunting import head_off
from eatgrow.rules.ai.personalities import PERSONALITY_OF, Tactic
from eatgrow.rules.ai.rivals import BotMind
from eatgrow.rules.ai.routes import Routes
from eatgrow.rules.ai.senses import Plan, Sight
from eatgrow.rules.ai.skill import Skill
from eatgrow.rules.arena.eating import can_eat
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Point, bearing, distance


class Stalker(BotMind):
    """Follows the players from any distance, so that hiding in a corner wins nothing."""

    def __init__(self, skill: Skill, rng: Random, world: World, size: float) -> None:
        super().__init__(
            PERSONALITY_OF["hunter"]._replace(knows=(Tactic.PRESS, Tactic.CUT_OFF)), skill, rng
        )
        self._world = world
        self._routes = Routes(world.side, world.posts, size) if world.posts else None

    def pursue(self, sight: Sight) -> Plan | None:
        me = sight.me
        prey = [cell for each in self._world.players for cell in each.cells if can_eat(me, cell)]
        if not prey:
            return super().pursue(sight)
        nearest = min(prey, key=lambda cell: distance(me, cell))
        meeting = head_off(me, nearest, sight.bounds)
        goal = meeting or Point(nearest.x, nearest.y)
        if self._routes and (stop := self._routes.next_stop(me, goal)):
            return Plan(bearing(me, stop), watching=nearest.key)
        plan = self.attack(sight, nearest)
        if plan and (plan.splits or not meeting):
            return plan._replace(presses=plan.presses or bool(self._routes))
        return Plan(bearing(me, goal), presses=True, watching=nearest.key)
