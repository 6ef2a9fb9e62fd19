"""Notices when a contestant has been within a hair of being eaten, and has got away."""

from eatgrow.client.threats import threat_of
from eatgrow.protocol.bodies import BeastState, CellState
from eatgrow.protocol.frame import Frame
from eatgrow.rules.arena.eating import Threat
from eatgrow.rules.geometry import gap

CLOSE, CLEAR = 25, 130  # world units from edge to edge


class EscapeWatch:
    def __init__(self, viewer: int) -> None:
        self._viewer = viewer
        self._in_peril = False

    def call_off(self) -> None:
        """Whoever has been bitten or stung did not get away."""
        self._in_peril = False

    def has_escaped(self, frame: Frame) -> bool:
        own = frame.contestants[self._viewer]
        if not own.cells or own.shielded:
            self._in_peril = False
            return False
        cell = own.largest
        reach = cell.radius + CLEAR
        near: list[CellState | BeastState] = [
            other
            for contestant in frame.contestants
            if contestant.mass > cell.radius**2
            for other in contestant.cells
            if abs(other.x - cell.x) < reach + other.radius
        ]
        near += (each for each in frame.beasts if abs(each.x - cell.x) < reach + each.radius)
        threats = (each for each in near if threat_of(each, self._viewer, frame) is Threat.DANGER)
        room = min((gap(cell, threat) for threat in threats), default=CLEAR)
        escaped = self._in_peril and room >= CLEAR
        self._in_peril = room < (CLEAR if self._in_peril else CLOSE)
        return escaped
