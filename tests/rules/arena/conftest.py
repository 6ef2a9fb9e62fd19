import pytest

from eatgrow.rules.arena.world import ArenaWorld


@pytest.fixture
def mindless(monkeypatch):
    monkeypatch.setattr(ArenaWorld, "_let_rivals_think", lambda world: None)
