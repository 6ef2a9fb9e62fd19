"""Every mutation, which of them may be offered, and the system that puts them to work."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from eatgrow.rules.arena.bodies import Cell, Contestant, Mine, Traits
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations import feeding, fighting, guarding, moving
from eatgrow.rules.evolve.mutations.mutation import Carrier, Mutation

MAX_MUTATIONS, TOP_RANK, OFFERED = 6, 3, 3
FIRST_POOL = 13  # guardians unlock the rest, in this order
GUARDIANS_FOR_ONE = 2

MUTATIONS: dict[str, Mutation] = {  # each is drawn from `mutation_KEY.svg`
    "dash": moving.Dash(),
    "spines": fighting.Spines(),
    "young": feeding.Young(),
    "lure": feeding.Lure(),
    "gut": feeding.Gut(),
    "shell": guarding.Shell(),
    "whirl": feeding.Whirl(),
    "jaws": feeding.Jaws(),
    "fins": moving.Fins(),
    "spit": fighting.Spit(),
    "puff": moving.Puff(),
    "tail": guarding.Tail(),
    "ink": fighting.Ink(),
    "tongue": feeding.Tongue(),
    "spark": fighting.Shock(),
    "frenzy": moving.Frenzy(),
    "cloak": guarding.Cloak(),
    "blink": moving.Blink(),
    "leaf": feeding.Leaf(),
    "bombs": fighting.Bombs(),
    "elastic": moving.Elastic(),
}


def pool_after(guardians: int) -> tuple[str, ...]:
    """Returns the mutations that are unlocked after beating this many guardians in all runs."""
    return tuple(MUTATIONS)[: FIRST_POOL + guardians // GUARDIANS_FOR_ONE]


def offer_for(build: Mapping[str, int], pool: Sequence[str], rng: Random) -> tuple[str, ...]:
    """Returns the mutations to choose from, or none if too few are left.

    All are shuffled before any is left out, so that a seed offers much the same from any pool.
    """
    taken = {MUTATIONS[key].slot for key in build} - {None}

    def may_have(key: str) -> bool:
        if key in build:
            return build[key] < TOP_RANK
        return key in pool and len(build) < MAX_MUTATIONS and MUTATIONS[key].slot not in taken

    offer = tuple(filter(may_have, rng.sample(list(MUTATIONS), len(MUTATIONS))))[:OFFERED]
    return offer if len(offer) == OFFERED else ()


def mutate(player: Contestant, key: str) -> None:
    """Gives a player what they chose from an offer."""
    player.mutations[key] = player.mutations.get(key, 0) + 1


def combos_of(key: str) -> list[tuple[str, str]]:
    """Returns each pair of mutations that combine and include this one."""
    pairs = [(each, mutation.partner) for each, mutation in MUTATIONS.items() if mutation.partner]
    return [pair for pair in pairs if key in pair]


class Genome(GameSystem):
    def steer_mutant(self, world: World, player: Contestant, controls: Controls) -> Controls:
        for mutation, carrier in _carriers(world):
            controls = mutation.steer(carrier, controls)
        return controls

    def before_moving(self, world: World) -> None:
        player = world.sole_player
        player.haste, player.traits = 1, Traits()
        for mutation, carrier in _carriers(world):
            mutation.set_traits(carrier)
            if mutation.wears_out and carrier.is_running():
                player.traits.spent += (carrier.key,)

    def after_feeding(self, world: World) -> None:
        for mutation, carrier in _carriers(world):
            mutation.act(carrier)

    def may_hit(self, world: World, mine: Mine, cell: Cell) -> bool:
        return "gut" not in cell.owner.mutations

    def spares(self, world: World, cell: Cell, fatal: bool) -> bool:
        for mutation, carrier in _carriers(world):
            if mutation.spares(carrier, cell, fatal):
                carrier.report(IncidentKind.PARRIED, cell)
                return True
        return False


def _carriers(world: World) -> Iterator[tuple[Mutation, Carrier]]:
    player = world.sole_player
    for key in player.mutations if player.cells else ():
        yield MUTATIONS[key], Carrier(world, player, key)
