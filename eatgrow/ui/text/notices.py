"""The words for each notice, and for what can be wrong with a file."""

from pathlib import Path
from typing import NamedTuple

from eatgrow.profile.notices import Cause, Fault, Notice, Topic, cause_of
from eatgrow.protocol.flaws import Unreadable
from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.text.flaws import word_problem


class Message(NamedTuple):
    title: str
    text: str


FOREIGN_DROP = Message(
    "Unknown File",
    "The game cannot open that kind of file. You can drop a replay (.eatgrow), "
    "a level (.toml or .txt), or a PNG or JPEG picture to wear as a skin.",
)
FAULTS = {
    # These follow "its file".
    Fault.MISSING: "is missing",
    Fault.UNREADABLE: "cannot be read ({because})",
    Fault.BAD_CONTENT: "{problem}",
    # These follow a colon.
    Fault.SYSTEM_ERROR: "{detail}",
    Fault.NOT_A_FILE: "it is not a file",
    Fault.READ_ONLY: "the file is read-only",
    Fault.KEEPS_CHANGING: "another program keeps changing the file",
    Fault.FOLDER_OUT_OF_REACH: "the folder {detail} is out of reach",
    Fault.DATA_FOLDER_OUT_OF_REACH: "its folder is out of reach",
    Fault.LOCKED_BY_ANOTHER_COPY: "another copy of the game is running",
    Fault.LOCK_NOT_WRITTEN: "{detail} cannot be written",
    Fault.INDEX_UNREADABLE: "{detail} cannot be read: {because}",
    Fault.INDEX_TOO_NEW: "it is from a newer version of the game",
    Fault.PROFILE_WOULD_BE_TOO_LARGE: "the profile would be larger than 5 MB",
    # These are whole sentences.
    Fault.PROFILE_MISSING: "Your saved game is missing.",
    Fault.PROFILE_EMPTY: "Your saved game is empty.",
    Fault.PROFILE_TOO_LARGE: "Your saved game is larger than 5 MB.",
    Fault.PROFILE_TOO_DEEP: "Your saved game is nested too deeply.",
    Fault.PROFILE_NOT_JSON: "Your saved game is cut short or not JSON.",
    Fault.NOT_A_PROFILE: "Your saved game is not a profile.",
    Fault.RESET_IN_ONE_PROFILE: "Progress was reset in only one of the two, and the reset stands.",
    Fault.PROFILES_DO_NOT_ADD_UP: "Some of it comes from an older version, an edit or a reset, and "
    "cannot be added up. You play on with the best of both.",
}

_PATH = "{path}"
_ORIGINAL = "The original is kept as {kept}"
_CHANGED = "Your saved game was changed elsewhere. {cause}"
_WRONG_FIELDS = "Your saved game has a wrong or missing value for: {fields}. "
_INDEX_DAMAGED = "The list of your starred and best replays was damaged. "
_STUCK = "The round that you left cannot go on, as its file {cause}."
_SORRY = "Something went wrong. Your saved game is safe. "
_PLAY_ON = (
    "You can play on, and saving resumes as soon as it can. If you quit first, the game tries to "
    "leave what you played in a profile.unsaved file."
)

