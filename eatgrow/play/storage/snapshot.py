"""Freezes a round, and brings it back. Bots' minds and the random streams start afresh."""

from collections.abc import Callable
from dataclasses import asdict, replace

import msgspec

from eatgrow.play.arena_round import ArenaRound
from eatgrow.play.classic_round import ClassicRound
from eatgrow.play.round import Round
from eatgrow.play.spec import Classic, RoundSpec
from eatgrow.play.start import arena_round_for
from eatgrow.play.storage.blocks import damaged
from eatgrow.play.storage.snapshot_format import (
    SavedArena,
    SavedBeast,
    SavedCell,
    SavedClassic,
    SavedContestant,
    SavedEntrant,
    SavedFood,
    SavedHazard,
    SavedJourney,
    SavedMine,
    SavedProp,
    SavedSetup,
    Snapshot,
)
from eatgrow.play.storage.stored_spec import restore_spec, store_spec
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Contestant, Demise, Entrant, Food, Mine, Prop, Tally, Undoing
from eatgrow.rules.arena.frame import Journey
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.arena.world import World
from eatgrow.rules.beasts.bestiary import WAYS
from eatgrow.rules.classic import (
    FIXED_MINE_RADIUS,
    FOOD_COLORS,
    PLAYER_COLORS,
    ClassicWorld,
    FixedMine,
    Morsel,
)
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.geometry import Box, Circle, Point
from eatgrow.rules.luck import Luck


def capture(round_: Round) -> Callable[[], Snapshot]:
    """The round as it is now. Any thread may ask for the snapshot, while the round goes on."""
    state: SavedClassic | SavedArena
    if isinstance(round_, ClassicRound):
        state = _freeze_classic(round_.world)
    else:
        assert isinstance(round_, ArenaRound)
        state = _freeze_arena(round_)
    snapshot = Snapshot(store_spec(round_.spec), state)
    return lambda: snapshot


def freeze(round_: Round) -> Snapshot:
    return capture(round_)()


def thaw(snapshot: Snapshot) -> Round:
    """Raises Unreadable."""
    spec, state = restore_spec(snapshot.spec), snapshot.state
    if isinstance(spec.contest, Classic) != isinstance(state, SavedClassic):
        raise damaged()
    try:
        if isinstance(state, SavedClassic):
            return _thaw_classic(spec, state)
        return _thaw_arena(spec, state)
    except (LookupError, TypeError, ValueError):  # its parts do not fit together
        raise damaged() from None


def _freeze_classic(world: ClassicWorld) -> SavedClassic:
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
    )


def _thaw_classic(spec: RoundSpec, saved: SavedClassic) -> ClassicRound:
    if saved.color not in PLAYER_COLORS or any(food[3] not in FOOD_COLORS for food in saved.food):
        raise damaged()
    round_ = ClassicRound(spec)
    world = round_.world
    world.rng.seed(f"{spec.seed} {saved.age}")
    world.age, world.player, world.player_color = saved.age, Circle(*saved.player), saved.color
    world.peak_radius, world.won = saved.peak_radius, saved.won
    world.meals, world.mines_hit = saved.meals, saved.mines_hit
    world.food = [Morsel(*food) for food in saved.food]
    world.mines = [FixedMine(m[0], m[1], FIXED_MINE_RADIUS, *m[2:]) for m in saved.mines]
    return round_


def _freeze_arena(round_: ArenaRound) -> SavedArena:
    world, setup = round_.world, round_.world.setup
    left, top, right, bottom = world.bounds
    rivals = msgspec.convert(setup.rivals, list[SavedEntrant], from_attributes=True)
    return SavedArena(
        SavedSetup(
            setup.side,
            setup.pellets,
            setup.mines,
            rivals,
            setup.difficulty,
            setup.seconds,
            setup.player_size,
            setup.pellets_regrow,
            setup.start,
        ),
        world.age,
        (left, top, right, bottom),
        list(map(_freeze_contestant, world.contestants)),
        [
            SavedFood(
                (food.x, food.y),
                food.radius,
                food.hue,
                (food.vx, food.vy),
                food.regrows,
                _id_of(food.source),
                food.source_waits_until,
                food.pushes,
            )
            for food in world.food.flying
        ],
        [
            SavedMine(m.id, (m.x, m.y), m.percent, (m.vx, m.vy), _id_of(m.pushed_by), m.drift)
            for m in world.mines
        ],
        [SavedProp(p.id, p.kind, (p.x, p.y), p.radius, (p.vx, p.vy)) for p in world.props],
        [(each.id, due) for each, due in world.absent.items()],
        {name: list(timer) for name, timer in world.timers.items()},
        world.last_id,
        list(round_.sizes),
        round_.rank_when_eaten,
        msgspec.convert(world.beasts, list[SavedBeast], from_attributes=True),
        msgspec.convert(world.hazards, list[SavedHazard], from_attributes=True),
        SavedJourney(**asdict(world.journey)) if world.journey else None,
        list(world.food.records.values()),
    )


