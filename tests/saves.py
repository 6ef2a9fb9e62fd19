"""Ways to look at a profile's files, and to change them behind the game's back."""

import ctypes
import json
import os
from contextlib import contextmanager
from functools import partial

import pytest
from PySide6.QtCore import Qt

BONUS = 19_236  # what the first launch pays on the test clock's date
NEWER = b'{"version": 99, "hearts": 3}'
NOBODY = 65534
not_on_windows = partial(pytest.mark.skipif, os.name != "posix")
needs_limits = not_on_windows(reason="Windows has no file modes or file size limit to deny with")
needs_links = not_on_windows(reason="Windows lets no ordinary user make a symbolic link")
moves_open_files = not_on_windows(reason="Windows cannot delete or move the lock while it is held")
keeps_its_writer = pytest.mark.skipif(
    os.name == "nt" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version"),
    reason="Wine does not record when a file was made, so each launch is a new writer",
)


@contextmanager
def permissions(path, mode):
    """Root ignores permissions, so root becomes somebody else meanwhile."""
    user, before = os.geteuid(), path.stat().st_mode
    path.chmod(mode)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        path.chmod(before)


@contextmanager
def read_only(folder):
    with permissions(folder, 0o555):
        yield


@contextmanager
def full_disk(_folder):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def messages(game):
    """Closes every popup, and returns what the notices among them said."""
    said = []
    game.wait()
    while popup := game.popup:
        if hasattr(popup, "message"):
            said.append(popup.message.text)
        while game.popup is popup:  # one that has just stopped a round ignores the first presses
            game.key(Qt.Key.Key_Escape)
    return said


def rest(game, seconds=6):
    """Do nothing for a while, and return what the game said."""
    for _ in range(seconds):
        game.wait(1.05, fps=5)
    return messages(game)


def saved(path):
    return json.loads(path.read_bytes())


def edit(path, **values):
    """Change keys of a saved profile, as an editor would, and return the new bytes."""
    path.write_text(json.dumps(saved(path) | values))
    return path.read_bytes()


def kept(folder):
    """Returns the bytes of the files that were set aside, by name."""
    return {file.name: file.read_bytes() for file in folder.glob("*-*.json")}


def profile_with(**values):
    return json.dumps({"version": 1, "lives": 5, "coins": 50_000} | values).encode()


def replace_file(path):
    path.with_name("incoming").write_text(json.dumps(saved(path) | {"coins": 50_000}))
    path.with_name("incoming").replace(path)


def win_coins(account, coins):
    """Gains coins as a round did before rounds paid XP. A merge must still add such gains up."""
    profile, writer = account.profile, account.writer()
    own = profile.gains.get(writer, {})
    account.change(
        coins=profile.coins + coins,
        gains=profile.gains | {writer: own | {"coins": own.get("coins", 0) + coins}},
        overspent=0,
        forgiven=profile.forgiven + profile.overspent,
    )
