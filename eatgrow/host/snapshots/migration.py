"""Rewrites a snapshot of an earlier format in the present one. Format 1 is 2 with fewer keys.

Nothing is checked here, since the result is read as strictly as any other snapshot.
"""

from typing import Any

from msgspec import Raw, convert, structs, to_builtins
from msgspec.msgpack import decode, encode

from eatgrow.host.lineup import line_up
from eatgrow.host.snapshots.saved_bodies import read_body
from eatgrow.host.snapshots.snapshot_format import FORMAT, Snapshot
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Cell, Contestant, DeathCause
from eatgrow.rules.arena.mines import MINE_RADIUS
from eatgrow.rules.arena.setup import Setup
from eatgrow.rules.classic import FIXED_MINE_RADIUS
from eatgrow.rules.random_streams import RandomStreams

Values = dict[str, Any]

UNUSED_DRAWS = 10**6  # further into its random stream than any round of Classic gets
# The keys for values that were stored as a list.
FOOD = "place,radius,hue,velocity,regrows,source_id,source_waits_until,pushes"
MIND = (
    "id,plan,watching,course,noticed,roaming,aimed,baited_at,chased,rests_until,stood_at,"
    "giver,until,anchor,lingered,trail,way"
)
PAIRS = {
    "place": "x,y",
    "velocity": "vx,vy",
    "last_place": "last_x,last_y",
    "lunge": "lunge_x,lunge_y",
    "aim": "aim_x,aim_y",
}


def migrate(spec: RoundSpec, snapshot: Snapshot) -> Snapshot:
    if snapshot.format < 3:
        snapshot = _to_format_3(spec, snapshot)
    state = decode(snapshot.state, type=Values)
    if journey := state.get("journey"):
        offer = convert(journey, Values).get("offer")
        journey["offers"] = {0: offer} if offer else {}  # such a run had one player
    return structs.replace(snapshot, state=Raw(encode(state)), format=FORMAT)


def _to_format_3(spec: RoundSpec, snapshot: Snapshot) -> Snapshot:
    old = decode(snapshot.state, type=Values)
    if not spec.contest.uses_arena_rules:
        return Snapshot(snapshot.spec, Raw(encode(old | _classic(old))), 3)
    setup, resting_food = convert(old["setup"], Setup), convert(old.get("resting", b""), bytes)
    state = Raw(encode(old | _arena(spec, setup, old)))
    return Snapshot(snapshot.spec, state, 3, setup, resting_food)


def _classic(old: Values) -> Values:
    mine_keys = "x,y,percent,hit_at,left_since_hit"
    return {
        "player": _named("x,y,radius", old["player"]),
        "food": [_named("x,y,radius,color", food) for food in old["food"]],
        "mines": [_named(mine_keys, mine) | {"radius": FIXED_MINE_RADIUS} for mine in old["mines"]],
        "stream": old.get("luck") or (UNUSED_DRAWS, None),
    }


def _arena(spec: RoundSpec, setup: Setup, old: Values) -> Values:
    # Names and colours were not stored, but they follow from the seed.
    roster = line_up(setup, spec.people, RandomStreams(spec.seed))
    minds = {mind["id"]: mind for mind in (_named(MIND, each) for each in old.get("minds", ()))}
    seat = {"sizes": old["sizes"], "rank_when_eaten": old["rank_when_eaten"]}
    return {
        "roster": [
            _contestant(fresh, saved) | {"gaze": minds.get(fresh.id, {}).get("watching")}
            for fresh, saved in zip(roster, old["contestants"], strict=True)
        ],
        "seats": [seat | {"id": each.id} for each in roster if each.is_player],
        "flying_food": [_unpaired(_named(FOOD, food)) for food in old["food"]],
        "mines": [
            _unpaired(mine) | {"radius": MINE_RADIUS, "pusher_id": mine["pushed_by"]}
            for mine in old["mines"]
        ],
        "props": [_unpaired(prop) for prop in old["props"]],
        "beasts": [beast | {"behaviour": beast["ways"]} for beast in old.get("beasts", ())],
        "hazards": [each | {"damage": each.get("toll", 0)} for each in old.get("hazards", ())],
        "judged": True,
        "minds": {number: _mind(mind) for number, mind in minds.items()},
        # With no positions, the streams start afresh, so that their first numbers do not return.
        "streams": old.get("luck") or {},
        "streams_began": old["age"] if old.get("luck") is None else old.get("luck_fresh_from", 0),
    }


def _contestant(fresh: Contestant, old: Values) -> Values:
    for piece in old["cells"]:
        cell = read_body(Cell, _unpaired(piece) | {"radius": 1})
        cell.set_mass(cell.mass)
        fresh.cells.append(cell)
    fresh.update_mass_and_centre()
    death = old["demise"]
    return {
        **to_builtins(fresh),
        **_unpaired(old),
        "cells": fresh.cells,
        "death": death and (*death[:4], DeathCause[str.upper(death[4])]),
        "traits": _named("gape,bulk,scent,spent", old.get("traits", (1, 1, 1, ()))),
    }


def _mind(old: Values) -> tuple[Any, Values]:
    """Returns a bot's plan and memory.

    The old format is flat, so each nested struct gets the whole dict and ignores unknown keys.
    """
    return (*old["plan"], False, old["watching"]), old | {
        "pass_fetcher": old,
        "stuck_detector": old,
    }


def _named(keys: str, values: list[Any]) -> Values:
    return dict(zip(keys.split(","), values, strict=True))


def _unpaired(old: Values) -> Values:
    new = dict(old)
    for key, names in PAIRS.items():
        if new.get(key):
            new |= _named(names, new[key])
    return new
