"""Outcomes made by hand, with no round behind them."""

from collections import Counter

from eatgrow.levels.files import campaign
from eatgrow.profile.rounds.ledger import Ledger
from eatgrow.protocol.contests import Arena, CampaignLevel
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.spec import RoundSpec

FIRST_LEVEL = CampaignLevel(*next(iter(campaign().items())))


def outcome_of(contest=FIRST_LEVEL, won=False, **stats):
    place = 1 if won and isinstance(contest, Arena) else None
    return Outcome(
        RoundSpec(contest, 0),
        60,
        won,
        0,
        Counter(stats),
        place=place,
        entrant_count=31,
        stars=int(won),
    )


def post_round(account, outcome):
    Ledger(account.clock.today()).post(account, outcome)
