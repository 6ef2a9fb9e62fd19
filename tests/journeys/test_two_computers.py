"""One player's data folder on two computers, with a sync tool between them."""

import json
import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from eatgrow.options import Options
from eatgrow.profile.progress.league import league_points
from eatgrow.profile.progress.road import total_xp
from tests.looks import title
from tests.saves import keeps_its_writer, kept, messages, rest, saved, win_coins
from tests.shortcuts import click_through, end_round, win_classic
from tools.driver import Driver

BONUS = 19_236
WIN = 185  # XP


@pytest.fixture
def laptop(tmp_path):
    return tmp_path / "laptop"


@pytest.fixture
def visit(qtbot, clock):
    @contextmanager
    def visit(folder):
        with closing(Driver(Options(seed=1), folder, clock)) as game:
            game.said = messages(game)
            yield game

    return visit


@pytest.fixture
def both(visit, folder, laptop):
    """The folder and its copy, of a player with 50 League points."""
    with visit(folder) as game:
        game.account.add_to_totals({"league_won": 50})
    shutil.copytree(folder, laptop)


def win(game, times=1):
    for _ in range(times):
        game.click("play")
        win_classic(game)
        game.click("keep_playing")
        end_round(game)
        game.click("menu")


def bring(source, target, *names):
    for name in names or ["profile.json"]:
        shutil.copy(source / name, target / name)


def mirror(source, target):
    """Copy a folder as `rsync --delete` does, leaving files that are the same in place."""
    wanted = {target / path.relative_to(source): path.read_bytes() for path in source.rglob("*.*")}
    for path in list(target.rglob("*.*")):
        if wanted.get(path) != path.read_bytes():
            path.unlink()
    for path, data in wanted.items():
        if not path.exists():
            path.write_bytes(data)


def wins_and_coins(folder):
    profile = saved(folder / "profile.json")
    return profile["totals"]["wins"], profile["coins"]


def wins_and_xp(folder):
    totals = saved(folder / "profile.json")["totals"]
    return totals["wins"], totals["xp"]


def test_a_win_here_and_two_there_make_three_however_often_they_meet(both, visit, folder, laptop):
    with visit(laptop) as game:
        win(game, 2)
    with visit(folder) as game:
        win(game)
        for _ in range(2):
            bring(laptop, folder)
            assert (rest(game, 2), wins_and_xp(folder)) == ([], (3, 3 * WIN))
    bring(folder, laptop)
    with visit(laptop) as game:
        assert (game.said, wins_and_xp(laptop)) == ([], (3, 3 * WIN))
    assert kept(folder) == kept(laptop) == {}


@pytest.fixture
def parted(both, visit, folder, laptop):
    """Each of the two folders has earned a different amount since the copy."""
    for place, coins in ((folder, 1), (laptop, 20)):
        with visit(place) as game:
            win_coins(game.account, coins)


def test_a_profile_that_arrives_while_the_game_is_closed_is_joined(parted, visit, folder, laptop):
    bring(laptop, folder)
    with visit(folder) as game:
        assert (game.said, game.account.profile.coins) == ([], BONUS + 21)


def test_a_whole_folder_copied_over_a_closed_game_is_joined(parted, visit, folder, laptop):
    for coins, (source, target) in enumerate([(laptop, folder), (folder, laptop)] * 2, 21):
        shutil.copytree(source, target, dirs_exist_ok=True)
        with visit(target) as game:
            assert (game.said, game.account.profile.coins) == ([], BONUS + coins)
            win_coins(game.account, 1)
    assert len(list((laptop / "copies").iterdir())) == 1


def test_a_conflicting_copy_from_an_older_game_is_joined(parted, visit, folder):
    older = {"version": 1, "lives": 5, "coins": 300, "totals": {"wins": 3}, "muted": True}
    (folder / "profile (conflicted copy).json").write_text(json.dumps(older))
    with visit(folder) as game:
        assert (wins_and_coins(folder), game.account.profile.muted) == ((3, BONUS + 301), False)


def test_a_backup_that_arrives_alone_is_joined(parted, visit, folder, laptop):
    with visit(folder) as game:
        bring(laptop, folder, "profile.backup.json")
        assert (rest(game, 2), saved(folder / "profile.json")["coins"]) == ([], BONUS + 21)


