"""Who has come and gone, for a server's log."""

from enum import Enum, auto
from typing import NamedTuple

from eatgrow.protocol.online.link import Goodbye


class Move(Enum):
    JOINED = auto()
    LEFT = auto()
    CUT_OFF = auto()
    RETURNED = auto()
    TURNED_AWAY = auto()  # for want of a place


class News(NamedTuple):
    move: Move
    name: str
    address: str
    goodbye: Goodbye | None = None  # why they left, or could not come in
