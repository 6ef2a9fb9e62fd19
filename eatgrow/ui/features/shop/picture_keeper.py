"""Keeps the copy of the player's picture in the data folder, and the cells' disc in step with it.

The profile names the copy by its id. A copy never changes, so a sync tool has nothing to merge.
"""

import os
import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.storage import disk
from eatgrow.rules.economy.shop import PLAIN
from eatgrow.rules.picture_skin import ID_BYTES, PICTURE, is_picture, picture_skin
from eatgrow.ui.features.shop import picture_text
from eatgrow.ui.features.shop.picture_framing import Framing, Photo
from eatgrow.ui.features.shop.picture_reading import (
    JPEG,
    PNG,
    BadPicture,
    Copy,
    make_copy,
    read_photo,
)
from eatgrow.ui.field.bodies.own_picture import OwnPicture
from eatgrow.ui.render.changes import ChangeDetector
from eatgrow.ui.stage import Stage

SUFFIXES = {PNG: ".png", JPEG: ".jpg"}
COPY_NAME = re.compile(f"{PICTURE}-[0-9a-f]{{{2 * ID_BYTES}}}")
DISC_PIXELS = 768
RETRY_SECONDS = 2  # A sync tool may bring the copy later than the profile.


class PictureKeeper:
    def __init__(self, stage: Stage, folder: Path) -> None:
        self.photo: Photo | None = None
        self._account, self._tell, self._folder = stage.account, stage.tell, folder
        self._id = ""  # of the picture that was last looked for
        self._failure: BadPicture | OSError | None = None  # why it could not be read
        self._told_of = ""  # the id of the last picture that was said to be lost
        self._until_retry = 0.0
        self._tried, self._shown = ChangeDetector(), ChangeDetector()
        self._loading: Future[Photo] | None = None
        self._reader = ThreadPoolExecutor(1, "picture")
        self.tick(0)

    def read(self, path: Path) -> Future[Copy]:
        """Reads a file on a second thread, as a large photo takes a second."""
        return self._reader.submit(make_copy, path)

    def wear(self, copy: Copy | None, framing: Framing, has_face: bool) -> None:
        """With no new copy, the present one stays. Raises OSError, and then nothing has changed."""
        if copy:
            picture_id = os.urandom(ID_BYTES).hex()  # `secrets` would load 4 MB of OpenSSL.
            disk.write(self._path(picture_id, copy.kind), copy.data)
            self._id, self.photo, self._failure = picture_id, copy.photo, None
            self._loading = None
        profile, skin = self._account.profile, picture_skin(self._id)
        self._account.change(
            picture=self._id,
            picture_x=framing.x,
            picture_y=framing.y,
            picture_zoom=framing.zoom,
            picture_face=has_face,
            worn=profile.worn | {"skin": PICTURE},
            party_choices=self._party_choices_with(skin),
        )
        if copy:
            self._delete_others()
        self.tick(0)

    def remove(self) -> None:
        worn = self._account.profile.worn
        if is_picture(worn.get("skin", PLAIN)):
            worn = worn | {"skin": PLAIN}
        self._account.change(picture="", worn=worn, party_choices=self._party_choices_with(PLAIN))
        self.tick(0)
        self._delete_others()

    def tick(self, seconds: float) -> None:
        profile = self._account.profile
        self._until_retry -= seconds
        if profile.picture != self._id:
            self._id, self.photo, self._failure, self._until_retry = profile.picture, None, None, 0
            self._loading = None
        if self._loading and self._loading.done():
            self._take(self._loading)
        if self._id and not (self.photo or self._loading) and self._until_retry <= 0:
            self._load()
        if self._failure and self._told_of != self._id and self._is_in_use():
            self._told_of = self._id
            self._tell(picture_text.copy_lost(self._failure))
        framing = Framing.of(profile)
        if self._shown.changed(self.photo, framing, profile.picture_face):
            OwnPicture.worn = {}
            if self.photo:
                disc = self.photo.disc(framing, DISC_PIXELS)
                OwnPicture.worn[picture_skin(self._id)] = OwnPicture(disc, profile.picture_face)

    def finish_loading(self) -> None:
        """Waits for the kept copy, as whatever opens next may show it."""
        if self._loading:
            self._take(self._loading)
            self.tick(0)

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)
        OwnPicture.worn = {}

    def _load(self) -> None:
        """A bad file is read again only once it has changed."""
        self._until_retry = RETRY_SECONDS
        path, stamp = self._path(self._id, PNG), None
        for each in (self._path(self._id, kind) for kind in SUFFIXES):
            with suppress(OSError):
                status, path = each.stat(), each
                stamp = status.st_size, status.st_mtime_ns, status.st_mode
        if self._tried.changed(path, stamp) or not self._failure:
            self._loading = self._reader.submit(read_photo, path)

    def _take(self, loading: Future[Photo]) -> None:
        self._loading = None
        try:
            self.photo, self._failure = loading.result(), None
        except (BadPicture, OSError) as error:
            self._failure = error

    def _is_in_use(self) -> bool:
        profile = self._account.profile
        on_a_card = picture_skin(self._id) in profile.party_choices.values()
        return on_a_card or is_picture(profile.worn.get("skin", PLAIN))

    def _party_choices_with(self, skin: str) -> dict[str, str]:
        """Whoever wore the last picture in Together wears this skin now."""
        choices = self._account.profile.party_choices
        return {key: skin if is_picture(value) else value for key, value in choices.items()}

    def _path(self, picture_id: str, kind: str) -> Path:
        return self._folder / f"{PICTURE}-{picture_id}{SUFFIXES[kind]}"

    def _delete_others(self) -> None:
        for kind in SUFFIXES:
            for path in self._folder.glob(self._path("*", kind).name):
                try:
                    if COPY_NAME.fullmatch(path.stem) and path != self._path(self._id, kind):
                        path.unlink(missing_ok=True)
                except OSError as error:
                    self._tell(picture_text.not_deleted(path, error))
