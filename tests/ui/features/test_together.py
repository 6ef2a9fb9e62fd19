from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from eatgrow.audio.sounds import Sound
from eatgrow.protocol.modes import party_modes
from eatgrow.protocol.spec import Person
from eatgrow.ui.features.classic.screen import ClassicScreen
from eatgrow.ui.features.together.screen import PartyScreen
from eatgrow.ui.field import colors
from eatgrow.ui.input.pads import PadButton
from tests.arenas import add_mine
from tests.looks import color_at, title
from tests.shortcuts import click_through, skip_countdown
from tools.virtual_pad import VirtualPad

Key = Qt.Key


def keys(game, *pressed):
    for key in pressed:
        game.key(key, then_wait=0.1)


def finish(game, winner=0):
    skip_countdown(game)
    world = game.world
    world.players[winner].largest.set_mass(300**2)
    world.age = 60 * world.seconds - 2
    game.wait(1.5)


@pytest.fixture
def lobby(game):
    game.click("together")
    keys(game, Key.Key_A, Key.Key_Left)
    return game


@pytest.fixture
def four(lobby):
    lobby.pad = lobby.plug_pad()
    lobby.tap_pad(lobby.pad, PadButton.X)
    lobby.click("join_4")
    lobby.click("start")
    skip_countdown(lobby)
    return lobby


def test_two_at_the_keyboard_get_to_a_rematch_and_it_costs_and_earns_nothing(lobby, folder):
    lobby.account.change(lives=0, next_life_at=lobby.clock.now() + 19)
    before = lobby.account.profile  # saving has stamped it by now
    titles = []
    for winner in (0, 1, 0):
        lobby.key(Key.Key_Return)
        finish(lobby, winner)
        titles.append(title(lobby))
    assert titles == ["Round 1 of 3", "Round 2 of 3", "Ace Wins!"]
    lobby.key(Key.Key_Return)
    assert lobby.screen.in_play
    lobby.key(Key.Key_Escape)
    assert {"1 of 3", "0 - 0"} <= set(lobby.texts())
    assert lobby.account.profile == before
    assert not any(entry.best for entry in lobby.stage.rounds.replays.listing())


def test_each_person_chooses_with_their_own_keys_and_the_lobby_remembers(lobby, launch):
    lobby.set_profile(owned=["cat"])
    keys(lobby, Key.Key_Right, Key.Key_S, Key.Key_D, Key.Key_Down, Key.Key_Down, Key.Key_Comma)
    keys(lobby, Key.Key_W, Key.Key_W, Key.Key_Q)
    for letter in "wes":
        QTest.keyClick(lobby.window.windowHandle(), letter)
    keys(lobby, Key.Key_Return, Key.Key_Down, Key.Key_Right, Key.Key_Comma)
    game = launch()
    click_through(game, "claim", "together", "start")
    spec = game.round.spec
    assert spec.people == (Person("wes", "cat", hue=0), Person("Bean", hue=2, handicap=1))
    assert spec.contest.difficulty == "normal"


def test_eject_leaves_and_an_empty_lobby_does_not_start(lobby):
    keys(lobby, Key.Key_E)
    assert list(lobby.screen.cards) == ["arrows"]
    keys(lobby, Key.Key_Period, Key.Key_Return)
    assert "Everyone joins" in lobby.screen.note.text


def test_four_devices_each_steer_split_and_eject_their_own_cell(four):
    players = four.world.players
    for player in players:
        player.largest.set_mass(80**2)
    four.world.mines.clear()
    before = [(player.x, player.y) for player in players]
    four.hold(Key.Key_A)
    four.hold(Key.Key_Down)
    four.pad.push(0, -1)
    four.move(QPointF(1140 + 200, 600))
    four.wait(1)
    moves = [
        (round((p.x - x) / 200), round((p.y - y) / 200))
        for p, (x, y) in zip(players, before, strict=True)
    ]
    assert moves == [(-1, 0), (0, 1), (0, -1), (1, 0)]

    splits = [
        lambda: four.tap(Key.Key_Q),
        lambda: four.tap(Key.Key_Comma),
        lambda: four.tap_pad(four.pad, PadButton.RIGHT_TRIGGER, 0),
        lambda: four.click(QPointF(1340, 600), then_wait=0),
    ]
    four.key(Key.Key_Space, then_wait=0.1)
    for number, split in enumerate(splits):
        assert [len(player.cells) for player in players] == [2] * number + [1] * (4 - number)
        split()
        four.wait(0.1)
    four.hold(Key.Key_E)
    four.pad.set(PadButton.X, True)
    four.wait(0.1)
    assert {
        four.world.roster[food.source_id] for food in four.world.food.flying if food.pushes
    } >= {
        players[0],
        players[2],
    }


