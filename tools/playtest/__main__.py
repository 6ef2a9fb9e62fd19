import argparse
import sys

from tools.playtest import arena, levels
from tools.report import Report, positive


def main() -> int:
    games = {"arena": arena, "levels": levels}
    parser = argparse.ArgumentParser(prog="run.py playtest")
    parser.add_argument("game", choices=games)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=positive, help="fewer than the default judges no rates")
    options = parser.parse_args()
    game, report = games[options.game], Report()
    game.playtest(options.seed, options.rounds or game.FULL_RUN, report)
    return report.exit_status()


if __name__ == "__main__":
    sys.exit(main())
