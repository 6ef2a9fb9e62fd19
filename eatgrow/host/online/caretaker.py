"""Minds the cell of someone who is cut off. It keeps the cell alive, and gains nothing for it."""

from eatgrow.host.bots import Bot
from eatgrow.rules.ai.personalities import DEFENCES, PERSONALITY_OF
from eatgrow.rules.ai.rivals import BotMind
from eatgrow.rules.ai.senses import Plan, Sight
from eatgrow.rules.ai.skill import HARD
from eatgrow.rules.ai.unstick import StuckDetector
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.cocoons import shelter
from eatgrow.rules.geometry import Point

HABITS = PERSONALITY_OF["coward"]._replace(can_learn=(), knows=DEFENCES)
SKILL = HARD._replace(boldness=0)


class RestingMind(BotMind):
    """It runs from danger, and otherwise stays where it is."""

    def pursue(self, sight: Sight) -> Plan:
        return Plan(self.memory.course, pace=0)

    def think(self, sight: Sight) -> Plan:
        self.memory.stuck_detector = StuckDetector()  # Resting is not being stuck.
        return super().think(sight)


class Caretaker:
    def __init__(self, world: World, player: Contestant) -> None:
        mind = RestingMind(HABITS, SKILL, world.streams.stream(f"caretaker {player.id}"))
        self._bot, self._player = Bot(world, player, mind), player
        self._is_evolving = world.journey is not None
        self._most_mass = sum(cell.mass for cell in player.cells)  # 0 while it is eaten

    def controls(self) -> Controls | None:
        """Returns None to keep the course. It never splits or ejects."""
        if self._is_evolving:  # A bot knows nothing of beasts.
            shelter(self._player)
            return Controls()
        if not (controls := self._bot.controls()):
            return None
        return Controls(controls.aim if self._bot.plan.pace else Point(0, 0))

    def shed_gains(self) -> None:
        """Takes away what the cell has run into. An eaten cell comes back at the usual size."""
        player = self._player
        if player.cells and 0 < self._most_mass < player.mass:
            share = self._most_mass / player.mass
            for cell in player.cells:
                cell.set_mass(cell.mass * share)
            player.update_mass_and_centre()
        self._most_mass = player.mass if player.cells else 0
