"""A round's periodic work is spread over its frames."""

import gc
from collections import Counter

import pytest

from eatgrow.client.replays.recorder import Recorder
from eatgrow.profile.rounds import attempt
from eatgrow.ui.hud.clock import Clock
from eatgrow.ui.hud.minimap import Minimap
from eatgrow.ui.hud.ranking import Ranking

CHORES = (
    (Recorder, "_take_sample"),
    (Minimap, "refresh"),
    (Ranking, "show_standings"),
    (Clock, "show_time"),
    (attempt, "capture_checkpoint"),
    (attempt.Attempt, "_post"),
    (gc, "collect"),
)


@pytest.fixture
def chores_in(arena, monkeypatch):
    """Returns a function that plays some frames, and lists the chores of each."""
    frames = []
    monkeypatch.setattr(attempt, "CHECKPOINT_SECONDS", 0.5)
    monkeypatch.setattr(attempt, "POST_SECONDS", 1)
    for owner, name in CHORES:
        chore = getattr(owner, name)

        def noted(*arguments, chore=chore, name=name):
            frames[-1].append(name)
            return chore(*arguments)

        monkeypatch.setattr(owner, name, noted)

    def play(count, rate):
        kept = []
        for number in range(count):
            frames.append([])
            kept += ([] for _ in range(1000 * (number % 30 == 0)))
            arena.frame(1 / rate)
        return frames[:]

    return play


def test_no_two_chores_share_a_frame(chores_in):
    frames = chores_in(100, 60)[12:]  # The fixture's slow frames have left several overdue.
    assert {name for frame in frames for name in frame} == {name for _, name in CHORES}
    assert max(map(len, frames)) == 1


def test_the_instruments_keep_up_when_every_frame_is_taken(chores_in):
    done = Counter(name for frame in chores_in(20, 20) for name in frame)
    assert done["_take_sample"] == 20 and min(done["refresh"], done["show_standings"]) >= 6


def test_what_survives_a_collection_is_not_searched_by_the_next(game):
    kept = [[] for _ in range(5000)]
    game.wait(0.1)
    assert not any(each is kept for each in gc.get_objects(0) + gc.get_objects(1))
