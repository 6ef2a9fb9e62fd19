import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def folder():
    """The folder lies outside pytest's own, which only their owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name) / "data"


@pytest.fixture
def path(folder):
    return folder / "profile.json"


@pytest.fixture
def backup(folder):
    return folder / "profile.backup.json"
