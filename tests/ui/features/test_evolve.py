from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.sounds import Sound, Tune
from eatgrow.levels.files import campaign
from eatgrow.profile.progress.wardrobe import worn
from eatgrow.rules.beasts.bosses.catalogue import BOSSES
from eatgrow.rules.evolve.journey import Chapter, Journey
from eatgrow.ui.input.pads import PadButton
from eatgrow.ui.rounds.evolve.story import story_of
from eatgrow.ui.text.habitat_text import HABITATS
from tests.painting import painting
from tests.shortcuts import click_through, end_round
from tools.tour.evolve import win_run

Key = Qt.Key


@pytest.fixture
def run(game):
    click_through(game, "evolve", "start")
    game.move(QPointF(760, 400))
    game.player.shield = 10**6
    return game


def grow(game, size):
    game.player.largest.set_mass(size**2)
    game.wait(1)


def fell_guardian(game):
    world = game.world
    world.journey.choices = 3
    grow(game, 110)
    game.wait(2.5, fps=4)
    boss = world.bosses()[0]
    while boss.health:
        BOSSES[boss.kind].bitten(world, boss, game.player.largest)
    game.wait(2.75, fps=4)


def cross_into(game, habitat):
    fell_guardian(game)
    game.wait(1, fps=4)
    game.click(habitat, then_wait=0.1)


def test_the_flag_starts_a_run_for_a_life_on_the_seed_that_was_shared(launch):
    game = launch(mode="evolve", seed=424242)
    game.click("claim", then_wait=1)
    assert (game.round.spec.contest.seed, game.account.lives.count) == ("424242", 4)
    mines = [(each.x, each.y) for each in game.world.mines]
    end_round(game)
    assert "Seed to share: 424242" in game.texts()
    game.click("play_again")
    assert game.round.spec.contest.seed != "424242"
    end_round(game)
    click_through(game, "menu", "evolve")
    game.click(game.popup.seed_field.sceneBoundingRect().center())
    game.type("424 242")
    game.click("start", then_wait=0.1)
    assert [(each.x, each.y) for each in game.world.mines] == mines


@pytest.mark.parametrize("how", ["mouse", "digit", "arrows", "pad"])
def test_a_mutation_is_chosen_by_any_device_and_shows_on_the_body(run, heard, how):
    pad = run.plug_pad()
    grow(run, 45)
    age, (first, *_) = run.world.age, run.round.world.journey.offers[0]
    run.wait(1)
    assert run.world.age == age
    if how == "mouse":
        run.click(run.popup.cards[0].objectName())
    for key in {"digit": [Key.Key_1], "arrows": [Key.Key_Left, Key.Key_Left, Key.Key_Return]}.get(
        how, []
    ):
        run.key(key)
    for button in (PadButton.LEFT, PadButton.LEFT, PadButton.A) if how == "pad" else ():
        run.tap_pad(pad, button)
    run.wait(1)
    item = run.screen.view.field_view.cells.items[run.player.largest.key]
    assert item.look.mutations == (first,) and Sound.MUTATE in heard and run.screen.in_play


def test_the_choice_outlasts_a_pause_and_a_quit(run, launch):
    grow(run, 45)
    offer = [card.text for card in run.popup.cards]
    run.wait()
    run.key(Key.Key_Escape, then_wait=1)
    assert run.popup.title.text == "Paused"
    game = launch()
    click_through(game, "claim", "continue", "resume")
    assert [card.text for card in game.popup.cards] == offer and game.account.lives.count == 4


def test_a_guardian_has_a_bar_and_music_and_the_crossing_has_no_cut(run, heard):
    view, mixer = run.screen.view, run.game.mixer
    assert mixer.tune is Tune.DROP and not view.boss_bar.isVisible()
    run.world.journey.choices = 3
    grow(run, 110)
    assert (mixer.tune, view.boss_bar.name.text, view.boss_bar.health) == (
        Tune.BOSS,
        "Water Bear",
        (4, 4),
    )
    cross_into(run, "pond")
    sizes = []
    for _ in range(4 * 30):
        run.frame(1 / 30)
        scale = run.world.journey.scale
        sizes.append(view.field_view.view.height() * 6**scale)
    steps = [after / before for before, after in pairwise(sizes)]
    assert min(steps) > 0.99 and max(steps) < 1.04 and sizes[-1] > 3 * sizes[0]
    assert (mixer.tune, view.field_view.crossing) == (Tune.POND, None)
    assert {Sound.ROAR, Sound.CROSS} <= set(heard)
    assert view.standings.name.text == "The Pond"


def test_with_reduced_motion_the_view_does_not_sweep(run):
    run.set_profile(reduced_motion=True)
    cross_into(run, "pond")
    run.wait(1)
    assert run.world.journey.scale == 1 and run.screen.view.field_view.view.height() < 850
    assert run.screen.view.field_view.crossing is None


