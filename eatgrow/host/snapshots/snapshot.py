"""Saves a round, and brings it back so that it goes on just as it would have."""

import struct
from collections.abc import Iterable
from typing import Any

from msgspec import MsgspecError, Raw, convert
from msgspec.msgpack import encode

from eatgrow.host.classic_round import ClassicRound
from eatgrow.host.host import Host
from eatgrow.host.snapshots.migration import migrate
from eatgrow.host.snapshots.saved_bodies import read_arena, read_classic
from eatgrow.host.snapshots.snapshot_format import (
    FORMAT,
    FoodRow,
    SavedArena,
    SavedClassic,
    SavedSpatialIndex,
    Snapshot,
)
from eatgrow.host.start import Round
from eatgrow.protocol.cross_checks import has_known_chapters, is_known_journey
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.messages import decode_outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.protocol.stored_spec import restore_spec, store_spec
from eatgrow.rules.arena.bodies import Cell, Food, Mine
from eatgrow.rules.arena.food import PACKED_FOOD
from eatgrow.rules.arena.spatial_index import Member, SpatialIndex
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.classic import FOOD_COLORS, PLAYER_COLORS
from eatgrow.rules.evolve.genome import MUTATIONS, TOP_RANK
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.random_streams import RandomStreams

MAX_DRAWS = 10**9  # of all random streams together, since restoring one repeats its draws
# A snapshot holds these attributes of a world just as they are.
CLASSIC_FIELDS = [name for name in SavedClassic.__struct_fields__ if name != "stream"]
ARENA_FIELDS = ("age", "bounds", "mines", "props", "last_id", "beasts", "hazards", "places")


def capture(round_: Round) -> Snapshot:
    """Returns a copy that shares nothing with the round, so that any thread may pack it."""
    spec = store_spec(round_.spec)
    if isinstance(round_, ClassicRound):
        return Snapshot(spec, Raw(encode(_save_classic(round_))), FORMAT)
    world = round_.world
    return Snapshot(
        spec, Raw(encode(_save_arena(round_))), FORMAT, world.setup, world.food.packed()
    )


def restore(snapshot: Snapshot) -> Round:
    """Raises Unreadable."""
    spec = restore_spec(snapshot.spec)
    try:
        if snapshot.format != FORMAT:
            snapshot = migrate(spec, snapshot)
        if spec.contest.uses_arena_rules:
            return _restore_arena(spec, snapshot)
        return _restore_classic(spec, read_classic(snapshot.state))
    except (MsgspecError, struct.error, LookupError, TypeError, ValueError, RecursionError):
        raise damaged() from None  # a value is out of range, or the parts do not fit together


def _save_classic(round_: ClassicRound) -> SavedClassic:
    return SavedClassic(**_fields(round_.world, CLASSIC_FIELDS), stream=round_.stream.position())


def _restore_classic(spec: RoundSpec, saved: SavedClassic) -> ClassicRound:
    if saved.player_color not in PLAYER_COLORS or any(
        f.color not in FOOD_COLORS for f in saved.food
    ):
        raise damaged()
    round_ = ClassicRound(spec)
    round_.stream.go_to(saved.stream)
    _copy(saved, round_.world, CLASSIC_FIELDS)
    return round_


def _save_arena(host: Host) -> SavedArena:
    world = host.world
    return SavedArena(
        **_fields(world, ARENA_FIELDS),
        roster=world.roster,
        respawn_at=[(each.id, due) for each, due in world.respawn_at.items()],
        flying_food=world.food.flying,
        saved_ints=world.saved_ints,
        seats=list(host.seats.values()),
        journey=world.journey,
        leader=world.leader.id if world.leader else None,
        targeted_leader=world.targeted_leader.id if world.targeted_leader else None,
        spatial_index=_save_spatial_index(world),
        progress=world.progress,
        judged=host.verdict is not None,
        steering=host.steering,
        minds={rival.id: (bot.plan, bot.mind.memory) for rival, bot in host.bots.items()},
        streams=world.streams.positions(),
        streams_began=world.streams.fresh_from,
    )


