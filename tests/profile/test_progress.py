"""Pay, the ladder, missions and trophies."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from eatgrow.host.stats import stats_of
from eatgrow.levels.files import campaign
from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.progress.career import lifetime_totals
from eatgrow.profile.progress.league import league_points, league_round
from eatgrow.profile.progress.missions import missions_on
from eatgrow.profile.progress.road import total_xp
from eatgrow.profile.progress.wardrobe import buy_and_wear, worn
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Arena, CampaignLevel, Classic, Daily, Evolve
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.bodies import Tally
from eatgrow.rules.economy.missions import missions_of
from eatgrow.rules.economy.shop import TROPHIES
from eatgrow.ui.text import mission_text
from tests.arenas import empty_arena
from tests.outcomes import FIRST_LEVEL, outcome_of, post_round
from tools.driver import HandClock

TODAY = date(2025, 10, 2)
PUDDLE = Arena("puddle", mode="league")


@pytest.fixture
def account(clock):
    return Account(Profile(), clock, lambda _: None)


def paid(account, contest, **result):
    before = total_xp(account.profile)
    post_round(account, replace(outcome_of(contest), over=True, **result))
    return total_xp(account.profile) - before


@pytest.mark.parametrize(
    ("place", "xp"), [(1, 120), (2, 72), (3, 54), (5, 36), (6, 18), (10, 18), (11, 0), (None, 0)]
)
def test_arena_pays_by_place_and_for_growth(account, place, xp):
    assert paid(account, Arena("normal"), place=place, score=145) == xp + 20


def test_teams_pay_by_effort_and_the_last_team_gets_only_its_growth(account):
    teams = Arena("hard", mode="teams")
    assert paid(account, teams, place=1, entrant_count=3, effort=0.25, score=145) == 20 + 20
    assert paid(account, teams, place=3, entrant_count=3, score=145) == 20


def test_a_level_pays_its_number_for_each_star_and_more_for_new_ones(account):
    pay = [paid(account, FIRST_LEVEL, won=stars > 0, stars=stars) for stars in (0, 1, 1, 3, 3, 2)]
    assert pay == [0, 21, 1, 43, 3, 2]
    last = CampaignLevel(*list(campaign().items())[-1])
    assert [paid(account, last, won=True, stars=3) for _ in range(2)] == [132, 72]
    assert [paid(account, level, score=95) for level in (FIRST_LEVEL, last)] == [1, 10]


@pytest.mark.parametrize(
    "contest", [Classic(), Arena("hard"), Evolve(2), FIRST_LEVEL, Daily(TODAY, FIRST_LEVEL.level)]
)
def test_waiting_and_quitting_earn_nothing(account, contest):
    for seconds in (0, 3600):
        stats = Counter(rounds=1, seconds=seconds, food_eaten=5)
        assert paid(account, contest, seconds=seconds, score=35, stats=stats) == 0


def test_hiding_until_second_place_earns_next_to_nothing(account):
    assert paid(account, Arena("hard", mode="survival"), place=2, score=69) == 4


@given(st.lists(st.integers(45, 400), min_size=1, max_size=6))
def test_the_daily_pays_for_the_days_best_however_it_is_reached(scores):
    account = Account(Profile(), HandClock(), lambda _: None)
    for score in scores:
        paid(account, Daily(TODAY, FIRST_LEVEL.level), won=True, score=score)
    assert total_xp(account.profile) == min(100, (max(scores) - 45) // 2)


@given(st.integers(0, 800))
def test_a_result_is_worth_the_same_on_every_date(days):
    account = Account(Profile(), HandClock(), lambda _: None)
    account.clock.jump(days * 86_400)
    assert paid(account, Evolve(1), won=True, stats=Counter(guardians=5)) == 562 + 150


def test_places_move_the_player_up_and_down_the_ladder_but_never_below_it(account):
    seen = []
    for place in (None, 1, 1, 2, 15, None, 8):
        paid(account, PUDDLE, place=place)
        seen.append((league_points(account.profile), league_round(account.profile).difficulty))
    assert [points for points, _ in seen] == [0, 40, 80, 110, 105, 93, 98]
    assert [league for _, league in seen[2:6]] == ["puddle", "pond", "pond", "puddle"]
    assert lifetime_totals(account.profile)["league_best"] == 110


def test_a_round_moves_the_ladder_once_and_a_free_one_not_at_all(account):
    ledger = Ledger(TODAY)
    for over in (False, True, True):
        ledger.post(account, replace(outcome_of(PUDDLE), over=over, place=3 if over else None))
    paid(account, Arena("hard"), place=1)
    assert (league_points(account.profile), ledger.points) == (22, 22)


def test_a_regular_who_is_behind_bears_a_grudge():
    profile = Profile(totals={"above_fang": 2, "below_fang": 1, "above_hoot": 1, "below_hoot": 1})
    rivals = RoundSpec(league_round(profile), 0).setup.rivals
    assert [rival.name for rival in rivals if rival.grudge] == ["Fang"]


def test_a_mission_adds_up_over_the_days_rounds_and_pays_once(account):
    assert missions_of(TODAY)["pieces_eaten"] == 2
    assert [paid(account, Arena("easy"), stats=Counter(pieces_eaten=1)) for _ in range(3)] == [
        0,
        40,
        0,
    ]
    assert account.profile.totals["missions"] == 1
    account.clock.jump(3 * 86_400)
    assert missions_on(account.profile, account.clock.today())[0] == ("pieces_eaten", 0, 2)


def test_every_day_has_three_other_missions_that_rounds_count_and_words_explain():
    days = [missions_of(TODAY + timedelta(ahead)) for ahead in range(61)]
    assert all(len(day) == 3 and not day.keys() & after.keys() for day, after in pairwise(days))
    assert set().union(*days) == set(mission_text.MISSIONS)
    world = empty_arena().round.world
    world.players[0].tally = Tally(**dict.fromkeys(Tally.__struct_fields__, 1))
    contests = (FIRST_LEVEL, Arena("easy", mode="survival"))
    wins = [replace(outcome_of(each, won=True), place=1, stars=3) for each in contests]
    stats = sum((stats_of(win, world.players[0]) for win in wins), Counter())
    assert set(mission_text.MISSIONS) <= set(stats)


@pytest.mark.parametrize("ware", TROPHIES, ids=lambda ware: ware.key)
def test_no_coins_buy_a_trophy_and_its_feat_gives_it(account, ware):
    total, mark = ware.stat
    for count, wearing in ((mark - 1, "plain"), (mark, ware.key)):
        account.change(
            coins=10**20,
            totals={total: count},
            best_scores={"league.points": count},
            level_stars={"24-eclipse": int(total == "campaigns" and count)},
        )
        buy_and_wear(account, ware)
        assert (worn(account.profile, ware.kind), account.profile.coins) == (wearing, 10**20)
