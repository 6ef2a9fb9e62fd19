"""The `eatgrow` command."""

import sys

from eatgrow.options import check_options, parse_options
from eatgrow.system import startup_problem


def main() -> int:
    try:
        check_options()
        if problem := startup_problem():
            print(f"eatgrow: {problem}", file=sys.stderr)
            return 1
        from eatgrow.app import run  # loads Qt, which is safe only after the check

        return run(parse_options())
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
