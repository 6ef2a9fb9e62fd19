"""Every mutation, fusion and body, which of them are offered, and the system that works them.

A build holds all three sorts, each with its rank. The latest choice comes last in it.
"""

import math
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from eatgrow.rules.arena.bodies import Cell, Contestant, Mine, Traits
from eatgrow.rules.arena.game_system import GameSystem
from eatgrow.rules.arena.world import World
from eatgrow.rules.controls import Controls
from eatgrow.rules.events import IncidentKind
from eatgrow.rules.evolve.mutations import (
    active_fusions,
    feeding,
    fighting,
    guarding,
    moving,
    passive_fusions,
    starting_bodies,
)
from eatgrow.rules.evolve.mutations.mutation import TOP_RANK as TOP_RANK
from eatgrow.rules.evolve.mutations.mutation import Carrier, Fusion, Mutation
from eatgrow.rules.evolve.run import journey_of, living
from eatgrow.rules.random_streams import RandomStreams

MAX_MUTATIONS, OFFERED = 6, 3  # a starting body does not count
FIRST_POOL = 13  # the rest are unlocked in their order

Ranks = Mapping[str, int]

PLAIN_MUTATIONS: dict[str, Mutation] = {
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
_FUSIONS: dict[str, Fusion] = {
    "ram": active_fusions.Ram(),
    "rocket": active_fusions.Rocket(),
    "pincushion": active_fusions.Pincushion(),
    "stingers": active_fusions.Stingers(),
    "decoy": active_fusions.Decoy(),
    "maelstrom": passive_fusions.Maelstrom(),
    "ironclad": passive_fusions.Ironclad(),
    "hypno": passive_fusions.Hypno(),
    "rampage": passive_fusions.Rampage(),
    "chameleon": passive_fusions.Chameleon(),
    "nest": passive_fusions.Nest(),
    "rift": active_fusions.Rift(),
    "thunderclap": active_fusions.Thunderclap(),
}
_BODIES: dict[str, starting_bodies.StartingBody] = {
    "darter": starting_bodies.Darter(),
    "colony": starting_bodies.Colony(),
    "grazer": starting_bodies.Grazer(),
    "hunter": starting_bodies.Hunter(),
}
FUSIONS = {key: fusion.parts for key, fusion in _FUSIONS.items()}
BODIES = tuple(_BODIES)
MUTATIONS = {**PLAIN_MUTATIONS, **_FUSIONS, **_BODIES}  # each is drawn from `mutation_KEY.svg`
_LAID_BY = {kind: key for key, each in MUTATIONS.items() for kind in each.props}


class Change(Enum):
    """What choosing a card would do to a build."""

    NEW = auto()
    RANK = auto()
    TRICK = auto()  # the top rank
    FUSION = auto()
    SWAP = auto()


def pool_of(unlocked: int) -> tuple[str, ...]:
    """Returns the mutations that may be offered once this many have been unlocked."""
    return tuple(PLAIN_MUTATIONS)[: FIRST_POOL + unlocked]


def powers_of(build: Ranks) -> dict[str, int]:
    """Returns all that works in a build, in which a fusion comes after its two parts."""
    if FUSIONS.keys().isdisjoint(build):
        return dict(build)
    return {each: rank for key, rank in build.items() for each in (*FUSIONS.get(key, ()), key)}


def body_of(build: Ranks) -> starting_bodies.StartingBody | None:
    return next((_BODIES[key] for key in build if key in _BODIES), None)


def pellet_worth_of(build: Ranks) -> float:
    return math.prod(MUTATIONS[key].pellet_worth for key in powers_of(build))


def in_slots(build: Ranks) -> list[str]:
    return [key for key in build if key not in _BODIES]


def partners_of(key: str) -> dict[str, str]:
    """Returns each mutation that this one fuses with, and what the two would make."""
    pairs = ((fusion, parts) for fusion, parts in FUSIONS.items() if key in parts)
    return {parts[parts[0] == key]: fusion for fusion, parts in pairs}


def fusions_due(build: Ranks, offered: Collection[str]) -> list[str]:
    """Returns the fusions whose parts are both held, but for those that have had their offer."""
    held = build.keys()
    return [key for key, parts in FUSIONS.items() if held >= set(parts) and key not in offered]


def fusions_in_reach(build: Ranks, pool: Sequence[str]) -> dict[str, str]:
    """Returns the fusions of which one part is held, each with the part that it lacks."""
    return {
        fusion: partner
        for held in build
        for partner, fusion in partners_of(held).items()
        if partner not in build
        and _may_have(build, pool, partner)
        and held not in displaced_by(build, partner)
    }


def _may_have(build: Ranks, pool: Sequence[str], key: str) -> bool:
    if key in build:
        return build[key] < TOP_RANK
    body = body_of(build)
    return key in pool and key not in powers_of(build) and not (body and key in body.useless)


def displaced_by(build: Ranks, key: str) -> tuple[str, ...]:
    """Returns what would leave a build to let this in.

    That is a fusion's parts, or whatever uses the same control. In a full body it is otherwise
    the oldest mutation of the lowest rank, sparing any that the new one would fuse with.
    """
    if key in build or key in FUSIONS:
        return FUSIONS.get(key, ())
    slots, control = in_slots(build), MUTATIONS[key].slot
    for held in slots if control else ():
        if any(MUTATIONS[each].slot == control for each in FUSIONS.get(held, (held,))):
            return (held,)
    if len(slots) < MAX_MUTATIONS:
        return ()
    partners = partners_of(key)
    return (min(slots, key=lambda held: (held in FUSIONS, held in partners, build[held])),)


def change_of(build: Ranks, key: str) -> Change:
    if key in FUSIONS:
        return Change.FUSION
    if key in build:
        return Change.TRICK if build[key] + 1 == TOP_RANK else Change.RANK
    return Change.SWAP if displaced_by(build, key) else Change.NEW


def build_with(build: Ranks, key: str) -> dict[str, int]:
    """Returns the build after a choice. What is new takes the best rank of what it displaces."""
    gone = displaced_by(build, key)
    rank = max((build.get(each, 1) for each in gone), default=build.get(key, 0) + 1)
    kept = {held: each for held, each in build.items() if held not in (key, *gone)}
    return kept | {key: min(rank, TOP_RANK)}


def mutate(player: Contestant, key: str) -> None:
    """Gives a player what they chose. A part that they gain anew brings its fusions back."""
    if key not in player.mutations:
        again = partners_of(key).values()
        player.fusions_offered = tuple(each for each in player.fusions_offered if each not in again)
    player.mutations = build_with(player.mutations, key)


def offer_stream(streams: RandomStreams, scale: int, number: int) -> Random:
    """Returns what shuffles one of a scale's offers, which are numbered from 1."""
    return streams.once(f"offer {scale} {number}")


def make_offer(player: Contestant, pool: Sequence[str], rng: Random) -> tuple[str, ...]:
    """Returns a player's next offer, and notes its fusions, since each is offered only once."""
    offer = offer_for(player.mutations, pool, rng, player.fusions_offered)
    player.fusions_offered += tuple(key for key in offer if key in FUSIONS)
    return offer


def offer_for(
    build: Ranks, pool: Sequence[str], rng: Random, fusions_offered: Collection[str] = ()
) -> tuple[str, ...]:
    """Returns what to choose from. One is new to the build, and one takes nothing from it.

    All are shuffled before any is left out, so that a seed offers much the same from any pool.
    """
    everything = rng.sample(list(PLAIN_MUTATIONS), len(PLAIN_MUTATIONS))
    shuffled = [key for key in everything if _may_have(build, pool, key)]
    # A card that would break a fusion is a last resort.
    shuffled.sort(key=lambda key: any(each in FUSIONS for each in displaced_by(build, key)))
    fusions = fusions_due(build, fusions_offered)[: OFFERED - 1]
    fresh = [key for key in shuffled if key not in build]
    harmless = [key for key in shuffled if not displaced_by(build, key)]
    swaps = [key for key in fresh if key not in harmless]
    rest = [key for key in shuffled if key not in swaps[1:]]
    if fusions:  # The choice is then between fusing and raising a part, which a fusion rules out.
        parts = {part for fusion in fusions for part in FUSIONS[fusion]}
        wanted = [*fusions, *[key for key in shuffled if key in parts][:1], *harmless[:1]]
    else:
        wanted = [*fresh[:1], *harmless[:1]]
    offer = list(dict.fromkeys([*wanted, *rest, *swaps]))[:OFFERED]
    rng.shuffle(offer)
    return tuple(offer)


def _with_own(hook: str) -> set[str]:
    """Returns the mutations that do anything in a hook, so that a step can skip the others."""
    unused = getattr(Mutation, hook)
    return {key for key, each in MUTATIONS.items() if getattr(type(each), hook) is not unused}


_STEERING, _ACTING, _DIGESTING = _with_own("steer"), _with_own("act"), _with_own("digest")
_SHAPING = _with_own("set_traits") | {key for key, each in MUTATIONS.items() if each.wears_out}


@dataclass(frozen=True)
class Genome(GameSystem):
    bodies: tuple[str, ...] = ()  # each player's, where an empty key is the plain body

    def begin(self, world: World) -> None:
        for player, body in zip(world.players, self.bodies, strict=False):
            if body:
                player.mutations = {body: 1}
                journey_of(world).meet(body)

    def steer_mutant(self, world: World, player: Contestant, controls: Controls) -> Controls:
        for mutation, carrier in _carriers(world, _STEERING, player):
            controls = mutation.steer(carrier, controls)
        return controls

    def before_moving(self, world: World) -> None:
        for player in world.players:
            player.traits = Traits()
            for mutation, carrier in _carriers(world, _SHAPING, player):
                mutation.set_traits(carrier)
                if mutation.wears_out and carrier.is_running():
                    player.traits.spent += (carrier.key,)
            player.haste = player.traits.haste
            if player.cells and (body := body_of(player.mutations)):
                body.bend_aim(player)

    def after_feeding(self, world: World) -> None:
        for mutation, carrier in _carriers(world, _ACTING, *world.players):
            mutation.act(carrier)

    def after_step(self, world: World) -> None:
        for mutation, carrier in _carriers(world, _DIGESTING, *world.players):
            mutation.digest(carrier)
        for player in living(world):
            if (worth := pellet_worth_of(player.mutations)) != 1:
                Carrier(world, player, "", 1).scale_pellets(worth)
            player.update_mass_and_centre()
        if world.props:
            _clear_props(world)

    def may_hit(self, world: World, mine: Mine, cell: Cell) -> bool:
        return "gut" not in powers_of(cell.owner.mutations)

    def spares(self, world: World, cell: Cell, fatal: bool) -> bool:
        for mutation, carrier in _carriers(world, MUTATIONS, cell.owner):
            if mutation.spares(carrier, cell, fatal):
                carrier.report(IncidentKind.PARRIED, cell)
                return True
        return False


def _carriers(
    world: World, keys: Container[str], *players: Contestant
) -> Iterator[tuple[Mutation, Carrier]]:
    for player in players:
        for key, rank in powers_of(player.mutations).items() if player.cells else ():
            if key in keys:
                yield MUTATIONS[key], Carrier(world, player, key, rank)


def _clear_props(world: World) -> None:
    """Takes away what has run out, and what a player laid who is down or has lost the mutation."""
    powers = {player.id: powers_of(player.mutations) for player in living(world)}
    for prop in [each for each in world.props if each.kind in _LAID_BY]:
        if 0 < prop.until <= world.age or _LAID_BY[prop.kind] not in powers.get(prop.owner, ()):
            world.props.remove(prop)
