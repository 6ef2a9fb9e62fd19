"""Checks that an installed game makes an upright skin of a phone's photo."""

import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtGui import QImage

from tools.desktop.hand import SEED, TWIN_SECONDS, Hand, twin_of
from tools.desktop.virtual import Desktop, running, virtual_desktop, wait_until
from tools.photos import PRIVATE, UPRIGHT, drop_picture, phone_photo, quarters

DIALOG = "Choose a Picture"


def wear_a_photo(command: Sequence[str], cwd: Path, env: Mapping[str, str] | None = None) -> None:
    with virtual_desktop() as desktop, tempfile.TemporaryDirectory() as place:
        folder, photo = Path(place, "data"), Path(place, "IMG 0001.JPG")
        line = [*command, f"--seed={SEED}", f"--data-dir={folder}"]
        environment = desktop.environment | dict(env or {})
        with twin_of(folder) as twin, running(line, cwd=cwd, env=environment):
            photo.write_bytes(phone_photo(orientation=6))
            hand = Hand(desktop, folder, twin)
            for name in ("claim", "shop", "picture"):
                hand.click(name)
            hand.see("choose")
            choose_in_dialog(desktop, photo)
            drop_picture(twin, photo)
            twin.wait(TWIN_SECONDS)
            hand.click("use")
            hand.expect("the photo is worn", lambda profile: profile["picture"])
        kept = next(folder.glob("picture-*.jpg")).read_bytes()
    image = QImage.fromData(kept)
    if quarters(image) != UPRIGHT or image.width() > image.height() or PRIVATE in kept:
        sys.exit("check-package: the copy of a photo is not upright, or still has its metadata")
    print("ok: a JPEG that was stored on its side is kept upright", flush=True)


def choose_in_dialog(desktop: Desktop, path: Path) -> None:
    desktop.xdotool("click", 1)
    wait_until(
        lambda: desktop.xdotool("getactivewindow", "getwindowname") == DIALOG, "the dialog opens"
    )
    desktop.xdotool("type", f"{path}\r")
    wait_until(lambda: not desktop.find_window(DIALOG), "the dialog closes")


if __name__ == "__main__":
    wear_a_photo(sys.argv[1:] or [sys.executable, "-m", "eatgrow"], Path.cwd())
