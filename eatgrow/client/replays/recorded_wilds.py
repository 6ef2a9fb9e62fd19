"""Beasts, hazards and the player of Evolve: into a replay's samples, and out of them again."""

import math
from collections.abc import Mapping

from eatgrow.protocol.replay_format import MOST_SCENERY, Evolved, Wilds
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Traits
from eatgrow.rules.arena.frame import Frame, Journey
from eatgrow.rules.evolve.genome import MUTATIONS, TOP_RANK


def wilds_of(frame: Frame) -> Wilds | None:
    beasts = frame.beasts[:MOST_SCENERY]
    if not beasts:
        return None
    return Wilds(
        (
            [each.id for each in beasts],
            [each.kind for each in beasts],
            [round(each.x) for each in beasts],
            [round(each.y) for each in beasts],
            [math.ceil(each.radius) for each in beasts],
            [int(math.degrees(each.facing)) for each in beasts],
            [each.mood for each in beasts],
            [each.until for each in beasts],
            [each.stance for each in beasts],
            [each.parent for each in beasts],
        ),
        [(boss.id, boss.health, boss.full_health) for boss in frame.bosses()],
        [
            (
                h.kind,
                round(h.x),
                round(h.y),
                round(h.radius),
                round(h.end_x),
                round(h.end_y),
                h.announced,
                h.strikes,
                h.ends,
                h.source,
            )
            for h in frame.hazards[:MOST_SCENERY]
        ],
    )


def evolved_of(frame: Frame) -> Evolved | None:
    journey, player = frame.journey, frame.players[0]
    if journey is None:
        return None
    traits = player.traits
    percents = round(100 * traits.gape), round(100 * traits.bulk), round(100 * traits.scent)
    return Evolved(
        journey.scale, journey.score, [*player.mutations.items()], [*traits.spent], percents
    )


def show_wilds(frame: Frame, wilds: Wilds | None, known: Mapping[int, Beast]) -> None:
    """`known` has the beasts of the sample before, which go on as the same objects."""
    frame.beasts, frame.hazards = [], []
    if wilds is None:
        return
    healths = {number: (health, full) for number, health, full in wilds.bosses}
    for number, kind, x, y, radius, facing, mood, until, stance, parent in zip(
        *wilds.beasts, strict=True
    ):
        beast = known.get(number)
        if beast is None or beast.kind != kind:
            beast = Beast(x, y, radius, kind=kind, ways=kind, id=number)
        beast.last_x, beast.last_y, beast.x, beast.y = beast.x, beast.y, x, y
        beast.radius, beast.facing, beast.parent = radius, math.radians(facing), parent
        beast.mood, beast.until, beast.stance = mood, until, stance
        beast.health, beast.full_health = healths.get(number, (0, 0))
        frame.beasts.append(beast)
    frame.hazards = [
        Hazard(
            x,
            y,
            radius,
            kind=kind,
            end_x=end_x,
            end_y=end_y,
            announced=announced,
            strikes=strikes,
            ends=ends,
            source=source,
        )
        for kind, x, y, radius, end_x, end_y, announced, strikes, ends, source in wilds.hazards
    ]


def show_evolved(frame: Frame, evolved: Evolved | None) -> None:
    if evolved is None:
        return
    if frame.journey and frame.journey.scale != evolved.scale:  # they did not swim all that way
        for beast in frame.beasts:
            beast.last_x, beast.last_y = beast.x, beast.y
    player, (gape, bulk, scent) = frame.players[0], evolved.traits
    frame.journey = Journey(evolved.scale, evolved.score)
    player.mutations = {
        key: min(rank, TOP_RANK) for key, rank in evolved.mutations if key in MUTATIONS
    }
    player.traits = Traits(gape / 100, bulk / 100, scent / 100, tuple(evolved.spent))
