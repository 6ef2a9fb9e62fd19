from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QClipboard, QGuiApplication

from eatgrow.protocol.contests import Arena
from eatgrow.protocol.online.link import Goodbye
from eatgrow.rules.modes.party_rules import PartyRules
from eatgrow.ui.features.together.online.join_screen import JoinScreen
from eatgrow.ui.features.together.online.room_screen import RoomScreen
from eatgrow.ui.features.together.online_round.screen import OnlineScreen
from tests.looks import title
from tests.rooms import arena
from tests.shortcuts import click_through
from tools.driver import as_nearby

Key = Qt.Key


@pytest.fixture
def hosting(game):
    click_through(game, "together", "join")
    return game.host_elsewhere("Hana")


def rows(game):
    return {name: each.room.name for name, each in game.buttons().items() if "room_" in name}


def test_a_guest_pastes_plays_and_keeps_a_replay_when_the_host_goes(game, hosting, monkeypatch):
    QGuiApplication.clipboard().setText(f"Come and play!\n> `{hosting.invite}`")
    with monkeypatch.context() as patch:
        patch.setattr(QClipboard, "text", lambda _: pytest.fail("the clipboard was read unasked"))
        game.wait()
    game.tap(Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    game.wait(1)
    assert isinstance(game.screen, RoomScreen) and "start" not in game.buttons()
    hosting.session.choose(Arena("hard", party_rules=PartyRules(False, "small", 60)), 5)
    game.wait(0.2)
    assert {"Hana's Room", "Small", "1 minute", "Waiting for Hana to start"} <= set(game.texts())

    game.click("players")
    hosting.session.start()
    game.wait(6.5, fps=6)
    assert isinstance(game.screen, OnlineScreen)
    game.elsewhere.pop().close()
    game.wait(1)
    assert title(game) == "Room Closed" and "replay" in game.popup.message.text
    assert len(game.stage.rounds.replays.listing()) == 1 and "try_again" not in game.buttons()
    assert isinstance(game.screen, JoinScreen) and not game.connection


def test_a_bad_invite_gets_one_line_and_a_typed_one_outlasts_a_failure(game, hosting):
    game.paste_invite("my private note")
    assert "No invite" in game.screen.problem.text and not game.screen.invite.field.text()
    typed = str(hosting.invite).lower()
    game.screen.invite.take_focus()
    game.type(typed[:-5])
    game.key(Key.Key_Return)
    assert "missing" in game.screen.problem.text and not game.connection

    game.type(typed[-5:])
    game.elsewhere.remove(hosting)  # Its computer stands still.
    game.key(Key.Key_Return)
    game.wait(9.5, fps=4)
    game.elsewhere.append(hosting)
    assert title(game) == "No Answer" and "host's own computer" in game.popup.message.text
    assert game.screen.invite.field.text() == typed != game.screen.invite.field.displayText()
    game.wait()
    game.key(Key.Key_Return, then_wait=1.5)
    assert isinstance(game.screen, RoomScreen)


def test_rooms_nearby_keep_their_rows_and_a_knock_can_be_taken_back(game, hosting):
    hana = as_nearby(hosting)
    ann, bob = (replace(hana, name=name, fingerprint=name.encode()) for name in ("Ann", "Bob"))
    game.show_nearby(ann, hana)
    game.show_nearby(hana, bob)
    assert rows(game) == {"room_2": "Hana", "room_3": "Bob"}
    game.wait(2, fps=4)
    game.show_nearby(hana, bob, replace(ann, needs_invite=True))
    game.click("room_1")
    assert title(game) == "Invite Needed" and not game.connection
    click_through(game, "ok", "watch")

    game.click("room_2", then_wait=1)
    assert "Knock, knock!" in game.texts() and hosting.session.knocks
    game.click("cancel")
    assert not (hosting.session.knocks or game.connection)
    game.click("room_2", then_wait=1)
    hosting.session.answer(hosting.session.knocks[0].computer, True)
    game.wait(1)
    assert game.session.own[0].watching and not game.features.online_flow.finder


def test_the_flag_joins_after_the_bonus_with_no_press(launch):
    first = launch()
    hosting = first.network.host("Hana", [])
    game = launch(join=hosting.invite)
    game.elsewhere.append(hosting)
    assert title(game) == "Daily Bonus" and not game.connection
    game.wait(4.5, fps=10)
    assert isinstance(game.screen, RoomScreen)


def test_a_guest_who_missed_a_round_waits_in_the_room_and_sees_no_old_results(game, hosting):
    game.paste_invite(hosting.invite)
    host = hosting.session
    host.choose(arena(), 1)
    host.start()
    game.wait(0.3, fps=10)
    assert isinstance(game.screen, OnlineScreen)
    game.session._line.link.close(Goodbye.CUT_OFF)
    for order in (host.end_round, host.start, host.end_round):
        order()
    game.wait(1.5, fps=10)
    assert game.session.outcomes and isinstance(game.screen, RoomScreen) and not game.popup


def test_a_server_offers_no_helping_hand(game, hosting):
    hosting._server._room.flow.is_server = True
    hosting._server._room.flow.start_if_due = lambda now: False
    game.paste_invite(hosting.invite)
    assert {name.partition(".")[0] for name in game.buttons()} & {"skin", "handicap"} == {"skin"}


def test_a_relaunched_game_has_its_lent_name_and_its_kept_seat(launch):
    first = launch()
    hosting = first.host_elsewhere("Hana")
    first.features._go_online().join(hosting.invite)
    first.wait(0.5, fps=10)
    own = first.session.own
    first.session._line.end(Goodbye.CUT_OFF)
    first.wait(1, fps=10)
    first.elsewhere.clear()
    game = launch(join=hosting.invite)
    game.elsewhere.append(hosting)
    game.wait(4.5, fps=10)
    assert game.session.own == own and len(hosting.session.room.members) == 2


def test_a_server_that_is_not_back_is_not_called_a_closed_room(game, hosting):
    hosting._server._room.flow.is_server = True
    hosting._server._room.flow.start_if_due = lambda now: False
    game.paste_invite(hosting.invite)
    hosting._server.close(Goodbye.SERVER_STOPPED)
    game.wait(1, fps=10)
    assert title(game) == "Server Stopped"
    hosting.close()
    game.click("try_again")
    game.wait(1, fps=10)
    assert title(game) == "Server Not Back"
