"""Keeps a habitat's creatures about the players: they come and go just out of sight."""

from collections import Counter
from dataclasses import dataclass

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.placement import TRIES
from eatgrow.rules.arena.sight import zoom_for
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import BEHAVIOURS, FRY, spawn_beast
from eatgrow.rules.beasts.moves import beast_rng, remove_beast
from eatgrow.rules.beasts.wildlife import BeastSystem
from eatgrow.rules.evolve.journey import route_of
from eatgrow.rules.evolve.opening import Opening
from eatgrow.rules.evolve.run import journey_of, living
from eatgrow.rules.evolve.scales import Tier
from eatgrow.rules.evolve.visitors import visit_time
from eatgrow.rules.geometry import Circle, depth_in, gap
from eatgrow.rules.tempo import ARENA

RESTOCK_EVERY = ARENA.steps(0.25)
# Half the width and height, in interface units, of the widest view and of the populated area.
IN_SIGHT, KEPT = (960, 430), (1300, 800)
IN_ANY_VIEW = (480, 350)  # well inside the narrowest view
# These count the small prey, and the hunters of the scale before.
FRY_ABOUT, FALLEN_ABOUT = 7, 4
FIRST_ROOM = 330  # the gap between the player and the creatures of the start


@dataclass(frozen=True)
class Population(BeastSystem):
    tier: Tier
    opening: Opening

    def begin(self, world: World) -> None:
        for _ in range(2 * FRY_ABOUT):
            self._restock(world, unseen=False)

    def after_step(self, world: World) -> None:
        if world.age % RESTOCK_EVERY == 0 and (players := living(world)):
            bosses, journey = {boss.id for boss in world.bosses()}, journey_of(world)
            for beast in list(world.beasts):
                if _is_within(IN_ANY_VIEW, beast, players):
                    journey.meet(beast.kind)
                elif not (_is_within(KEPT, beast, players) or {beast.id, beast.parent} & bosses):
                    remove_beast(world, beast)
            self._restock(world, unseen=True)

    def _wanted(self, world: World) -> Counter[tuple[str, str]]:
        """Returns how many creatures there should be of each kind and behaviour."""
        journey = journey_of(world)
        *before, here = route_of(journey)
        kinds = {here.fry: FRY_ABOUT, here.hunter: self.tier.escort + max(0, here.pack)}
        if journey.guarded_from is None:
            kinds |= {here.hunter: self.tier.hunters + here.pack, **here.specials}
            visit = visit_time(world.streams, here.key)
            # A visitor that has been seen and let go does not come back.
            is_due = visit is not None and world.age >= journey.began + visit
            kinds[here.rarity] = int(is_due and here.rarity not in journey.met)
        for kind in () if before else kinds.keys() - {here.fry, here.rarity}:
            arrivals = self.opening.hunters if kind == here.hunter else self.opening.specials
            kinds[kind] = min(kinds[kind], arrivals.count_at(world.age))
        first, *partners = living(world)
        if any(not _is_within(KEPT, each.largest, [first]) for each in partners):
            kinds = {kind: count * (1 + (kind != here.rarity)) for kind, count in kinds.items()}
        elif partners and kinds[here.hunter]:
            kinds[here.hunter] += 1
        wanted = Counter({(kind, kind): count for kind, count in kinds.items()})
        if before:
            wanted[before[-1].hunter, FRY] = FALLEN_ABOUT
        return wanted

    def _restock(self, world: World, unseen: bool) -> None:
        """Adds one of the missing creatures."""
        groups = {(each.kind, each.behaviour, each.parent) for each in world.beasts}
        lacking = self._wanted(world) - Counter((kind, behaviour) for kind, behaviour, _ in groups)
        if not lacking:
            return
        rng, players = beast_rng(world), living(world)
        player = players[world.age // RESTOCK_EVERY % len(players)]
        kind, behaviour = rng.choice(list(lacking.elements()))
        size, zoom = rng.uniform(*BEHAVIOURS[behaviour].sizes), zoom_for(player.size)
        for _ in range(TRIES):
            dx, dy = (rng.uniform(-half, half) / zoom for half in KEPT)
            place = Circle(player.x + dx, player.y + dy, size)
            near = (
                _is_within(IN_SIGHT, place, players)
                if unseen
                else any(gap(place, each.largest) < FIRST_ROOM for each in players)
            )
            if not near and depth_in(place, world.bounds) > size:
                spawn_beast(world, kind, place, behaviour)
                return


def _is_within(halves: tuple[int, int], thing: Circle, players: list[Contestant]) -> bool:
    for player in players:
        zoom = zoom_for(player.size)
        across, down = (half / zoom + thing.radius for half in halves)
        if abs(thing.x - player.x) < across and abs(thing.y - player.y) < down:
            return True
    return False
