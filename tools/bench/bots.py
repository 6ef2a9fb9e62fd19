"""Times one host as its bots and its world grow together, as Huge is ten times Arena."""

import statistics
import time
from dataclasses import replace
from itertools import cycle

from eatgrow.host.host import Host
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.arena.spawning import replenish
from eatgrow.rules.modes.arena_mode import FINALE, steps_left
from eatgrow.rules.tempo import ARENA
from tools.bench.frames import Figures
from tools.driver import Driver

SPEC = RoundSpec(Arena("normal"), 1, people=())
COUNTS = (30, 300, 3000)
TURN = 27  # steps, in which each bot thinks once
TURNS = 2


def bots(_game: Driver) -> Figures:
    """Time steps with their frames, at the start and in the finale. The worlds take turns."""
    hosts, figures = {}, {}
    for count in COUNTS:
        start = time.thread_time()
        hosts[count] = host_of(count)
        figures[f"set-up {count}"] = 1000 * (time.thread_time() - start)
    figures |= _timed(hosts, "early")
    masses = _masses_at_finale()
    for host in hosts.values():
        jump_to_finale(host, masses)
    figures |= _timed(hosts, "late")
    few, most = COUNTS[-2:]
    moments = [(figures[f"{when} {few}"], figures[f"{when} {most}"]) for when in ("early", "late")]
    return figures | {
        "growth": max(big / most / (small / few) for small, big in moments),
        "in real time": most * 1000 * ARENA.step_seconds / max(big for _, big in moments),
    }


def host_of(count: int) -> Host:
    """Return a new round of Arena with this many bots, and with all its pellets sown."""
    usual = SPEC.setup
    times = count // len(usual.rivals)
    host = Host.start(SPEC, replace(usual.scaled(times), rivals=usual.rivals * times))
    while host.world.food.pellets < host.world.setup.pellets:
        replenish(host.world)
    return host


def jump_to_finale(host: Host, masses: list[float]) -> None:
    """Deal out a late round's masses, since thousands of bots would take minutes to get there."""
    host.world.age += steps_left(host.world) - FINALE - 1
    for rival, mass in zip(host.world.rivals, cycle(masses)):
        for cell in rival.cells:
            cell.set_mass(mass / len(rival.cells))
        rival.shield = 0
        rival.update_mass_and_centre()


def _masses_at_finale() -> list[float]:
    host = Host.start(SPEC)
    while steps_left(host.world) > FINALE:
        host.advance()
    return [each.mass for each in host.world.rivals if each.cells]


def _timed(hosts: dict[int, Host], when: str) -> Figures:
    times: dict[int, list[float]] = {count: [] for count in hosts}
    for _ in range(1 + TURNS):  # The first turn lets the cells settle.
        for count, host in hosts.items():
            start = time.thread_time()
            for _ in range(TURN):
                host.step()
            times[count].append(1000 * (time.thread_time() - start) / TURN)
    return {f"{when} {count}": statistics.fmean(spent[1:]) for count, spent in times.items()}
