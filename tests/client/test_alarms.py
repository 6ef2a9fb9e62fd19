"""A replay says what its round said."""

import pytest
from msgspec import structs

from eatgrow.client.aim_estimate import AimEstimate
from eatgrow.client.commentary import AimedAt, Commentator, Crowned
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.host import frames
from eatgrow.protocol.contests import Arena
from eatgrow.rules.arena.mines import PUSH_SPEED
from tests.arenas import add_mine, start
from tests.client.recordings import (
    FIXTURES,
    Onlooker,
    campaign_level,
    piloted,
    record_source,
    replayed,
    source_of,
)


def live_and_replayed(round_, seconds, each_step=lambda: None):
    live = Onlooker(source := source_of(round_))
    return live, replayed(record_source(source, seconds, lambda events: each_step()))


@pytest.fixture(params=["today", "first release"])
def either_format(request, monkeypatch):
    """The first release did not state the aimed mines, so a client has to estimate them."""
    if request.param == "first release":
        stated = frames._player_of
        monkeypatch.setattr(
            frames, "_player_of", lambda *who: structs.replace(stated(*who), aimed_mines=None)
        )


def test_drifting_mines_raise_no_alarm(either_format):
    live, replay = live_and_replayed(piloted(campaign_level(8)), 10)
    assert AimedAt not in live.seen + replay.seen


def test_nor_do_they_in_a_replay_from_the_first_release():
    replay = replayed((FIXTURES / "replay-v1-drifting-mines.eatgrow").read_bytes())
    assert replay.frame.age == 600 and AimedAt not in replay.seen


def test_mines_that_the_border_pushes_raise_none(either_format):
    world = start(side=6000, start=[250, 3000], twists={"closes_to": 800})
    add_mine(world, 32, 3000).id = 1
    live, replay = live_and_replayed(world.round, 1)
    assert world.mines[0].x > 150 and AimedAt not in live.seen + replay.seen


@pytest.mark.parametrize("drift", [0, 100])
def test_a_mine_that_is_shot_at_the_player_raises_one(either_format, drift):
    world = start(twists={"mine_drift": drift})
    mine = add_mine(world, 1000, 1500)

    def shoot():
        if world.age == 8:
            mine.x, mine.y, mine.vx = 1000, 1500, PUSH_SPEED

    live, replay = live_and_replayed(world.round, 2, shoot)
    assert live.seen.count(AimedAt) == replay.seen.count(AimedAt) == 1


def test_so_does_one_in_a_replay_from_the_first_release():
    replay = replayed((FIXTURES / "replay-v1-shot-mine.eatgrow").read_bytes())
    assert replay.frame.players[0].aimed_mines is None and replay.seen.count(AimedAt) == 1


@pytest.mark.parametrize("sign", [1, -1], ids=["towards", "away"])
def test_a_bot_that_is_followed_is_warned_of_a_mine_that_flies_towards_it(sign):
    world = start(rivals=[{"personality": "grazer", "at": [600, 600]}])
    bot = world.rivals[0]
    world.round.bots.clear()
    bot.shield = 0
    mine = add_mine(world, bot.x - 400, bot.y)
    mine.vx = sign * PUSH_SPEED
    live = source_of(world.round)
    warnings = {live: warnings_of(live, bot.id)}
    replay = ReplaySource(Replay(record_source(live, 0.3)))
    warnings[replay] = warnings_of(replay, bot.id)
    while not replay.at_end:
        replay.step()
    assert warnings[live] == warnings[replay] == ([[mine.id]] if sign > 0 else [])


def warnings_of(source, viewer):
    """Returns a list that gets the aimed mines at each alarm from now on."""
    commentator, warnings = Commentator(source.frame, viewer, has_places=False), []

    def listen(update):
        if AimedAt() in commentator.remarks(update.frame, update.events):
            warnings.append(commentator.aimed)

    source.listeners.append(listen)
    return warnings


def test_the_players_own_shot_raises_none_on_its_way_to_another_piece(either_format):
    world = start()
    world.player.add_cell(2000, 1500, 900).merges_at = 10**6
    mine = add_mine(world, 1620, 1500)
    mine.vx, mine.pusher_id = PUSH_SPEED, world.player.id
    live, replay = live_and_replayed(world.round, 0.3)
    assert AimedAt not in live.seen + replay.seen


def test_a_hard_arena_has_the_same_alarms_and_crown_at_every_moment():
    round_ = piloted(Arena("hard"), seed=4)
    round_.world.sole_player.largest.set_mass(110**2)
    round_.world.sole_player.shield = 0
    live, replay = live_and_replayed(round_, 12)
    assert {AimedAt, Crowned} <= set(live.seen)
    assert replay.notes == live.close().notes


def test_the_estimate_for_a_hard_arena_mostly_agrees_with_the_host():
    round_ = piloted(Arena("hard"), seed=4)
    round_.world.sole_player.largest.set_mass(110**2)
    source, estimate, stated, estimated = source_of(round_), AimEstimate(0), set(), set()
    round_.world.sole_player.shield = 0
    for step in range(6 * 60):
        source.step()
        stated |= {(step, mine) for mine in source.frame.players[0].aimed_mines}
        estimated |= {(step, mine) for mine in estimate.aimed_mines(source.frame, 1)}
    assert estimated <= stated and len(estimated) > 0.8 * len(stated) > 0
