"""Knows which mines, beasts and other things one computer has, and says how they change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from eatgrow.host.streaming.entries import REPEATS, Shown, ThingEntry
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Sight

LIMB_REACH = 2  # times a beast's radius


class ThingNews(NamedTuple):
    moving: list[Any]  # encoded, for the snapshot
    moves: list[bytes]  # for the snapshot too
    settled: list[Any]  # for the delta
    gone: list[int]


class ThingFeed:
    def __init__(self, seats: Sequence[int]) -> None:
        self._seats = seats
        self._seen: dict[int, ThingEntry] = {}  # by key
        self._seen_since: dict[int, int] = {}  # the number of a snapshot, by key
        self._on_map: dict[int, ThingEntry] = {}  # those out of sight, as they were last sent

    def __contains__(self, key: int) -> bool:
        return key in self._seen or key in self._on_map

    def news(self, scene: Scene, sights: Sequence[Sight], redraws_map: bool) -> ThingNews:
        """A thing is in each snapshot while it changes, and then once more in a delta."""
        known, lost = self._seen, set[int]()
        self._seen = seen = self._in_sight(scene, sights)
        if differs := seen.keys() != known.keys():
            self._seen_since = {key: self._seen_since.get(key, scene.number) for key in seen}
        news = self.news_of_the_same(scene)
        if differs:
            entered = (seen[key] for key in seen.keys() - known.keys())
            resting = [each.data for each in entered if each.same_for >= REPEATS]
            news.settled.extend(resting)
            if sights and sights[0].light:  # There it is seen at once, so it must not be late.
                news.moving.extend(resting)
            lost = known.keys() - seen.keys()
        if scene.on_map or self._on_map:
            lost.update(self._on_map)
            news.settled.extend(self._update_map(scene, sights, redraws_map))
        if lost:
            news.gone.extend(key for key in lost if key not in self)
        return news

    def news_of_the_same(self, scene: Scene) -> ThingNews:
        """Tells only of the things that were last found to be in sight, which is quicker."""
        news = ThingNews([], [], [], [])
        for each in scene.changing:
            if (since := self._seen_since.get(each.key)) is None:
                continue
            if each.same_for >= REPEATS:
                if since < scene.number:
                    news.settled.append(each.data)
            elif each.move and scene.number - since >= REPEATS:
                news.moves.append(each.move)
            else:
                news.moving.append(each.data)
        return news

    def _in_sight(self, scene: Scene, sights: Sequence[Sight]) -> dict[int, ThingEntry]:
        seen = scene.public.copy()
        for sight in sights:
            for each in scene.local:
                x, y, radius = each.extent.x, each.extent.y, each.extent.radius
                if each.shown is Shown.SHINING:
                    shows = sight._replace(light=None).shows(x, y, LIMB_REACH * radius)
                else:
                    shows = sight.shows(x, y, radius, each.shown is Shown.AS_THREAT)
                if shows:
                    seen[each.key] = each
        for seat in self._seats:
            for each in scene.private.get(seat, ()):
                seen[each.key] = each
        return seen

    def _update_map(self, scene: Scene, sights: Sequence[Sight], redraws: bool) -> list[Any]:
        was_on_map, self._on_map, changed = self._on_map, {}, []
        for each in scene.on_map:
            if each.key not in self._seen:
                said = was_on_map.get(each.key)
                if not said or (said is not each and (redraws or _would_show(said, sights))):
                    said = each
                    changed.append(each.rough_data)
                self._on_map[each.key] = said
        return changed


def _would_show(said: ThingEntry, sights: Sequence[Sight]) -> bool:
    """A thing's old place must not come into view, where it would be drawn."""
    return any(sight.shows(said.extent.x, said.extent.y, 0) for sight in sights)
