"""How far a round has come: towards a goal, through a run of Evolve, or to the crown."""

from dataclasses import dataclass
from typing import NamedTuple

from eatgrow.rules.ranges import Count, Words

CROWN_SIZE = 50  # the least size at which the biggest contestant wears the crown


class Progress(NamedTuple):
    done: Count
    needed: Count  # 0 where the goal is a score


@dataclass
class Journey:
    """How far a run of Evolve has come."""

    scale: Count = 0
    score: Count = 0
    began: Count = 0  # the step at which it reached this scale
    choices: Count = 0  # how many this scale has offered
    offer: Words = ()  # the mutations to choose from; the run waits while there are any
    guarded_from: Count | None = None  # the step at which this scale's guardian came
    guardians: Count = 0  # how many have been beaten
