"""What the player is told about a picture that cannot be used."""

from pathlib import Path

from eatgrow.rules.text import escape_unsafe
from eatgrow.ui.features.shop.picture_reading import MOST_BYTES, MOST_PIXELS, BadPicture, Refusal
from eatgrow.ui.text.notices import Message, word_error

TITLE = "Your Picture"
REFUSALS = {
    Refusal.ABSENT: "That file cannot be found. Try dropping it on this window.",
    Refusal.FOLDER: "That is a folder. Choose one PNG or JPEG picture from inside it.",
    Refusal.EMPTY: "That file is empty.",
    Refusal.TOO_MANY_BYTES: "That file is too large. The limit is {megabytes} MB.",
    Refusal.TOO_MANY_PIXELS: "That picture is too large, at {width:,} by {height:,} pixels. "
    "The limit for a {kind} is {megapixels} million pixels.",
    Refusal.OTHER_FORMAT: "That picture is in the {kind} format. Save it as a PNG or JPEG first.",
    Refusal.NO_PICTURE: "That file is not a PNG or JPEG picture.",
    Refusal.CUT_SHORT: "That picture is cut short. It may not have finished copying.",
    Refusal.DAMAGED: "That picture is damaged, and cannot be read.",
}
NOT_HERE = Message(TITLE, "To make a skin from a picture, drop it on the menu or the Shop.")


def refusal(error: BadPicture | OSError) -> str:
    if isinstance(error, OSError):
        return f"That file cannot be read: {word_error(error)}."
    return REFUSALS[error.refusal].format(
        kind=error.kind,
        width=error.size.width(),
        height=error.size.height(),
        megabytes=MOST_BYTES // 10**6,
        megapixels=MOST_PIXELS.get(error.kind, 0) // 10**6,
    )


def not_saved(error: OSError) -> str:
    return f"Your picture could not be saved: {word_error(error)}."


def copy_lost(error: BadPicture | OSError) -> Message:
    if isinstance(error, OSError):
        cause = f"The game's copy of your picture cannot be read: {word_error(error)}."
    elif error.refusal is Refusal.ABSENT:
        cause = "The game's copy of your picture is missing."
    else:
        cause = "The game's copy of your picture is damaged."
    remedy = "Your cell is plain until the copy is back, or you choose a picture in the Shop."
    return Message(TITLE, f"{cause} {remedy}")


def not_deleted(path: Path, error: OSError) -> Message:
    cause = f"The copy of your old picture could not be deleted: {word_error(error)}."
    return Message(TITLE, f"{cause}\n\n{escape_unsafe(str(path))}")
