"""The popup of the player's own picture."""

from collections.abc import Iterator

from tools.driver import Driver
from tools.photos import drop_picture, phone_photo


def visit_picture(game: Driver) -> Iterator[str]:
    photo = game.stage.rounds.folder / "photo.jpg"
    photo.write_bytes(phone_photo())
    drop_picture(game, photo)
    game.click("use")
    photo.write_bytes(b"RIFF....WEBP")
    drop_picture(game, photo)
    yield "own picture"
    game.click("remove")
    yield "remove the picture"
    game.click("remove")
    game.click("close")
    photo.unlink()
