"""What a round in an arena adds to the lifetime totals that achievements and missions count."""

from collections import Counter

from eatgrow.protocol.contests import Arena
from eatgrow.protocol.outcome import PODIUM, Outcome
from eatgrow.rules.arena.bodies import Contestant
from eatgrow.rules.arena.movement import MAX_PIECES
from eatgrow.rules.arena.world import World
from eatgrow.rules.economy.achievements import COLOSSAL_SIZE
from eatgrow.rules.modes.mode import time_is_up


def stats_of(outcome: Outcome, player: Contestant) -> Counter[str]:
    tally, contest, won, place = player.tally, outcome.spec.contest, outcome.won, outcome.place
    stats = Counter(
        rounds=1,
        wins=int(won),
        seconds=int(outcome.seconds),
        food_eaten=tally.meals,
        rivals_eaten=tally.kills,
        split_kills=tally.split_kills,
        wall_kills=tally.wall_kills,
        pieces_eaten=tally.pieces_eaten,
        streaks=tally.streaks,
        mines_hit=tally.mines_hit,
        mines_landed=tally.mines_landed,
        swarms=int(tally.most_pieces == MAX_PIECES),  # rounds in which it split as far as it can
    )
    if contest.kind == "campaign":
        stats += Counter(level_rounds=1, perfect_levels=int(outcome.stars == 3))
    if isinstance(contest, Arena):
        won_without_team = won and player.team is None
        stats += Counter(
            hard_wins=int(won and contest.difficulty in ("hard", "ocean")),
            peaceful_wins=int(won_without_team and not tally.kills),
            comeback_wins=int(won and tally.rejoins > 0),
            colossal_rounds=int(tally.peak_size >= COLOSSAL_SIZE),
            podiums=int(place is not None and place <= PODIUM and player.team is None),
            # This counts top-five finishes in Last One Standing. Profiles hold the name.
            last_fives=int(contest.elimination and place is not None and place <= 5),
            crown_kills=tally.crown_kills,
            golden_meals=tally.golden_meals,
            passes=tally.passes,
        )
    return stats


def rivalries(world: World, player: Contestant, over: bool) -> Counter[str]:
    """Counts the regulars that a player ate and finished above. Leaving early loses to all."""
    stats = Counter[str]()
    for rival in world.rivals:
        if key := rival.spec.regular:
            stats[f"ate_{key}"] = player.victims.count(rival.id)
            above = time_is_up(world) and player.mass > rival.mass
            stats[f"{'above' if above else 'below'}_{key}"] = int(over)
    return stats
