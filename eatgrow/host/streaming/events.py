"""Picks the events that one computer may know of."""

from collections.abc import Sequence
from typing import Any

from eatgrow.host.streaming.entries import EventEntry
from eatgrow.host.streaming.scene import Scene
from eatgrow.host.streaming.sight import Sight
from eatgrow.rules.events import Eliminated, Incident, IncidentKind

# Everyone knows where a boss is, and how a run of Evolve goes, and hears of these.
NEWS = {
    IncidentKind.REACHED_NEXT_SCALE,
    IncidentKind.WON_TOSS,
    IncidentKind.SURPRISED,
    IncidentKind.REVIVED,
    IncidentKind.ARRIVED,
    IncidentKind.BOSS_VULNERABLE,
    IncidentKind.BOSS_HURT,
    IncidentKind.ENRAGED,
    IncidentKind.BEATEN,
    IncidentKind.BURST,
}


def lasting_events(scene: Scene, sights: Sequence[Sight], own: Sequence[int]) -> list[Any]:
    """Returns them encoded. Of a kill that was out of sight, it tells only who ate whom."""
    seen = []
    for each in scene.lasting_events:
        is_news = isinstance(each.event, Incident) and each.event.kind in NEWS
        if is_news or not each.owners.isdisjoint(own) or _is_witnessed(each, sights):
            seen.append(each.data)
        elif isinstance(each.event, Eliminated):
            seen.append(each.placeless_data)
    return seen


def passing_events(
    scene: Scene, sights: Sequence[Sight], own: Sequence[int], is_crowded: bool
) -> tuple[list[Any], list[Any]]:
    """Returns those to send, and those to send again. A client works out others' meals itself."""
    ours, others = [], []
    for who in own:
        if who in scene.meals:
            ours += scene.encoded_meals(who)
    for each in scene.passing_events:
        if not each.owners.isdisjoint(own):
            ours.append(each.data)
        elif not (is_crowded and each.is_minor) and _is_witnessed(each, sights):
            others.append(each.data)
    return ours + others, ours if is_crowded else ours + others


def _is_witnessed(event: EventEntry, sights: Sequence[Sight]) -> bool:
    """Whether every body that it names is in sight."""
    for ref in event.refs:
        for sight in sights:
            if sight.shows(ref.x, ref.y, ref.radius):
                break
        else:
            return False
    return True
