import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from eatgrow.audio.sounds import Sound
from eatgrow.characters import fits
from eatgrow.levels.files import load_level
from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.profile.levels.library import STARTER, STARTER_NAME, Library
from eatgrow.profile.online_party import OnlineParty
from eatgrow.protocol.online.link import Goodbye
from eatgrow.protocol.spec import Person
from eatgrow.ui.features.together.online.room_screen import RoomScreen
from eatgrow.ui.features.together.online_round.screen import OnlineScreen
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.text.color_names import color_name
from eatgrow.ui.text.notices import Message
from tests.looks import title
from tests.rooms import long_level
from tests.shortcuts import click_through
from tools.driver import as_nearby

Key = Qt.Key


@pytest.fixture
def room(game):
    game.set_profile(name="Hana", hue=3, party_choices={"world": "small", "bots": "none"})
    click_through(game, "together", "host")
    return game


def names(session):
    return [member.person.name for member in session.room.members]


def open_sockets():
    files = [each for each in Path("/proc/self/fd").iterdir() if each.is_symlink()]
    return sum(each.readlink().name.startswith("socket:") for each in files)


def test_someone_alone_hosts_as_themselves_and_guests_see_each_change(room, heard):
    assert [each.person for each in room.session.own] == [Person("Hana", hue=3)]
    room.click("start")
    assert "You need an opponent" in room.screen.note.text and not room.session.round
    guest = room.add_guest("Bea").session
    assert heard.count(Sound.POWER) == 1 and {"Bea", "Host", "2 of 16"} <= set(room.texts())

    click_through(room, "hue", "mode", "team", "rounds")
    assert (guest.contest.mode, guest.rounds) == ("teams", 5)
    assert guest.room.members[0].person == Person("Hana", hue=4, team=1)
    room.screen.card.name.take_focus()
    room.type("h")
    room.key(Key.Key_Return)
    assert names(guest)[0] == room.account.profile.name == "Hanah" and not guest.round
    room.click("watch")
    assert guest.room.members[0].watching

    guest.leave()
    room.wait()
    assert heard.count(Sound.MERGE) == 1 and "Bea" not in room.texts()


def test_the_invite_is_copied_and_never_shown_and_removing_asks_first(room):
    room.click("copy_invite")
    copied = QGuiApplication.clipboard().text()
    assert Invite.parse(copied) == room.connection.invite and room.label("copy_invite") == "Copied!"
    assert not any(copied[6:20] in text for text in room.texts())
    room.click("new_invite")
    assert str(room.connection.invite) != copied and room.label("copy_invite") == "Copy Invite"

    guest = room.add_guest("Bea", "Cy").session
    click_through(room, "remove_3", "keep")
    assert guest.goodbye is None
    room.click("remove_3")
    assert room.popup.message.text.startswith("Remove Cy, and 1 more")
    room.click("remove")
    assert guest.goodbye is Goodbye.REMOVED and names(room.session) == ["Hana"]


def test_a_double_click_answers_only_one_knock(room):
    first = room.add_guest("Bea", knock=True).session
    place = room.place_of("let_in")
    room.click(place, then_wait=0)
    second = room.network.join(as_nearby(room.connection), [Person("Cy")])
    room.elsewhere.append(second)
    room.wait(0.5, fps=30)
    assert room.session.knocks
    room.click(place)
    assert names(first) == ["Hana", "Bea"]
    room.click("turn_away")
    assert second.session.goodbye is Goodbye.DECLINED


def test_a_second_enter_after_let_in_does_not_start_the_match(room):
    room.add_guest("Bea", knock=True)
    while room.focused() != "let_in":
        room.key(Key.Key_Tab, then_wait=0.05)
    for _ in range(2):
        room.key(Key.Key_Return, then_wait=0.45)
    assert names(room.session) == ["Hana", "Bea"] and not room.session.round
    room.key(Key.Key_Return)
    assert room.session.round


def test_nor_does_it_start_the_next_round_from_the_results(room):
    room.add_guest("Bea")
    room.click("start", then_wait=0.2)
    room.session.end_round()
    room.wait(4)
    room.add_guest("Cy", knock=True)
    while room.focused() != "let_in":
        room.key(Key.Key_Tab, then_wait=0.05)
    for _ in range(2):
        room.key(Key.Key_Return, then_wait=0.45)
    assert names(room.session)[-1] == "Cy" and room.session.outcomes
    room.key(Key.Key_Return)
    assert not room.session.outcomes


@pytest.mark.parametrize(("own_name", "expected"), [("", "Zed"), ("Hana", "Hana")])
def test_someone_with_no_name_hosts_under_that_on_their_card(game, own_name, expected):
    game.set_profile(name=own_name, party_names={"wasd": "Zed"}, party_choices={"devices": "wasd"})
    click_through(game, "together", "host")
    assert names(game.session) == [expected]


def test_a_knock_in_a_round_takes_no_input_and_is_answered_from_the_pause(room):
    room.add_guest("Bea")
    lives, notice = room.account.lives.count, room.features.online_flow.notice
    room.click("start", then_wait=0.2)
    assert isinstance(room.screen, OnlineScreen) and room.screen.devices == ()
    late = room.add_guest("Cy", knock=True).session
    assert notice.isVisible() and room.screen.in_play
    room.key(Key.Key_Escape)
    assert not notice.isVisible()
    room.click("let_in")
    assert late.round and room.account.lives.count == lives
    room.session.to_lobby()
    room.wait(1)
    assert isinstance(room.screen, RoomScreen) and not room.popup


