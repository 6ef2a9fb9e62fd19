"""The game opens no socket until the player chooses Host or Join."""

import socket

from PySide6.QtCore import Qt

from eatgrow.ui.features.together.screen import PartyScreen


def test_play_on_one_computer_opens_no_socket(launch, monkeypatch):
    """`tools/run.py network` also traces the real program, with its libraries."""
    families, make = [], socket.socket.__init__

    def note(self, *arguments, **options):
        make(self, *arguments, **options)
        families.append(self.family)

    monkeypatch.setattr(socket.socket, "__init__", note)
    game = launch()
    for name in ("claim", "arena", "start"):
        game.click(name, then_wait=1.5)
    game.key(Qt.Key.Key_Escape)
    for name in ("end_round", "menu", "together"):
        game.click(name, then_wait=1.5)
    for key in (Qt.Key.Key_W, Qt.Key.Key_Up, Qt.Key.Key_Return):
        game.key(key)
    assert isinstance(game.screen, PartyScreen)
    game.key(Qt.Key.Key_Escape)
    for name in ("end_round", "end_match", "lobby"):
        game.click(name, then_wait=1.5)
    assert families == []
    game.click("host")
    assert socket.AF_INET in families
