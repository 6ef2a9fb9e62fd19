import pytest

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import record_rank, record_score, record_stars
from eatgrow.profile.progress.contests import best_score
from eatgrow.protocol.contests import Classic

DAY = 24 * 3600


@pytest.fixture
def saves():
    return []


@pytest.fixture
def account(clock, saves):
    return Account(Profile(), clock, saves.append)


def test_a_date_pays_once_in_one_save(account, saves):
    first, second = account.collect_bonus(), account.collect_bonus()
    assert (first.already_paid, second.already_paid, second.coins) == (False, True, 19_236)
    assert [(save.coins, save.bonus_dates) for save in saves] == [(19_236, ["2025-10-02"])]


def test_a_clock_once_set_years_ahead_does_not_block_the_days_between(account, clock):
    clock.jump(3000 * DAY)
    account.collect_bonus()
    clock.jump(-2999 * DAY)
    assert not account.collect_bonus().already_paid
    clock.jump(2999 * DAY)
    assert account.collect_bonus().already_paid


def test_a_running_countdown_saves_only_when_a_life_arrives(account, clock, saves):
    account.use_life()
    for _ in range(25 * 60):
        clock.advance(1 / 60)
        account.collect_due_lives()
    assert [save.lives for save in saves] == [4, 5]


def test_no_life_can_be_used_at_zero(account):
    assert [account.use_life() for _ in range(6)] == [True] * 5 + [False]


def test_only_a_better_score_is_kept(account):
    for score in (40, 90, 60):
        record_score(account, "classic", score)
    assert best_score(account.profile, Classic()) == 90


@pytest.mark.parametrize(
    "action",
    [
        lambda account: record_stars(account, "a", 4),
        lambda account: record_rank(account, "a", -1),
        lambda account: account.change(music_volume=11),
        lambda account: account.set_background("pink"),
        lambda account: account.change(arena_size="tiny"),
        lambda account: account.change(window_width=5, window_height=5),
        lambda account: account.change(coins=-5),
    ],
)
def test_no_action_can_make_an_impossible_profile(account, saves, action):
    with pytest.raises(ValueError, match="cannot be"):
        action(account)
    assert (account.profile, saves) == (Profile(), [])
