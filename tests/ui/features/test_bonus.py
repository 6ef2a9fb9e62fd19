from PySide6.QtCore import Qt

from tests.looks import ink, scene_box, title

DAY = 24 * 3600


def test_it_pays_as_it_opens_and_claim_only_closes_it(launch):
    game = launch()
    assert title(game) == "Daily Bonus"
    assert "19,236" in game.texts() and "Already collected" not in game.texts()
    paid = game.account.profile
    game.click("claim")
    assert (game.popup, game.account.profile.coins, paid.coins) == (None, 19_236, 19_236)
    game.wait(1)
    assert game.screen.wallet.amount.text == "19.2K"


def test_it_opens_at_every_launch_but_a_date_pays_once(launch):
    launch()
    game = launch()
    assert {"19,236", "Already collected"} <= set(game.texts())
    game.key(Qt.Key.Key_Return)
    assert (game.popup, game.account.profile.coins) == (None, 19_236)


def test_it_opens_at_the_next_visit_to_the_menu_after_midnight(game, clock):
    for wait, expected in [(0, None), (DAY / 2, "Daily Bonus")]:
        game.click("play")
        clock.jump(wait)
        game.key(Qt.Key.Key_Escape)
        game.click("end_round")
        game.click("menu")
        assert title(game) == expected
    assert game.account.profile.bonus_dates == ["2025-10-02", "2025-10-03"]


def test_the_largest_bonus_shows_every_digit_inside_the_panel(launch, clock):
    clock.jump(-32 * DAY)
    popup = launch().popup
    assert popup.amount.text == "974,240,671,669"
    assert scene_box(popup.board).adjusted(30, 0, -30, 0).contains(ink(popup.amount))
