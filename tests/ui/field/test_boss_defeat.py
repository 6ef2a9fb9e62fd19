"""A beaten boss is swallowed, and the results wait for that."""

import pytest
from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound
from eatgrow.client.attackers import Attackers
from eatgrow.levels.files import campaign
from eatgrow.rules.beasts.bosses.boss import expose
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.events import Ejected
from eatgrow.rules.geometry import distance
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.hud.closing import CLOSING_SECONDS
from eatgrow.ui.input.pads import PadButton
from tests.shortcuts import click_through

LEVEL = "18-old-boulder"


@pytest.fixture
def fight(launch):
    game = launch()
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:17], 1))
    click_through(game, "claim", "levels", "level_18", "start")
    game.stage.window.pointer = None
    return game


def beat_boss(game):
    boss = game.world.bosses()[0]
    while boss.health:
        BOSSES[boss.kind].bitten(game.world, boss, game.player.largest)
    return boss


def watch_treats(game, seconds):
    """Returns the treat of each quarter of a second, for as long as there is one."""
    treats = []
    for _ in range(round(4 * seconds)):
        game.frame(0.25)
        treats += game.screen.view.viewpoint.treats
    return treats


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_it_shrinks_to_a_mouthful_and_is_gulped_before_the_results(fight, heard, reduced_motion):
    fight.set_profile(reduced_motion=reduced_motion)
    boss = beat_boss(fight)
    first, *_, last = watch_treats(fight, 2.5)
    cell = fight.player.largest
    assert first.radius == pytest.approx(boss.radius) and distance(first, cell) > boss.radius
    assert last.radius < cell.radius and distance(last, cell) < 3.5 * cell.radius
    assert not fight.screen.view.viewpoint.treats and Sound.FEAST in heard
    watch_treats(fight, 0.75)
    assert LEVEL in fight.account.profile.level_stars and not fight.popup
    watch_treats(fight, CLOSING_SECONDS)
    assert "next_level" in fight.buttons()


def test_a_boss_that_is_beaten_in_the_last_second_is_still_swallowed(fight):
    fight.world.age = ARENA.steps(fight.world.setup.seconds - 0.2)
    beat_boss(fight)
    *_, last = watch_treats(fight, 2.5)
    assert fight.screen.attempt.outcome().won and last.radius < fight.player.size
    assert not fight.screen.view.viewpoint.treats and not fight.popup


@pytest.mark.parametrize("press", [Qt.Key.Key_Escape, Qt.Key.Key_Return, PadButton.START])
def test_the_wait_for_the_results_can_be_skipped(fight, press):
    pad = fight.plug_pad()
    fight.world.beasts.clear()
    fight.frame(0.05)
    fight.tap(Qt.Key.Key_Space)
    fight.frame(0.05)
    assert fight.screen.attempt.finished and not fight.popup
    if isinstance(press, PadButton):
        pad.set(press, True)
    else:
        fight.tap(press)
    fight.frame(0.05)
    assert "next_level" in fight.buttons()


def test_a_replay_shows_the_swallow_again_after_a_jump_back(fight):
    beat_boss(fight)
    fight.wait(4, fps=4)
    fight.click("watch_replay", then_wait=0)
    once = watch_treats(fight, 4.5)
    fight.tap(Qt.Key.Key_Home)
    fight.frame(0.05)
    fight.screen.playing = True
    again = watch_treats(fight, 4.5)
    for treats in (once, again):
        assert treats[0].radius > 5 * treats[-1].radius


def test_pointers_show_only_while_a_boss_can_be_bitten(fight):
    signs, boss = fight.screen.view.field_view.beasts.signs, fight.world.bosses()[0]
    assert not signs.weak_spots
    expose(fight.world, boss, 0.5)
    fight.wait(0.25, fps=4)
    assert [spot.id for spot in signs.weak_spots] == [boss.id] and signs.isVisible()
    fight.wait(0.5, fps=4)
    assert not signs.weak_spots


def test_a_shot_is_credited_to_the_shooter_and_a_bite_to_the_nearest(game):
    game.set_profile(party_choices={"devices": "wasd arrows", "world": "small"})
    click_through(game, "together", "start")
    near, far = game.world.players
    frame, attackers = game.screen.source.frame, Attackers()
    attackers.note(Ejected(far.largest.ref()), frame)
    assert [attackers.of(kind, near, frame) for kind in ("dumpling", "bear")] == [far.id, near.id]