@pytest.mark.parametrize("people", [2, 3, 4])
def test_every_part_shows_as_much_and_points_to_everyone_else(launch, size, people):
    pad = VirtualPad()
    game = launch(size, mode="arena", players=people)
    game.click("claim", then_wait=0.7)
    skip_countdown(game)
    pad.unplug()
    panes, players = game.screen.view.panes, game.world.players
    assert list(game.screen.seats) == ["wasd", "arrows", "pad1", "mouse"][:people]
    views = [pane.player_view.field_view for pane in panes]
    assert (
        len(
            {
                (
                    round(v.view.width() * v.camera.now.zoom, -1),
                    round(v.view.height() * v.camera.now.zoom, -1),
                )
                for v in views
            }
        )
        == 1
    )
    for pane, view in zip(panes, views, strict=True):
        part = pane.sceneBoundingRect()
        assert (
            view.mapToScene(view.viewpoint.viewer_place()) - part.center()
        ).manhattanLength() < 30
        pins = {
            who: pin.scenePos()
            for who, pin in pane.player_view.pins.pins.items()
            if pin.isVisible()
        }
        assert set(pins) == {player.id for player in players} - {pane.seat}
        assert all(map(part.contains, pins.values()))
    assert game.screen.view.instruments.standings.isVisible() == (people == 3)


def test_a_giant_in_one_part_is_not_drawn_into_the_next(lobby):
    lobby.click("start")
    skip_countdown(lobby)
    world = lobby.world
    ace, giant = world.players[0], world.rivals[5].largest
    world.players[1].largest.x = world.players[1].largest.y = 600
    giant.x, giant.y = ace.x + 700, ace.y
    giant.set_mass(500**2)
    lobby.round.bots.pop(giant.owner)
    giant.owner.aim_x = giant.owner.aim_y = 0
    lobby.wait(1)
    body = QColor(colors.HUES[giant.owner.hue]).getRgb()[:3]
    assert color_at(lobby, 745, 130) == body != color_at(lobby, 775, 130)


def test_unplugging_a_pad_pauses_and_says_whose_and_it_is_theirs_again(four):
    four.pad.unplug()
    four.wait(1)
    assert "Coco's gamepad was unplugged" in four.texts()
    pad, coco = four.plug_pad(), four.world.players[2]
    four.tap_pad(pad, PadButton.START)
    before = coco.x
    pad.push(1, 0)
    four.wait(0.5)
    assert coco.x > before + 100


def test_only_the_pad_of_whoever_is_hit_rumbles(four):
    world = four.world
    for number, rumbles in ((0, 0), (2, 1)):
        world.players[number].shield = 0
        add_mine(world, world.players[number].x, world.players[number].y)
        four.wait(0.1)
        assert len(four.pad.rumbles) == rumbles


def test_four_eating_at_once_are_no_busier_than_one(four, heard):
    world = four.world
    for _ in range(120):
        for player in world.players:
            world.food.sow(player.largest, Random(1))
        four.frame(1 / 60)
    assert 4 <= heard.count(Sound.EAT) <= 6


def test_the_replay_follows_any_player_and_the_score_survives_watching_it(four):
    finish(four, 2)
    before = four.texts()
    four.click("watch_replay")
    followed = []
    for key in (Key.Key_3, Key.Key_Down, Key.Key_Down):
        four.key(key, then_wait=0.1)
        followed.append(four.screen.view.frame.cast[four.screen.view.viewer].name)
    assert followed == ["Coco", "Dash", "Ace"] and "race_this" not in four.buttons()
    four.key(Key.Key_Escape, then_wait=1)
    assert four.texts() == before


def test_a_match_leaves_a_suspended_round_waiting_and_is_not_suspended_itself(game, launch):
    game.click("play", then_wait=2)
    game = launch(mode="teams", players=2)
    game.click("claim", then_wait=2)
    assert [player.team for player in game.world.players] == [0, 1]
    game = launch()
    click_through(game, "claim", "continue")
    assert isinstance(game.screen, ClassicScreen)


def test_two_play_the_unlocked_levels_for_no_stars(lobby):
    lobby.set_profile(level_stars={"01-first-bites": 1})
    for _ in party_modes():
        lobby.click("mode")
    assert lobby.button("level").value == "Level 1: First Bites"
    lobby.click("start")
    skip_countdown(lobby)
    cell = lobby.world.players[1].largest
    bee = next(each for each in lobby.world.beasts if each.kind == "bumblebee")
    cell.set_mass(200**2)
    cell.x, cell.y = bee.x, bee.y
    lobby.wait(1)
    assert (title(lobby), lobby.account.profile.level_stars) == (
        "You Both Win!",
        {"01-first-bites": 1},
    )
    lobby.click("next_level")
    skip_countdown(lobby)
    lobby.world.players[0].largest.set_mass(200**2)
    lobby.wait(1)
    assert "next_level" not in lobby.buttons()


def test_a_halfs_key_can_be_rebound_even_to_the_mute_key(game):
    click_through(game, "settings", "shared_keys", "arrows.split")
    keys(game, Key.Key_M)
    game.key(Key.Key_Escape)
    game.click("together")
    keys(game, Key.Key_M)
    game.key(Key.Key_Return)
    skip_countdown(game)
    game.world.players[0].largest.set_mass(80**2)
    keys(game, Key.Key_M)
    assert (len(game.world.players[0].cells), game.account.profile.muted) == (2, False)
    assert game.account.profile.keys == {}


def test_steering_on_after_the_end_does_not_move_off_the_next_round(four):
    finish(four)
    four.tap_pad(four.pad, PadButton.B, 0)
    keys(four, Key.Key_Left, Key.Key_Up, Key.Key_Right, Key.Key_Up)
    four.wait(1)
    four.tap_pad(four.pad, PadButton.A)
    assert isinstance(four.screen, PartyScreen) and four.screen.in_play
