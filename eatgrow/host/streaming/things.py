"""Knows which mines, beasts and other things one computer has, and says how they change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from eatgrow.host.streaming.entries import REPEATS, ThingEntry
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Sight
from eatgrow.rules.geometry import Circle


class ThingNews(NamedTuple):
    moving: list[ThingEntry]  # for the snapshot
    settled: list[Any]  # encoded, for the bulletin
    gone: list[int]


class ThingFeed:
    def __init__(self) -> None:
        self._seen: dict[int, ThingEntry] = {}
        self._on_map: dict[int, Circle] = {}  # where those out of sight were last said to be

    def __contains__(self, key: int) -> bool:
        return key in self._seen or key in self._on_map

    def news(
        self, scene: Scene, seen: dict[int, ThingEntry], sights: Sequence[Sight], redraws_map: bool
    ) -> ThingNews:
        """A thing is in each snapshot while it changes, and then once more in a bulletin."""
        moving, settled, known = [], [], self._seen
        for each in scene.changing:
            if each.key in seen and each.same_for < REPEATS:
                moving.append(each)
            elif each.key in seen and each.key in known:
                settled.append(each.data)
        gone: set[int] = set()
        if seen.keys() != known.keys():
            entered = (seen[key] for key in seen.keys() - known.keys())
            settled += [each.data for each in entered if each.same_for >= REPEATS]
            gone = known.keys() - seen.keys()
        self._seen, was_on_map, self._on_map = seen, self._on_map, {}
        for each in scene.on_map:
            if each.key not in seen:
                said = was_on_map.get(each.key)
                # Its old place must not come into view, where it would be drawn.
                if redraws_map or not said or any(s.shows(said.x, said.y, 0) for s in sights):
                    said = each.extent
                    settled.append(each.rough_data)
                self._on_map[each.key] = said
        if gone or was_on_map:
            gone = (gone | was_on_map.keys()) - seen.keys() - self._on_map.keys()
        return ThingNews(moving, settled, list(gone))
