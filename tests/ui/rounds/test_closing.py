"""The beat between the end of a round and its results, and calls that keep off what matters."""

import pytest
from PySide6.QtCore import QRectF

from eatgrow.levels.files import campaign
from eatgrow.rules.events import Incident, IncidentKind
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.field.bodies.moods import Expression
from eatgrow.ui.hud.calls import Call, CallQueue, Rank, Tone
from eatgrow.ui.hud.closing import CLOSING_SECONDS
from eatgrow.ui.hud.room import Room
from eatgrow.ui.render.items import Group, square
from tests.shortcuts import click_through


def start_boss_level(game):
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:5], 1))
    click_through(game, "levels", "level_6", "start")


def run_out_the_clock(game):
    game.world.age = ARENA.steps(game.world.setup.seconds) - 1
    game.frame(0.05)
    return game.screen.view.announcements.ribbon


@pytest.mark.parametrize(("size", "face"), [(200, Expression.CHEERING), (26, Expression.SAD)])
def test_time_is_called_in_place_of_old_news_until_the_results(game, size, face):
    click_through(game, "arena", "start")
    game.player.largest.set_mass(size**2)
    view = game.screen.view
    view.announcements.say(Call("Old news", Tone.NEWS, Rank.URGENT))
    ribbon, winner = run_out_the_clock(game), game.world.ranking()[0]
    game.frame(0.25)
    verdict = "You win!" if winner.is_player else f"{winner.name} wins!"
    assert (ribbon.call.text, ribbon.call.detail) == ("Time's up!", verdict)
    assert view.field_view.cells.verdicts[game.player.id] is face and not game.popup
    for _ in range(round(4 * CLOSING_SECONDS)):
        game.frame(0.25)
    assert "play_again" in game.buttons()


def test_a_replay_closes_as_its_round_did(game):
    start_boss_level(game)
    game.world.beasts.clear()
    game.wait(1, fps=2)
    game.click("watch_replay", then_wait=0)
    screen = game.screen
    for _ in range(20):
        if not screen.playback.at_end:
            game.frame(0.25)
    assert screen.playing and screen.view.announcements.ribbon.call.text == "Level complete!"
    game.wait(CLOSING_SECONDS, fps=4)
    assert not screen.playing and not screen.view.announcements.ribbon.isVisible()


def test_a_ribbon_keeps_off_the_boss_and_the_player(game):
    start_boss_level(game)
    view, boss = game.screen.view, game.world.bosses()[0]
    view.hush()
    view.react(Incident(IncidentKind.ARRIVED, boss.ref(), boss.kind))
    game.frame(0.25)
    field, ribbon = view.field_view, view.announcements.ribbon
    for body in (*view.frame.bosses(), *view.viewpoint.contestant.cells):
        box = field.mapRectToScene(square(view.viewpoint.place_of(body), 1.2 * body.radius))
        assert ribbon.isVisible() and not ribbon.sceneBoundingRect().intersects(box)


def test_a_claim_that_a_corner_pushes_back_still_avoids_a_face(qapp):
    room, face = Room(Group()), QRectF(700, 20, 80, 80)
    room.box = QRectF(0, 0, 800, 600)
    place = room.claim(QRectF(790, 30, 100, 40), avoiding=[face])
    assert room.box.contains(place) and not place.intersects(face)


def test_a_delayed_call_waits():
    queue, call = CallQueue(), Call("Furious!", Tone.DANGER, delay=0.5)
    queue.add(call)
    assert queue.current is None
    queue.tick(0.5)
    assert queue.current is call
