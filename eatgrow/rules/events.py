"""What happened in a step. The rules emit these, and systems, screens and replays read them."""

from enum import Enum, IntEnum

from msgspec import structs

from eatgrow.rules.ranges import (
    ContestantId,
    Count,
    Hue,
    Percent,
    Radius,
    Record,
    RoughCoordinate,
    Share,
    Word,
)


class Kind(IntEnum):
    PLACE = 0
    CELL = 1
    PELLET = 2
    FOOD = 3  # any that is not a pellet
    MINE = 4
    BEAST = 5


class Ref(Record, frozen=True):
    """Names a body and says where it was, since it may be gone from the frame."""

    kind: Kind
    x: RoughCoordinate
    y: RoughCoordinate
    radius: Radius
    id: Count = 0
    # The contestant whose cell it is, who shed the food or shot the mine.
    owner: ContestantId | None = None
    hue: Hue = 0  # of food
    parent: Count = 0  # of a beast

    @property
    def key(self) -> tuple[int, int] | None:
        """A cell's key, or None for anything else."""
        return (self.owner, self.id) if self.kind is Kind.CELL and self.owner is not None else None

    def is_cell_of(self, *owners: int) -> bool:
        return self.kind is Kind.CELL and self.owner in owners


class Ate(Record, frozen=True, tag=0):
    meal: Ref
    eater: Ref


class Eliminated(Record, frozen=True, tag=1):
    """A contestant's last cell is gone. This follows the `Ate` for that cell."""

    victim: Ref
    eater: Ref
    streak: Count = 1


class Split(Record, frozen=True, tag=2):
    half: Ref


class Merged(Record, frozen=True, tag=3):
    gone: Ref
    kept: Ref


class Ejected(Record, frozen=True, tag=4):
    cell: Ref


class MineHit(Record, frozen=True, tag=5):
    mine: Ref
    victim: Ref
    percent: Percent
    mass_share_kept: Share = 1  # by the victim


class Dropped(Record, frozen=True, tag=6):
    """An eaten player's spook has dropped a mine or a snack."""

    thing: Ref


class PoweredUp(Record, frozen=True, tag=7):
    kind: Word
    taker: Ref


class IncidentKind(Enum):
    """What an `Incident` tells of. Files hold these words."""

    WARNED = "warned"
    STRUCK = "struck"
    PLAYER_WOUNDED = "wounded"
    PARRIED = "parried"
    CREATURE_SHRUNK = "maimed"
    DASHED = "dashed"
    SHOCKED = "shocked"
    SNATCHED = "snatched"
    GATHERED = "gathered"
    ARRIVED = "arrived"
    BOSS_VULNERABLE = "opened"
    BOSS_HURT = "hurt"
    ENRAGED = "enraged"
    BEATEN = "beaten"
    BURST = "burst"
    MUTATED = "mutated"
    REACHED_NEXT_SCALE = "crossed"
    FUSED = "fused"
    SURPRISED = "surprised"
    REVIVED = "revived"
    WON_TOSS = "toss"  # chance has settled a crossroads for this player's pick
    SPARED = "spared"  # a newcomer has had a second chance


class Incident(Record, frozen=True, tag=8):
    """Something that a beast or a mutation did, or that was done to a beast."""

    kind: IncidentKind
    place: Ref
    subject: Word = ""  # a kind of beast or hazard, or a mutation


class Won(Record, frozen=True, tag=9):
    """A person has reached the goal. This is reported once a round."""


class Ended(Record, frozen=True, tag=10):
    """The round cannot go on."""


Event = (
    Ate
    | Eliminated
    | Split
    | Merged
    | Ejected
    | MineHit
    | Dropped
    | PoweredUp
    | Incident
    | Won
    | Ended
)


def refs_of(event: Event) -> dict[str, Ref]:
    """Returns the bodies that an event names, by the names of its fields."""
    return {name: each for name, each in structs.asdict(event).items() if isinstance(each, Ref)}
