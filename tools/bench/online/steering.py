"""Counts the frames from a move of the pointer to the drawn cell's turn, in the real screen.

The game runs in a process of its own, first in a server's round across the link and then alone.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from eatgrow.net.invite import Invite
from eatgrow.net.network import Network
from eatgrow.options import Options
from eatgrow.rules.tempo import ARENA
from eatgrow.ui.features.together.online_round.screen import OnlineScreen
from eatgrow.ui.field.bodies.cell_layer import CellLayer
from eatgrow.ui.render.items import descendants
from tools.bench.online.parts import taken_away
from tools.bench.online.servers import ROOT, serve
from tools.bench.runner import SceneFailed
from tools.driver import Driver, HandClock
from tools.network.lab import Conditions, Lab

WINDOW = (640, 480)  # The frames are counted and not timed, so a small window will do.
WAYS = (1, 1j, -1, -1j)  # Each is a right angle from the last.
REACH = 300  # interface units
TURNED = 0.5  # world units in a frame; the rules' first step of a right angle makes 1.5
LEG = ARENA.steps(0.75)  # frames in each direction
LONGEST_WAIT = ARENA.steps(30)


class Steering(NamedTuple):
    online: list[int]  # frames, for each turn
    solo: list[int]


class Hand:
    """Plays frames of exactly a sixtieth of a second, and never ahead of real time."""

    def __init__(self, game: Driver) -> None:
        self._game, self._due = game, time.monotonic()

    def frame(self) -> None:
        self._due = max(self._due + ARENA.step_seconds, time.monotonic() - 0.1)
        time.sleep(max(0, self._due - time.monotonic()))
        self._game.frame(ARENA.step_seconds)
        self._game.process_events()

    def turns(self, count: int) -> list[int]:
        (cells,) = (each for each in descendants(self._game.screen) if isinstance(each, CellLayer))
        middle, waits = self._game.window.sceneRect().center(), []
        strides = [0j]
        for way in islice(cycle(WAYS), count + 1):
            self._game.move(middle + QPointF(way.real, way.imag) * REACH)
            steady, strides = strides[-1], [self._stride(cells) for _ in range(LEG)]
            turned = (n for n, s in enumerate(strides, 1) if ((s - steady) / way).real > TURNED)
            waits.append(next(turned, LEG))
        return waits[1:]

    def _stride(self, cells: CellLayer) -> complex:
        (cell,) = (each for each in cells.items.values() if each.own)
        before = cell.place
        self.frame()
        return cell.place - before


def play(invite: Invite, address: str, turns: int, folder: Path) -> Steering:
    game = Driver(Options(size=WINDOW, seed=1), folder / "online", HandClock())
    game.network = Network(time.monotonic, address, 0, threaded=False, discovery=False)
    game.stage.popups.close_all()
    game.features.obey_flags(Options(join=invite))
    hand = Hand(game)
    for _ in range(LONGEST_WAIT):
        hand.frame()
        if isinstance(screen := game.screen, OnlineScreen) and screen.source.frame.age > LEG:
            break
    online = hand.turns(turns)
    game.close()
    game = Driver(Options(size=WINDOW, seed=1), folder / "solo", HandClock())
    game.stage.popups.close_all()
    game.features.obey_flags(Options(mode="arena"))
    game.wait(1)
    game.player.shield = ARENA.steps(game.world.seconds)
    solo = Hand(game).turns(len(WAYS))
    game.close()
    return Steering(online, solo)


def measure_steering(link: Conditions, turns: int) -> Steering:
    with Lab() as lab:
        lan = lab.lan()
        host, guest = lan.computer(), lan.computer(link)
        invite = serve(lab, host, "--bots", "none").invite
        command = [sys.executable, "-m", __name__, str(invite), guest.ipv4, str(turns)]
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        game = guest.start(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE)
        output, _ = game.communicate(timeout=300)
    if game.returncode:
        raise SceneFailed("the scene steering failed; its message is above")
    return Steering(*json.loads(output))


if __name__ == "__main__":
    application = QApplication([])
    with tempfile.TemporaryDirectory() as scratch, taken_away():
        found = play(Invite.parse(sys.argv[1]), sys.argv[2], int(sys.argv[3]), Path(scratch))
    print(json.dumps(found))
