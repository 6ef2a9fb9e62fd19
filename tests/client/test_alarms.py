"""A replay says what its round said."""

import pytest

from eatgrow.client.commentary import AimedAt, Crowned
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


def test_drifting_mines_raise_no_alarm():
    live, replay = live_and_replayed(piloted(campaign_level(8)), 10)
    assert AimedAt not in live.seen + replay.seen


def test_nor_do_they_in_a_replay_from_the_first_release():
    replay = replayed((FIXTURES / "replay-v1-drifting-mines.eatgrow").read_bytes())
    assert replay.frame.age == 600 and AimedAt not in replay.seen


def test_mines_that_the_border_pushes_raise_none():
    world = start(side=6000, start=[250, 3000], twists={"closes_to": 800})
    add_mine(world, 32, 3000).id = 1
    live, replay = live_and_replayed(world.round, 1)
    assert world.mines[0].x > 150 and AimedAt not in live.seen + replay.seen


@pytest.mark.parametrize("drift", [0, 100])
def test_a_mine_that_is_shot_at_the_player_raises_one(drift):
    world = start(twists={"mine_drift": drift})
    mine = add_mine(world, 1000, 1500)

    def shoot():
        if world.age == 8:
            mine.x, mine.y, mine.vx = 1000, 1500, PUSH_SPEED

    live, replay = live_and_replayed(world.round, 2, shoot)
    assert live.seen.count(AimedAt) == replay.seen.count(AimedAt) == 1


def test_the_players_own_shot_raises_none_on_its_way_to_another_piece():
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
