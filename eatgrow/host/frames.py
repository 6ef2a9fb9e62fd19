"""Copies what can be seen of a world into a frame."""

from operator import attrgetter

from eatgrow.protocol import events as told
from eatgrow.protocol.bodies import (
    BeastState,
    CellState,
    ContestantState,
    DeathState,
    FoodState,
    HazardState,
    Identity,
    MineState,
    PlayerState,
    PropState,
    TraitsState,
)
from eatgrow.protocol.events import Kind, Ref
from eatgrow.protocol.frame import Field, Frame, JourneyState
from eatgrow.rules import events
from eatgrow.rules.arena.beasts import Beast
from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine
from eatgrow.rules.arena.mines import is_dazed
from eatgrow.rules.arena.world import World
from eatgrow.rules.geometry import Circle

_BEAST_FIELDS = attrgetter(*BeastState.__struct_fields__)
_HAZARD_FIELDS = attrgetter(*HazardState.__struct_fields__)


def field_of(world: World) -> Field:
    posts = [(post.x, post.y, post.radius) for post in world.posts]
    return Field(world.side, world.seconds, posts, world.currents, world.sight)


def cast_of(world: World) -> tuple[Identity, ...]:
    return tuple(
        Identity(
            each.id,
            each.name,
            each.hue,
            each.skin,
            each.trail,
            each.team,
            each.is_player,
            each.entrant.marked,
            frozenset(other.id for other in each.safe_from),
            each.present,
            each.generation,
        )
        for each in world.roster
    )


def frame_of(world: World, field: Field, cast: tuple[Identity, ...]) -> Frame:
    leader, journey = world.biggest(), world.journey
    return Frame(
        field,
        cast,
        world.age,
        world.bounds,
        _contestants(world),
        {each.id: _player(world, each) for each in world.players},
        [MineState(m.x, m.y, m.radius, m.last_x, m.last_y, m.id, m.percent) for m in world.mines],
        [PropState(p.x, p.y, p.radius, p.last_x, p.last_y, p.id, p.kind) for p in world.props],
        [FoodState(f.x, f.y, f.radius, f.last_x, f.last_y, f.hue) for f in world.food.flying],
        [BeastState(*_BEAST_FIELDS(beast)) for beast in world.beasts],
        [HazardState(*_HAZARD_FIELDS(hazard)) for hazard in world.hazards],
        leader.id if leader else None,
        world.progress,
        JourneyState(journey.scale, journey.score, journey.began, journey.offer)
        if journey
        else None,
    )


def _contestants(world: World) -> list[ContestantState]:
    return [
        ContestantState(
            each.id,
            each.x,
            each.y,
            each.mass,
            [CellState(c.x, c.y, c.radius, c.last_x, c.last_y, each.id, c.id) for c in each.cells],
            each.shield > 0,
            each.mined_at is not None and is_dazed(each, world.age),
            (gaze.owner.id, gaze.id) if isinstance(gaze := each.gaze, Cell) else None,
        )
        for each in world.roster
    ]


def _player(world: World, player: Contestant) -> PlayerState:
    traits, death = player.traits, player.death
    return PlayerState(
        player.id,
        player.splits_from,
        player.ejects_from,
        player.powers.copy(),
        player.mutations.copy(),
        TraitsState(traits.gape, traits.bulk, traits.scent, traits.spent),
        death
        and DeathState(
            death.step,
            death.eater if isinstance(death.eater, str) else death.eater.id,
            death.undoing,
        ),
        world.absent.get(player),
        [mine.id for mine in world.aimed_at(player)],
    )


def by_id(event: events.Event) -> told.Event:
    fields = (
        getattr(event, name) for name in getattr(told, type(event).__name__).__struct_fields__
    )
    result: told.Event = getattr(told, type(event).__name__)(
        *(ref_to(each) if isinstance(each, Circle) else each for each in fields)
    )
    return result


def ref_to(body: Circle) -> Ref:
    x, y, radius = body.x, body.y, body.radius
    match body:
        case Food():
            kind = Kind.PELLET if body.regrows else Kind.FOOD
            return Ref(kind, x, y, radius, 0, body.source.id if body.source else None, body.hue)
        case Cell():
            return Ref(Kind.CELL, x, y, radius, body.id, body.owner.id)
        case Mine():
            return Ref(Kind.MINE, x, y, radius, body.id)
        case Beast():
            return Ref(Kind.BEAST, x, y, radius, body.id)
    return Ref(Kind.PLACE, x, y, radius)
