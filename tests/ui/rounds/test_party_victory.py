import pytest
from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound


@pytest.mark.parametrize(("biggest", "fanfares"), [(0, 1), (1, 1), (2, 0)])
def test_either_persons_win_is_heard_once_and_a_bots_is_not(game, heard, biggest, fanfares):
    game.click("Together")
    for key in (Qt.Key.Key_A, Qt.Key.Key_Left, Qt.Key.Key_Return):
        game.key(key, then_wait=0.1)
    world = game.screen.world
    world.contestants[biggest].largest.set_mass(300**2)
    world.age = 60 * world.seconds - 2
    game.wait(1.5)
    assert (game.screen.round.over, heard.count(Sound.VICTORY)) == (True, fanfares)
