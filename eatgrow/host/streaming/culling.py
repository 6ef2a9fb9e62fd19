"""Picks from a scene what one computer may see."""

from collections.abc import Collection, Sequence
from typing import Any

from eatgrow.host.streaming.entries import ContestantEntry, EventEntry, Shown, ThingEntry
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Sight
from eatgrow.rules.events import Eliminated, Incident, IncidentKind

# Everyone knows where a boss is, and hears of these.
BOSS_NEWS = {
    IncidentKind.ARRIVED,
    IncidentKind.BOSS_VULNERABLE,
    IncidentKind.BOSS_HURT,
    IncidentKind.ENRAGED,
    IncidentKind.BEATEN,
    IncidentKind.BURST,
}
LIMB_REACH = 2  # times a beast's radius


def contestants_seen(scene: Scene, sights: Sequence[Sight]) -> dict[int, ContestantEntry]:
    """Returns by id those with a cell in sight. It is a hot path, so it makes few calls."""
    seen, on_edge = {}, []
    for sight in sights:
        left, top, right, bottom = sight.warned
        near = [
            each
            for each in scene.living
            if each.bottom > top and each.top < bottom and each.right > left and each.left < right
        ]
        if sight.light:
            on_edge += near
            continue
        left, top, right, bottom = sight.view
        for each in near:
            if each.top > top and each.bottom < bottom and each.left > left and each.right < right:
                seen[each.state.id] = each
            else:
                on_edge.append(each)
    for each in on_edge:
        cells = []
        for cell in each.state.cells:
            for sight in sights:
                if sight.shows(cell.x, cell.y, cell.radius, cell.radius > sight.smallest):
                    cells.append(cell)
                    break
        if cells:
            seen[each.state.id] = each.part(cells)
    return seen


def things_seen(scene: Scene, sights: Sequence[Sight]) -> dict[int, ThingEntry]:
    """Returns them by key."""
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
    return seen


def lasting_events_seen(scene: Scene, sights: Sequence[Sight], own: Collection[int]) -> list[Any]:
    seen = []
    for each in scene.lasting_events:
        is_news = isinstance(each.event, Incident) and each.event.kind in BOSS_NEWS
        if is_news or not each.owners.isdisjoint(own) or is_witnessed(each, sights):
            seen.append(each.data)
        elif isinstance(each.event, Eliminated):
            seen.append(each.placeless_data)
    return seen


def is_witnessed(event: EventEntry, sights: Sequence[Sight]) -> bool:
    """Whether every body that it names is in sight."""
    for ref in event.refs:
        for sight in sights:
            if sight.shows(ref.x, ref.y, ref.radius):
                break
        else:
            return False
    return True
