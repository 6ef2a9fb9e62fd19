"""Whether a cell or a beast is prey or a danger to a viewer, by the simulation's own rules."""

import math

from eatgrow.protocol.bodies import BeastState, BodyState, CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.beasts import threat_on_contact
from eatgrow.rules.arena.eating import Threat, is_edible


def threat_of(body: CellState | BeastState, viewer: int, frame: Frame) -> Threat:
    """Returns what would happen if the body met the viewer's nearest cell."""
    own = _nearest(frame.contestants[viewer].cells, body)
    if own is None:
        return Threat.NEUTRAL
    if isinstance(body, BeastState):
        player = frame.players.get(viewer)
        bulk, gape = (player.traits.bulk, player.traits.gape) if player else (1, 1)
        return threat_on_contact(body, own, bulk, gape)
    other = body.owner
    if other == viewer:
        return Threat.NEUTRAL
    shielded = frame.contestants[viewer].shielded or frame.contestants[other].shielded
    if is_edible(body.radius, own.radius, shielded, viewer in frame.cast[other].safe_from):
        return Threat.PREY
    if is_edible(own.radius, body.radius, shielded, other in frame.cast[viewer].safe_from):
        return Threat.DANGER
    return Threat.NEUTRAL


def _nearest(cells: list[CellState], body: BodyState) -> CellState | None:
    if len(cells) == 1:
        return cells[0]
    x, y, nearest, least = body.x, body.y, None, math.inf
    for cell in cells:
        if (gap := math.hypot(cell.x - x, cell.y - y) - cell.radius) < least:
            nearest, least = cell, gap
    return nearest
