import os
import shutil
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools.bench import harness
from tools.bench.__main__ import chosen_measures, other_revision, parse
from tools.bench.comparison import compare, measure_until_sure, print_table
from tools.bench.measures import MEASURES, OVER_PYGAME, REFERENCE, SCENES, Measure
from tools.bench.revision import BadRevision, export

FRAME = Measure("a frame", "arena median", most=1, most_ratio=0.5).beside_another_commit()
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")


def compared(ours, theirs, measure=FRAME):
    return compare(measure, {measure.figure: ours}, {measure.figure: theirs}, {})[0]


@pytest.mark.parametrize(("ours", "status"), [([6, 7, 30], 0), ([1, 7.1, 8], 1)])
def test_a_budget_is_judged_by_the_median_ratio_to_pygame(ours, status):
    rows = compare(Measure("CPU", "a", OVER_PYGAME, 0.7), {"a": ours}, {}, {"a": [9, 10, 11]})
    assert print_table(rows, "") == status


@pytest.mark.parametrize(
    ("ours", "theirs", "missed"),
    [([8], [10], False), ([8.1], [10], True), ([8.1], [], False), ([9.1], [], True)],
)
def test_a_figure_keeps_every_budget_that_can_be_judged(ours, theirs, missed):
    assert compared(ours, theirs, FRAME._replace(most=9, most_ratio=0.8)).missed == missed


def test_every_scene_has_a_budget():
    assert {each.scene for each in MEASURES if each.most or each.most_ratio} == set(SCENES)


def test_the_reference_has_its_budgets_by_any_name(monkeypatch):
    commits = {REFERENCE: f"{REFERENCE}abc", "release": f"{REFERENCE}abc", "main": "f00"}
    monkeypatch.setattr("tools.bench.__main__.commit_of", lambda _, name: commits[name])
    assert list(map(other_revision, (None, "release", "main"))) == [REFERENCE, REFERENCE, "main"]


