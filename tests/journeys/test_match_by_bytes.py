import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from tests.client.remote_match import SIGHTED
from tests.looks import color_at

ROOT = Path(__file__).parents[2]


def test_sixteen_people_play_a_match_by_bytes_with_no_qt_and_the_screen_draws_a_seat(
    game, tmp_path
):
    file = tmp_path / "match.eatgrow"
    command = [sys.executable, "-m", "tests.client.remote_match", str(file)]
    report = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert (report["qt"], report["over"], len(report["totals"])) == ([], True, 18)
    assert max(report["totals"]) >= 15 and report["totals"][3] <= 1

    game.drop(file)
    game.key(Qt.Key.Key_End)
    view, frame = game.screen.view, game.screen.playback.frame
    seat, *place_and_size = report["late"]
    assert frame.age == 3600 and len(frame.players) == 15
    assert [each.name for each in frame.cast if each.is_person and not each.present] == [
        "P3",
        "P12",
        "Later Zoë",
    ]
    game.screen.transport.timeline.backing_widget.setValue(SIGHTED // 3)
    game.wait()
    for _ in range(16):
        if view.viewer != seat:
            game.key(Qt.Key.Key_Down, then_wait=0.05)
    shown = view.viewpoint.contestant
    assert (shown.x, shown.y, shown.size) == pytest.approx(place_and_size, abs=1)
    assert "Late Zoë" in game.texts()
    assert shown.largest.key in view.field_view.cells.items
    spot = view.field_view.mapToScene(shown.x + 0.5 * shown.size, shown.y - 0.5 * shown.size)
    red, green, blue = color_at(game, *spot.toTuple())
    assert red > green > blue, "the cat's orange fur"

    game.key(Qt.Key.Key_Home)
    game.picture()
    assert view.viewer == 0 and "Late Zoë" not in game.texts()
