import sys
from contextlib import closing
from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QPointF

from eatgrow.server_flags import ServerOptions
from eatgrow.ui.field.bodies import cells
from eatgrow.ui.widgets.popup import Popup
from tools.checks.soak import vitals
from tools.checks.soak.loopback import refuse_the_network
from tools.checks.soak.monkey import SIZES, Monkey
from tools.checks.soak.online import host_a_round, join_a_round, stir_the_room
from tools.checks.soak.plays import WAYS_BACK, Stuck, lose_and_come_back, reach_menu, start_round
from tools.checks.soak.server import BusyServer
from tools.checks.soak.visitor import Unfair


def test_random_input_leaves_a_way_to_the_menu(game):
    Monkey(game, Random(1)).act(250)
    assert game.popup is None and "play" in game.buttons()


@pytest.mark.parametrize("size", [*SIZES, (800, 800)])
def test_its_clicks_stay_inside_the_window(game, size):
    game.resize(*size)
    field, rng = game.window.sceneRect(), Random(1)
    corners = (field.topLeft() + QPointF(0.1, 0.1), field.bottomRight() - QPointF(0.1, 0.1))
    for name, corner in zip(("play", "exit"), corners, strict=True):
        button = game.button(name)  # as one of a sliding popup may be
        button.setPos(button.pos() + corner - game.place_of(name))
    monkey = Monkey(game, rng)
    for place in [pick() for pick in (monkey._a_button, monkey._a_place) for _ in range(100)]:
        pixel = game.pixel(place)
        assert game.window.viewport().geometry().contains(pixel)
        assert not pixel.isNull()  # which QTest takes for the middle of the window


@pytest.mark.parametrize("way_back", WAYS_BACK)
def test_a_lost_round_is_taken_up_or_ended_by_the_next(game, way_back):
    lost = start_round(game, "Classic", Random(1)).attempt.ledger.ticket
    lose_and_come_back(game, way_back)
    reach_menu(game)
    assert ("continue" in game.buttons()) == (not way_back)
    assert start_round(game, "Classic", Random(1)).attempt.ledger.ticket != lost


def test_a_popup_that_cannot_be_closed_is_reported(game, monkeypatch):
    monkeypatch.setattr(Popup, "dismiss", lambda _: None)
    game.click("lives")
    with pytest.raises(Stuck):
        reach_menu(game)


@pytest.mark.skipif(sys.platform != "linux", reason="the soak reads Linux's /proc")
@pytest.mark.parametrize("planted", [False, True])
def test_a_bounded_cache_may_fill_but_an_endless_one_is_a_leak(game, monkeypatch, planted):
    if planted:
        monkeypatch.setattr(cells, "name_tag", cache(cells.name_tag.__wrapped__))
    before = vitals.retained_megabytes()
    for number in range(90):
        cells.name_tag(f"Rival {number}", 1024)
    assert (vitals.retained_megabytes() - before > 20) == planted


@pytest.mark.parametrize("way_in", [host_a_round, join_a_round])
def test_random_input_online_leaves_a_way_to_the_menu(game, way_in):
    way_in(game, rng := Random(1))
    for _ in range(3):
        stir_the_room(game, rng)
    reach_menu(game)
    assert game.connection is None


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.bind", (None, ("0.0.0.0", 0))),
        ("socket.bind", (None, ("", 0))),
        ("socket.sendto", (None, ("239.255.255.250", 1900))),
        ("socket.connect", (None, ("2001:db8::1", 1, 0, 0))),
        ("socket.getaddrinfo", ("play.example.org", 1, 0, 0, 0)),
    ],
)
def test_its_hook_refuses_every_address_but_loopback(event, arguments):
    """The hook is called by hand, so no socket is involved."""
    refuse_the_network("socket.sendto", (None, ("127.0.0.9", 1)))
    with pytest.raises(AssertionError, match="not loopback"):
        refuse_the_network(event, arguments)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has many loopback addresses")
def test_a_server_that_sends_someone_away_for_nothing_is_reported():
    with closing(BusyServer(Random(1), ServerOptions(bots="none", world="small"))) as busy:
        busy.wait(1)
        busy.server.obey("remove #0")
        with pytest.raises(Unfair, match="REMOVED"):
            busy.wait(1)
