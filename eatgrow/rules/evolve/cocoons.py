"""Choices in a run that cannot stop, as online. Whoever is choosing is safe, for a limited time."""

from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.evolve.evolution import AFTER_CHOICE, Evolution
from eatgrow.rules.evolve.journey import offer_to
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.tempo import ARENA

TIME_TO_CHOOSE = ARENA.steps(25)


def shelter(player: Contestant) -> None:
    player.shield = max(player.shield, AFTER_CHOICE)


@dataclass(frozen=True)
class Cocoons(GameSystem):
    evolution: Evolution

    def before_moving(self, world: World) -> None:
        for player in world.players:
            if offer_to(journey_of(world), player.id):
                player.traits.scent = 0  # No hunter gathers to wait for them.

    def after_step(self, world: World) -> None:
        journey = journey_of(world)
        offers = {each: keys for each in world.players if (keys := offer_to(journey, each.id))}
        if not offers:
            journey.deadline = 0
            return
        occasion = [journey.scale, journey.choices, len(journey.crossroads)]
        if world.saved_ints["cocooned_for"] != occasion:
            world.saved_ints["cocooned_for"], journey.deadline = (
                occasion,
                world.age + TIME_TO_CHOOSE,
            )
        for player in world.players if journey.crossroads else offers:
            shelter(player)
        if world.age >= journey.deadline:
            for player, offer in offers.items():  # At a crossroads they follow their partner.
                self.evolution.choose(world, player, next(iter(journey.votes.values()), offer[0]))
