"""The secret by which an online room knows this computer again. It never leaves the computer."""

import hmac
import os
from contextlib import suppress
from pathlib import Path

from eatgrow.profile.storage import disk
from eatgrow.profile.storage.computer_id import computer_id

FILE_NAME = "online.key"
KEY_BYTES = 32
OWNER_ONLY = 0o600


def computer_key(folder: Path) -> bytes:
    """Makes the file on first use. If that fails, the key is good only until the game quits.

    The computer and the folder's path are part of it, so a copied or synced folder has another.
    """
    path, secret = folder / FILE_NAME, os.urandom(KEY_BYTES)
    with suppress(OSError):
        if len(stored := disk.read(path, KEY_BYTES) or b"") == KEY_BYTES:
            secret = stored
        else:
            path.touch(OWNER_ONLY)  # A write keeps the mode that it finds.
            disk.write(path, secret)
    return hmac.digest(secret, computer_id() + os.fsencode(os.path.realpath(folder)), "sha256")
