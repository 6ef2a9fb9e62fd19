"""What a step of a world reports to the screen and the profile."""

from dataclasses import dataclass

from eatgrow.rules.geometry import Circle


@dataclass(frozen=True, slots=True)
class Ate:
    meal: Circle
    eater: Circle


@dataclass(frozen=True, slots=True)
class MineHit:
    mine: Circle
    victim: Circle
    percent: int


@dataclass(frozen=True, slots=True)
class Won:
    """The goal is reached. Reported once a round."""


@dataclass(frozen=True, slots=True)
class Ended:
    """The round cannot go on."""


Event = Ate | MineHit | Won | Ended
