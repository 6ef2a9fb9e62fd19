"""The `eatgrow` command."""

import sys

from eatgrow.options import parse_options
from eatgrow.system import startup_problem


def main() -> int:
    try:
        options = parse_options()
        if problem := startup_problem():
            print(f"eatgrow: {problem}", file=sys.stderr)
            return 1
        from eatgrow.app import run  # loads Qt, which is safe only after the check

        return run(options)
    except KeyboardInterrupt:
        return 0


if __name__ == "__main__":
    sys.exit(main())
