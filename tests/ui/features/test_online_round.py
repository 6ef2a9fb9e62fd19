"""The screen of an online round, in a room whose links are in memory."""

from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.sounds import Sound
from eatgrow.client.online.connection import Connection
from eatgrow.profile.replays.files import load_replay
from eatgrow.protocol.contests import Evolve
from eatgrow.protocol.online.room_state import Emote, Member
from eatgrow.protocol.spec import Person
from eatgrow.rules.geometry import Point
from eatgrow.ui.features.replays.screen import ReplayScreen
from eatgrow.ui.features.together.evolve.results import Discoveries
from eatgrow.ui.features.together.online_round.notices import changes_between
from eatgrow.ui.features.together.online_round.results import OnlineResults
from eatgrow.ui.features.together.online_round.score_rows import ScoreRow, round_rows
from eatgrow.ui.features.together.online_round.score_table import pages_of
from eatgrow.ui.features.together.online_round.screen import OnlineExits, OnlineScreen
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.rounds.solo_play import ANY_DEVICE
from eatgrow.ui.text.result_text import byline, replay_title, summary
from tests.client.recordings import campaign_level
from tests.hostile_hosts import make_hostile
from tests.rooms import HandRoom, arena
from tests.ui.test_layout import faults

Key = Qt.Key


class Network:
    """Moves a room on with the game's clock."""

    def __init__(self, game):
        self.room, self._clock = HandRoom(capacity=64), game.clock
        self._offset = self._clock.monotonic()
        game.elsewhere.append(self)

    def poll(self):
        passed, self._offset = self._clock.monotonic() - self._offset, self._clock.monotonic()
        self.room.skip(passed)

    def close(self):
        pass


@pytest.fixture
def game(launch):
    driver = launch((640, 480))
    driver.stage.popups.close_all()
    return driver


@pytest.fixture
def room(game):
    return Network(game).room


def show(game, session, devices=()):
    exits = OnlineExits(leave=session.leave, settings=lambda: None, room=lambda: None)
    screen = OnlineScreen(game.stage, session, devices, exits, Discoveries(game.account))
    game.game.director.show(screen)
    game.wait(0.5, fps=8)
    return screen


def cell_of(room, session, index=0):
    return room.world.roster[session.own[index].seat]


def kept_replays(game):
    return [load_replay(each.path) for each in game.stage.rounds.replays.listing()]


def test_the_round_goes_on_behind_the_menu_while_the_cell_rests(game, room):
    mine = room.join("Mia")
    room.start()
    screen, cell = show(game, mine), cell_of(room, mine)
    game.move(QPointF(900, 400))
    start = cell.x
    game.wait(0.5, fps=10)
    assert cell.x > start + 20
    game.key(Key.Key_Escape, then_wait=1)
    place, age = cell.x, screen.source.frame.age
    game.wait(0.5, fps=10)
    assert screen.source.frame.age > age + 20 and cell.x == pytest.approx(place, abs=2)
    assert "The round goes on, and your cell rests" in game.texts()
    assert "end_round" not in game.buttons()

    room.cut_off(mine)
    game.frame(0.05)
    assert screen.overlays.banner.text.startswith("Reconnecting. Your place is kept for 60")
    room.restore(mine)
    game.key(Key.Key_P)
    assert not screen.overlays.slow_sign.isVisible()
    assert screen.in_play and not screen.overlays.banner.isVisible()


def test_emotes_go_by_key_tray_and_pad_and_those_of_others_can_be_switched_off(game, room, heard):
    mine = room.join("Mia")
    room.start()
    screen, pad = show(game, mine), game.plug_pad()
    tray, pieces = screen.people.tray, cell_of(room, mine).cells
    game.key(Key.Key_2, then_wait=0.3)
    oops = tray.mapToScene(tray.centre_of(screen.people.signalling.choices[2]))
    game.move(oops)
    game.wait(0.3, fps=10)
    game.click(oops, then_wait=0.3)
    for _ in range(4):
        game.tap_pad(pad, PadButton.Y, then_wait=0.05)
    game.wait(1, fps=8)
    assert [each.emote.name for each in room.host.take_signals()] == [
        "LAUGH",
        "OOPS",
        "WELL_PLAYED",
    ]
    bubble = screen.people.signalling.layers[ANY_DEVICE].bubbles[mine.own[0].seat]
    assert bubble.gesture.name == "Well played" and bubble.isVisible() and len(pieces) == 1
    for wanted in (False, True):
        game.set_profile(others_emotes=wanted)
        room.host.emote(room.host.own[0].id, Emote.HELLO)
        game.wait(0.3, fps=10)
        assert (Sound.HELLO in heard) == wanted

    pad.set(PadButton.RIGHT_STICK, True)
    game.wait(0.1)
    assert {"Hana", "Mia", "Delay"} <= set(game.texts())


def test_a_ping_shows_only_in_the_parts_of_its_team_and_parts_never_join(game, room):
    mine = room.join(Person("Mia", team=0), Person("Max", team=1))
    room.start(arena("teams"))
    screen = show(game, mine, ("wasd", "arrows"))
    mine.ping(mine.own[1].id, Point(5, 5))
    game.wait(0.2, fps=10)
    layers = screen.people.signalling.layers
    (mark,) = layers["arrows"].marks.values()
    assert mark.marker.tip.isVisible() and not layers["wasd"].marks
    room.world.age = 60 * 40
    game.wait(1.5, fps=6)
    assert (
        screen.people.play.views[0].in_finale and len(screen.people.play.view.director.shown) == 2
    )


