"""The game's server, with players who can always split and eject. It lists each time they did."""

import json
import sys
import time
from unittest.mock import patch

from eatgrow.__main__ import main
from eatgrow.host.host import Host
from eatgrow.rules.events import Ejected, Event, Split

PREFIX = "Presses: "
MASS = 10_000


def serve() -> None:
    presses: list[tuple[float, int | None, str]] = []
    plain_advance = Host.advance

    def advance(host: Host) -> list[Event]:
        for player in (each for each in host.world.players if each.cells):
            del player.cells[1:]
            player.cells[0].set_mass(MASS)
            player.shield = 2
        events = plain_advance(host)
        for event in events:
            match event:
                case Split(cell):
                    presses.append((time.monotonic(), cell.owner, "split"))
                case Ejected(cell):
                    presses.append((time.monotonic(), cell.owner, "eject"))
        return events

    with patch.object(Host, "advance", advance):
        try:
            sys.exit(main())
        finally:
            print(PREFIX + json.dumps(presses), flush=True)


if __name__ == "__main__":
    serve()