def _thaw_arena(spec: RoundSpec, saved: SavedArena) -> ArenaRound:
    rivals = tuple(Entrant(**msgspec.structs.asdict(rival)) for rival in saved.setup.rivals)
    setup = replace(Setup(**msgspec.structs.asdict(saved.setup)), rivals=rivals)
    round_ = arena_round_for(spec)(spec, setup, Luck(spec.seed))
    world, cast = round_.world, round_.world.contestants
    world.luck.start_afresh(saved.age)
    world.age, world.bounds, world.last_id = saved.age, Box(*saved.bounds), saved.last_id
    for contestant, state in zip(cast, saved.contestants, strict=True):
        _thaw_contestant(contestant, state, cast)
    for x, y, radius, hue, regrows, who, until in saved.resting:
        source = None if who is None else cast[who]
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
                source=None if food.source is None else cast[food.source],
                source_waits_until=food.source_waits_until,
                pushes=food.pushes,
            )
        )
    for each in saved.mines:
        mine = Mine(*each.place, MINE_RADIUS, *each.velocity, percent=each.percent, id=each.id)
        mine.pushed_by = None if each.pushed_by is None else cast[each.pushed_by]
        mine.drift = each.drift and Point(*each.drift)
        world.mines.append(mine)
    world.props = [Prop(*p.place, p.radius, *p.velocity, kind=p.kind, id=p.id) for p in saved.props]
    _thaw_wilds(world, saved)
    world.absent = {cast[who]: due for who, due in saved.absent}
    world.timers.update(saved.timers)
    world.index()
    round_.sizes, round_.rank_when_eaten = saved.sizes, saved.rank_when_eaten
    round_.verdict = round_.mode.judge(world)
    return round_


def _thaw_wilds(world: World, saved: SavedArena) -> None:
    world.beasts = [Beast(**msgspec.structs.asdict(each)) for each in saved.beasts]
    world.hazards = [Hazard(**msgspec.structs.asdict(each)) for each in saved.hazards]
    mutations = {key for each in world.players for key in each.mutations}
    if saved.journey:
        world.journey = Journey(**msgspec.structs.asdict(saved.journey))
        mutations.update(saved.journey.offer)
    if mutations - MUTATIONS.keys() or {beast.ways for beast in world.beasts} - WAYS.keys():
        raise damaged()


def _freeze_contestant(each: Contestant) -> SavedContestant:
    end = each.demise
    return SavedContestant(
        [
            SavedCell(c.id, (c.x, c.y), c.mass, (c.vx, c.vy), (c.lunge_x, c.lunge_y), c.merges_at)
            for c in each.cells
        ],
        each.cells_made,
        (each.x, each.y),
        (each.aim_x, each.aim_y),
        each.shield,
        each.haste,
        each.splits_from,
        each.ejects_from,
        dict(each.powers),
        each.mass_limit,
        end and (end.step, _eater_of(end), end.mass, end.eater_size, end.undoing.name.lower()),
        each.mined_at,
        each.killed_at,
        list(each.victims),
        msgspec.to_builtins(each.tally),
        dict(each.mutations),
    )


def _thaw_contestant(each: Contestant, saved: SavedContestant, cast: list[Contestant]) -> None:
    for piece in saved.cells:
        cell = each.add_cell(*piece.place, piece.mass)
        cell.id, cell.merges_at = piece.id, piece.merges_at
        (cell.vx, cell.vy), (cell.lunge_x, cell.lunge_y) = piece.velocity, piece.lunge
    (each.x, each.y), (each.aim_x, each.aim_y) = saved.place, saved.aim
    each.cells_made, each.shield, each.haste = saved.cells_made, saved.shield, saved.haste
    each.splits_from, each.ejects_from = saved.splits_from, saved.ejects_from
    each.powers, each.mass_limit = saved.powers, saved.mass_limit
    if saved.demise:
        step, eater, mass, eater_size, undoing = saved.demise
        each.demise = Demise(
            step,
            eater if isinstance(eater, str) else cast[eater],
            mass,
            eater_size,
            Undoing[undoing.upper()],
        )
    each.mined_at, each.killed_at, each.victims = saved.mined_at, saved.killed_at, saved.victims
    each.tally = msgspec.convert(saved.tally, Tally)
    each.mutations = saved.mutations
    each.take_stock()


def _eater_of(end: Demise) -> int | str:
    return end.eater if isinstance(end.eater, str) else end.eater.id


def _id_of(contestant: Contestant | None) -> int | None:
    return contestant.id if contestant else None