def test_with_no_history_the_tree_is_measured_alone_and_says_so(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("tools.bench.__main__.ROOT", tmp_path)
    assert other_revision(None) is None and "no ratio" in capsys.readouterr().err
    with pytest.raises(BadRevision):
        other_revision("main")


@pytest.mark.parametrize(
    ("ours", "theirs", "status"),
    [
        ([10.4], [10], 0),
        ([10.6], [10], 1),
        ([5], [10], 0),
        ([10, 30, 10], [10, 10, 10], 0),  # one run was disturbed
        ([10.6, 21.2, 9], [10, 20, 10], 1),  # the machine's speed drifted
        ([0], [0], 0),
        ([1], [0], 1),
        ([10], [], 0),  # the revision lacks the figure
    ],
)
def test_a_figure_fails_when_its_median_ratio_is_over_five_percent_worse(ours, theirs, status):
    assert print_table([compared(ours, theirs)], "old") == status


def test_the_table_has_both_figures_the_ratio_and_its_range(capsys):
    print_table([compared([11, 12, 13], [10, 10, 10])], "old")
    row = " ".join(capsys.readouterr().out.splitlines()[1].split())
    assert row == "MISS a frame, ms 12.00 10.00 1.200 1.05x 1.100 to 1.300 in 3 runs"


@pytest.mark.parametrize(("rate", "worse"), [(50, True), (59, False), (70, False)])
def test_a_frame_rate_is_worse_when_it_falls(rate, worse):
    assert compared([rate], [60], FRAME._replace(better="higher")).missed == worse


@pytest.mark.parametrize(("pellets", "worse"), [(90, True), (100, False), (110, True)])
def test_a_scene_that_shows_something_else_fails(pellets, worse):
    assert compared([pellets], [100], FRAME._replace(better="same")).missed == worse


@pytest.mark.parametrize(("cpu", "worse"), [(10, False), (11, True)])
def test_a_99th_percentile_is_judged_by_cpu_time_and_shown_with_its_waits(cpu, worse):
    ours, theirs = ({"a p99": [ms], "a p99 cpu": [each]} for ms, each in ((24, cpu), (12, 10)))
    rows = compare(FRAME._replace(figure="a p99"), ours, theirs, {})
    assert [(row.ratios, row.missed) for row in rows] == [([cpu / 10], worse), ([2], False)]


def remeasured(ratios, seconds):
    """Return the scenes that ran, each taking a second, and the scenes that failed."""
    ran = []

    def results():
        return [
            compared(each[: ran.count(scene)], [1] * ran.count(scene), FRAME._replace(figure=scene))
            for scene, each in ratios.items()
        ]

    comparisons = measure_until_sure(list(ratios), ran.append, results, seconds, lambda: len(ran))
    return "".join(ran), [each.measure.scene for each in comparisons if each.missed]


def test_a_figure_is_measured_again_before_it_fails():
    ratios = {"a": [1], "b": [1.3, 1, 1], "c": [1.1, 1.1, 1.04, 1.1, 1]}
    assert remeasured(ratios, 100) == ("abcbcbccc", ["c"])


def test_running_out_of_time_skips_no_scene_and_forgives_no_figure():
    assert remeasured({"a": [1.2], "b": [1]}, 0) == ("ab", ["a"])


def figures(line):
    return {each.figure for each in chosen_measures(parse(line.split()))}


def test_the_command_line_chooses_the_figures():
    assert figures("--short --only teams dark") == {"teams median", "teams p99", "dark ratio"}
    assert "replay seek" in figures("--only replay") - figures("--short")
    assert {"evolve boss dearest p99", "popups worst", "launch elapsed"} < figures("--short")


@needs_linux
@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_revision_is_exported_as_committed_or_refused_by_name(tmp_path):
    def commit():
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in ("init", "add .", "commit --allow-empty --no-gpg-sign --no-verify -m Test"):
            subprocess.run([*git, *command.split()], cwd=project, check=True, capture_output=True)

    project, copy = tmp_path / "project", tmp_path / "copy"
    (project / "tools/bench").mkdir(parents=True)
    copy.mkdir()
    with pytest.raises(BadRevision, match="needs a git checkout"):
        export(project, "HEAD", copy)
    commit()
    for name in ("scenes", "frames", "game", "launch"):
        (project / f"tools/bench/{name}.py").write_text("committed")
    commit()
    for revision in ("nonsense", "", "--all", "HEAD:tools"):
        with pytest.raises(BadRevision, match=f"'{revision}' is not a commit"):
            export(project, revision, copy)
    with pytest.raises(BadRevision, match="'HEAD~' is too old"):
        export(project, "HEAD~", copy)
    (project / "tools/bench/game.py").write_text("edited")
    export(project, "HEAD", copy)
    assert (copy / "tools/bench/game.py").read_text() == "committed"


@needs_linux
def test_two_sides_take_turns_and_the_longer_goes_on_alone():
    order, in_a_turn, ends = [], threading.Lock(), socket.socketpair()

    def play(side, frames):
        with ends[side]:
            turns = harness.Turns(side, ends[side].fileno())
            for _ in range(frames):
                with turns.turn():
                    assert in_a_turn.acquire(blocking=False)
                    os.sched_yield()
                    order.append(side)
                    in_a_turn.release()

    with ThreadPoolExecutor() as pool:
        list(pool.map(play, (0, 1), (8, 11)))
    assert {tuple(order[at : at + 2]) for at in range(0, 16, 2)} == {(0, 1), (1, 0)}
    assert order[16:] == [1, 1, 1]


@pytest.mark.parametrize(("wall", "queued", "counted"), [(9, 0, 9), (9, 3, 6), (9, 7, 4)])
def test_a_frame_counts_its_waits_but_not_those_for_a_core(monkeypatch, wall, queued, counted):
    monkeypatch.setattr(harness, "queued_seconds", iter([0, queued]).__next__)
    monkeypatch.setattr(harness, "perf_counter", iter([0, wall]).__next__)
    monkeypatch.setattr(harness, "thread_time", iter([0, 4]).__next__)
    spent = harness.time_frame(lambda: None)
    assert (spent, spent.cpu) == (1000 * counted, 4000)
