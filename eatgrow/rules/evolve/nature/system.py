"""Lays out each habitat, moves the players by its rule, and springs its surprise."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse

from msgspec.structs import replace

from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.food import PELLET_RADIUS
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.spawning import PELLET_ROOM
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.moves import report
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.journey import Journey, habitat_of
from eatgrow.rules.evolve.nature import SURPRISES, surprise_size
from eatgrow.rules.evolve.nature.land import Land
from eatgrow.rules.evolve.nature.motion import RULES, move_in
from eatgrow.rules.evolve.nature.rule import Rule
from eatgrow.rules.evolve.nature.surprises.blackout import Blackout
from eatgrow.rules.evolve.nature.surprises.blizzard import Blizzard
from eatgrow.rules.evolve.nature.surprises.hook import Hook
from eatgrow.rules.evolve.nature.surprises.mower import Mower
from eatgrow.rules.evolve.nature.surprises.pipette import Pipette
from eatgrow.rules.evolve.nature.surprises.supernova import Supernova
from eatgrow.rules.evolve.nature.surprises.surprise import Moment, Surprise
from eatgrow.rules.evolve.nature.surprises.tornado import Tornado
from eatgrow.rules.evolve.nature.surprises.whale import Whale
from eatgrow.rules.evolve.run import journey_of, living
from eatgrow.rules.geometry import Box, Circle, depth_in, distance
from eatgrow.rules.tempo import ARENA

SCRIPTS: dict[str, Surprise] = {
    "pipette": Pipette(),
    "hook": Hook(),
    "mower": Mower(),
    "whale": Whale(),
    "blizzard": Blizzard(),
    "tornado": Tornado(),
    "blackout": Blackout(),
    "supernova": Supernova(),
}
SETTLING_IN = ARENA.steps(8)  # A new habitat has none for this long.
LOOKS_EVERY = ARENA.steps(1)
LAYOUTS = 60_000
OUT_OF_SIGHT = 1100  # Pellets that are further than this from the players may be moved.


@dataclass(frozen=True)
class Nature(GameSystem):
    """It comes after the mode, so that the frame of a crossing already has the new land."""

    gentle: bool = False  # If so, the first habitat's surprise is harmless.

    def prepare(self, world: World) -> None:
        world.move = partial(_move, world)

    def begin(self, world: World) -> None:
        _lay_out(world, journey_of(world))

    def after_step(self, world: World) -> None:
        journey = journey_of(world)
        if not (land := journey.land) or land.habitat != habitat_of(journey).key:
            land = _lay_out(world, journey)  # after a crossing, or in a run of an older release
        RULES[land.habitat].tend(world, land)
        if not land.surprise:
            if world.age % LOOKS_EVERY == 0 and _is_surprise_due(world, journey):
                spring_surprise(world)
        elif world.age <= land.surprise[1]:
            self._act(world, journey)

    def reserved_spawn_points(self, world: World, kind: str) -> Iterable[Circle]:
        land = journey_of(world).land
        return _fertile_places(world, land) if kind == "pellet" and land else ()

    def _act(self, world: World, journey: Journey) -> None:
        assert journey.land and journey.land.surprise
        (begins, ends), key = journey.land.surprise, SURPRISES[journey.land.habitat]
        now = Moment(world, key, world.age - begins, self.gentle and not journey.scale)
        if world.age == ends:
            now.clear()
        elif players := living(world):
            if world.age == begins:
                journey.meet(key)
                report(world, IncidentKind.SURPRISED, players[0].largest, key)
            SCRIPTS[key].act(now)


def spring_surprise(world: World) -> None:
    """Has the habitat's surprise begin in the next step."""
    journey = journey_of(world)
    assert journey.land
    begins, script = world.age + 1, SCRIPTS[SURPRISES[journey.land.habitat]]
    journey.land = replace(journey.land, surprise=(begins, begins + script.steps))


def _move(world: World, player: Contestant, bounds: Box, haste: float) -> None:
    land = journey_of(world).land
    if move_in(land, world.age, player, bounds, haste) and land:
        report(world, IncidentKind.DASHED, player.largest, land.habitat)


def _is_surprise_due(world: World, journey: Journey) -> bool:
    if journey.guarded_from is not None or world.age - journey.began < SETTLING_IN:
        return False
    size = surprise_size(world.streams, habitat_of(journey).key)
    return size is not None and any(player.size >= size for player in living(world))


def _fertile_places(world: World, land: Land) -> Iterator[Circle]:
    places = world.place_finder("pellets").spacious_places(PELLET_RADIUS, PELLET_ROOM)
    return filterfalse(partial(RULES.get(land.habitat, Rule()).is_barren, land), places)


def _lay_out(world: World, journey: Journey) -> Land:
    """The rule's food is taken from far away, so that a habitat has no more than before."""
    habitat, players = habitat_of(journey).key, living(world)
    rng = world.streams.once(f"layout {habitat}")
    journey.land = land = Land(habitat, rng.randrange(LAYOUTS))
    places = [
        Circle(*place, PELLET_RADIUS)
        for place in RULES[habitat].food_places(land, world.bounds)
        if depth_in(place, world.bounds) > 4 * PELLET_RADIUS
        and all(distance(place, player) > 2 * player.size for player in players)
    ]
    spare = [
        food
        for food in world.food.resting_near(*world.bounds)
        if food.regrows and all(distance(food, player) > OUT_OF_SIGHT for player in players)
    ]
    for place, food in zip(places, rng.sample(spare, min(len(spare), len(places))), strict=False):
        world.food.remove(food)
        world.food.sow(place, rng)
    for food in list(world.food.resting_near(*world.bounds)):
        if RULES[habitat].is_barren(land, food):
            world.food.remove(food)  # It grows again elsewhere.
    return land
