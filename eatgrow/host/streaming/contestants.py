"""Knows which contestants one computer sees, and picks those that go in each snapshot."""

from collections.abc import Sequence

from eatgrow.host.streaming.entries import ContestantEntry
from eatgrow.host.streaming.pacing import Pacer
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Sight


class ContestantFeed:
    def __init__(self) -> None:
        self.pacer = Pacer()
        self.seen: set[int] = set()  # by id, with the own ones
        self._own: Sequence[int] = ()
        self._whole: set[int] = set()  # those of whom every cell is sent
        self._sights: Sequence[Sight] = ()
        self._entered: set[int] = set()

    def is_outdated_by(self, scene: Scene) -> bool:
        """Whether a birth, split or death nearby, or a change of the own cells, cannot wait."""
        for each in scene.reshaped:
            if each.id in self._own or (each.id in self.seen and not each.state.cells):
                return True
        for sight in self._sights if scene.reshaped else ():
            if any(each.id not in self.seen for each in _near(scene.reshaped, sight)):
                return True
        return False

    def survey(
        self, scene: Scene, sights: Sequence[Sight], viewers: Sequence[int], own: Sequence[int]
    ) -> list[int]:
        """Finds who is in sight, and returns the ids of those who no longer are."""
        self._own, self._sights, self._whole = own, sights, set(own)
        others = {}
        for sight in sights:
            left, top, right, bottom = sight.view
            is_light = sight.light is None
            for e in _near(scene.living, sight):
                inside = e.top > top and e.bottom < bottom and e.left > left and e.right < right
                if part := e if inside and is_light else self._part_in_sight(e):
                    others[e.id] = part
                    if part is e:
                        self._whole.add(e.id)
        known, self.seen = self.seen, {*others, *own}
        self._entered = self.seen - known
        paced = [each for who, each in others.items() if who not in own]
        self.pacer.plan(paced, [scene.frame.contestants[who] for who in viewers], scene.steps)
        return list(known - self.seen)

    def due(self, scene: Scene, is_paced: bool) -> tuple[list[bytes], list[bytes]]:
        """Returns the own contestants, and the others. A gaze at anyone unseen is left out."""
        ids = self.pacer.due(scene.number) if is_paced else []
        if self.pacer.is_crowded or not is_paced:  # A split or a lost piece cannot wait its turn.
            urgent = self.seen & scene.urgent_ids | self._entered if is_paced else self.seen
            ids = [*ids, *urgent.difference(ids, self._own)]
            self._entered = set()
        whole, entries = self._whole, scene.contestants
        data = [
            each.gazing if each.gazes_at in whole else each.data
            for who in (*self._own, *ids)
            if (each := entries[who] if who in whole else self._part_in_sight(entries[who]))
        ]
        return data[: len(self._own)], data[len(self._own) :]

    def _part_in_sight(self, entry: ContestantEntry) -> ContestantEntry | None:
        cells = []
        for cell in entry.state.cells:
            for sight in self._sights:
                if sight.shows(cell.x, cell.y, cell.radius, cell.radius > sight.smallest):
                    cells.append(cell)
                    break
        return entry.part(cells) if cells else None


def _near(entries: list[ContestantEntry], sight: Sight) -> list[ContestantEntry]:
    left, top, right, bottom = sight.warned
    return [
        e
        for e in entries
        if e.bottom > top and e.top < bottom and e.right > left and e.left < right
    ]
