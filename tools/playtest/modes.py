"""Do Teams and Last One Standing reward skill, and play as their rules promise?"""

from itertools import product
from statistics import fmean

from eatgrow.rules.ai.skill import SKILLS
from tools.autopilots.lazy import LAZY
from tools.playtest.arena import check_lazy_pilots, play_all, wins_of
from tools.playtest.arena_rounds import AUTOPILOT
from tools.report import Report, share

FULL_RUN = 30  # rounds a difficulty
MIN_EASY_WINS = {"teams": 0.6, "survival": 0.4}
MIN_PASSES = 10  # between bots, in a round on Normal
MAX_SURVIVORS = 8


def playtest(mode: str, seed: int, rounds: int, report: Report) -> None:
    full = rounds >= FULL_RUN
    results = play_all(mode, seed, dict.fromkeys(product(SKILLS, (AUTOPILOT, *LAZY)), rounds))
    wins = {difficulty: wins_of(results[difficulty, AUTOPILOT]) for difficulty in SKILLS}
    easy, least = fmean(wins["easy"]), MIN_EASY_WINS[mode]
    for difficulty, target, met in (
        ("easy", f"at least {least:.0%}", easy >= least),
        ("normal", "some", any(wins["normal"])),
        ("hard", "fewer than on easy", fmean(wins["hard"]) < easy),
    ):
        figure = share(wins[difficulty])
        report.check(f"autopilot wins on {difficulty}", figure, target, met if full else None)
    check_lazy_pilots(results, report, full)

    rounds_on_normal = results["normal", AUTOPILOT]
    if mode == "teams":
        passes = fmean(found.passes for found in rounds_on_normal)
        measure, met = "blobs that bots pass, a round on normal", passes >= MIN_PASSES
        report.check(measure, f"{passes:.0f}", f"at least {MIN_PASSES}", met if full else None)
    else:
        left = fmean(found.survivors for found in rounds_on_normal)
        measure, met = "cells left at the end, on normal", left <= MAX_SURVIVORS
        report.check(measure, f"{left:.1f}", f"at most {MAX_SURVIVORS}", met if full else None)
