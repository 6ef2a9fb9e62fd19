"""What a seat may ask of its host, beside steering. The host ignores one that is not allowed."""

from enum import Enum

from eatgrow.rules.ranges import Record, Text, Word


class Rename(Record, frozen=True, tag=0):
    name: Text


class Choose(Record, frozen=True, tag=1):
    key: Word  # a mutation or a habitat


class Rejoin(Record, frozen=True, tag=2):
    pass


class Spectate(Record, frozen=True, tag=3):
    """Lets the round go on without a person who is out, or stops it again."""

    watching: bool


class GiveUp(Record, frozen=True, tag=4):
    pass


Command = Rename | Choose | Rejoin | Spectate | GiveUp


class Refusal(Enum):
    FULL = "full"  # the round has as many people as it can hold
    NOBODY = "nobody"  # the mode takes no latecomers, so it cannot start empty
    CLOSED = "closed"  # the round is over, or its mode takes no latecomers
    UNKNOWN = "unknown"  # nobody has had that seat


class NoSeatError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal


class SeatStatus(Enum):
    """What the host expects of a seat."""

    PLAYING = "playing"  # this includes waiting to come back
    CHOOSING = "choosing"  # it must `Choose` from the journey's offer
    MAY_REJOIN = "may_rejoin"  # it is out, and must `Rejoin`, `Spectate` or `GiveUp`
    OUT = "out"  # it is out for good, and must `Spectate` or `GiveUp`
    SPECTATING = "spectating"
    OVER = "over"
