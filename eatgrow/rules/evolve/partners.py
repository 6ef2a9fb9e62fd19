"""What two players of Evolve are to each other: harmless, and never far apart in size."""

from eatgrow.rules.arena.bodies import Cell, Contestant, Mine
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.harm import worth_of
from eatgrow.rules.events import Ate, Kind, Ref
from eatgrow.rules.evolve.run import journey_of, living

FAIR_SIZE = 0.75  # of the partner's; below it, a player gains as much from each of their meals
TOUGHER_FOR_TWO = 1.5  # multiplies a guardian's health


class Partners(GameSystem):
    def roster_changed(self, world: World) -> None:
        present, journey = frozenset(each.id for each in world.players), journey_of(world)
        for player in world.players:
            player.safe_from = present - {player.id}
        journey.offers = {who: keys for who, keys in journey.offers.items() if who in present}
        journey.votes = {who: key for who, key in journey.votes.items() if who in present}

    def may_hit(self, world: World, mine: Mine, cell: Cell) -> bool:
        return mine.pusher_id not in cell.owner.safe_from

    def after_step(self, world: World) -> None:
        if len(world.players) > 1 and journey_of(world).guarded_from == world.age:
            for boss in world.bosses():
                boss.health = boss.full_health = round(TOUGHER_FOR_TWO * boss.full_health)
        if len(players := living(world)) > 1:
            self._share_meals(world, *sorted(players, key=lambda each: each.mass))

    def _share_meals(self, world: World, smaller: Contestant, bigger: Contestant) -> None:
        if (lacking := FAIR_SIZE**2 * bigger.mass - smaller.mass) <= 0:
            return
        gain = 0.0
        for event in world.events:
            match event:
                case Ate(Ref(Kind.BEAST | Kind.PELLET) as meal, eater) if eater.owner == bigger.id:
                    gain += worth_of(meal) if meal.kind is Kind.BEAST else meal.radius**2
        smaller.largest.set_mass(smaller.largest.mass + min(gain, lacking))
        smaller.update_mass_and_centre()