def test_a_crossroads_ignores_stray_presses_and_the_hints_follow_the_choice(run):
    with painting(False):
        fell_guardian(run)
        for _ in range(8):
            run.key(Key.Key_Space, then_wait=0.2)
    assert [card.text for card in run.popup.cards] == ["The Pond", "The Garden"]
    assert "mystery" in run.button("garden").value
    run.key(Key.Key_2)
    with painting(False):
        run.wait(1, fps=4)
        run.player.shield = 10**6  # The crossing has replaced it with a short one.
        run.wait(5.5, fps=4)
        assert run.screen.hints.text == HABITATS["garden"].rule
        run.wait(3, fps=4)
    assert run.screen.hints.text in HABITATS["garden"].hints
    assert [each.key for each in run.screen.view.standings.track.route] == ["drop", "garden"]
    assert run.screen.hints.isVisible()
    run.world.journey.choices = 3
    with painting(False):
        run.player.largest.set_mass(110**2)
        run.wait(0.5, fps=4)
    assert run.world.bosses() and not run.screen.hints.isVisible()


def test_the_ending_outlasts_mashing_and_runs_by_itself_to_the_final_form(run):
    run.set_profile(reduced_motion=True)
    win_run(run)
    for _ in range(6):
        run.key(Key.Key_Space, then_wait=0.3)
    assert run.game.mixer.tune is Tune.ENDING and "The Drop" in run.texts()
    run.wait(1.3, fps=4)
    still = run.picture()
    run.wait(0.5, fps=4)
    assert run.picture() == still
    with painting(False):
        run.wait(27, fps=4)
    assert {"Phalanx", "Heard Across the Stars", "The Ice"} <= set(run.texts())
    run.key(Key.Key_Escape)
    assert run.popup.title.text == "Evolved!"


def test_a_pad_skips_the_ending_and_goes_on_from_the_final_form(run):
    pad = run.plug_pad()
    with painting(False):
        win_run(run)
        for presses in ((PadButton.B,), (PadButton.A, PadButton.A)):
            assert run.popup is None
            run.wait(1.5, fps=4)
            for button in presses:
                run.tap_pad(pad, button)
    assert run.popup.title.text == "Evolved!"


def test_the_story_of_a_run_that_lacks_its_first_chapters_starts_plain():
    last = Chapter("space", 90, {0: {"fins": 2}}, 0, 120, 0)
    pages = story_of(
        Journey(scale=4, guardians=5, chapters=(last,)), {0: {"fins": 2}, 1: {"darter": 1}}
    )
    assert [page.builds[0] for page in pages] == [({}, {})] * 4 + [({}, {"fins": 2})]
    assert [page.figures for page in pages] == [[]] * 4 + [[("Time", "01:30")]]


def test_a_finished_run_unlocks_and_can_be_watched(run):
    with painting(False):
        fell_guardian(run)
        for habitat in ("garden", "sea", "city"):
            run.wait(1, fps=4)
            run.click(habitat)
            fell_guardian(run)
        run.wait(0.5, fps=4)
        fell_guardian(run)
        run.wait(3, fps=4)
        run.click("skip", then_wait=1.5)
    run.click("skip", then_wait=1)
    assert run.popup.title.text == "Evolved!"
    (news,) = (text for text in run.texts() if text.startswith("Unlocked: "))
    assert all(name in news for name in ("Darter", "Tongue", "Normal difficulty"))
    assert run.account.profile.best_scores["evolve.0"] == run.round.outcome(0).score
    run.click("watch_replay")
    for key, name in ((Key.Key_End, "Space"), (Key.Key_Home, "The Drop")):
        run.key(key)
        assert run.screen.view.standings.name.text == name
        assert run.screen.view.field_view.palette.dark is (name == "Space")
    click_through(run, "back", "menu", "evolve")
    assert "tier_1" in run.buttons() and "tier_2" not in run.buttons()
    assert {"Best on Easy", f"{run.account.profile.best_scores['evolve.0']:,}"} <= set(run.texts())


def test_the_last_level_plays_the_ending_once_and_gives_its_skin(game):
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[:-1], 2), name="Zoë")
    click_through(game, "levels", "level_24", "start")
    game.world.beasts.clear()
    game.wait(7.5, fps=4)
    assert game.game.mixer.tune is Tune.ENDING and "49/72" in game.texts()
    game.click("next")
    assert any(text.endswith("Eclipse and Zoë") for text in game.texts())
    click_through(game, "next", "wear_it", "next")
    assert worn(game.account.profile, "skin") == "dawn"
    assert game.popup.title.text == "You Win!" and game.account.profile.totals["wins"] == 1
