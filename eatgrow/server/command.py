"""Runs a server on the real clock, until a signal or its operator stops it."""

import sys
import time
from contextlib import closing

from eatgrow.alert import print_error
from eatgrow.options import Options
from eatgrow.server import words
from eatgrow.server.console import Console
from eatgrow.server.log import Log
from eatgrow.server.server import CannotServe, Server
from eatgrow.signals import on_end_request

REST_SECONDS = 60  # An empty server wakes this often, to see whether its address has changed.


def serve(options: Options) -> int:
    """Returns the exit status."""
    with closing(Log(sys.stdout)) as log:
        try:
            server = Server(options, log, time.perf_counter)
        except CannotServe as error:
            print_error(str(error))
            return 1
        with closing(server):  # The players are told after a bug, too.
            on_end_request(server.stop)
            console = Console(server.loop.wake)
            if sys.stdin and sys.stdin.isatty():
                log.say(words.COMMANDS)
            while not server.is_stopping:
                server.loop.wait(REST_SECONDS)
                server.poll()
                for line in console.take_lines():
                    server.obey(line)
    return 0
