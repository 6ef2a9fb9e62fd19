"""Does a helping hand make a close game? A practised pilot plays a slow one who only grazes."""

from collections import deque
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from eatgrow.host.host import Host
from eatgrow.protocol.contests import Arena
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.controls import Controls
from eatgrow.rules.modes.party_rules import HANDICAPS, PartyRules
from eatgrow.rules.tempo import ARENA
from tools.autopilots.arena import REACTION, ArenaPilot
from tools.autopilots.lazy import Grazer
from tools.autopilots.pilot import fly
from tools.report import Report, in_parallel, share

FULL_RUN = 40  # rounds a handicap
NOVICE_REACTION = 0.6  # seconds
CLOSE = (0.35, 0.65)  # of the rounds, won by the novice


class Novice(Grazer):
    """It does not allow for the part of its delay that the others do not have."""

    def __init__(self, host: Host, rng: Random) -> None:
        super().__init__(host, rng, seat=1)
        self._late = deque([Controls()] * ARENA.steps(NOVICE_REACTION - REACTION))

    def hand(self) -> Controls:
        self._late.append(super().hand())
        return self._late.popleft()


class Job(NamedTuple):
    handicap: int
    seed: str


def play(job: Job) -> float:
    """The novice's final size over the other's."""
    people = Person(hue=0), Person(hue=7, handicap=job.handicap)
    contest, rng = Arena("easy", party_rules=PartyRules()), Random(job.seed)
    host = Host.start(RoundSpec(contest, rng.getrandbits(64), people, party=True))
    pilots = ArenaPilot(host, rng), Novice(host, rng)
    while not host.over:
        fly(host, pilots)
    practised, novice = (max(each.size, 1) for each in host.world.players)
    return novice / practised


def playtest(seed: int, rounds: int, report: Report) -> None:
    rates = []
    for handicap in range(len(HANDICAPS)):
        ratios = in_parallel(play, [Job(handicap, f"{seed} {n}") for n in range(rounds)])
        rates.append(fmean(wins := [ratio > 1 for ratio in ratios]))
        measure = f"novice wins with help {handicap}, at {median(ratios):.2f}x the size"
        report.check(measure, share(wins), "", None)
    close = sum(CLOSE[0] <= rate <= CLOSE[1] for rate in rates)
    met = close > 0 if rounds >= FULL_RUN else None
    report.check("helping hands that give the novice 35 to 65%", close, "at least one", met)
