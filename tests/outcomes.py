"""Outcomes made by hand, with no round behind them."""

from collections import Counter

from eatgrow.play.outcome import Outcome
from eatgrow.play.spec import Arena, CampaignLevel, RoundSpec
from eatgrow.profile.ledger import Ledger
from eatgrow.profile.levels.files import campaign

FIRST_LEVEL = CampaignLevel(*next(iter(campaign().items())))


def outcome_of(contest=FIRST_LEVEL, won=False, **feats):
    place = 1 if won and isinstance(contest, Arena) else None
    return Outcome(
        RoundSpec(contest, 0), 60, won, 0, Counter(feats), place=place, field=31, stars=int(won)
    )


def post_round(account, outcome):
    Ledger(account.clock.today()).post(account, outcome)
