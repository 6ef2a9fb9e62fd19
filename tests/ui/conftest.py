import pytest
from PySide6.QtCore import QPointF


@pytest.fixture
def arena(game):
    game.click("arena")
    game.click("start", then_wait=0)
    game.move(QPointF(760, 400))
    game.wait()
    return game


@pytest.fixture
def giant(arena):
    """Makes the player in Arena safe, and big enough to split four times."""
    player = arena.player
    player.largest.set_mass(200**2)
    player.shield = 10**6
    return player


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(
        "eatgrow.audio.mixer.Mixer.play", lambda _, sound, step=0: sounds.append(sound)
    )
    return sounds