# Each has a title and then its paragraphs.
NOTICES: dict[Topic, tuple[str, ...]] = {
    Topic.ALREADY_RUNNING: (
        "Already Running",
        "Eat and Grow is already running in another window. This one will close.",
    ),
    Topic.UNEXPECTED_ERROR: ("Sorry!", _SORRY + "The details are in:", _PATH),
    Topic.UNEXPECTED_ERROR_NOT_LOGGED: (
        "Sorry!",
        _SORRY + "The details could not be written ({cause}) to:",
        _PATH,
    ),
    Topic.RESTORED_FROM_BACKUP: (
        "Save Restored",
        "{cause} Your progress was restored from the backup.",
        _ORIGINAL,
    ),
    Topic.RESTORED_FROM_GAME: (
        "Save Restored",
        "{cause} Your progress was restored from the game in progress.",
        _ORIGINAL,
    ),
    Topic.STARTED_AFRESH: (
        "Save Damaged",
        "{cause} There is no usable backup, so you are starting over.",
        _ORIGINAL,
    ),
    Topic.REPAIRED_FROM_BACKUP: (
        "Save Repaired",
        _WRONG_FIELDS + "That was taken from the backup, and the rest is as you left it.",
        _ORIGINAL,
    ),
    Topic.REPAIRED_FROM_GAME: (
        "Save Repaired",
        _WRONG_FIELDS + "That was taken from the game in progress, and the rest is as you left it.",
        _ORIGINAL,
    ),
    Topic.REPAIRED_WITH_DEFAULTS: (
        "Save Repaired",
        _WRONG_FIELDS + "That was reset, and the rest is as you left it.",
        _ORIGINAL,
    ),
    Topic.OTHER_PROFILE_KEPT: ("Two Saves", _CHANGED, "The other one is kept as {kept}"),
    Topic.BOTH_PROFILES_KEPT: (
        "Two Saves",
        _CHANGED,
        "The other one is kept as {kept}, and yours as {ours}",
    ),
    Topic.PROFILE_REPLACED: (
        "Two Saves",
        "Your saved game was replaced by another while the game was closed.",
        "The one from before is kept as {kept}",
    ),
    Topic.BACKUP_KEPT: (
        "Two Saves",
        "The backup of your saved game was changed outside this window. Your game is unchanged.",
        "That backup is kept as {kept}",
    ),
    Topic.PROFILE_TOO_NEW: (
        "Not Saving",
        "Your saved game comes from a newer version of Eat and Grow, so it is left untouched. "
        + _PLAY_ON,
        _PATH,
    ),
    Topic.PROFILE_UNREADABLE: (
        "Not Saving",
        "Your saved game cannot be read ({cause}), so it is left untouched. " + _PLAY_ON,
        _PATH,
    ),
    Topic.PROFILE_NOT_SAVED: (
        "Not Saving",
        "Your progress is not being saved: {cause}. " + _PLAY_ON,
        _PATH,
    ),
    Topic.BACKUP_NOT_SAVED: (
        "No Backup",
        "Your progress is saved, but its backup is not: {cause}.",
        _PATH,
    ),
    Topic.LAST_SAVE_FAILED: (
        "Not Saved",
        "The game could not save when you last quit, most likely as the disk was full. Your "
        "progress is as it was when it last could.",
        _PATH,
    ),
    Topic.ROUND_NOT_SAVED: (
        "Not Saved",
        "This round is not being saved for Continue: {cause}. The game keeps trying.",
        _PATH,
    ),
    Topic.ROUND_IS_BEHIND: (
        "Not Saved",
        "The last {seconds} seconds of the round that you left could not be saved, or have not "
        "come from the other computer. It goes on from before them.",
    ),
    Topic.ROUND_PLAYED_ELSEWHERE: (
        "Played Elsewhere",
        "This round has been played further or ended on another computer, and that is what counts.",
    ),
    Topic.ROUND_STUCK: ("Cannot Continue", _STUCK, _PATH),
    Topic.ROUND_STUCK_BUT_PAID: (
        "Cannot Continue",
        _STUCK + " You keep the XP that it earned.",
        _PATH,
    ),
    Topic.REPLAY_NOT_SAVED: ("Not Recorded", "Your replays are not being saved: {cause}.", _PATH),
    Topic.REPLAY_INDEX_RESTORED: (
        "Replays Repaired",
        _INDEX_DAMAGED + "It was restored from its backup, and no replay is lost.",
        _ORIGINAL,
    ),
    Topic.REPLAY_INDEX_SALVAGED: (
        "Replays Repaired",
        _INDEX_DAMAGED + "What could be read is back, and no replay is lost.",
        _ORIGINAL,
    ),
    Topic.LEVEL_NOT_SAVED: ("Not Saved", "That could not be written: {cause}.", _PATH),
    Topic.DRAFT_NOT_SAVED: (
        "Not Saved",
        "Your changes could not be written: {cause}. They stay in My Levels while the game is "
        "open, and are written as soon as they can be.",
        _PATH,
    ),
    Topic.DRAFT_LOST: (
        "Not Saved",
        "Your latest changes to a level could not be written before the game closed. My Levels has "
        "the level as it was last written.",
    ),
}


def word_notice(notice: Notice) -> Message:
    """Return a notice's message, without any paragraph that needs a value that it lacks."""
    values = {
        "path": notice.path and escape_unsafe(str(notice.path)),
        "cause": notice.cause and word_cause(notice.cause),
        "kept": notice.kept and escape_unsafe(str(notice.kept)),
        "ours": notice.ours and notice.ours.name,
        "fields": ", ".join(notice.fields),
        "seconds": notice.seconds,
    }
    lacking = [f"{{{name}}}" for name, value in values.items() if value is None]
    title, *paragraphs = NOTICES[notice.topic]
    paragraphs = [each for each in paragraphs if not any(place in each for place in lacking)]
    return Message(title, "\n\n".join(paragraphs).format_map(values))


def word_cause(cause: Cause) -> str:
    because = cause.because and word_cause(cause.because)
    problem = cause.problem and word_problem(cause.problem)
    return FAULTS[cause.fault].format(detail=cause.detail, because=because, problem=problem)


def word_error(error: OSError) -> str:
    return word_cause(cause_of(error))


def level_not_saved(path: Path, error: OSError) -> Message:
    return word_notice(Notice(Topic.LEVEL_NOT_SAVED, path, cause_of(error)))


def bad_level(source: str, problem: str) -> Message:
    return Message("Not a Level", f"{source}: {problem}")


def replay_problem(path: Path, error: Unreadable | OSError) -> str:
    if isinstance(error, OSError):
        return f"{escape_unsafe(str(path))} cannot be read: {word_error(error)}"
    return f"{escape_unsafe(str(path))} {word_problem(error.problem)}"


def bad_replay(path: Path, error: Unreadable | OSError) -> Message:
    return Message("Cannot Play", f"{replay_problem(path, error)}.")
