"""The `eatgrow` command."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from eatgrow.alert import alert, has_console, show_box
from eatgrow.options import asks_to_serve, check_options, parse_options, parse_server_options
from eatgrow.signals import on_end_request
from eatgrow.system import startup_problem


def main() -> int:
    return _serve() if asks_to_serve(sys.argv[1:]) else _play()


def _serve() -> int:
    on_end_request(sys.exit)  # until there is a room, whose players must be told
    options = parse_server_options()
    with _collector_paused():
        from eatgrow.server.command import serve

    return serve(options)


def _play() -> int:
    try:
        check_options()
        if problem := startup_problem():
            alert(problem)
            return 1
        with _collector_paused():
            # These load Qt, which is safe only after the check.
            from eatgrow import pyside  # noqa: F401
            from eatgrow.app import run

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
