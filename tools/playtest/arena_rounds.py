"""One round of Arena with a pilot in the player's seat, who never rejoins."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict

from eatgrow.host.host import Host
from eatgrow.host.seats import is_out
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import RoundSpec
from eatgrow.rules.events import Ate
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.lazy import LAZY, Grazer
from tools.autopilots.pilot import Pilot, fly
from tools.playtest.watches import StuckWatch, is_under_threat, own_fault_hits

SAMPLE_EVERY = ARENA.steps(0.25)
LAST_MINUTE = ARENA.steps(60)
AUTOPILOT, GRAZER, IDLE, NO_FOOD = "autopilot", "grazer", "idle", "no food"
PILOTS: dict[str, Callable[[Host, Random], Pilot]] = {
    AUTOPILOT: ArenaPilot,
    GRAZER: Grazer,
    **LAZY,
}


class Job(NamedTuple):
    mode: str
    difficulty: str
    pilot: str
    seed: str


@dataclass
class Findings:
    won: bool = False
    eaten: bool = False
    first_meal: float = 999
    first_sighting: float = 999
    early_deaths: int = 0
    lead_changes: int = 0  # after the first half minute, when all are much alike
    stuck: int = 0
    own_fault_hits: int = 0
    passes: int = 0  # between bots
    survivors: int = 0
    threats: list[bool] = field(default_factory=list)  # samples of the last minute
    tallies: dict[str, list[dict[str, float]]] = field(default_factory=dict)


def play(job: Job) -> Findings:
    spec = RoundSpec(Arena(job.difficulty, mode=job.mode), Random(job.seed).getrandbits(64))
    setup = replace(spec.setup, pellets=0) if job.pilot == NO_FOOD else spec.setup
    host = Host.start(spec, setup)
    pilots = [PILOTS[job.pilot](host, Random(f"{job.seed} hand"))] if job.pilot in PILOTS else []
    found = _watch(host, pilots, to_the_end=job.pilot not in (GRAZER, *LAZY))
    world = host.world
    found.won, found.eaten = host.outcome(0).won, host.world.sole_player.tally.deaths > 0
    found.passes = sum(rival.tally.passes for rival in world.rivals)
    found.survivors = sum(bool(each.cells) for each in world.contestants)
    for rival in world.rivals:
        found.tallies.setdefault(str(rival.spec.personality), []).append(asdict(rival.tally))
    return found


def _watch(host: Host, pilots: list[Pilot], to_the_end: bool) -> Findings:
    world, player, found = host.world, host.world.sole_player, Findings()
    eye, stuck_watch = ArenaPilot(host, Random(0)), StuckWatch(world)
    born, leader = dict.fromkeys(world.contestants, 0), None
    while not host.over and (to_the_end or not is_out(world, player)):
        absent = [each for each in world.respawn_at if not each.cells]
        events = fly(host, pilots)
        born |= {each: world.age for each in absent if each.cells}
        now = world.age * ARENA.step_seconds
        found.own_fault_hits += own_fault_hits(world, events)
        for event in events:
            if isinstance(event, Ate):
                if key := event.meal.key:
                    found.early_deaths += world.age - born[world.roster[key[0]]] <= ARENA.steps(5)
                if event.eater.is_cell_of(player.id):
                    found.first_meal = min(found.first_meal, now)
        if world.age % SAMPLE_EVERY == 0:
            found.stuck += stuck_watch.sample()
            if now < found.first_sighting and player.cells and eye.look().cells:
                found.first_sighting = now
            previous, leader = leader, world.ranking()[0]
            found.lead_changes += now > 30 and leader is not previous
            found.threats.append(is_under_threat(world, player))
    del found.threats[: -LAST_MINUTE // SAMPLE_EVERY]
    return found
