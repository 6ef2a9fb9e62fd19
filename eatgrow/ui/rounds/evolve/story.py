"""Turns the chapters of a run into what the ending tells of each habitat."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.frame import Frame
from eatgrow.rules.evolve.genome import BODIES
from eatgrow.rules.evolve.journey import Chapter, Journey, route_of
from eatgrow.rules.evolve.scales import Habitat
from eatgrow.rules.evolve.unlocks import catches_in
from eatgrow.ui.text.formats import minutes_and_seconds
from eatgrow.ui.widgets.tables import Figures

Build = Mapping[str, int]
Players = Sequence[tuple[Identity, Build]]


class Page(NamedTuple):
    habitat: Habitat
    builds: list[tuple[Build, Build]]  # each player's on arriving and on leaving
    figures: Figures


def players_in(frame: Frame) -> Players:
    return [(frame.cast[seat], player.mutations) for seat, player in frame.players.items()]


def story_of(journey: Journey, final: Mapping[int, Build]) -> list[Page]:
    """`final` holds each player's last build.

    A run from an earlier release lacks its first chapters. Its players are then plain at first.
    """
    chapters = {chapter.habitat: chapter for chapter in journey.chapters}
    pages, route, catches = [], route_of(journey), catches_in(journey)
    builds: Mapping[int, Build] = {
        seat: {key: 1 for key in build if key in BODIES} for seat, build in final.items()
    }
    for habitat in route:
        chapter, before = chapters.get(habitat.key), builds
        known = final if habitat is route[-1] else chapter.builds if chapter else {}
        builds = {seat: known.get(seat, before[seat]) for seat in final}
        figures = _figures_of(chapter, catches.get(habitat.key)) if chapter else []
        pages.append(Page(habitat, [(before[seat], builds[seat]) for seat in final], figures))
    return pages


def _figures_of(chapter: Chapter, catches: int | None) -> Figures:
    figures = [("Time", minutes_and_seconds(chapter.seconds))]
    if catches is not None:
        figures.append(("Creatures eaten", f"{max(0, catches):,}"))
    return figures
