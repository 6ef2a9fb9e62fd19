"""The few numbers from which all of a habitat's nature follows. Frames and snapshots hold them."""

from typing import Annotated

from msgspec import Meta

from eatgrow.rules.ranges import MAX_SIDE, Count, Record, Word

MAX_RAINDROPS = 8
MAX_RAZED = 64  # bytes

Whole = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Raindrop = tuple[Whole, Whole, Count]  # its x and y, and the step at which it lands


class Land(Record, frozen=True):
    habitat: Word
    layout: Count  # the seed of where its trails, ice, thermals, buildings or wormholes lie
    surprise: tuple[Count, Count] | None = None  # the steps at which it begins and ends
    raindrops: Annotated[tuple[Raindrop, ...], Meta(max_length=MAX_RAINDROPS)] = ()
    razed: Annotated[bytes, Meta(max_length=MAX_RAZED)] = b""  # a bit for each eaten building

    def is_surprising(self, age: float) -> bool:
        return self.surprise is not None and self.surprise[0] <= age < self.surprise[1]
