"""The checks in a window click a button once it looks right, so no earlier look may pass."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from tools.desktop import sight, virtual
from tools.desktop.hand import inside_of
from tools.desktop.sight import ALIKE, difference


def test_a_button_is_not_taken_for_ready_while_it_slides_in(game):
    game.click("play")
    game.key(Qt.Key.Key_Escape, then_wait=0)
    on_the_way = []
    while not game.stage.popups.settled:
        on_the_way.append(game.picture())
        game.frame(0.05)
    box = inside_of(game.button("end_round"))
    ready = game.picture().copy(box)
    assert len(on_the_way) > 5
    assert all(difference(each.copy(box), ready) > ALIKE for each in on_the_way[:-1])


def test_a_button_is_told_from_the_one_that_takes_its_place(game):
    game.click("play")
    game.key(Qt.Key.Key_Escape)
    paused = game.picture()
    game.click("end_round", then_wait=1)
    box = inside_of(game.button("menu"))
    assert difference(paused.copy(box), game.picture().copy(box)) > ALIKE


@pytest.mark.parametrize("name", ["play", "arena", "records"])
def test_the_pointer_changes_a_buttons_look(game, name):
    box, resting = inside_of(game.button(name)), game.picture()
    game.move(name)
    assert difference(resting.copy(box), game.picture().copy(box)) > ALIKE


def test_a_wait_ends_with_what_it_waited_for_and_pictures(game, tmp_path, monkeypatch):
    monkeypatch.setattr(virtual, "PATIENCE_SECONDS", -1)
    monkeypatch.setattr(sight, "EVIDENCE", evidence := tmp_path / "evidence")
    monkeypatch.setattr(sight, "screenshot", lambda _: game.picture())
    with pytest.raises(TimeoutError, match="the screen shows 'Claim'; see the pictures in"):
        sight.wait_to_see(SimpleNamespace(), "'Claim'", lambda: False, game.picture())
    assert {file.name for file in evidence.iterdir()} == {"seen.png", "expected.png"}
