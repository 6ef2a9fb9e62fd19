"""The XP that each kind of contest pays, by its reason. Records are paid in `progress/road.py`."""

from collections import Counter

from eatgrow.protocol.contests import Arena, CampaignLevel, Classic, Contest, Evolve
from eatgrow.protocol.outcome import Outcome
from eatgrow.rules import classic
from eatgrow.rules.arena.bodies import START_RADIUS
from eatgrow.rules.economy import xp


def xp_for_deeds(contest: Contest, stats: Counter[str]) -> Counter[str]:
    """Returns what a round has earned so far. It stays paid, whatever becomes of the round."""
    match contest:
        case Arena(difficulty):
            return Counter(rivals=xp.rivals_xp(difficulty, stats["rivals_eaten"]))
        case Evolve(tier):
            guardians = xp.guardians_xp(stats["guardians"], tier)
            return Counter(guardians=guardians, catches=xp.catches_xp(stats["creatures_eaten"]))
    return Counter()


def xp_for_result(outcome: Outcome) -> Counter[str]:
    """Returns what a round earns once, when its result is sure."""
    start = outcome.sizes[0] if outcome.sizes else START_RADIUS
    growth = min(xp.growth_xp(start, outcome.score), xp.MOST_GROWTH_XP)
    match contest := outcome.spec.contest:
        case Classic():
            growth = xp.growth_xp(classic.START_RADIUS, outcome.score, xp.CLASSIC_SIZE_PER_XP)
            return Counter(win=xp.CLASSIC_WIN_XP * outcome.won, growth=growth)
        case Arena():
            return Counter(place=_xp_for_place(contest, outcome), growth=growth)
        case CampaignLevel(key) if outcome.won:
            return Counter(stars=xp_for_a_star(key) * outcome.stars)
        case CampaignLevel(key):
            return Counter(growth=min(growth, xp_for_a_star(key)))
        case Evolve(tier):
            return Counter(finish=xp.finish_xp(tier) * outcome.won)
    return Counter()


def xp_for_a_star(key: str) -> int:
    """A star pays its level's number, with which the key begins. So the easiest pays least."""
    number = key.partition("-")[0]
    return int(number) if number.isdecimal() else 1


def _xp_for_place(contest: Arena, outcome: Outcome) -> int:
    if not outcome.place:
        return 0
    first = xp.first_place_xp(contest.difficulty, contest.entry.in_teams)
    effort = min(outcome.effort, xp.effort_at(outcome.score))
    return xp.place_xp(first, outcome.place, outcome.entrant_count, effort)
