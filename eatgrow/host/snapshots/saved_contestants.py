"""Contestants, and the minds of the bots among them: into a snapshot, and out of it again."""

import msgspec

from eatgrow.host.bots import Bot
from eatgrow.host.snapshots.snapshot_format import SavedCell, SavedContestant, SavedMind
from eatgrow.rules.ai.senses import Plan
from eatgrow.rules.arena.bodies import Cell, Contestant, Death, DeathCause, Tally, Traits
from eatgrow.rules.geometry import Point
from eatgrow.rules.ranges import CellKey


def freeze_contestant(each: Contestant) -> SavedContestant:
    end, traits = each.death, each.traits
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
        each.powers.copy(),
        each.mass_limit,
        end and (end.step, _eater_of(end), end.mass, end.eater_size, end.undoing.name.lower()),
        each.mined_at,
        each.killed_at,
        each.victims.copy(),
        msgspec.to_builtins(each.tally),
        each.mutations.copy(),
        (traits.gape, traits.bulk, traits.scent, traits.spent),
    )


def thaw_contestant(each: Contestant, saved: SavedContestant, cast: list[Contestant]) -> None:
    for piece in saved.cells:
        cell = each.add_cell(*piece.place, piece.mass)
        cell.id, cell.merges_at = piece.id, piece.merges_at
        (cell.vx, cell.vy), (cell.lunge_x, cell.lunge_y) = piece.velocity, piece.lunge
    (each.x, each.y), (each.aim_x, each.aim_y) = saved.place, saved.aim
    each.cells_made, each.shield, each.haste = saved.cells_made, saved.shield, saved.haste
    each.splits_from, each.ejects_from = saved.splits_from, saved.ejects_from
    each.powers, each.mass_limit = saved.powers, saved.mass_limit
    if saved.death:
        step, eater, mass, eater_size, undoing = saved.death
        each.death = Death(
            step,
            eater if isinstance(eater, str) else cast[eater],
            mass,
            eater_size,
            DeathCause[undoing.upper()],
        )
    each.mined_at, each.killed_at, each.victims = saved.mined_at, saved.killed_at, saved.victims
    each.tally = msgspec.convert(saved.tally, Tally)
    each.mutations, each.traits = saved.mutations, Traits(*saved.traits)
    each.take_stock()


def freeze_mind(bot: Bot) -> SavedMind:
    mind, plan, watched = bot.mind, bot.plan, bot.plan.watching
    gratitude, restlessness = mind.gratitude, mind.restlessness
    return SavedMind(
        bot.rival.id,
        (plan.course, plan.splits, plan.eject, plan.keep_ejecting, plan.pace),
        (watched.owner.id, watched.id) if watched else None,
        mind.course,
        mind.noticed,
        mind.roaming,
        mind.aimed,
        mind.baited_at,
        mind.chased,
        mind.rests_until,
        mind.stood_at,
        gratitude.giver,
        gratitude.until,
        restlessness.anchor,
        restlessness.lingered,
        [*restlessness.trail],
        restlessness.way,
    )


def thaw_mind(bot: Bot, saved: SavedMind, cast: list[Contestant]) -> None:
    mind = bot.mind
    bot.rival.gaze = watched = _cell_of(saved.watching, cast) if saved.watching else None
    bot.plan = Plan(*saved.plan, watching=watched)
    mind.course, mind.noticed, mind.roaming = saved.course, saved.noticed, saved.roaming
    mind.aimed, mind.baited_at, mind.stood_at = saved.aimed, saved.baited_at, saved.stood_at
    mind.chased, mind.rests_until = saved.chased, saved.rests_until
    mind.gratitude.giver, mind.gratitude.until = saved.giver, saved.escorts_until
    restlessness = mind.restlessness
    restlessness.anchor, restlessness.lingered = Point(*saved.anchor), saved.lingered
    restlessness.trail.extend((Point(*place), pinned) for place, pinned in saved.trail)
    restlessness.way = saved.way_out


def _cell_of(key: CellKey, cast: list[Contestant]) -> Cell:
    """A bot goes on watching a cell that has been eaten, until its next look."""
    owner, number = cast[key[0]], key[1]
    gone = Cell(owner.x, owner.y, 0, owner=owner, id=number)
    return next((cell for cell in owner.cells if cell.id == number), gone)


def _eater_of(end: Death) -> int | str:
    return end.eater if isinstance(end.eater, str) else end.eater.id
