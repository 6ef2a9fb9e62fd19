import argparse
import sys
from collections.abc import Callable
from functools import partial

from tools.playtest import arena, evolve, handicaps, levels, modes
from tools.report import Report, positive


def main() -> int:
    games: dict[str, tuple[Callable[[int, int, Report], None], int]] = {
        "arena": (arena.playtest, arena.FULL_RUN),
        "levels": (levels.playtest, levels.FULL_RUN),
        "evolve": (evolve.playtest, evolve.FULL_RUN),
        "handicaps": (handicaps.playtest, handicaps.FULL_RUN),
        **{mode: (partial(modes.playtest, mode), modes.FULL_RUN) for mode in modes.MIN_EASY_WINS},
    }
    parser = argparse.ArgumentParser(prog="run.py playtest")
    parser.add_argument("game", choices=games)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=positive, help="fewer than the default judges no rates")
    options = parser.parse_args()
    (playtest, full_run), report = games[options.game], Report()
    playtest(options.seed, options.rounds or full_run, report)
    return report.exit_status()


if __name__ == "__main__":
    sys.exit(main())