def test_adding_players_keeps_you_and_each_card_has_its_colour_in_the_room(room):
    room.set_profile(party_names={"wasd": "Mum"})
    room.add_guest(Person("Ann", hue=0))
    room.click("players")
    for key in (Key.Key_W, Key.Key_Up):
        room.key(key, then_wait=0.3)
    me, other = (each.person for each in room.session.own)
    assert (me.name, me.hue, other.name) == ("Hana", 3, "Bean") and other.hue != 0
    shown = [card.dials["hue"].value for card in room.screen.cards.values()]
    assert shown == ["Lime", color_name(other.hue, color_blind=False)]
    room.click("player_1.hue", then_wait=0.3)
    assert room.session.own[0].person.hue not in (3, other.hue)
    assert room.account.profile.party_names == {"wasd": "Mum"}


def test_the_level_dial_says_why_it_has_no_more_levels(room):
    why = "Win levels on your own to open more"
    assert why not in room.texts()
    room.button("mode").nudge(-2)
    room.wait(0.1)
    assert why in room.texts()


def test_a_host_who_keeps_splitting_does_not_start_the_next_round(room):
    room.add_guest("Bea")
    room.click("start", then_wait=0.2)
    first, pad = room.session.round, room.plug_pad()
    room.session.end_round()
    for _ in range(6):
        room.tap_pad(pad, PadButton.A, then_wait=0)
        room.wait(0.6, fps=5)
    for _ in range(3):
        room.tap(Key.Key_Space)
        room.wait(0.6, fps=5)
    assert room.session.round is first
    room.tap_pad(pad, PadButton.A, then_wait=0.2)
    assert room.session.round is not first


def test_a_pad_reaches_host_and_two_cards_come_along_with_their_devices(game):
    game.features.library.add(STARTER)
    game.click("together")
    game.key(Key.Key_W, then_wait=0.1)
    pad = game.plug_pad()
    for button in (PadButton.A, PadButton.UP, PadButton.UP, PadButton.LEFT, PadButton.A):
        game.tap_pad(pad, button, then_wait=0.1)
    game.wait()
    assert names(game.session) == ["Ace", "Bean"]
    for dial in ("mode", "mode", "level"):
        game.button(dial).nudge(-1)
        game.wait(0.2)
    assert game.session.contest.level.name == STARTER_NAME
    game.click("start", then_wait=0.2)
    assert game.screen.devices == game.features.online_flow.membership.party.devices
    assert len(game.screen.devices) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="it counts sockets in /proc")
def test_every_way_out_tells_the_guests_and_leaves_no_socket(game):
    def leave():
        click_through(game, "back", "stay")
        assert game.connection
        click_through(game, "back", "close_room")

    def fail():
        game.game.report(ZeroDivisionError())
        game.wait()
        game.click("ok")

    sockets = open_sockets()
    for way_out in (leave, fail, game.features.close):
        game.features.navigator.together_flow.show_lobby()
        assert open_sockets() == sockets
        game.click("host")
        guest = game.add_guest("Bea")
        way_out()
        game.wait(0.2)
        assert guest.session.goodbye is Goodbye.HOST_LEFT
        game.elsewhere.pop().close()
        game.stage.popups.close_all()
        game.wait()
        assert open_sockets() == sockets and not game.stage.errands


def test_the_room_is_served_under_a_popup_and_while_minimised(room):
    room.stage.tell(Message("News", "Something to read"))
    room.window.showMinimized()
    room.wait(1)
    assert not room.game.director.ticker.idle
    assert names(room.add_guest("Bea").session) == ["Hana", "Bea"]
    room.session.start()
    room.wait(0.2)
    assert isinstance(room.screen, OnlineScreen) and title(room) != "News"
    assert [message.title for message in room.stage.messages] == ["News"]


def test_a_port_in_use_is_named_and_can_be_tried_again(game):
    other = game.host_elsewhere()
    game.network = Network(game.clock.monotonic, "127.0.0.1", other.port, False, False)
    click_through(game, "together", "host")
    assert title(game) == "Cannot Host" and "Another program" in game.popup.message.text
    game.elsewhere.pop().close()
    game.click("try_again", then_wait=1)
    assert isinstance(game.screen, RoomScreen)


def test_a_dropped_file_does_not_close_the_room(room, tmp_path):
    guest = room.add_guest(Person("Ann", handicap=2))
    assert "Helped a lot" in room.texts()
    (path := tmp_path / "level.toml").write_bytes(STARTER)
    room.drop(path)
    assert title(room) == "Still in a Room" and guest.session.goodbye is None


def test_a_level_that_cannot_be_sent_is_not_on_offer(game, tmp_path):
    party = OnlineParty(game.stage.account, "Otter")
    for marks in (900, 1100):
        (path := tmp_path / "level.toml").write_text(long_level(marks, rivals=1), "utf-8")
        party.own_levels[marks] = load_level(path, fits)
    party.offer_levels(Library(tmp_path / "none"))
    assert list(party.own_levels) == [900]
