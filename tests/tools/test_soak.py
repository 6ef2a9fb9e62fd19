import sys
from functools import cache
from random import Random

import pytest

from eatgrow.ui.kit.popup import Popup
from eatgrow.ui.world import cells
from tools.bench.__main__ import Measure, judge
from tools.report import Report
from tools.soak import vitals
from tools.soak.plays import Monkey, Stuck, reach_menu


def test_random_input_leaves_a_way_to_the_menu(game):
    Monkey(game, Random(1)).act(250)
    assert game.popup is None and "Play" in game.buttons()


def test_a_popup_that_cannot_be_closed_is_reported(game, monkeypatch):
    monkeypatch.setattr(Popup, "dismiss", lambda _: None)
    game.click("Lives")
    with pytest.raises(Stuck):
        reach_menu(game)


@pytest.mark.skipif(sys.platform != "linux", reason="the soak reads Linux's /proc")
@pytest.mark.parametrize("planted", [False, True])
def test_a_bounded_cache_may_fill_but_an_endless_one_is_a_leak(game, monkeypatch, planted):
    if planted:
        monkeypatch.setattr(cells, "name_tag", cache(cells.name_tag.__wrapped__))
    before = vitals.retained_megabytes()
    for number in range(90):
        cells.name_tag(f"Rival {number}", 1024)
    assert (vitals.retained_megabytes() - before > 20) == planted


@pytest.mark.parametrize(("ours", "misses"), [([6, 7, 30], 0), ([1, 7.1, 8], 1)])
def test_the_benchmark_judges_the_ratio_of_medians(ours, misses):
    samples, report = {"game": {"a": ours}, "baseline": {"a": [9, 10, 11]}}, Report()
    judge(Measure("CPU", "a", 0.7, "a"), samples, report)
    assert report.misses == misses
