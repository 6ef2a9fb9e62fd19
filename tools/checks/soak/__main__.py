"""The command line of the soak, and the course of each of its parts."""

import argparse
import faulthandler
import os
import sys
import tempfile
import traceback
import warnings
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from eatgrow.options import Options
from eatgrow.profile.data import Profile
from eatgrow.profile.storage.codec import decode
from eatgrow.server_flags import ServerOptions
from tools.checks.soak.loopback import stay_on_loopback
from tools.checks.soak.monkey import Monkey
from tools.checks.soak.plays import PLAYS, play_on, reach_menu, start_over, start_round
from tools.checks.soak.server import BusyServer
from tools.checks.soak.vitals import read_vitals
from tools.driver import Driver, HandClock
from tools.report import Report, in_parallel
from tools.tour import tour

SERVER = "seconds of a server"
AMOUNTS = {SERVER: 3600, "random inputs": 100_000, "round starts and popups": 500} | {
    f"seconds of {mode}": 600 if mode == "Huge" else 3600 for mode in PLAYS
}
PARTS = {name.split()[-1].lower(): name for name in AMOUNTS}
SHORT_SHARE = 0.02
WARM_UP_SHARE = 0.2  # this share is played first, on top of the amount
MAX_GROWTH = 0.1
OFFSCREEN_COMPLAINT = "This plugin does not support"


class Job(NamedTuple):
    play: str
    amount: int
    seed: int
    timed: bool


class Findings(NamedTuple):
    faults: list[str]
    before: dict[str, float]
    after: dict[str, float]


def catch_faults() -> list[str]:
    faults: list[str] = []
    faulthandler.enable()
    warnings.simplefilter("error")
    sys.excepthook = lambda _kind, error, _trace: faults.append(
        "".join(traceback.format_exception(error))
    )
    qInstallMessageHandler(
        lambda _kind, _place, text: None if OFFSCREEN_COMPLAINT in text else faults.append(text)
    )
    return faults


def play(game: Driver, name: str, amount: int, rng: Random) -> None:
    if name == "random inputs":
        Monkey(game, rng).act(amount)
    elif name == "round starts and popups":
        start_over(game, rng, amount)
    else:
        play_on(game, rng, amount, mode=name.split()[-1])


def see_everything(game: Driver, rng: Random) -> None:
    """Visit every screen and mode, so that what is loaded or reserved once is not called a leak."""
    for _stop in tour(game):
        game.process_events()
    for mode in (*PLAYS, "Huge", "Huge"):
        reach_menu(game)
        start_round(game, mode, rng)
    reach_menu(game)


def soak(job: Job) -> Findings:
    if not QApplication.instance():
        QApplication([])
    faults, rng = catch_faults(), Random(f"{job.seed} {job.play}")
    options = Options(size=(1520, 800), seed=job.seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        # The game is closed even after a fault, or its gamepads would spoil the next part.
        closing(Driver(options, Path(folder), HandClock())) as game,
    ):
        see_everything(game, rng)
        play(game, job.play, round(job.amount * WARM_UP_SHARE), rng)
        before = read_vitals(game, job.timed)
        play(game, job.play, job.amount, rng)
        game.process_events()
        saved = Path(folder, "profile.json").read_bytes()
        if decode(saved, Profile()) != (game.account.profile, []):
            faults.append("the saved profile is not the one in play")
        after = read_vitals(game, job.timed)
    return Findings(faults, before, after)


def soak_server(job: Job) -> Findings:
    faults, rng = catch_faults(), Random(f"{job.seed} {job.play}")
    flags = ServerOptions() if job.timed else ServerOptions(minutes=1, max_people=12)
    with closing(BusyServer(rng, flags)) as busy:
        busy.run(round(job.amount * WARM_UP_SHARE))
        before = busy.read_vitals()
        busy.run(job.amount)
        after = busy.read_vitals()
        busy.empty()
        print("the server's log:", ", ".join(f"{n} {what}" for what, n in busy.log.counts.items()))
    return Findings(faults, before, after)


def soak_or_explain(job: Job) -> Findings:
    """One part's failure must not hide the results of the others."""
    stay_on_loopback()
    try:
        return soak_server(job) if job.play == SERVER else soak(job)
    except Exception:
        return Findings([traceback.format_exc()], {}, {})


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py soak")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--short", action="store_true", help="a fiftieth, with no timing check")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    if "PYTHONMALLOC" not in os.environ:
        # Python's own allocator keeps spare pages after a Huge world, and cannot be asked for them.
        os.execve(sys.executable, sys.orig_argv, os.environ | {"PYTHONMALLOC": "malloc"})
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    share, report = SHORT_SHARE if options.short else 1, Report()
    jobs = [
        Job(name, round(AMOUNTS[name] * share), options.seed, not options.short)
        for name in map(PARTS.__getitem__, options.only)
    ]
    for job, (faults, before, after) in zip(
        jobs, in_parallel(soak_or_explain, jobs, "part"), strict=True
    ):
        print(*dict.fromkeys(faults), sep="\n", end="\n" if faults else "")
        report.check(f"{job.amount:,} {job.play}: faults", len(faults), "none", not faults)
        for name in before:
            met = after[name] <= before[name] * (1 + MAX_GROWTH)
            figure = f"{before[name]:.4g} to {after[name]:.4g}"
            report.check(f"  {name}", figure, f"grows by at most {MAX_GROWTH:.0%}", met)
    return report.exit_status()


if __name__ == "__main__":
    sys.exit(main())
