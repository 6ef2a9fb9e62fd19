"""A guest is not taken anywhere, or promised anything, by mistake."""

from PySide6.QtCore import Qt

from tests.looks import title
from tests.shortcuts import click_through


def test_esc_asks_first_and_no_replay_is_promised_of_a_round_too_short_to_keep(game):
    click_through(game, "together", "join")
    hosting = game.host_elsewhere()
    game.paste_invite(hosting.invite)
    game.key(Qt.Key.Key_Escape)
    assert "leave_room" in game.buttons()
    game.key(Qt.Key.Key_Escape)
    hosting.session.start()
    game.wait(0.5, fps=6)
    game.elsewhere.pop().close()
    game.wait(1, fps=6)
    assert title(game) == "Room Closed" and "replay" not in game.popup.message.text
    assert not game.stage.rounds.replays.listing()


def test_the_flag_brings_nobody_along_who_had_a_card_last_time(launch):
    first = launch()
    first.set_profile(party_choices={"devices": "wasd arrows"})
    hosting = first.network.host("Hana", [])
    game = launch(join=hosting.invite)
    game.elsewhere.append(hosting)
    game.wait(4.5, fps=10)
    assert len(game.session.own) == 1
    game.click("players")
    assert not game.screen.cards
    assert game.account.profile.party_choices["devices"] == "wasd arrows"
