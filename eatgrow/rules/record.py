"""The base of everything that leaves a host: events, frames, commands and their parts."""

from msgspec import Struct


class Record(Struct, frozen=True, gc=False, array_like=True):
    """Plain data that never changes. A frame has a thousand, so the collector skips them."""
