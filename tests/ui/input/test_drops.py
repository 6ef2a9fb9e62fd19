import os
import sys

import pytest
from PySide6.QtCore import QUrl

from eatgrow.ui.features.replays.screen import ReplayScreen
from tests.client.recordings import short_replay


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_a_dropped_file_opens_though_its_name_is_not_utf_8(game, tmp_path):
    (path := tmp_path / os.fsdecode(b"caf\xe9 100%41 #1.eatgrow")).write_bytes(short_replay())
    game.drop(QUrl.fromEncoded(path.as_uri().encode()))
    assert isinstance(game.screen, ReplayScreen)


def test_a_file_of_another_kind_is_told_what_can_be_dropped(game, tmp_path):
    (path := tmp_path / "letter.pdf").write_bytes(b"%PDF-1.4")
    game.drop(path)
    assert "You can drop a replay" in game.popup.message.text
