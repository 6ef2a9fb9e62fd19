from PySide6.QtCore import Qt

from eatgrow.audio.sounds import Sound
from eatgrow.rules.evolve.field_guide import meetings
from tests.shortcuts import click_through, end_round

Key = Qt.Key


def test_a_discovery_is_called_listed_and_kept_when_the_game_is_killed(game, heard, launch):
    game.set_profile(totals=dict(meetings(("drop", "germ", "slipper", "amoeba", "nettle"))))
    click_through(game, "evolve", "start")
    game.world.journey.meet("diatom")
    game.wait(1, fps=10)
    toast = game.features.toast
    assert (toast.isVisible(), toast.name.text, heard.count(Sound.DISCOVERY)) == (True, "Diatom", 1)
    assert game.account.profile.totals["met_diatom"] == 1
    game = launch()
    click_through(game, "claim", "continue", "end_round")
    assert game.button("field_guide").keys == ["diatom"]
    assert game.account.profile.totals["met_diatom"] == 1
    game.click("field_guide")
    game.key(Key.Key_Escape, then_wait=1)
    assert game.popup.title.text == "Results"


def test_the_guide_marks_what_is_new_once_and_hints_at_the_rest(game):
    game.set_profile(totals=dict(meetings(("garden", "mantis", "dash"))))
    click_through(game, "records", "evolve", "field_guide")
    assert game.button("mantis").is_new and game.button("page_mutations").is_new
    assert game.button("spider").caption == "???"
    game.key(Key.Key_Left)
    game.key(Key.Key_Left)
    assert "Somewhere Unexplored" in game.texts()
    click_through(game, "page_fusions", "ram")
    assert "Jets" in game.button("ram").value and "Battering Ram" not in game.texts()
    game.key(Key.Key_Escape)
    click_through(game, "field_guide", "page_garden")
    assert not game.button("mantis").is_new


def test_a_locked_body_says_its_feat_and_an_open_one_is_remembered_and_played(game, launch):
    game.set_profile(totals={"flawless_fights": 1, "guardians": 5, "evolved_0": 1})
    click_through(game, "evolve", "tier_0", "body_darter", "body_colony")
    assert "Make 3 fusions in one run." in game.texts()
    game = launch()
    click_through(game, "claim", "evolve", "start")
    assert (game.round.spec.contest.tier, game.player.mutations) == (0, {"darter": 1})


def test_the_results_offer_a_body_that_has_not_been_tried(game):
    game.set_profile(totals={"fused_builds": 1, "guardians": 1})
    click_through(game, "evolve", "start")
    end_round(game)
    game.click("try_body")
    assert game.player.mutations == {"colony": 1}
