"""Chooses names, colours and teams, so that a roomful of strangers can tell each other apart."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, count

from eatgrow.protocol.online.people import tidy_name
from eatgrow.protocol.spec import Person
from eatgrow.rules.ranges import HUES, TEAMS
from eatgrow.rules.text import name_key

# The first six stay distinct in the colour-blind palette too.
HUE_ORDER = (0, 7, 2, 9, 4, 11, 5, 1, 8, 3, 10, 6)


def distinct_name(name: str, others: Sequence[Person]) -> str:
    """Numbers a name that someone has already. A person with no name is P1, P2 and so on."""
    taken = {name_key(each.name) for each in others}
    numbered = (tidy_name(name, f" {number}") for number in count(2))
    names = chain([name], numbered) if name else (f"P{number}" for number in count(1))
    return next(each for each in names if name_key(each) not in taken)


def spread_hue(wish: int | None, others: Sequence[Person]) -> int:
    """Returns the hue wished for, unless another is rarer. Of those it takes the least alike."""
    taken = Counter(each.hue for each in others)

    def likeness(hue: int) -> tuple[int, int]:
        twin = hue ^ 1  # The colour-blind palette gives the two one colour.
        return taken[twin], taken[(hue - 1) % HUES] + taken[(hue + 1) % HUES]

    return _rarest(sorted(HUE_ORDER, key=likeness), wish, taken)


def emptiest_team(wish: int | None, players: Sequence[Person]) -> int:
    """Returns the team wished for, unless another has fewer people."""
    return _rarest(range(TEAMS), wish, Counter(each.team for each in players))


def _rarest(options: Sequence[int], wish: int | None, taken: Counter[int | None]) -> int:
    return min(options, key=lambda option: (taken[option], option != wish))
