"""Knows which mines, beasts and other things one computer has, and says how they change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from eatgrow.host.streaming.entries import REPEATS, Shown, ThingEntry
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Sight
from eatgrow.rules.geometry import Circle

LIMB_REACH = 2  # times a beast's radius


class ThingNews(NamedTuple):
    moving: list[Any]  # encoded, for the snapshot
    settled: list[Any]  # for the bulletin
    gone: list[int]


class ThingFeed:
    def __init__(self, seats: Sequence[int]) -> None:
        self._seats = seats
        self._seen: dict[int, ThingEntry] = {}  # by key
        self._on_map: dict[int, Circle] = {}  # where those out of sight were last said to be

    def __contains__(self, key: int) -> bool:
        return key in self._seen or key in self._on_map

    def news(self, scene: Scene, sights: Sequence[Sight], redraws_map: bool) -> ThingNews:
        """A thing is in each snapshot while it changes, and then once more in a bulletin."""
        news, known = ThingNews([], [], []), self._seen
        self._seen = seen = self._in_sight(scene, sights)
        for each in scene.changing:
            if each.key in seen:
                if each.same_for < REPEATS:
                    news.moving.append(each.data)
                elif each.key in known:
                    news.settled.append(each.data)
        lost: set[int] = set()
        if seen.keys() != known.keys():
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
        """A quicker way, for when the same things are in sight as in the snapshot before."""
        news = ThingNews([], [], [])
        for each in scene.changing:
            if each.key in self._seen:
                (news.moving if each.same_for < REPEATS else news.settled).append(each.data)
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
                # Its old place must not come into view, where it would be drawn.
                if redraws or not said or any(s.shows(said.x, said.y, 0) for s in sights):
                    said = each.extent
                    changed.append(each.rough_data)
                self._on_map[each.key] = said
        return changed
