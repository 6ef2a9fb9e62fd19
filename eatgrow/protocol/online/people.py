"""Makes a stranger's name and looks safe to show. It needs no Qt, as a server has none."""

import unicodedata

from eatgrow.protocol.spec import Person
from eatgrow.rules.economy.shop import PLAIN, looks
from eatgrow.rules.evolve.genome import BODIES
from eatgrow.rules.modes.party_rules import HANDICAPS
from eatgrow.rules.ranges import HUES, TEAMS
from eatgrow.rules.text import LONGEST_NAME, name_key, strip_unsafe

MAX_NAME_CODE_POINTS = 96  # This is enough for twelve of the longest flags or family emoji.

_SKINS = frozenset(item.key for item in looks("skin"))
_TRAILS = frozenset(item.key for item in looks("trail"))
_JOINER = "\u200d"

# Nobody takes more bytes than this once they are tidied.
BULKIEST_PERSON = Person(
    "\U0001f600" * MAX_NAME_CODE_POINTS, max(_SKINS, key=len), max(_TRAILS, key=len)
)


def tidy_person(person: Person) -> Person:
    """Fits the name, and drops each choice that this game does not have."""
    return Person(
        tidy_name(person.name),
        person.skin if person.skin in _SKINS else PLAIN,
        person.trail if person.trail in _TRAILS else PLAIN,
        person.hue if person.hue in range(HUES) else None,
        person.team if person.team in range(TEAMS) else None,
        person.handicap if person.handicap in range(len(HANDICAPS)) else 0,
        person.body if person.body in BODIES else "",
    )


def tidy_name(name: str, suffix: str = "") -> str:
    """Returns the name cut so that it fits with its suffix. One that cannot be seen is empty."""
    name = strip_unsafe(name[: MAX_NAME_CODE_POINTS - len(suffix)]).strip()
    name = "".join(_characters(name)[: LONGEST_NAME - len(suffix)]).rstrip()
    return (name if name_key(name) else "") + suffix


def _characters(text: str) -> list[str]:
    """Splits a text as a reader would: a flag, a family or an accented letter is one."""
    characters: list[str] = []
    for code in text:
        if characters and _continues(characters[-1], code):
            characters[-1] += code
        else:
            characters.append(code)
    return characters


def _continues(character: str, code: str) -> bool:
    category = _category(code)
    return (
        category.startswith("m")
        or code in ("\u200c", _JOINER, "\u0e33", "\u0eb3")  # the last two are Thai and Lao vowels
        or "\U0001f3fb" <= code <= "\U0001f3ff"  # skin tones
        or "\U000e0020" <= code <= "\U000e007f"  # the tags that spell out a region's flag
        or "\u1160" <= code <= "\u11ff"  # the rest of a Korean syllable
        or (character[-1] == _JOINER and category in ("so", "sm", "cn"))
        or (unicodedata.combining(character[-1]) == 9 and category == "lo")  # an Indic conjunct
        or (len(character) == 1 and _is_flag_letter(character) and _is_flag_letter(code))
    )


def _is_flag_letter(code: str) -> bool:
    return "\U0001f1e6" <= code <= "\U0001f1ff"


def _category(code: str) -> str:
    return unicodedata.category(code).lower()
