"""The key and the secret behind a server's invite, and the file that keeps them over a restart."""

import os
import secrets
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from eatgrow.net.identity import SEED_BYTES
from eatgrow.net.invite import SECRET_BYTES
from eatgrow.profile.storage import disk

FOLDER_NAME = "EatAndGrow"
OWNER_ONLY = 0o600
LONGEST_FILE = 1000


class DamagedKeys(Exception):
    pass


@dataclass(frozen=True)
class Keys:
    seed: bytes = field(repr=False)  # of the server's identity
    secret: bytes = field(repr=False)

    @classmethod
    def new(cls) -> "Keys":
        return cls(secrets.token_bytes(SEED_BYTES), secrets.token_bytes(SECRET_BYTES))


def usual_folder() -> Path:
    """Returns the folder that Qt gives the game. Raises RuntimeError if the user has no home."""
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / FOLDER_NAME
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support" / FOLDER_NAME
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (chosen if chosen.is_absolute() else Path.home() / ".local/share") / FOLDER_NAME


def keys_path(folder: Path, port: int) -> Path:
    return folder / f"server-{port}.key"


def load_keys(path: Path) -> Keys | None:
    """Returns None if there is no file. Raises OSError and DamagedKeys."""
    if (data := disk.read(path, LONGEST_FILE)) is None:
        return None
    try:
        seed, secret, _check = (bytes.fromhex(word) for word in data.decode().split())
    except ValueError:
        raise DamagedKeys from None
    keys = Keys(seed, secret)
    if (len(seed), len(secret)) != (SEED_BYTES, SECRET_BYTES) or _spell(
        keys
    ).split() != data.split():
        raise DamagedKeys
    return keys


def save_keys(path: Path, keys: Keys) -> None:
    """Replaces the file in one step, and lets nobody else read it. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    keep_private(path)  # The new file takes the mode of the old one.
    umask = os.umask(0o777 & ~OWNER_ONLY)
    try:
        disk.write(path, _spell(keys))
    finally:
        os.umask(umask)


def keep_private(path: Path) -> None:
    """A file that has come back from a backup may be open to everyone."""
    with suppress(OSError):
        if path.is_file():
            path.chmod(path.stat().st_mode & OWNER_ONLY)


def _spell(keys: Keys) -> bytes:
    """Without the checksum, one wrong digit would make another invite, and nobody would be told."""
    check = zlib.crc32(keys.seed + keys.secret)
    return f"{keys.seed.hex()} {keys.secret.hex()} {check:08x}\n".encode()