@pytest.mark.parametrize(
    "name",
    [
        "profile (Ann's conflicted copy 2025-10-02).json",
        "profile.sync-conflict-20251002-120000-ABCDEFG.json",
        "profile.unsaved-1.json",
    ],
)
def test_a_copy_that_was_put_beside_the_profile_is_joined(parted, visit, folder, laptop, name):
    ours = (folder / "profile.json").rename(folder / name).read_bytes()
    bring(laptop, folder, "profile.json", "profile.backup.json")
    with visit(folder) as game:
        win_coins(game.account, 300)
    assert (game.said, saved(folder / "profile.json")["coins"]) == ([], BONUS + 321)
    assert kept(folder) == {"profile.joined-1.json": ours}
    (folder / "profile.json").write_bytes(ours)
    with visit(folder) as game:
        assert (game.said, game.account.profile.coins) == ([], BONUS + 321)


@pytest.mark.parametrize("start_over", ["restore", "mirror", "delete", "delete the profiles"])
def test_a_folder_that_started_over_in_the_same_place_counts_anew(
    both, visit, folder, laptop, start_over
):
    with visit(folder) as game:
        win_coins(game.account, 1)
    later = (folder / "profile.json").read_bytes()
    if start_over == "delete the profiles":
        for path in folder.rglob("*.json"):
            path.unlink()
    elif start_over == "mirror":
        mirror(laptop, folder)
    else:
        shutil.rmtree(folder)
    if start_over == "restore":
        shutil.copytree(laptop, folder)
    with visit(folder) as game:
        win_coins(game.account, 20)
        game.wait()
        (folder / "profile.json").write_bytes(later)
        assert (rest(game, 2), game.account.profile.coins) == ([], BONUS + 21)


@keeps_its_writer
def test_launching_again_adds_no_writer(parted, visit, folder):
    with visit(folder) as game:
        win_coins(game.account, 1)
    assert list(saved(folder / "profile.json")["gains"].values()) == [
        {"league_won": 50, "coins": 2}
    ]


def test_a_reset_reaches_the_other_computer_which_can_go_back(parted, visit, folder, laptop):
    with visit(laptop) as game:
        click_through(game, "settings", "reset_progress", "reset")
    with visit(folder) as game:
        bring(laptop, folder)
        (message,) = rest(game, 2)
        assert "reset" in message and "profile.before-1.json" in message
        assert game.account.profile.coins == 1
    shutil.copy(folder / "profile.before-1.json", folder / "profile.json")
    with visit(folder) as game:
        assert ["replaced by another" in message for message in game.said] == [True]
        assert game.account.profile.coins == BONUS + 1


def test_a_reset_in_a_whole_folder_keeps_what_it_clears(both, visit, folder, laptop):
    with visit(laptop) as game:
        click_through(game, "settings", "reset_progress", "reset")
    shutil.copytree(laptop, folder, dirs_exist_ok=True)
    with visit(folder) as game:
        assert ["reset" in message for message in game.said] == [True]
    assert saved(folder / "profile.outside-1.json")["coins"] == BONUS


def test_upgrading_both_pays_a_waiting_runs_guardians_once(visit, folder, laptop):
    for place in (folder, laptop):
        shutil.copytree(Path(__file__).parent / "fixtures" / "suspended-v1-evolve", place)
        with visit(place):
            pass
    bring(laptop, folder)
    with visit(folder) as game:
        assert (game.said, total_xp(game.account.profile)) == ([], 5 + 3 * 70)


def test_a_round_left_paused_gives_way_to_its_later_self(visit, folder, laptop):
    with visit(folder) as game:
        game.click("play")
        game.key(Qt.Key.Key_Escape)
        shutil.copytree(folder, laptop, ignore=shutil.ignore_patterns("*.lock", "*.tmp"))
        with visit(laptop) as other:
            click_through(other, "continue", "resume")
            other.wait(3)
            win_classic(other)
            age = other.world.age
        shutil.copytree(laptop, folder, dirs_exist_ok=True)
        game.wait(1.05)
        game.wait(1)
    with visit(folder) as game:
        game.click("continue")
        assert (game.world.age, wins_and_xp(folder)) == (age, (1, WIN))


def test_play_in_an_older_game_on_the_other_computer_is_added(parted, visit, folder, laptop):
    """An older game keeps the keys that it does not know, and changes only coins and totals."""
    theirs = saved(laptop / "profile.json")
    theirs["coins"] += 300
    theirs["totals"]["wins"] = 1
    with visit(folder) as game:
        (folder / "profile.json").write_text(json.dumps(theirs))
        assert (rest(game, 2), wins_and_coins(folder)) == ([], (1, BONUS + 321))


