"""The OpenGL setting and its fallbacks. A plain widget stands in for the viewport."""

import sys

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.opengl_choice import OpenGLChoice
from eatgrow.profile.storage.codec import decode, encode
from eatgrow.profile.storage.merge import merge
from eatgrow.ui.render import opengl_viewport
from eatgrow.ui.render.opengl_faults import OpenGLFault
from eatgrow.ui.render.opengl_viewport import Driver
from eatgrow.ui.text.opengl_text import FAULTS, SOFTWARE, SOFTWARE_WARNING, switched_off

CARD = Driver("GeForce", 4, 4, 16384)


class StandIn(QWidget):
    valid = True

    def isValid(self):
        return self.valid

    def context(self):
        return self


@pytest.fixture
def offer(monkeypatch):
    """Sets the driver that the next trial finds."""

    def offer(driver):
        monkeypatch.setattr(opengl_viewport, "try_driver", lambda: driver)

    monkeypatch.setattr(opengl_viewport, "make_viewport", StandIn)
    offer(CARD)
    return offer


@pytest.fixture
def playing(offer, game):
    """In the first frames of Arena, through the stand-in."""
    game.stage.opengl.switch(True)
    game.click("arena")
    game.click("start", then_wait=0.1)
    assert draws(game)
    return game


def draws(game):
    return isinstance(game.window.viewport(), StandIn)


def told(game):
    shown = [popup.notice for popup in game.stage.popups.all_open if hasattr(popup, "notice")]
    return [*shown, *game.stage.messages]


def test_only_a_scrolling_world_gets_it_and_a_pause_can_switch_it(playing, launch):
    playing.key(Qt.Key.Key_Escape)
    playing.click("settings")
    for on in (False, True):
        playing.click("opengl", then_wait=0.1)
        assert draws(playing) == playing.button("opengl").backing_widget.isChecked() == on
    playing.key(Qt.Key.Key_Escape, then_wait=1)
    playing.click("end_round", then_wait=1)
    playing.click("menu")
    assert not draws(playing)
    assert launch().stage.opengl.on


def test_the_viewport_is_not_replaced_under_a_held_button(offer, arena):
    arena.press(QPointF(700, 300))
    arena.stage.opengl.switch(True)
    arena.wait(0.2)
    assert not draws(arena)
    arena.release(QPointF(700, 300))
    arena.wait(0.1)
    arena.move(QPointF(500, 200))
    assert draws(arena) and arena.window.pointer == QPointF(500, 200)


def test_settings_says_why_a_driver_will_not_do(offer, game, monkeypatch):
    def refused_for(fault):
        game.click("opengl", then_wait=0.1)
        return FAULTS[fault] in game.texts() and not game.stage.opengl.on

    game.click("settings")
    for driver, fault in (
        (None, OpenGLFault.NO_CONTEXT),
        (CARD._replace(version=1), OpenGLFault.TOO_OLD),
        (CARD._replace(samples=0), OpenGLFault.NO_MULTISAMPLING),
        (CARD._replace(longest_side=1024), OpenGLFault.WINDOW_TOO_LARGE),
    ):
        offer(driver)
        assert refused_for(fault)
    monkeypatch.setitem(sys.modules, opengl_viewport.__name__, None)
    assert refused_for(OpenGLFault.NOT_INSTALLED)
    assert not game.stage.opengl.marker.exists()
    game.stage.opengl.marker.mkdir()
    assert refused_for(OpenGLFault.MARKER_NOT_WRITTEN)
    assert told(game) == []


def test_a_trial_that_raises_is_not_repeated(game, monkeypatch):
    monkeypatch.setattr(opengl_viewport, "try_driver", lambda: 1 / 0)
    game.stage.opengl.switch(True)
    with pytest.raises(ZeroDivisionError):
        game.features.viewport_switch.tick(0)
    game.wait(0.1)
    assert told(game) == [switched_off(OpenGLFault.LAST_START_FAILED)]


def test_a_software_driver_is_used_with_a_warning(offer, game):
    offer(CARD._replace(renderer="llvmpipe (LLVM 15.0.6, 256 bits)"))
    game.stage.opengl.switch(True)
    game.wait(0.2)
    assert told(game) == [SOFTWARE]
    assert game.stage.opengl.on and game.stage.opengl.warning == SOFTWARE_WARNING


def test_a_round_outlives_its_context_and_is_not_interrupted(playing):
    playing.wait()
    playing.window.viewport().valid = False
    playing.wait(0.2)
    assert playing.screen.in_play and not (draws(playing) or playing.popup)
    assert told(playing) == [switched_off(OpenGLFault.CONTEXT_LOST)]


def test_good_frames_clear_the_marker_for_the_rest_of_the_run(playing):
    assert playing.stage.opengl.marker.exists()
    playing.wait(2.25, fps=4)
    assert not playing.stage.opengl.marker.exists()
    playing.key(Qt.Key.Key_Escape)
    playing.click("end_round", then_wait=1)
    playing.click("menu")
    playing.click("arena")
    playing.click("start", then_wait=0.1)
    assert draws(playing) and not playing.stage.opengl.marker.exists()


def test_a_warning_does_not_hide_a_fault_of_the_sound(offer, game):
    offer(None)
    game.stage.mixer.problem = "no device"
    game.click("settings")
    game.click("opengl", then_wait=0.1)
    [note] = (text for text in game.texts() if FAULTS[OpenGLFault.NO_CONTEXT] in text)
    assert "No sound: no device" in note


def test_quitting_in_the_first_frames_is_no_crash(playing, launch):
    game = launch()
    assert game.stage.opengl.on and told(game) == []


@pytest.mark.parametrize("was_saved", [True, False])
def test_a_crash_is_told_once_and_only_the_player_tries_again(offer, game, launch, was_saved):
    choice = game.stage.opengl
    choice.switch(was_saved)
    game = launch(meanwhile=choice.marker.touch)
    assert told(game) == [switched_off(OpenGLFault.LAST_START_FAILED)]
    game = launch()
    assert told(game) == [] and not game.stage.opengl.on
    game.stage.opengl.switch(True)
    game.wait(0.2)
    assert told(game) == [] and game.stage.opengl.on


def test_two_computers_keep_their_own_choices_and_crashes(clock, tmp_path, monkeypatch):
    def choice_on(computer, profile):
        monkeypatch.setattr("eatgrow.profile.opengl_choice.computer_id", lambda: computer)
        account = Account(decode(encode(profile), Profile())[0], clock, lambda _: None)
        return OpenGLChoice(account, tmp_path), account

    (desk, at_desk), (laptop, at_laptop) = (choice_on(name, Profile()) for name in (b"a", b"b"))
    desk.switch(True)
    desk.begin_attempt()
    clock.advance(1)
    laptop.switch(False)
    joined = merge(at_desk.profile, at_laptop.profile)
    desk, laptop = (choice_on(name, joined)[0] for name in (b"a", b"b"))
    assert (desk.on, desk.last_attempt_failed) == (True, True)
    assert (laptop.on, laptop.last_attempt_failed) == (False, False)


def test_every_fault_has_words():
    assert set(FAULTS) == set(OpenGLFault)
