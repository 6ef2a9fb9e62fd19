"""Works out how a round stands for one seat."""

import math
from collections import Counter
from copy import copy
from dataclasses import replace

from eatgrow.host.seats import Departure, Seat
from eatgrow.host.stats import rivalries, stats_of
from eatgrow.protocol.messages import decode_outcome, encode_outcome
from eatgrow.protocol.outcome import PODIUM, DeathReport, Finish, Outcome, Portrait
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.world import World
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.evolve.evolution import Evolution
from eatgrow.rules.evolve.field_guide import stats_of_journey
from eatgrow.rules.evolve.run import journey_of
from eatgrow.rules.evolve.unlocks import feats_of
from eatgrow.rules.modes.arena_mode import ArenaMode
from eatgrow.rules.modes.mode import Mode, Verdict
from eatgrow.rules.tempo import ARENA


def outcome_of(
    seat: Seat, spec: RoundSpec, world: World, mode: Mode, verdict: Verdict | None, over: bool
) -> Outcome:
    if seat.departure:
        return decode_outcome(seat.departure.outcome, spec)
    player = world.roster[seat.id]
    winners, stars, loss = verdict or Verdict()
    outcome = Outcome(
        spec,
        seconds=(world.age - seat.joined_at) * ARENA.step_seconds,
        won=player in winners,
        score=int(player.tally.peak_size),
        stats=Counter(),
        over=over,
        size=int(player.size),
        death=_death_report(world, player),
        stars=stars,
        loss=loss,
        progress=world.progress,
        sizes=tuple(seat.sizes),
    )
    if isinstance(mode, ArenaMode):
        outcome = _with_places(outcome, seat, world, mode, ended=verdict is not None)
    outcome.stats.update(stats_of(outcome, player) + rivalries(world, player, over))
    return _with_journey(outcome, world, player, mode) if isinstance(mode, Evolution) else outcome


def departure_of(seat: Seat, spec: RoundSpec, world: World, mode: Mode) -> Departure:
    """Records the final outcome of a person who leaves. Having no place counts as last."""
    last, player = outcome_of(seat, spec, world, mode, None, over=True), world.roster[seat.id]
    finish = Finish(last.place or last.entrant_count, last.score, player.tally, player.team)
    outcome = replace(last, podium=(), death=None, progress=None, finish=finish)
    return Departure(world.age, encode_outcome(outcome))


def _with_places(
    outcome: Outcome, seat: Seat, world: World, mode: ArenaMode, ended: bool
) -> Outcome:
    player, placings = world.roster[seat.id], mode.placings(world)
    rank, own = next(pair for pair in enumerate(placings, 1) if pair[1].includes(player))
    ranks_with_same_score = (
        n for n, each in enumerate(placings, 1) if player.cells and each.score == own.score
    )
    place = rank if mode.has_place(player, ended) else None
    return replace(
        outcome,
        rank=rank if place or player.cells or player.team is not None else seat.rank_when_eaten,
        entrant_count=len(placings),
        place=place,
        effort=mode.effort_of(world, player),
        podium=[Portrait.of(*each, ours=each is own) for each in placings[:PODIUM]],
        played_to_end=ended,
        finish=Finish(
            next(ranks_with_same_score, rank), outcome.score, copy(player.tally), player.team
        ),
    )


def _with_journey(outcome: Outcome, world: World, player: Contestant, mode: Evolution) -> Outcome:
    journey = journey_of(world)
    stats = Counter({f"evolved_{mode.tier}": int(outcome.won)})
    stats.update(guardians=journey.guardians, creatures_eaten=player.tally.catches)
    stats += stats_of_journey(journey, player.mutations) + feats_of(
        outcome.won, journey, player.mutations
    )
    return replace(
        outcome,
        score=journey.score,
        stats=outcome.stats + stats,
        journey=copy(journey),
        mutations=dict(player.mutations),
    )


def _death_report(world: World, player: Contestant) -> DeathReport | None:
    death = player.death
    if death is None or player.cells:
        return None
    if isinstance(death.eater, str):
        eater = Portrait("", 0, PLAIN, None, int(death.eater_size), beast=death.eater)
    else:
        eater = Portrait.of(world.roster[death.eater], death.eater_size)
    by_piece = not isinstance(death.eater, str) and len(world.roster[death.eater].cells) > 1
    return DeathReport(eater, int(math.sqrt(death.mass)), death.cause, by_piece)
