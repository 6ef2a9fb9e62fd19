"""Checks that the parts of an untrusted message agree with each other."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from operator import attrgetter, itemgetter
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct, structs

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.flaws import require
from eatgrow.protocol.frame import Field
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.update import Update
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.evolve.journey import Journey, JourneyLike
from eatgrow.rules.evolve.scales import HABITATS, SCALES
from eatgrow.rules.ranges import MAX_COUNT, MAX_SIDE, Mark
from eatgrow.rules.text import first_unsafe

FASTEST_CURRENT = 1000  # units a second

Accessor = Callable[[Iterable[Any]], Iterable[Any]]  # from some values to a part of each


def check_scene(field: Field, cast: tuple[Identity, ...]) -> None:
    """Raises Unreadable."""
    require(all(each.id == number for number, each in enumerate(cast)))
    _check_ids(Identity, cast, len(cast))
    for box, *speeds in field.currents:
        require(_all_within(box, MAX_SIDE) and _all_within(speeds, FASTEST_CURRENT))


def check_update(update: Update) -> None:
    """Raises Unreadable if the parts disagree, or if the bounds or progress are out of range."""
    frame = update.frame
    require(len(frame.contestants) == len(frame.cast))
    _check_ids(Update, [update], len(frame.cast))
    require(_all_within(frame.bounds, MAX_SIDE))
    require(all(0 <= count <= MAX_COUNT for count in frame.progress or ()))
    require(frame.journey is None or is_known_journey(frame.journey))
    for seat, player in frame.players.items():
        require(player.id == seat and player.mutations.keys() <= MUTATIONS.keys())


def check_outcome(outcome: Outcome) -> None:
    """Raises Unreadable."""
    journey, death = outcome.journey or Journey(), outcome.death
    require(is_known_journey(journey) and has_known_chapters(journey))
    require({*(outcome.mutations or ())} <= MUTATIONS.keys())
    for portrait in (*outcome.podium, *([death.eater] if death else ())):
        require(not first_unsafe(portrait.name))


def is_known_journey(journey: JourneyLike) -> bool:
    """Whether its scale, and every habitat and mutation that it names, exist."""
    habitats = {*journey.route, *journey.crossroads, *journey.votes.values()}
    mutations = {key for offer in journey.offers.values() for key in offer}
    return (
        journey.scale < len(SCALES)
        and habitats <= HABITATS.keys()
        and mutations <= MUTATIONS.keys()
    )


def has_known_chapters(journey: Journey) -> bool:
    return all(
        chapter.habitat in HABITATS
        and all(build.keys() <= MUTATIONS.keys() for build in chapter.builds.values())
        for chapter in journey.chapters
    )


def check_names(message: Struct, cast_size: int) -> None:
    """Raises Unreadable if it names a contestant who is not in the cast."""
    _check_ids(type(message), [message], cast_size)


def _all_within(numbers: Iterable[float], most: float) -> bool:
    return all(abs(number) <= most for number in numbers)


def _check_ids(kind: type, values: Iterable[Any], cast_size: int) -> None:
    if (highest_id := _search_for_ids(kind)) and (searched := list(values)):
        require(highest_id(searched) < cast_size)


@cache
def _search_for_ids(kind: Any) -> Callable[[list[Any]], int] | None:
    """Returns what finds the highest id in some values, or None for a type that names nobody."""
    if get_origin(kind) is Annotated:
        bare, *marks = get_args(kind)
        if Mark.IMPLIED in marks:
            return None
        return max if Mark.CONTESTANT in marks else _search_for_ids(bare)
    parts = [(descend, find) for descend, part in _parts(kind) if (find := _search_for_ids(part))]

    def highest_id(values: list[Any]) -> int:
        highest = -1
        for descend, find in parts:
            if found := list(descend(values)):
                highest = max(highest, find(found))
        return highest

    return highest_id if parts else None


def _parts(kind: Any) -> Iterator[tuple[Accessor, Any]]:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        yield from ((partial(_only, _class_of(part)), part) for part in parts)
    elif origin is tuple and ... not in parts:
        yield from ((partial(map, itemgetter(n)), part) for n, part in enumerate(parts))
    elif origin:
        yield chain.from_iterable, parts[0]
        if origin is dict:
            yield lambda each: chain.from_iterable(map(dict.values, each)), parts[1]
    elif issubclass(kind, Struct):
        yield from ((partial(map, attrgetter(f.name)), f.type) for f in structs.fields(kind))


def _only(wanted: type, values: Iterable[Any]) -> Iterable[Any]:
    return [value for value in values if type(value) is wanted]


def _class_of(kind: Any) -> Any:
    origin = get_origin(kind)
    return _class_of(get_args(kind)[0]) if origin is Annotated else origin or kind
