"""Works out who has hurt a beast, which the event of the blow does not say."""

from eatgrow.protocol.frame import Frame
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.beasts.bosses.weaknesses.shot_mines import ShotMines
from eatgrow.rules.beasts.bosses.weaknesses.tangle import Tangle
from eatgrow.rules.events import Ate, Ejected, Event, Kind, Ref
from eatgrow.rules.geometry import HasPosition, distance


def nearest_person(frame: Frame, place: HasPosition) -> int | None:
    cells = [cell for seat in frame.players for cell in frame.contestants[seat].cells]
    return min(cells, key=lambda cell: distance(cell, place) - cell.radius).owner if cells else None


class Attackers:
    """Most blows are bites, by whoever is nearest. Only shots and bitten limbs come from afar."""

    def __init__(self) -> None:
        self._latest: dict[type, int | None] = {}  # by the kind of weakness

    def note(self, event: Event, frame: Frame) -> None:
        match event:
            case Ejected(cell) if cell.owner in frame.players:
                self._latest[ShotMines] = cell.owner
            case Ate(Ref(Kind.BEAST) as meal, eater) if any(
                boss.id == meal.parent for boss in frame.bosses()
            ):
                self._latest[Tangle] = eater.owner

    def of(self, kind: str, place: HasPosition, frame: Frame) -> int | None:
        """Returns the person who has just hurt this kind of beast, if anyone is alive."""
        person = self._latest.get(type(BOSSES[kind].weakness)) if kind in BOSSES else None
        if person in frame.players and frame.contestants[person].cells:
            return person
        return nearest_person(frame, place)