@pytest.fixture
def league_there(both, visit, laptop):
    with visit(laptop) as game:
        click_through(game, "arena", "league", "start")
        game.wait(1)


ROUND_FILES = ["profile.json", "suspended.round"]


@pytest.mark.parametrize("order", [ROUND_FILES, ROUND_FILES[::-1]])
def test_a_round_shows_when_it_arrives_and_play_asks(league_there, visit, folder, laptop, order):
    with visit(folder) as game:
        for name in order:
            bring(laptop, folder, name)
            assert rest(game, 2) == []
        game.click("play")
        assert "Ending it costs 12 League points." in " ".join(game.texts())
        click_through(game, "close", "continue")
        assert (title(game), league_points(game.account.profile)) == ("Paused", 50)


def test_a_round_that_arrives_in_pieces_is_not_taken_for_damaged(
    league_there, visit, folder, laptop
):
    data = (laptop / "suspended.round").read_bytes()
    with visit(folder) as game:
        bring(laptop, folder)
        for end in (0, 20, 900, len(data) // 2, len(data)):
            (folder / "suspended.round").write_bytes(data[:end])
            assert rest(game, 2) == []
        game.click("continue")
        assert title(game) == "Paused"


def test_a_league_round_without_its_file_waits_or_is_lost(league_there, visit, folder, laptop):
    bring(laptop, folder)
    with visit(folder) as game:
        click_through(game, "play", "wait_for_it")
        assert league_points(game.account.profile) == 50
        click_through(game, "play", "end_it")
        assert (game.screen.in_play, league_points(game.account.profile)) == (True, 38)


def test_a_round_that_arrives_during_another_leaves_both_to_continue(
    league_there, visit, folder, laptop
):
    with visit(folder) as game:
        game.click("play")
        bring(laptop, folder, *ROUND_FILES)
        game.wait(7, fps=5)
    with visit(folder) as game:
        played = set()
        for _ in range(2):
            game.click("continue")
            played.add(game.round.spec.contest.key)
            click_through(game, "end_round", "menu")
        assert (game.said, played) == ([], {"classic", "league"})
        assert "continue" not in game.buttons() and not list(folder.glob("*.round"))


def test_a_round_that_overwrites_the_one_waiting_here_leaves_both(
    league_there, visit, folder, laptop
):
    with visit(folder) as game:
        game.click("play")
    bring(laptop, folder, *ROUND_FILES)
    with visit(folder) as game:
        for _ in range(2):
            click_through(game, "continue", "end_round", "menu")
        assert (game.said, game.account.profile.totals["rounds"]) == ([], 2)


def test_a_half_arrived_round_outlasts_a_launch_and_a_click(league_there, visit, folder, laptop):
    bring(laptop, folder)
    (folder / "suspended.round").write_bytes((laptop / "suspended.round").read_bytes()[:5000])
    with visit(folder) as game:
        assert ["is cut short" in message for message in game.said] == [True]
        click_through(game, "play", "wait_for_it")
        bring(laptop, folder, "suspended.round")
        rest(game, 2)
        game.click("continue")
        assert (title(game), league_points(game.account.profile)) == ("Paused", 50)


def test_a_round_in_play_that_was_ended_elsewhere_counts_once(league_there, visit, folder, laptop):
    bring(laptop, folder, *ROUND_FILES)
    with visit(folder) as game:
        click_through(game, "continue", "end_round")
    with visit(laptop) as game:
        click_through(game, "continue", "resume")
        bring(folder, laptop)
        game.wait(1.05)
        game.wait(1)
        assert game.screen.attempt.finished and league_points(game.account.profile) == 38
        assert ["on another computer" in message for message in messages(game)] == [True]


def test_a_round_ended_on_one_computer_goes_from_the_other(league_there, visit, folder, laptop):
    bring(laptop, folder, *ROUND_FILES)
    with visit(folder) as game:
        click_through(game, "continue", "end_round")
    with visit(laptop) as game:
        for path in laptop.glob("*.round"):  # their deletion comes ahead of the profile
            path.unlink()
        assert rest(game, 5) == []
        bring(folder, laptop)
        assert rest(game, 2) == [] and "continue" not in game.buttons()
        assert league_points(game.account.profile) == 38
