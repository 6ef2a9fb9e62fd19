"""Freezes a round, and brings it back so that it goes on just as it would have."""

import struct
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial

import msgspec

from eatgrow.host.arena_round import ArenaRound
from eatgrow.host.classic_round import ClassicRound
from eatgrow.host.lineup import line_up
from eatgrow.host.round import Round
from eatgrow.host.seats import Seat
from eatgrow.host.snapshots.saved_contestants import (
    freeze_contestant,
    freeze_mind,
    thaw_contestant,
    thaw_mind,
)
from eatgrow.host.snapshots.snapshot_format import (
    MOST_DRAWS,
    RestingFood,
    SavedArena,
    SavedBeast,
    SavedClassic,
    SavedFood,
    SavedHazard,
    SavedJourney,
    SavedMine,
    SavedProp,
    SavedSetup,
    Snapshot,
)
from eatgrow.host.start import arena_round_for
from eatgrow.protocol.flaws import damaged
from eatgrow.protocol.spec import Classic, RoundSpec
from eatgrow.protocol.stored_spec import restore_spec, store_spec
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Contestant, Entrant, Food, Mine, Prop
from eatgrow.rules.arena.food import PACKED_FOOD
from eatgrow.rules.arena.frame import Journey
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import BEHAVIOURS
from eatgrow.rules.classic import (
    FIXED_MINE_RADIUS,
    FOOD_COLORS,
    PLAYER_COLORS,
    ClassicFood,
    FixedMine,
)
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.geometry import Box, Circle, Point
from eatgrow.rules.random_streams import RandomStreams

UNUSED_DRAWS = 10**6  # further into its stream than any round of Classic gets


def capture(round_: Round) -> Callable[[], Snapshot]:
    """The round as it is now. Any thread may ask for the snapshot, while the round goes on."""
    spec = store_spec(round_.spec)
    if isinstance(round_, ClassicRound):
        return partial(Snapshot, spec, _freeze_classic(round_))
    assert isinstance(round_, ArenaRound)
    setup, arena_with = round_.world.setup, _freeze_arena(round_)
    return lambda: Snapshot(
        spec, arena_with(msgspec.convert(setup, SavedSetup, from_attributes=True))
    )


def thaw(snapshot: Snapshot) -> Round:
    """Raises Unreadable."""
    spec, state = restore_spec(snapshot.spec), snapshot.state
    if isinstance(spec.contest, Classic) != isinstance(state, SavedClassic):
        raise damaged()
    try:
        if isinstance(state, SavedClassic):
            return _thaw_classic(spec, state)
        return _thaw_arena(spec, state)
    except (LookupError, TypeError, ValueError, struct.error):  # its parts do not fit together
        raise damaged() from None


def _freeze_classic(round_: ClassicRound) -> SavedClassic:
    world = round_.world
    return SavedClassic(
        world.age,
        (world.player.x, world.player.y, world.player.radius),
        world.player_color,
        world.peak_radius,
        world.meals,
        world.mines_hit,
        world.won,
        [(food.x, food.y, food.radius, food.color) for food in world.food],
        [(m.x, m.y, m.percent, m.hit_at, m.left_since_hit) for m in world.mines],
        round_.luck.position(),
    )


def _thaw_classic(spec: RoundSpec, saved: SavedClassic) -> ClassicRound:
    if saved.color not in PLAYER_COLORS or any(food[3] not in FOOD_COLORS for food in saved.food):
        raise damaged()
    round_ = ClassicRound(spec)
    world = round_.world
    round_.luck.go_to(saved.luck or (UNUSED_DRAWS, None))
    world.age, world.player, world.player_color = saved.age, Circle(*saved.player), saved.color
    world.peak_radius, world.won = saved.peak_radius, saved.won
    world.meals, world.mines_hit = saved.meals, saved.mines_hit
    world.food = [ClassicFood(*food) for food in saved.food]
    world.mines = [FixedMine(m[0], m[1], FIXED_MINE_RADIUS, *m[2:]) for m in saved.mines]
    return round_


def _freeze_arena(round_: ArenaRound) -> Callable[[SavedSetup], SavedArena]:
    """All but the setup, which never changes and so can wait."""
    world = round_.world
    left, top, right, bottom = world.bounds
    return partial(
        SavedArena,
        age=world.age,
        bounds=(left, top, right, bottom),
        contestants=list(map(freeze_contestant, world.contestants)),
        food=list(map(_freeze_food, world.food.flying)),
        mines=list(map(_freeze_mine, world.mines)),
        props=[SavedProp(p.id, p.kind, (p.x, p.y), p.radius, (p.vx, p.vy)) for p in world.props],
        absent=[(each.id, due) for each, due in world.absent.items()],
        timers={name: timer.copy() for name, timer in world.timers.items()},
        last_id=world.last_id,
        sizes=round_.seats[0].sizes.copy(),
        rank_when_eaten=round_.seats[0].rank_when_eaten,
        beasts=msgspec.convert(world.beasts, list[SavedBeast], from_attributes=True),
        hazards=msgspec.convert(world.hazards, list[SavedHazard], from_attributes=True),
        journey=SavedJourney(**asdict(world.journey)) if world.journey else None,
        resting=world.food.packed(),
        places=world.places.copy(),
        leader=_id_of(world.leader),
        wanted=_id_of(world.wanted),
        minds=list(map(freeze_mind, round_.bots.values())),
        luck=world.luck.positions(),
        luck_fresh_from=world.luck.fresh_from,
    )


