"""The ways to the popup of the player's own picture: the shop's tile, and a dropped file."""

from collections.abc import Callable
from pathlib import Path

from eatgrow.profile.storage import disk
from eatgrow.protocol.replay_format import SUFFIX as REPLAY_SUFFIX
from eatgrow.ui.features.menu.screen import MenuScreen
from eatgrow.ui.features.shop import picture_text
from eatgrow.ui.features.shop.picture_keeper import PictureKeeper
from eatgrow.ui.features.shop.picture_popup import PicturePopup
from eatgrow.ui.features.shop.picture_reading import HEAD_BYTES, kind_of
from eatgrow.ui.features.shop.popup import ShopPopup
from eatgrow.ui.stage import Screen, Stage
from eatgrow.ui.widgets.controls import Action

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".heic", ".heif", ".webp", ".svg")
GAME_SUFFIXES = (".toml", REPLAY_SUFFIX)
GAME_FILE_START = b"Eat and Grow"


def _head_of(path: Path) -> bytes:
    try:
        return disk.read(path, HEAD_BYTES) or b""
    except OSError:  # Whoever takes the file says why it cannot be read.
        return b""


def is_foreign(path: Path) -> bool:
    """Whether a file can be read, and neither its name nor its start is that of a game's file."""
    head = _head_of(path)
    is_ours = head.startswith(GAME_FILE_START) or path.suffix.lower() in GAME_SUFFIXES
    return bool(head) and not is_ours


class PictureFlow:
    def __init__(self, stage: Stage, showing: Callable[[], Screen], open_shop: Action) -> None:
        self.keeper = PictureKeeper(stage, stage.rounds.folder)
        self._stage, self._showing, self._open_shop = stage, showing, open_shop
        stage.popups.opened.connect(self._follow_shop)

    def take_drop(self, path: Path) -> bool:
        """Returns False for a file that may be a level or a replay."""
        popups = self._stage.popups
        if not self._is_meant_as_picture(path):
            return False
        if not isinstance(self._showing(), MenuScreen):
            self._stage.tell(picture_text.NOT_HERE)
            return True
        popup = next((each for each in popups.all_open if isinstance(each, PicturePopup)), None)
        if not popup:
            over = popups.current
            popup = self._open(self._open_shop if isinstance(over, ShopPopup) else None)
            if over and not over.needs_answer:
                over.leave()
        popup.open_file(path)
        return True

    def _is_meant_as_picture(self, path: Path) -> bool:
        head, suffix = _head_of(path), path.suffix.lower()
        if kind_of(head):
            return True
        if head.startswith(GAME_FILE_START) or suffix in GAME_SUFFIXES:
            return False
        popup = self._stage.popups.current
        in_shop = isinstance(popup, ShopPopup) and path.is_dir()
        return suffix in PICTURE_SUFFIXES or in_shop or isinstance(popup, PicturePopup)

    def _follow_shop(self) -> None:
        if isinstance(shop := self._stage.popups.current, ShopPopup):
            shop.picture_requested.connect(self._open_from_shop)

    def _open_from_shop(self) -> None:
        self._open(self._open_shop)

    def _open(self, back: Action | None) -> PicturePopup:
        self._stage.popups.open(popup := PicturePopup(self._stage, self.keeper, back))
        return popup
