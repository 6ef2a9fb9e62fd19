"""The beat between the end of a round and its results, and calls that keep off what matters."""

import pytest
from PySide6.QtCore import QRectF, Qt

from eatgrow.levels.files import campaign
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.replays.transport import BAR_TOP
from eatgrow.ui.field.bodies.moods import Expression
from eatgrow.ui.hud.calls import Call, CallQueue, Rank, Tone
from eatgrow.ui.hud.closing import CLOSING_SECONDS
from eatgrow.ui.hud.room import Room
from eatgrow.ui.render.items import Group, square
from tests.shortcuts import click_through, end_round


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


def put_player(game, x, y):
    """The place is given in shares of the field."""
    cell, side = game.player.largest, game.world.side
    cell.x, cell.y, game.player.shield = x * side, y * side, 10**6
    game.frame(0.05)
    game.screen.view.field_view.cut_to(game.player.id)
    game.frame(0.05)


def test_a_run_of_calls_stays_in_its_centred_slot(game):
    click_through(game, "arena", "start")
    view, slots = game.screen.view, []
    for y, silence in ((0, 0), (0.5, 0), (0.5, 2)):
        put_player(game, 0.5, y)
        view.announcements.queue.clear()
        view.announcements.tick(silence)
        view.announcements.say(Call("Bite it!", Tone.GOOD))
        game.frame(0.05)
        place, middle = view.announcements.ribbon.pos(), view.room.box.center()
        assert place.x() == pytest.approx(middle.x())
        slots.append("top" if place.y() < middle.y() else "foot")
    assert slots == ["foot", "foot", "top"]


def test_the_kraken_enters_clear_of_its_name(game):
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:11], 1))
    click_through(game, "levels", "level_12", "start")
    game.frame(0.25)
    view = game.screen.view
    ribbon, (boss,) = view.announcements.ribbon, view.frame.bosses()
    body = view.field_view.mapRectToScene(square(view.viewpoint.place_of(boss), boss.radius))
    assert ribbon.call.text == "Kraken" and not ribbon.sceneBoundingRect().intersects(body)


def test_a_winner_in_a_corner_is_brought_below_the_call_without_zooming_out(game):
    click_through(game, "arena", "start")
    game.player.largest.set_mass(200**2)
    put_player(game, 0, 0)
    before = game.screen.view.field_view.view
    view, ribbon = game.screen.view, run_out_the_clock(game)
    for _ in range(4):
        game.frame(0.25)
    body = view.field_view.mapRectToScene(square(view.viewpoint.viewer_place(), 200))
    after = view.field_view.view
    assert after.width() < 1.01 * before.width() and after.left() > before.left() - 10
    assert view.room.box.contains(body)
    assert ribbon.sceneBoundingRect().bottom() < body.top()


def test_a_replay_keeps_a_cell_at_the_bottom_wall_above_its_bar(game):
    click_through(game, "arena", "start")
    put_player(game, 0.5, 1)
    game.wait(1, fps=4)
    end_round(game)
    game.click("watch_replay", then_wait=0)
    game.key(Qt.Key.Key_End, then_wait=0.25)
    assert 500 < game.screen.view.field_view.viewer_in_scene().y() < BAR_TOP - 40


def test_no_hint_comes_back_when_a_paused_round_is_drawn_again(game):
    click_through(game, "arena", "start")
    assert game.screen.hints.isVisible()
    game.key(Qt.Key.Key_Escape)
    game.screen.update_items(0)
    assert not game.screen.hints.isVisible()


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
