"""A round's spec as it is stored. A level goes in whole, in the terms of the level format."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from eatgrow.levels.format.reader import read_level
from eatgrow.protocol.blocks import pack, unpack
from eatgrow.protocol.contests import (
    Arena,
    CampaignLevel,
    Classic,
    Contest,
    Daily,
    Evolve,
    OwnLevel,
)
from eatgrow.protocol.flaws import Flaw, Unreadable, damaged, require
from eatgrow.protocol.modes import MODES
from eatgrow.protocol.spec import MAX_PEOPLE, Person, RoundSpec
from eatgrow.rules.arena.setup import SIZES
from eatgrow.rules.evolve.genome import BODIES
from eatgrow.rules.evolve.journey import MAX_PLAYERS
from eatgrow.rules.evolve.scales import TIERS
from eatgrow.rules.levels.level import Level
from eatgrow.rules.modes.party_rules import HANDICAPS, LENGTHS, WORLDS, PartyRules
from eatgrow.rules.ranges import LONGEST_TEXT, Hue, Team, Text, Words
from eatgrow.rules.text import strip_unsafe

MAX_SPEC_BYTES = 99_000  # It must fit in a replay's label.

HandicapLevel = Annotated[int, Meta(ge=0, lt=len(HANDICAPS))]

Pool = Annotated[tuple[Text, ...], Meta(max_length=100)]


class StoredSpec(Struct, omit_defaults=True):
    kind: Literal["classic", "arena", "campaign", "daily", "own", "evolve"]
    seed: Annotated[int, Meta(ge=0)]
    people: Annotated[list[tuple[Text, Text, Text]], Meta(max_length=MAX_PEOPLE)]
    friendly: bool = False
    party: list[tuple[Hue, Team | None, HandicapLevel]] | None = None  # what each person chose
    party_rules: PartyRules | None = field(default=None, name="house")
    arena: tuple[Text, Text, Text] | None = None  # difficulty, size and mode
    grudges: Annotated[tuple[Text, ...], Meta(max_length=20)] = ()
    evolve: tuple[Annotated[int, Meta(ge=0, lt=len(TIERS))], Text, Pool] | None = None
    key: Text = ""
    day: date | None = None
    level: str = ""  # as JSON
    hues: list[Hue | None] | None = None  # the people's colours, outside a party
    bodies: Words = ()  # this and the next belong to Evolve
    gentle: bool = False


def storable(spec: RoundSpec) -> RoundSpec:
    """Returns the spec with its people cleaned. Raises Unreadable if it could not be read back."""
    try:
        spec = replace(spec, people=tuple(each.cleaned_for(spec.contest) for each in spec.people))
        restore_spec(unpack(pack(store_spec(spec)), StoredSpec, MAX_SPEC_BYTES))
    except (KeyError, OverflowError, UnicodeError):
        raise damaged() from None  # The mode is unknown, or a value cannot even be written.
    return spec


def store_spec(spec: RoundSpec) -> StoredSpec:
    people = [(person.name, person.skin, person.trail) for person in spec.people]
    party = [(who.hue or 0, who.team, who.handicap) for who in spec.people] if spec.party else None
    hues = [who.hue for who in spec.people]
    store = partial(
        StoredSpec,
        seed=spec.seed,
        people=people,
        friendly=spec.is_friendly_race,
        party=party,
        hues=None if spec.party or all(hue is None for hue in hues) else hues,
    )
    match spec.contest:
        case Classic():
            return store("classic")
        case Arena(difficulty, size, mode, grudges, party_rules):
            return store(
                "arena", arena=(difficulty, size, mode), grudges=grudges, party_rules=party_rules
            )
        case Evolve(tier, seed, pool, bodies, gentle):
            return store("evolve", evolve=(tier, seed, pool), bodies=bodies, gentle=gentle)
        case CampaignLevel(key, level):
            return store("campaign", key=key, level=level.source)
        case Daily(day, level):
            return store("daily", day=day, level=level.source)
        case OwnLevel(level):
            return store("own", level=level.source)


def restore_spec(stored: StoredSpec) -> RoundSpec:
    choices: Sequence[tuple[int | None, int | None, int]]
    hues = stored.hues or [None] * len(stored.people)
    choices = [(hue, None, 0) for hue in hues] if stored.party is None else stored.party
    if len(choices) != len(stored.people) or (
        stored.party_rules and not _is_known(stored.party_rules)
    ):
        raise damaged()
    people = tuple(
        Person(strip_unsafe(name), skin, trail, *chosen)
        for (name, skin, trail), chosen in zip(stored.people, choices, strict=True)
    )
    return RoundSpec(
        _contest(stored), stored.seed, people, stored.friendly, stored.party is not None
    )


def _is_known(party_rules: PartyRules) -> bool:
    return party_rules.world in WORLDS and party_rules.seconds in LENGTHS


def _contest(stored: StoredSpec) -> Contest:
    match stored:
        case StoredSpec(kind="classic"):
            return Classic()
        case StoredSpec(kind="arena", arena=(difficulty, size, mode)):
            known = MODES.get(mode)
            if not (known and difficulty in known.rules.difficulties and size in SIZES):
                raise Unreadable(Flaw.UNKNOWN_MODE)
            return Arena(difficulty, size, mode, stored.grudges, stored.party_rules)
        case StoredSpec(kind="evolve", evolve=(tier, seed, pool)):
            require(len(stored.bodies) <= MAX_PLAYERS and {*stored.bodies} <= {"", *BODIES})
            return Evolve(tier, strip_unsafe(seed), pool, stored.bodies, stored.gentle)
        case StoredSpec(kind="campaign"):
            return CampaignLevel(strip_unsafe(stored.key), _level(stored.level))
        case StoredSpec(kind="daily", day=date() as day):
            return Daily(day, _level(stored.level))
        case StoredSpec(kind="own"):
            return OwnLevel(_level(stored.level))
    raise damaged()


def _level(source: str) -> Level:
    try:
        values = json.loads(source)
        if isinstance(values, dict):
            return read_level(values, lambda text, _: len(text) <= LONGEST_TEXT)
    except (ValueError, RecursionError):
        pass
    raise Unreadable(Flaw.BAD_LEVEL)