def test_a_watcher_switches_and_joins_in_and_the_replay_follows_what_was_seen(game, room):
    room.join("Bea")
    room.start()
    mine = room.join("Mia", watching=True)
    screen = show(game, mine)
    seen = [*screen.people.viewers]
    game.key(Key.Key_Right, then_wait=0.6)
    seen += screen.people.viewers
    assert seen[0] != seen[1] and screen.people.play.view.caption.text.endswith(
        "Esc and choose Play"
    )
    game.key(Key.Key_Escape)
    assert game.popup.default_button is game.button("play")
    game.click("play")
    assert screen.people.viewers == (mine.own[0].seat,)
    game.wait(2, fps=4)
    screen.save_before_leaving()
    screen.save_before_leaving()
    (replay,) = kept_replays(game)
    assert summary(replay.spec, replay.label) == "3 players"
    assert replay_title(replay.spec, replay.label) == "Free-for-all (online)"
    assert byline(replay.spec, replay.label).startswith("Mia, Hana, Bea, ")

    game.game.director.show(player := ReplayScreen(game.stage, replay))
    followed = []
    while player.playing:
        game.frame(0.2)
        followed.append(player.view.viewer)
    assert player.playback.is_complete
    assert [*dict.fromkeys(followed)][-2:] == [seen[1], mine.own[0].seat]


def test_the_replay_of_a_level_that_was_left_is_unfinished_and_names_few_long_names(game, room):
    room.join("W" * 12, "M" * 12)
    room.start(campaign_level(1))
    screen = show(game, room.join("Mia"))
    game.wait(6, fps=3)
    screen.save_before_leaving()
    (replay,) = kept_replays(game)
    assert summary(replay.spec, replay.label) == "Unfinished"
    assert byline(replay.spec, replay.label).startswith("Mia, Hana and 2 others, ")


def test_the_results_of_a_crowd_always_show_this_computer_and_a_guest_only_waits(game, room):
    guests = [room.join(*["W" * 12] * 4) for _ in range(5)]
    room.start(rounds=3)
    mine = room.join("Mia")
    room.join("Wes", watching=True)
    show(game, mine)
    game.key(Key.Key_Escape, then_wait=0.1)
    guests[0].leave()
    room.host.end_round()
    game.wait(2, fps=4)
    assert isinstance(game.popup, OnlineResults) and "next_round" not in game.buttons()
    assert any(text.startswith("The next round starts in") for text in game.texts())
    assert "Mia" in (first_page := game.texts()) and not list(faults(game))
    game.click("next_page", then_wait=0.1)
    assert {"Mia", "Watching"} <= set(game.texts()) and "Left" in first_page + game.texts()

    room.host.end_match()
    game.wait(2, fps=4)
    assert {"Mia", "Waiting for Hana to start the next match"} <= set(game.texts())
    assert len(game.popup.podium.medallists) <= 4 and not list(faults(game))
    game.key(Key.Key_Escape, then_wait=0.1)
    assert mine.goodbye is None and "settings" in game.buttons()
    assert not kept_replays(game), "a round of under 3 s is not kept"


def test_large_teams_share_each_page_of_the_scoreboard():
    people = [Person(team=number // 21) for number in range(63)]
    rows = [ScoreRow(each, n, False, 9, "", "", each.team + 1) for n, each in enumerate(people)]
    pages = pages_of(rows)
    assert [row.place for row in pages[0]] == [1] * 6 + [2] * 5 + [3] * 5
    assert sorted(row.member for page in pages for row in page) == list(range(63))


def test_many_comings_and_goings_make_few_lines():
    def members(*ids, **state):
        return [Member(id_, id_, Person(f"P{id_}"), **state) for id_ in ids]

    before = members(0, 1, 2, 3)
    after = [*members(0, 3, cut_off=True), *members(*range(4, 40))]
    assert changes_between(before, after, own=0) == [
        "P4 and 35 others joined",
        "P1 and P2 left",
        "P3 lost the connection",
    ]


def test_the_connection_is_not_called_slow_after_a_return_from_a_cut(game, room):
    mine = room.join("Mia")
    room.start()
    sign = show(game, mine).overlays.slow_sign
    room.cut_off(mine)
    game.wait(1, fps=4)
    room.restore(mine)
    for _ in range(12):
        game.frame(0.125)
        assert not sign.isVisible()
    assert mine.stage is Connection.CONNECTED


def test_whatever_a_hostile_host_sends_that_is_not_refused_can_be_drawn(game, room):
    mine, modes = room.join("Mia"), ("teams", "survival")
    contests = [
        *(arena(each, bots=True) for each in modes),
        *map(campaign_level, (12, 24)),
        Evolve(),
    ]
    for seed, contest in enumerate(contests):
        room.start(contest)
        taken = make_hostile(mine.round, Random(seed))
        show(game, mine)
        game.hold(Key.Key_Tab)
        game.wait(0.3, fps=8)
        game.picture()  # A fault while painting fails the test.
        game.hold(Key.Key_Tab, False)
        assert len(taken) > 5
        room.host.to_lobby()
        room.settle()


def test_someone_who_left_a_teams_round_has_no_place():
    hand = HandRoom()
    guests = [hand.join(name) for name in "ABC"]
    hand.start(arena("teams"))
    guests[-1].set_watching(True)
    hand.settle()
    hand.host.end_round()
    hand.settle()
    *stayed, left = round_rows(hand.host)
    assert (left.person.name, left.place, left.gain) == ("C", None, 0)
    assert all(row.place in (1, 2, 3) for row in stayed)
