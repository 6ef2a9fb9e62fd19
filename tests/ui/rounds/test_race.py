import json
import re
from datetime import timedelta
from unittest.mock import ANY

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt

from eatgrow.audio.sounds import Sound
from eatgrow.levels.daily import daily_level
from eatgrow.levels.format.reader import read_level
from eatgrow.protocol.contests import Arena, CampaignLevel, Daily, OwnLevel
from tests.arenas import all_food
from tests.client.recordings import campaign_level, piloted, record
from tests.looks import title
from tests.shortcuts import click_through, end_round
from tools.tour.rounds import serve_bees

EAST, WEST = QPointF(1300, 400), QPointF(200, 400)


def ghost(game):
    return game.screen.view.field_view.ghost


def standing(game):
    return game.screen.race.text if game.screen.race and game.screen.race.isVisible() else None


def size_lead(game):
    margin, side = re.fullmatch(r"(\d+) (ahead of|behind) your best run", standing(game)).groups()
    return -int(margin) if side == "behind" else int(margin)


@pytest.fixture(params=[("levels", "level_1", "start"), ("daily", "start")], ids=lambda way: way[0])
def second_go(game, request):
    """Starts a second round, after a first of five seconds to the east at size 50."""
    click_through(game, *request.param)
    assert standing(game) is None
    game.player.largest.set_mass(50**2)
    game.player.shield = 10**6
    game.move(EAST)
    game.wait(5)
    game.key(Qt.Key.Key_Escape)
    game.click("restart")
    game.move(WEST)
    game.wait(1)
    return game


def test_the_best_run_goes_its_own_way_and_the_lead_is_told(second_go, heard):
    game, player = second_go, second_go.player
    (piece,) = ghost(game).pieces
    assert piece.x > player.x + 400 and piece.radius >= 50
    assert 15 <= -size_lead(game) < 30
    player.largest.set_mass(80**2)
    game.wait(0.5)
    assert size_lead(game) > 0 and heard.count(Sound.STAR) == 1
    game.wait(4)
    assert ghost(game).pieces == []


def test_the_switch_hides_it_at_once(second_go):
    second_go.key(Qt.Key.Key_Escape)
    click_through(second_go, "settings", "ghosts", "close", "resume")
    assert (ghost(second_go).isVisible(), standing(second_go)) == (False, None)


def test_a_reset_lays_the_ghosts_and_keeps_the_replays(game, folder):
    click_through(game, "daily", "start")
    end_round(game)
    click_through(game, "menu", "settings", "reset_progress", "reset", "daily", "start")
    assert standing(game) is None and len(list(folder.glob("replays/*.eatgrow"))) == 1


def daily(day):
    daily = Daily(day, daily_level(day))
    return piloted(daily, daily.fixed_seed)


def easier(contest):
    values = json.loads(contest.level.source) | {"pellets": 900}
    return CampaignLevel(contest.key, read_level(values))


@pytest.mark.parametrize(
    ("make_round", "xp"),
    [
        (lambda today: daily(today), 100),
        (lambda today: piloted(campaign_level(1)), 21),
        (lambda today: daily(today - timedelta(1)), 0),
        (lambda today: piloted(Daily(today, daily_level(today)), seed=1), 0),
        (lambda today: piloted(campaign_level(23)), 0),
        (lambda today: piloted(easier(campaign_level(1))), 0),
        (lambda today: piloted(OwnLevel(campaign_level(1).level)), 0),
        (lambda today: piloted(Arena("easy")), 0),
    ],
    ids=["today", "open", "yesterday", "other seed", "locked", "altered", "own", "arena"],
)
def test_a_race_is_in_the_friends_world_and_earns_only_where_it_should(
    game, clock, tmp_path, make_round, xp
):
    round_ = make_round(clock.today())
    pellets = {(food.x, food.y) for food in all_food(round_.world)}
    (file := tmp_path / "friend.eatgrow").write_bytes(record(round_, 2))
    game.set_profile(ghosts=False)
    before = game.account.profile
    game.drop(file)
    game.click("race_this")
    assert any("won't earn XP" in text for text in game.texts()) == (xp == 0)
    game.click("start", then_wait=0)
    world, player = game.world, game.player
    assert {(food.x, food.y) for food in all_food(world)} == pellets
    game.wait(1)
    assert ghost(game).isVisible() and standing(game).endswith("Zoë")
    player.largest.set_mass(400**2)
    serve_bees(game)
    world.age = 60 * world.seconds - 10
    game.wait(1)
    assert title(game) == "You Win!"
    assert game.screen.attempt.ledger.xp.total() == xp
    after = replace(game.account.profile, rounds_begun=ANY, changed_at=ANY)
    assert (after == before) == (xp == 0)
