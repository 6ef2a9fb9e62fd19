"""Tries online play between network namespaces, with a real router's program and a bad link."""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tools.checks.network import nearby, router, windows
from tools.checks.network.players import Players
from tools.network.lab import Lab, NoNamespaces

Trial = Callable[[Lab, Players], None]

TRIALS: list[Trial] = [
    router.let_a_guest_in,
    router.share_an_old_router,
    router.be_turned_down,
    router.pass_a_carrier_by_ipv6,
    nearby.listen_in_one_place,
    *(partial(nearby.find_and_knock, network=n) for n in ("IPv4", "IPv6", "link-local IPv6")),
]


def run_trial(trial: Trial) -> None:
    # The thread waits in an empty namespace, so that even a mistake reaches no real network.
    with Lab() as lab, lab.computer().entered(), Players() as players:
        trial(lab, players)


def without_windows() -> None:
    """The trials mostly wait, so they all run at once."""
    with ThreadPoolExecutor(len(TRIALS)) as pool:
        list(pool.map(run_trial, TRIALS))


PARTS = {"paths": without_windows, "windows": windows.three_windows}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py network", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    only = parser.parse_args().only
    try:
        for name in [only] if only else PARTS:
            PARTS[name]()
    except NoNamespaces as error:
        sys.exit(f"network: {error}")


if __name__ == "__main__":
    main()
