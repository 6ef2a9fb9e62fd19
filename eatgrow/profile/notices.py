"""What the player must be told, as codes with their values. `ui/text/notices.py` has the words."""

from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from eatgrow.protocol.flaws import Problem


class Fault(Enum):
    """What is wrong with a file or a folder."""

    SYSTEM_ERROR = auto()
    MISSING = auto()
    UNREADABLE = auto()
    BAD_CONTENT = auto()
    NOT_A_FILE = auto()
    READ_ONLY = auto()
    KEEPS_CHANGING = auto()
    FOLDER_OUT_OF_REACH = auto()
    DATA_FOLDER_OUT_OF_REACH = auto()
    LOCKED_BY_ANOTHER_COPY = auto()
    LOCK_NOT_WRITTEN = auto()
    INDEX_UNREADABLE = auto()
    INDEX_TOO_NEW = auto()
    PROFILE_WOULD_BE_TOO_LARGE = auto()
    PROFILE_MISSING = auto()
    PROFILE_EMPTY = auto()
    PROFILE_TOO_LARGE = auto()
    PROFILE_TOO_DEEP = auto()
    PROFILE_NOT_JSON = auto()
    NOT_A_PROFILE = auto()
    RESET_IN_ONE_PROFILE = auto()
    PROFILES_DO_NOT_ADD_UP = auto()


class Cause(Struct, frozen=True):
    fault: Fault
    detail: str = ""  # a file's name, or the operating system's own message
    because: "Cause | None" = None
    problem: Problem | None = None  # with a file's content


class Topic(Enum):
    ALREADY_RUNNING = auto()
    UNEXPECTED_ERROR = auto()
    UNEXPECTED_ERROR_NOT_LOGGED = auto()

    RESTORED_FROM_BACKUP = auto()
    RESTORED_FROM_GAME = auto()
    STARTED_AFRESH = auto()
    REPAIRED_FROM_BACKUP = auto()
    REPAIRED_FROM_GAME = auto()
    REPAIRED_WITH_DEFAULTS = auto()
    OTHER_PROFILE_KEPT = auto()
    BOTH_PROFILES_KEPT = auto()
    PROFILE_REPLACED = auto()
    BACKUP_KEPT = auto()
    PROFILE_TOO_NEW = auto()
    PROFILE_UNREADABLE = auto()
    PROFILE_NOT_SAVED = auto()
    BACKUP_NOT_SAVED = auto()
    LAST_SAVE_FAILED = auto()

    ROUND_NOT_SAVED = auto()
    ROUND_IS_BEHIND = auto()
    ROUND_PLAYED_ELSEWHERE = auto()
    ROUND_STUCK = auto()
    ROUND_STUCK_BUT_PAID = auto()

    REPLAY_NOT_SAVED = auto()
    REPLAY_INDEX_RESTORED = auto()
    REPLAY_INDEX_SALVAGED = auto()

    LEVEL_NOT_SAVED = auto()
    DRAFT_NOT_SAVED = auto()
    DRAFT_LOST = auto()


class Notice(Struct, frozen=True):
    """A topic, with those of the values that its wording names."""

    topic: Topic
    path: Path | None = None
    cause: Cause | None = None
    kept: Path | None = None  # a file that was set aside
    ours: Path | None = None  # a copy of our profile from before a merge
    fields: tuple[str, ...] = ()  # the keys of the profile that were repaired
    seconds: int = 0


class StorageError(OSError):
    """A failure that the game has found itself, so the system has no message for it."""

    def __init__(self, fault: Fault, detail: str = "", because: Cause | None = None) -> None:
        super().__init__(fault.name)
        self.cause = Cause(fault, detail, because)


def cause_of(error: OSError) -> Cause:
    if isinstance(error, StorageError):
        return error.cause
    return Cause(Fault.SYSTEM_ERROR, (error.strerror or str(error)).rstrip("."))
