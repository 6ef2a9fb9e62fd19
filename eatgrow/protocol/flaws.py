"""Why stored or received bytes cannot be used. `ui/text/flaws.py` has the words."""

from enum import Enum, auto
from typing import NamedTuple


class Flaw(Enum):
    ABSENT = auto()
    EMPTY = auto()
    FOREIGN = auto()
    TOO_NEW = auto()
    DAMAGED = auto()
    COPIED_AS_TEXT = auto()
    CUT_SHORT = auto()
    CUT_BEFORE_FIRST_SECOND = auto()
    FILE_TOO_BIG = auto()
    BLOCK_TOO_BIG = auto()
    UNPACKS_TOO_BIG = auto()
    UNKNOWN_MODE = auto()
    BAD_LEVEL = auto()


class Problem(NamedTuple):
    flaw: Flaw
    file_kind: str = ""  # the kind that was expected, as a file's first line names it
    limit: int = 0  # in bytes, for what is too big


class Unreadable(ValueError):
    def __init__(self, flaw: Flaw, file_kind: str = "", limit: int = 0) -> None:
        super().__init__(flaw.name)
        self.problem = Problem(flaw, file_kind, limit)


def damaged() -> Unreadable:
    return Unreadable(Flaw.DAMAGED)


def require(valid: bool) -> None:
    if not valid:
        raise damaged()
