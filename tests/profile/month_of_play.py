"""A weak and a strong player, whose rounds are drawn by chance and posted to the real ledger.

The strong one's results are those of the autopilots. The weak one's are a guess at a child's.
"""

from collections import Counter
from dataclasses import dataclass
from itertools import cycle

from eatgrow.levels.files import campaign
from eatgrow.profile.progress.career import open_levels
from eatgrow.profile.progress.league import league_round
from eatgrow.profile.progress.wardrobe import buy_and_wear, can_buy
from eatgrow.protocol.contests import Arena, CampaignLevel, Classic, Daily, Evolve
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.economy.shop import CATALOGUE
from tests.outcomes import FIRST_LEVEL, post_round

SECONDS_A_DAY = 20 * 60


@dataclass(frozen=True)
class Player:
    level_wins: tuple[float, float]  # the chance to win the first level, and the last
    stars: tuple[int, ...]  # Each of these tuples is drawn from evenly.
    difficulty: str
    places: tuple[int | None, ...]  # None is for being out at the end.
    sizes: tuple[int, int]  # the range of the peak size in a round of Arena
    most_rivals: int
    guardians: tuple[int, ...]
    classic_wins: float


WEAK = Player(
    (0.8, 0.1), (1, 1, 1, 2), "easy", (None, None, None, 1, 2, 3, 5, 7, 9, 14), (80, 170), 6,
    (0, 0, 1, 1, 2), 0.4,
)  # fmt: skip
STRONG = Player(
    (1, 0.5), (2, 2, 3), "normal", (None, None, 1, 1, 1, 1, 2, 3, 3, 5), (200, 400), 16,
    (1, 2, 3, 5, 5, 5), 1,
)  # fmt: skip


def _result(contest, seconds, won, score, stats=(), **fields):
    stats = Counter(dict(stats), rounds=1, wins=int(won))
    return Outcome(RoundSpec(contest, 0), seconds, won, score, stats, over=True, **fields)


def level(player, profile, day, rng):
    """Tries the next level, and as often goes back for a missing star."""
    keys = open_levels(profile, list(campaign()))
    wanting = [key for key in keys if profile.level_stars.get(key, 0) < 3] or keys
    key = rng.choice((wanting[-1], rng.choice(wanting)))
    first, last = player.level_wins
    won = rng.random() < first + (last - first) * keys.index(key) / 23
    stars = rng.choice(player.stars) * won
    contest, stats = CampaignLevel(key, campaign()[key]), {"perfect_levels": int(stars == 3)}
    return _result(contest, 80 if won else 50, won, rng.randint(50, 110), stats, stars=stars)


def arena(player, profile, day, rng):
    contest = rng.choice((Arena(player.difficulty), league_round(profile)))
    place, eaten = rng.choice(player.places), rng.randint(0, player.most_rivals)
    stats = {
        "rivals_eaten": eaten,
        "split_kills": eaten // 4,
        "pieces_eaten": eaten // 4,
        "wall_kills": eaten // 6,
        "streaks": eaten // 6,
        "golden_meals": 3 * eaten * bool(place),
        "podiums": int(place in (1, 2, 3)),
    }
    size, seconds = rng.randint(*player.sizes), 180 if place else 100
    return _result(contest, seconds, place == 1, size, stats, place=place, entrant_count=31)


def evolve(player, profile, day, rng):
    beaten = rng.choice(player.guardians)
    seconds = min(720, 80 + 145 * beaten)
    stats = {"guardians": beaten, "creatures_eaten": seconds // 8}
    return _result(Evolve(), seconds, beaten == 5, 0, stats)


def classic(player, profile, day, rng):
    won = rng.random() < player.classic_wins
    return _result(Classic(), 430 if won else 240, won, 150 if won else rng.randint(70, 120))


def daily(player, profile, day, rng):
    size = rng.randint(*player.sizes) * 2 // 3
    return _result(Daily(day, FIRST_LEVEL.level), 100, False, size)


ROTATION = (level, level, arena, level, evolve, level, arena, level, level, arena, evolve, classic)


def play_days(account, player, rng, days):
    """Plays for 20 minutes a day, and buys whatever it can. Yields the profile after each day."""
    modes, seconds = cycle(ROTATION), 0
    for _ in range(days):
        account.collect_bonus()
        for item in CATALOGUE:
            if can_buy(account.profile, item):
                buy_and_wear(account, item)
        mode, seconds = daily, seconds + SECONDS_A_DAY
        while seconds > 0:
            outcome = mode(player, account.profile, account.clock.today(), rng)
            post_round(account, outcome)
            seconds -= outcome.seconds
            mode = next(modes) if seconds > 0 else daily
        yield account.profile
        account.clock.jump(86_400)
