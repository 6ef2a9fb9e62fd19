"""The `eatgrow` command."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from eatgrow.alert import alert, has_console, show_box
from eatgrow.options import check_options, parse_options
from eatgrow.system import startup_problem


def main() -> int:
    try:
        check_options()
        if problem := startup_problem():
            alert(problem)
            return 1
        with _collector_paused():
            from eatgrow.app import run  # This loads Qt, which is safe only after the check.

        return run(parse_options())
    except KeyboardInterrupt:
        return 0
    except Exception as error:  # An antivirus may have taken a library away, for example.
        if not has_console():
            show_box(f"The game could not start.\n\n{type(error).__name__}: {error}")
        raise


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses garbage collection during imports, whose objects are never garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


if __name__ == "__main__":
    sys.exit(main())
