"""On AZERTY the right half's comma is where the US keyboard has M, which mutes."""

from tests import keyboards


def test_a_players_key_mutes_nothing_as_the_scoreboard_comes(launch):
    game = launch(mode="arena", players=2)
    game.click("claim", then_wait=2)
    game.world.age += 36000
    while game.screen.in_play:
        game.wait(0.05)
    keyboards.tap(game, ",", "M", text=",", then_wait=0.1)
    assert not game.account.profile.muted
    keyboards.tap(game, "M", ";", text="m", then_wait=0.1)
    assert game.account.profile.muted
