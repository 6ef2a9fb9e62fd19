"""A run of Evolve for two, at one computer and in a room."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.profile.replays.files import load_replay
from eatgrow.protocol.commands import Choose
from eatgrow.protocol.contests import Evolve
from eatgrow.rules.evolve.field_guide import met_in
from eatgrow.rules.evolve.journey import habitat_of
from eatgrow.rules.evolve.scales import SCALES
from eatgrow.ui.input.pads import PadButton
from tests.duos import beat_guardian, calm, eat
from tests.ui.features.test_online_round import Network, show

Key = Qt.Key
OFFER = ("fins", "jaws", "shell")


@pytest.fixture
def game(launch):
    driver = launch((640, 480))
    driver.stage.popups.close_all()
    return driver


def start(game, *devices):
    game.features.navigator.together_flow.skip_lobby("evolve", devices)
    game.screen.stepper.delay = 0
    calm(game.round, (500, 500), (3500, 3500))
    game.wait(0.5, fps=4)
    return game.world.players


def offer(game, world):
    world.journey.offers = dict.fromkeys((0, 1), OFFER)
    world.journey.choices += 1
    game.wait(0.25, fps=8)


def test_each_picks_on_their_own_half_and_keys_from_the_round_pick_nothing(game):
    ace, bean = start(game, "wasd", "arrows")
    game.hold(Key.Key_D)
    game.world.journey.offers = dict.fromkeys((0, 1), OFFER)
    game.redraw()
    age = game.world.age
    for _ in range(10):
        game.key(Key.Key_Q, then_wait=0.25)
    game.hold(Key.Key_D, False)
    for key in (Key.Key_Up, Key.Key_Comma, Key.Key_Period, Key.Key_Down, Key.Key_Down):
        game.tap(key)
    game.key(Key.Key_Comma)
    assert game.world.age == age and not game.popup and not bean.mutations
    game.key(Key.Key_Q)
    assert (ace.mutations, bean.mutations) == ({"jaws": 1}, {"shell": 1})
    assert game.world.age > age and not game.screen.choices.board


def test_a_pad_and_the_mouse_choose_and_the_cards_come_back_after_a_pause(game):
    pad = game.plug_pad()
    ace, bean = start(game, "pad1", "mouse")
    game.world.journey.offers = dict.fromkeys((0, 1), OFFER)
    game.redraw()
    game.wait(2.25, fps=4)
    game.tap_pad(pad, PadButton.START)
    game.click("resume", then_wait=0)
    game.wait(2.5, fps=4)
    for name in ("player_1.shell", "player_2.fins"):
        game.click(name, then_wait=0.1)
    game.tap_pad(pad, PadButton.A)
    game.wait(0.5, fps=4)
    assert (ace.mutations, bean.mutations) == ({"jaws": 1}, {"fins": 1})


def test_an_egg_is_pointed_out_and_a_lost_run_fills_the_guide_and_costs_nothing(game):
    lives, before = game.account.lives.count, set(game.account.profile.totals)
    ace, bean = start(game, "wasd", "arrows")
    eat(game.world, bean)
    game.wait(0.25, fps=4)
    assert "Stay on Bean's egg to hatch it" in game.texts()
    assert [view.warnings.egg_arrow.isVisible() for view in game.screen.play.views] == [True, False]
    game.picture()
    eat(game.world, ace)
    game.wait(2, fps=4)
    assert {"Eaten!", "You were both eaten"} <= {*game.texts()}
    assert "drop" in met_in(game.account.profile.totals)
    assert all(key.startswith("met_") for key in game.account.profile.totals.keys() - before)
    assert game.account.lives.count == lives
    (path,) = game.stage.rounds.replays.folder.glob("*.eatgrow")
    assert len(load_replay(path).spec.people) == 2


def test_a_win_shows_the_ending_and_then_the_results(game):
    start(game, "wasd", "arrows")
    game.world.journey.guardians = len(SCALES) - 1
    game.world.journey.scale = len(SCALES) - 1
    beat_guardian(game.world)
    for _ in range(2):
        game.wait(3, fps=2)
        game.key(Key.Key_Escape, then_wait=0)
    game.wait(1, fps=4)
    assert "Evolved!" in game.texts() and "play_again" in game.buttons()


def test_the_smaller_partner_lies_on_top_and_each_build_has_a_tab(game):
    ace, bean = start(game, "wasd", "arrows")
    calm(game.round, (500, 500, 80), (500, 500, 78))
    bean.mutations = {"jaws": 1}
    game.wait(0.5, fps=4)
    cells = game.screen.view.director.pane_showing(0).field_view.cells.items
    lower, upper = cells[0, ace.largest.id], cells[1, bean.largest.id]
    assert lower.zValue() < upper.zValue() and upper.radius < 0.9 * lower.radius
    assert game.features.toast.isVisible()
    game.key(Key.Key_Escape, then_wait=0.5)
    assert "Jaws" not in game.texts()
    game.click("build_1", then_wait=0.1)
    assert "Jaws" in game.texts()


def test_a_room_is_told_whose_pick_won_and_that_a_partner_left(game):
    room = Network(game).room
    room.steps_rounds = False
    mia = room.join("Mia")
    room.start(Evolve())
    calm(room.round_host, (500, 500), (3500, 3500))
    show(game, mia)
    beat_guardian(room.world)
    game.wait(0.5, fps=4)
    assert any(text.startswith("If you choose differently") for text in game.texts())
    for seat, key in enumerate(("pond", "garden")):
        room.round_host.command(seat, Choose(key))
    game.wait(0.5, fps=8)
    winner = "Hana" if habitat_of(room.world.journey).key == "pond" else "Mia"
    assert game.screen.people.play.views[0].announcements.queue.current.text == (
        f"{winner}'s pick wins!"
    )
    room.round_host.leave(0)
    eat(room.world, room.world.roster[1])
    game.wait(4, fps=2)
    assert {"A shark ate you", "The other player left before the end"} <= {*game.texts()}


def test_the_lobby_invites_no_third_player_to_evolve(game):
    game.set_profile(party_choices={"devices": "wasd mouse"})
    game.features.navigator.together_flow.offer_evolve(0)
    game.wait(0.5, fps=4)
    game.tap(Key.Key_Up)
    assert len(game.screen.cards) == 2 and not game.buttons()["join_3"].isEnabled()


def test_three_cards_cannot_start_a_run(game):
    game.set_profile(party_choices={"devices": "wasd arrows mouse"})
    game.features.navigator.together_flow.offer_evolve(0)
    game.wait(0.5, fps=4)
    game.click("start", then_wait=0.25)
    assert "Evolve is for one or two players" in game.texts()


def test_a_guest_picks_by_a_finger_and_gets_the_card_they_point_at_when_time_runs_out(game):
    room = Network(game).room
    room.steps_rounds = False
    mia = room.join("Mia")
    room.start(Evolve())
    calm(room.round_host, (500, 500), (3500, 3500))
    show(game, mia)
    offer(game, room.world)
    game.wait(2, fps=4)
    game.tap(Key.Key_1)
    game.touch("shell")
    game.touch(None)
    game.wait(1, fps=8)
    assert room.world.players[1].mutations == {"shell": 1}
    assert any(text.startswith("Hana is still choosing") for text in game.texts())
    room.round_host.command(0, Choose("fins"))
    beat_guardian(room.world)
    game.wait(0.25, fps=8)
    room.world.journey.deadline = room.world.age + 120
    game.wait(1, fps=8)
    game.tap(Key.Key_Right)
    game.wait(1.5, fps=8)
    assert habitat_of(mia.round.frame.journey).key == "garden"
