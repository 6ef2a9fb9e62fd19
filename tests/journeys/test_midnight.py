import pytest
from PySide6.QtCore import Qt

from tests.looks import title

DAY = 86_400


def test_a_menu_left_open_pays_each_new_day_once(game, clock):
    for total, shown in [(19_236 + 25_854, "45K"), (19_236 + 25_854 + 34_748, "79.8K")]:
        clock.jump(DAY)
        game.wait(1)
        assert title(game) == "Daily Bonus"
        game.click("claim", then_wait=2)
        assert (game.popup, game.account.profile.coins) == (None, total)
        assert game.screen.wallet.amount.text == shown


def test_the_new_day_waits_for_an_open_popup_and_for_a_round(game, clock):
    game.click("shop")
    clock.jump(DAY)
    game.wait()
    assert (title(game), game.account.profile.coins) == ("Shop", 19_236)
    game.click("close", then_wait=1)
    game.click("claim")
    game.click("play")
    clock.jump(DAY)
    game.wait()
    assert game.screen.in_play


@pytest.mark.parametrize("buttons", [["restart"], ["end_round", "play_again"]])
def test_another_go_at_the_daily_shows_the_new_challenge_first(game, clock, buttons):
    game.click("daily")
    game.click("start")
    clock.jump(DAY)
    game.key(Qt.Key.Key_Escape)
    for name in buttons:
        game.click(name)
    assert (title(game), game.account.lives.count) == ("Daily", 5)
    game.click("start")
    assert game.round.spec.contest.day == clock.today()


def test_a_paid_day_says_when_the_next_bonus_is_due(game, launch, clock):
    assert {"Already collected", "Next: 25.8K coins at midnight"} <= set(launch().texts())
    clock.jump(DAY)
    launch()
    clock.jump(-DAY)
    assert "Next: 34.7K coins on 4 October" in launch().texts()
