"""What a step reports, for sound, effects and the recorder."""

from dataclasses import dataclass, field
from enum import Enum

from eatgrow.rules.geometry import Circle


@dataclass(frozen=True, slots=True)
class Ate:
    meal: Circle
    eater: Circle


@dataclass(frozen=True, slots=True)
class Eaten:
    """A contestant's last piece is gone. Follows the `Ate` for that piece."""

    victim: Circle
    eater: Circle
    streak: int = field(default=1, compare=False)


@dataclass(frozen=True, slots=True)
class Split:
    half: Circle


@dataclass(frozen=True, slots=True)
class Merged:
    gone: Circle
    kept: Circle


@dataclass(frozen=True, slots=True)
class Ejected:
    cell: Circle


@dataclass(frozen=True, slots=True)
class MineHit:
    mine: Circle
    victim: Circle
    percent: int
    left: float = field(default=1, compare=False)  # the share of its mass that the victim kept


@dataclass(frozen=True, slots=True)
class Dropped:
    """By a spook."""

    thing: Circle


@dataclass(frozen=True, slots=True)
class PoweredUp:
    kind: str
    taker: Circle


class Deed(Enum):
    """Files hold these words."""

    WARNED = "warned"
    STRUCK = "struck"
    WOUNDED = "wounded"
    PARRIED = "parried"
    MAIMED = "maimed"
    DASHED = "dashed"
    SHOCKED = "shocked"
    SNATCHED = "snatched"
    GATHERED = "gathered"
    ARRIVED = "arrived"
    OPENED = "opened"
    HURT = "hurt"
    ENRAGED = "enraged"
    BEATEN = "beaten"
    BURST = "burst"
    MUTATED = "mutated"
    CROSSED = "crossed"


@dataclass(frozen=True, slots=True)
class Incident:
    """Something that a beast or a mutation did, or that was done to a beast."""

    deed: Deed
    place: Circle
    subject: str = ""  # a kind of beast or hazard, or a mutation


@dataclass(frozen=True, slots=True)
class Won:
    """The goal is reached. Reported once a round."""


@dataclass(frozen=True, slots=True)
class Ended:
    """The round cannot go on."""


Contact = Ate | Eaten | Split | Merged | Ejected | MineHit | Dropped | PoweredUp | Incident
Event = Contact | Won | Ended
