"""What the player is told when something goes wrong."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Notice(NamedTuple):
    title: str
    text: str
    kept: Path | None = None  # the file that it says was kept aside


ALREADY_RUNNING = Notice(
    "Already Running", "Eat and Grow is already running in another window. This one will close."
)
OVERTAKEN = Notice(
    "Played Elsewhere",
    "This round has been played further or ended on another computer, and that is what counts.",
)
PLAY_ON = (
    "You can play on, and saving resumes as soon as it can. If you quit first, the game tries to "
    "leave what you played in a profile.unsaved file."
)


def restored(cause: str, kept_as: Path | None, source: str | None) -> Notice:
    outcome = (
        f"Your progress was restored from {source}."
        if source
        else "There is no usable backup, so you start afresh."
    )
    title = "Save Restored" if source else "Save Damaged"
    return Notice(title, f"Your saved game is {cause}. {outcome}{_kept(kept_as)}", kept_as)


def mended(names: Sequence[str], kept_as: Path, source: str | None) -> Notice:
    return Notice(
        "Save Repaired",
        f"Your saved game has a wrong or missing value for: {', '.join(names)}. That was "
        f"{f'taken from {source}' if source else 'reset'}, and the rest is as you left it."
        + _kept(kept_as),
        kept_as,
    )


def both_kept(theirs: Path, ours: Path | None, reset: bool) -> Notice:
    cause = (
        "Progress was reset in only one of the two, and the reset stands."
        if reset
        else "Some of it comes from an older version, an edit or a reset, and cannot be added up. "
        "You play on with the best of both."
    )
    text = f"Your saved game was changed elsewhere. {cause}\n\nThe other one is kept as {theirs}"
    return Notice("Two Saves", text + (f", and yours as {ours.name}" if ours else ""), theirs)


def replaced(kept_as: Path) -> Notice:
    text = "Your saved game was replaced by another while the game was closed."
    return Notice("Two Saves", f"{text}\n\nThe one from before is kept as {kept_as}", kept_as)


def last_save_failed(folder: Path) -> Notice:
    text = (
        "The game could not save when you last quit, most likely as the disk was full. Your "
        "progress is as it was when it last could."
    )
    return Notice("Not Saved", f"{text}\n\n{folder}")


def backup_kept(kept_as: Path) -> Notice:
    text = "The backup of your saved game was changed outside this window. Your game is unchanged."
    return Notice("Two Saves", f"{text}\n\nThat backup is kept as {kept_as}", kept_as)


def left_alone(path: Path, cause: str) -> Notice:
    return Notice(
        "Not Saving", f"Your saved game {cause}, so it is left untouched. {PLAY_ON}\n\n{path}"
    )


def not_saving(folder: Path, cause: str) -> Notice:
    return Notice("Not Saving", f"Your progress is not being saved: {cause}. {PLAY_ON}\n\n{folder}")


def no_backup(path: Path, cause: str) -> Notice:
    return Notice("No Backup", f"Your progress is saved, but its backup is not: {cause}.\n\n{path}")


def replay_not_saved(folder: Path, cause: str) -> Notice:
    return Notice("Not Recorded", f"Your replays are not being saved: {cause}.\n\n{folder}")


def bad_replay(problem: str) -> Notice:
    return Notice("Cannot Play", f"{problem}.")


def round_not_saved(path: Path, cause: str) -> Notice:
    text = f"This round is not being saved for Continue: {cause}. The game keeps trying."
    return Notice("Not Saved", f"{text}\n\n{path}")


def round_is_behind(seconds: int) -> Notice:
    return Notice(
        "Not Saved",
        f"The last {seconds} seconds of the round that you left could not be saved, or have not "
        "come from the other computer. It goes on from before them.",
    )


def round_stuck(problem: str, path: Path | None, paid: bool) -> Notice:
    text = f"The round that you left cannot go on, as its file {problem}."
    text += " The coins that it earned are in your wallet." * paid
    return Notice("Cannot Continue", f"{text}\n\n{path}" if path else text)


def unexpected_error(log: Path, failure: str | None) -> Notice:
    where = f"could not be written ({failure}) to" if failure else "are in"
    return Notice(
        "Sorry!", f"Something went wrong. Your saved game is safe. The details {where}:\n\n{log}"
    )


def _kept(path: Path | None) -> str:
    return f"\n\nThe original is kept as {path}" if path else ""


def bad_level(source: str, problem: str) -> Notice:
    return Notice("Not a Level", f"{source}: {problem}")


def level_trouble(cause: str, path: Path) -> Notice:
    return Notice("Not Saved", f"That could not be written: {cause}.\n\n{path}")
