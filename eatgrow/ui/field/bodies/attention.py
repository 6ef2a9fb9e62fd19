"""Decides what a cell looks at, and whether that makes it hungry or afraid."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from eatgrow.client.threats import threat_of
from eatgrow.protocol.bodies import BeastState, CellState
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import HasRadius
from eatgrow.ui.field.bodies import senses
from eatgrow.ui.field.bodies.moods import Mood
from eatgrow.ui.field.viewpoint import Viewpoint


def look_around(
    mood: Mood,
    cell: CellState,
    others: Sequence[CellState],
    viewpoint: Viewpoint,
    pointer: QPointF | None,
    is_over: bool,
) -> None:
    """With nothing to watch, it follows the `pointer`. Once the round `is_over`, it is at ease."""
    frame = viewpoint.frame
    meals: list[HasRadius] = [*senses.prey_among(cell, others, frame)]
    threat, distance = None, 0.0
    if cell.owner in viewpoint.own:
        threats: list[HasRadius] = []
        bodies: list[CellState | BeastState] = [*frame.beasts]
        bodies += (other for other in others if other.radius > cell.radius)
        for body in bodies:
            if abs(body.x - cell.x) < body.radius + 2 * (cell.radius + senses.SCENT):
                verdict = threat_of(body, cell.owner, frame)
                if verdict is not Threat.NEUTRAL:
                    (threats if verdict is Threat.DANGER else meals).append(body)
        meals += viewpoint.treats
        threat, distance = senses.nearest(cell, threats)
    meal, gap = senses.nearest(cell, () if is_over else meals)
    mood.appetite = senses.appetite(cell, meal, gap) if meal else 0
    mood.afraid = threat is not None and distance < senses.DREAD and not is_over
    gaze = frame.contestants[cell.owner].gaze
    watched = threat if mood.afraid else meal if mood.appetite else gaze and frame.cell(gaze)
    if watched:
        mood.watching = senses.way_to(cell, watched.x, watched.y)
    elif pointer is not None:
        mood.watching = senses.way_to(cell, pointer.x(), pointer.y())
    else:
        way = complex(cell.x - cell.last_x, cell.y - cell.last_y)
        mood.watching = way / max(abs(way), 0.5)
