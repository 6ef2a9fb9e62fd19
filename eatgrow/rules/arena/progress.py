"""How far a round has come: towards a goal, or to the crown."""

from typing import NamedTuple

from eatgrow.rules.ranges import Count

CROWN_SIZE = 50  # the least size at which the biggest contestant wears the crown


class Progress(NamedTuple):
    done: Count
    needed: Count  # 0 where the goal is a score
