"""The room takes a skin that is a picture for the plain one. This puts it back, for us alone."""

from collections.abc import Mapping
from dataclasses import replace

from msgspec import structs

from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.spec import Person
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.picture_skin import is_picture


def dressed_person(person: Person, wished: str) -> Person:
    """Returns one of this computer's people, who has asked for the skin `wished`."""
    skin = _shown(person.skin, wished)
    return person if skin == person.skin else replace(person, skin=skin)


def dressed_cast(cast: tuple[Identity, ...], wished: Mapping[int, str]) -> tuple[Identity, ...]:
    """`wished` has the skins of this computer's seats. Nobody else is left with a picture."""
    skins = [_shown(each.skin, wished.get(each.id, PLAIN)) for each in cast]
    if skins == [each.skin for each in cast]:
        return cast
    return tuple(structs.replace(each, skin=skin) for each, skin in zip(cast, skins, strict=True))


def _shown(told: str, wished: str) -> str:
    if told != PLAIN and not is_picture(told):
        return told
    return wished if is_picture(wished) else PLAIN