def _restore_arena(spec: RoundSpec, snapshot: Snapshot) -> Host:
    saved = read_arena(snapshot.state)
    food = [*_unpack_food(snapshot.resting_food), *saved.flying_food]
    if not (snapshot.setup and _is_consistent(saved, food) and _keys_are_known(saved)):
        raise damaged()
    host = Host(spec, snapshot.setup, saved.roster, RandomStreams(spec.seed))
    world = host.world
    world.streams.start_afresh(saved.streams_began)
    world.streams.go_to(saved.streams)
    _copy(saved, world, ARENA_FIELDS)
    world.respawn_at = {world.roster[number]: due for number, due in saved.respawn_at}
    world.leader, world.targeted_leader = (
        world.contestant(saved.leader),
        world.contestant(saved.targeted_leader),
    )
    world.journey = saved.journey or world.journey
    world.saved_ints.update(saved.saved_ints)
    for each in food:
        world.food.add(each)
    _restore_spatial_index(world, saved.spatial_index)
    for number, (plan, memory) in saved.minds.items():
        bot = host.bots[world.roster[number]]
        bot.plan, bot.mind.memory = plan, memory
    host.seats, host.steering = {seat.id: seat for seat in saved.seats}, saved.steering
    for departure in (seat.departure for seat in saved.seats if seat.departure):
        decode_outcome(departure.outcome, spec)  # This raises if it is invalid.
    verdict = host.mode.judge(world)
    host.verdict = verdict if saved.judged else None
    world.progress = saved.progress or world.progress
    return host


def _fields(holder: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(holder, name) for name in names}


def _copy(saved: object, world: object, names: Iterable[str]) -> None:
    for name in names:  # Going through `vars` would slow every later access to the world.
        setattr(world, name, getattr(saved, name))


def _unpack_food(packed: bytes) -> list[Food]:
    rows = convert([*PACKED_FOOD.iter_unpack(packed)], list[FoodRow])
    return [
        Food(
            x,
            y,
            radius,
            hue=hue,
            regrows=regrows,
            source_id=None if source < 0 else source,
            source_waits_until=until,
        )
        for x, y, radius, hue, regrows, source, until in rows
    ]


def _is_consistent(saved: SavedArena, food: list[Food]) -> bool:
    roster, ids = saved.roster, range(len(saved.roster))
    named = {each.source_id for each in food} | {mine.pusher_id for mine in saved.mines}
    named |= {c.death.eater for c in roster if c.death and isinstance(c.death.eater, int)}
    named |= {seat.stand_in for seat in saved.seats}
    seated = sorted((seat.id, not seat.departure) for seat in saved.seats)
    return (
        [each.id for each in roster] == list(ids)
        and named <= {None, *ids}
        and seated == [(each.id, each.present) for each in roster if each.is_player]
        and all(cell.mass > 0 for each in roster for cell in each.cells)
        and all(each.mass >= 0 for each in roster)
    )


def _keys_are_known(saved: SavedArena) -> bool:
    mutations = [item for each in saved.roster for item in each.mutations.items()]
    journey = saved.journey
    return (
        all(key in MUTATIONS and 1 <= rank <= TOP_RANK for key, rank in mutations)
        and (not journey or (is_known_journey(journey) and has_known_chapters(journey)))
        and all(beast.behaviour in BEHAVIOURS for beast in saved.beasts)
        and all(each.spec.handicap < len(HANDICAPS) for each in saved.roster)
        and sum(draws for draws, _ in saved.streams.values()) <= MAX_DRAWS
    )


def _save_spatial_index(world: World) -> SavedSpatialIndex:
    present: list[Member] = [*world.cells(), *world.mines]
    gone = {body for band in world.spatial_index.bands for body in band}.difference(present)
    cells = sorted((each for each in gone if isinstance(each, Cell)), key=lambda cell: cell.key)
    mines = sorted((each for each in gone if isinstance(each, Mine)), key=lambda mine: mine.id)
    index = {body: number for number, body in enumerate([*present, *cells, *mines])}
    bands = [
        ([index[body] for body in band], [body.indexed_left for body in band])
        for band in world.spatial_index.bands
    ]
    return SavedSpatialIndex(
        [(cell.owner.id, cell) for cell in cells], mines, bands, world.spatial_index.largest
    )


def _restore_spatial_index(world: World, saved: SavedSpatialIndex | None) -> None:
    if saved is None:
        world.rebuild_index()
        return
    for owner, cell in saved.gone_cells:
        cell.owner = world.roster[owner]
    gone_cells = [cell for _, cell in saved.gone_cells]
    bodies: list[Member] = [*world.cells(), *world.mines, *gone_cells, *saved.gone_mines]
    for numbers, lefts in saved.bands:
        for number, left in zip(numbers, lefts, strict=True):
            bodies[number].indexed_left = left
    bands = [[bodies[number] for number in numbers] for numbers, _ in saved.bands]
    world.spatial_index = SpatialIndex(bands, saved.largest)
