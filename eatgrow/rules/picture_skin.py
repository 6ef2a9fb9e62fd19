"""The key of the skin that is a picture of the player's own.

The key holds the picture's id, which is random and says nothing of what it shows. So only the
computer that has that very picture can draw it, and any other draws the plain cell.
"""

PICTURE = "picture"
ID_BYTES = 8


def picture_skin(picture_id: str) -> str:
    return f"{PICTURE}:{picture_id}"


def is_picture(skin: str) -> bool:
    return without_id(skin) == PICTURE


def without_id(skin: str) -> str:
    return skin.partition(":")[0]
