from dataclasses import replace
from itertools import groupby
from random import Random
from unittest.mock import ANY

import pytest
from msgspec import structs
from PySide6.QtCore import QPointF, Qt

from eatgrow.levels.files import campaign
from eatgrow.ui.features.levels import level_map
from eatgrow.ui.features.levels.bee_tips import STEER
from eatgrow.ui.text import level_text
from tests.looks import color_at, title
from tests.shortcuts import end_round
from tools.autopilots.hands import play_world
from tools.autopilots.levels import LevelPilot
from tools.tour.rounds import serve_bees

FIRST = next(iter(campaign().values()))


def levels_offered(game):
    return [game.label(name) for name in game.buttons() if name.startswith("level_")]


def start_level(game, number):
    game.set_profile(level_stars=dict.fromkeys(list(campaign())[: number - 1], 1))
    game.click("levels")
    game.click(f"level_{number}")
    game.click("start")
    return game.world


def grow_to_the_goal(game):
    world = game.world
    world.players[0].cells[0].set_mass((game.round.mode.target + 1) ** 2)
    serve_bees(game)
    game.wait(2)


def test_the_first_level_states_its_goal_is_won_by_play_and_opens_the_second(game):
    game.click("levels")
    assert levels_offered(game) == ["Level 1"]
    game.click("level_1")
    assert level_text.goal_text(FIRST) in game.texts()
    game.click("start")
    assert f"30 of {FIRST.goal.target}" in game.texts()
    game.window.setUpdatesEnabled(False)  # each move of the mouse would paint a frame
    play_world(game, LevelPilot(game.round, Random(1)), 180)
    game.window.setUpdatesEnabled(True)
    game.wait(3)
    assert title(game) == "You Win!"
    assert game.account.profile.level_stars == {"01-first-bites": game.round.outcome(0).stars}
    assert (
        sum(star.isVisible() for star in game.popup.result.star_row.stars)
        == game.round.outcome(0).stars
    )
    assert game.screen.attempt.ledger.xp["new_stars"] == 20 * game.round.outcome(0).stars
    game.key(Qt.Key.Key_Return, then_wait=1)
    assert game.screen.in_play and game.round.spec.level.name == "Small Fry"
    end_round(game)
    game.click("map")
    assert levels_offered(game) == ["Level 1", "Level 2"]


def test_stars_land_one_by_one(game):
    start_level(game, 1)
    world = game.world
    world.players[0].cells[0].set_mass(200**2)
    serve_bees(game)
    while not game.popup:
        game.wait(0.1)
    counts = []
    for _ in range(20):
        game.wait(0.1)
        counts.append(sum(star.isVisible() for star in game.popup.result.star_row.stars))
    assert list(dict.fromkeys(counts)) == [0, 1, 2, 3]


def test_giving_up_costs_the_life_and_earns_nothing(game):
    start_level(game, 1)
    game.key(Qt.Key.Key_Escape)
    game.click("end_round")
    assert "You gave up" in game.texts()
    profile = game.account.profile
    assert (profile.lives, profile.coins, profile.level_stars) == (4, 19_236, {})


@pytest.mark.parametrize("number", range(1, 25))
def test_every_level_is_drawn_and_hides_only_what_darkness_hides(game, number):
    world = start_level(game, number)
    game.wait(0.5)
    assert level_text.goal_text(game.round.spec.level) == game.screen.view.standings.goal.text
    assert (color_at(game, 20, 400) == (5, 3, 15)) == (world.sight is not None)


def test_a_players_own_level_earns_nothing_but_a_best_and_the_life_back(launch):
    game = launch(level=replace(FIRST, name="<b>Mine</b>"))
    game.click("claim")
    assert "<b>Mine</b>" in game.texts()
    before = game.account.profile
    game.click("start")
    grow_to_the_goal(game)
    assert title(game) == "You Win!"
    assert len(game.account.profile.own_bests) == 1
    after = structs.replace(game.account.profile, own_bests={}, rounds_begun={}, changed_at=ANY)
    assert after == before


def test_the_map_turns_a_page_for_added_levels(game, monkeypatch):
    monkeypatch.setattr(level_map, "campaign", lambda: {**campaign(), "25-extra": FIRST})
    game.set_profile(level_stars=dict.fromkeys(campaign(), 1))
    game.click("levels")
    assert levels_offered(game) == ["Level 25"]
    game.click("more")
    assert len(levels_offered(game)) == 24


def test_an_achievement_is_announced_while_the_round_runs_on(game):
    world = start_level(game, 1)
    world.players[0].tally.split_kills = 10
    game.wait(1)
    toast = game.features.toast
    assert (toast.isVisible(), toast.name.text, game.screen.in_play) == (True, "Pounce", True)
    assert game.account.profile.totals["split_kills"] == 10
    game.wait(4)
    assert not toast.isVisible()


def test_records_show_the_totals_and_a_best(game):
    game.set_profile(totals={"seconds": 9000, "food_eaten": 4321}, best_scores={"classic": 99})
    game.click("records")
    assert {"2 h 30 min", "4,321", "size 99"} <= set(game.texts())
    game.click("achievements")
    assert {"Grazer", "43%"} <= set(game.texts())


def start_daily(game):
    game.click("daily")
    game.click("start")
    return [(mine.x, mine.y) for mine in game.world.mines], game.round.spec.level


def test_the_daily_round_follows_from_the_date_and_not_the_seed(launch, clock):
    rounds = []
    for seed, jump in ((1, 0), (2, 0), (1, 86_400)):
        clock.jump(jump)
        game = launch(seed=seed)
        game.click("claim")
        rounds.append(start_daily(game))
        game.screen.attempt.finish()  # or it would wait for the next launch
    assert rounds[0] == rounds[1]
    assert rounds[0][0] != rounds[2][0]
    assert rounds[0][1] != rounds[2][1]


def test_a_daily_score_goes_to_the_day_it_began_and_there_is_no_rejoining(game, clock):
    start_daily(game)
    player = game.world.players[0]
    player.cells[0].set_mass(77.5**2)
    game.move(QPointF(760, 400))
    game.wait(0.05)
    clock.jump(86_400)
    player.remove_cell(player.cells[0])
    game.wait(1)
    assert "rejoin" not in game.buttons()
    assert game.account.profile.daily_scores == {"2025-10-02": game.round.outcome(0).score}
    game.click("menu")
    game.click("claim")
    game.click("daily")
    game.click("calendar")
    assert [[day.day for day in month.scores] for month in game.popup.months] == [[], [2], []]


def test_a_players_own_level_is_offered_again_after_a_refill(launch):
    game = launch(level=FIRST)
    game.click("claim")
    game.account.gain_lives(-5)
    for name in ("start", "refill_lives", "close", "start"):
        game.click(name)
    assert game.round.spec.level == FIRST


def test_a_daily_popup_left_open_past_midnight_shows_the_new_challenge_first(game, clock):
    game.click("daily")
    yesterday = game.texts()
    clock.jump(86_400)
    game.click("start")
    assert title(game) == "Daily" and game.texts() != yesterday


def test_a_player_who_stops_growing_in_level_1_is_reminded_how_to_steer(game):
    start_level(game, 1)
    shown = []
    for _ in range(28):
        game.wait(1, fps=4)
        shown.append(game.screen.hints.isVisible() and game.screen.hints.text == STEER)
    assert [on for on, _ in groupby(shown)][:4] == [False, True, False, True]
