"""What the player is told when something goes wrong."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Notice(NamedTuple):
    title: str
    text: str


ALREADY_RUNNING = Notice(
    "Already Running", "Eat and Grow is already running in another window. This one will close."
)


def restored(cause: str, kept_as: Path | None, from_backup: bool) -> Notice:
    outcome = (
        "Your progress was restored from the backup."
        if from_backup
        else "There is no usable backup, so you start afresh."
    )
    title = "Save Restored" if from_backup else "Save Damaged"
    return Notice(title, f"Your saved game is {cause}. {outcome}{_kept(kept_as)}")


def mended(names: Sequence[str], kept_as: Path, from_backup: bool) -> Notice:
    return Notice(
        "Save Repaired",
        f"Your saved game has a wrong or missing value for: {', '.join(names)}. That was "
        f"{'taken from the backup' if from_backup else 'reset'}, and the rest is as you left it."
        + _kept(kept_as),
    )


def left_alone(path: Path, cause: str) -> Notice:
    return Notice(
        "Not Saving",
        f"Your saved game {cause}, so it is left untouched. You can play, but nothing will be "
        f"saved.\n\n{path}",
    )


def not_saving(folder: Path, cause: str) -> Notice:
    return Notice(
        "Not Saving",
        f"Your progress is not being saved: {cause}. You can play on, and saving resumes as soon "
        f"as it can.\n\n{folder}",
    )


def unexpected_error(log: Path, failure: str | None) -> Notice:
    where = f"could not be written ({failure}) to" if failure else "are in"
    return Notice(
        "Sorry!", f"Something went wrong. Your saved game is safe. The details {where}:\n\n{log}"
    )


def _kept(path: Path | None) -> str:
    return f"\n\nThe original is kept as {path}" if path else ""