def _freeze_food(food: Food) -> SavedFood:
    return SavedFood(
        (food.x, food.y),
        food.radius,
        food.hue,
        (food.vx, food.vy),
        food.regrows,
        _id_of(food.source),
        food.source_waits_until,
        food.pushes,
    )


def _freeze_mine(mine: Mine) -> SavedMine:
    place, velocity, before = (mine.x, mine.y), (mine.vx, mine.vy), (mine.last_x, mine.last_y)
    return SavedMine(
        mine.id, place, mine.percent, velocity, _id_of(mine.pushed_by), mine.drift, before
    )


def _thaw_arena(spec: RoundSpec, saved: SavedArena) -> ArenaRound:
    rivals = tuple(Entrant(**msgspec.structs.asdict(rival)) for rival in saved.setup.rivals)
    setup = replace(Setup(**msgspec.structs.asdict(saved.setup)), rivals=rivals)
    luck = RandomStreams(spec.seed)
    round_ = arena_round_for(spec)(spec, setup, line_up(setup, spec.people, luck), luck)
    world, cast = round_.world, round_.world.contestants
    _thaw_luck(world.luck, saved)
    world.age, world.bounds, world.last_id = saved.age, Box(*saved.bounds), saved.last_id
    for contestant, state in zip(cast, saved.contestants, strict=True):
        thaw_contestant(contestant, state, cast)
    bots = {bot.rival.id: bot for bot in round_.bots.values()}
    for mind in saved.minds:
        thaw_mind(bots[mind.rival], mind, cast)
    _thaw_food(world, saved)
    for each in saved.mines:
        mine = Mine(*each.place, MINE_RADIUS, *each.velocity, percent=each.percent, id=each.id)
        mine.pushed_by = _contestant(world, each.pushed_by)
        mine.last_x, mine.last_y = each.last_place or each.place
        mine.drift = each.drift and Point(*each.drift)
        world.mines.append(mine)
    world.props = [Prop(*p.place, p.radius, *p.velocity, kind=p.kind, id=p.id) for p in saved.props]
    _thaw_wilds(world, saved)
    world.absent = {cast[who]: due for who, due in saved.absent}
    world.timers.update(saved.timers)
    world.places = saved.places
    world.leader, world.wanted = _contestant(world, saved.leader), _contestant(world, saved.wanted)
    world.index()
    for player in world.players:
        round_.seats[player.id] = Seat(
            player.id, sizes=saved.sizes.copy(), rank_when_eaten=saved.rank_when_eaten
        )
    round_.verdict = round_.mode.judge(world)
    return round_


def _thaw_luck(luck: RandomStreams, saved: SavedArena) -> None:
    positions = saved.luck or {}
    if sum(draws for draws, _ in positions.values()) > MOST_DRAWS:
        raise damaged()
    luck.start_afresh(saved.age if saved.luck is None else saved.luck_fresh_from)
    luck.go_to(positions)


def _thaw_food(world: World, saved: SavedArena) -> None:
    resting = msgspec.convert([*PACKED_FOOD.iter_unpack(saved.resting)], list[RestingFood])
    for x, y, radius, hue, regrows, who, until in resting:
        source = None if who < 0 else world.contestants[who]
        world.food.add(
            Food(x, y, radius, hue=hue, regrows=regrows, source=source, source_waits_until=until)
        )
    for food in saved.food:
        world.food.add(
            Food(
                *food.place,
                food.radius,
                *food.velocity,
                hue=food.hue,
                regrows=food.regrows,
                source=_contestant(world, food.source),
                source_waits_until=food.source_waits_until,
                pushes=food.pushes,
            )
        )


def _thaw_wilds(world: World, saved: SavedArena) -> None:
    world.beasts = [Beast(**msgspec.structs.asdict(each)) for each in saved.beasts]
    world.hazards = [Hazard(**msgspec.structs.asdict(each)) for each in saved.hazards]
    mutations = {key for each in world.players for key in each.mutations}
    if saved.journey:
        world.journey = Journey(**msgspec.structs.asdict(saved.journey))
        mutations.update(saved.journey.offer)
    if mutations - MUTATIONS.keys() or {beast.ways for beast in world.beasts} - BEHAVIOURS.keys():
        raise damaged()


def _contestant(world: World, number: int | None) -> Contestant | None:
    return None if number is None else world.contestants[number]


def _id_of(contestant: Contestant | None) -> int | None:
    return contestant.id if contestant else None
