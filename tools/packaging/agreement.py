"""Checks that the compiled rules of a copy of the game play exactly as the plain ones do.

usage: python -m tools.packaging.agreement FOLDER    (the one that holds the copy of eatgrow/)

Both forms play the same rounds. Each suspends them half way, and the other form plays the rest too.
"""

import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from msgspec import Struct, json, msgpack
from msgspec.inspect import multi_type_info

from eatgrow.host.host import Host
from eatgrow.host.snapshots.saved_bodies import record_of
from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.host.snapshots.snapshot_format import SavedArena, SavedClassic, Snapshot
from eatgrow.host.start import Round, start_round
from eatgrow.levels.files import campaign
from eatgrow.profile.rounds.checkpoint import read_checkpoint
from eatgrow.protocol.commands import Choose, NoSeatError, Rejoin
from eatgrow.protocol.contests import Arena, CampaignLevel, Classic, Evolve
from eatgrow.protocol.modes import MODES, party_modes
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.protocol.update import Update
from eatgrow.rules.arena import step
from eatgrow.rules.arena.beasts import Beast, Hazard
from eatgrow.rules.arena.bodies import Cell, Contestant, Food, Mine, Prop
from eatgrow.rules.classic import ClassicFood, FixedMine
from eatgrow.rules.controls import Controls
from eatgrow.rules.evolve.genome import MUTATIONS
from eatgrow.rules.evolve.journey import Journey, offer_to
from eatgrow.rules.evolve.scales import FULL_GROWN, SCALES
from eatgrow.rules.geometry import Point
from eatgrow.rules.modes.party_rules import PartyRules

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "journeys" / "fixtures"
STEER_EVERY = 20  # steps
JOIN_EVERY = 100
LAST_STEPS = 60  # These are played again from a snapshot, by the other form.
WHOLE_FLOAT = re.compile(rb"\.0\b")  # Compiled code holds 6.0 where plain code may hold 6.


class Disagreement(Exception):
    """The message is one line for the user."""


class Played(Struct):
    hashes: tuple[str, str]  # of all that a round gave out, before and after its snapshot
    snapshot: Snapshot


class Report(Struct):
    is_compiled: bool
    ranges: str
    rounds: dict[str, Played]
    continued: dict[str, str]  # the hash of each of the other form's rounds, after its snapshot


def check_agreement(folder: Path) -> None:
    """Raises Disagreement."""
    plain = play_all()
    path = os.pathsep.join([str(folder), str(ROOT)])
    done = subprocess.run(
        [sys.executable, "-P", "-m", "tools.packaging.agreement", "--as-compiled"],
        input=msgpack.encode(plain),
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": path},
    )
    if done.returncode:
        raise Disagreement("the compiled rules failed; any message is above")
    compiled = msgpack.decode(done.stdout, type=Report)
    if not compiled.is_compiled:
        raise Disagreement(f"the rules in {folder} are not compiled")
    if compiled.ranges != ranges():
        raise Disagreement("the compiled rules have lost the range of a stored or sent value")
    continued = continue_all(compiled.rounds)
    if different := [
        name
        for name, each in plain.items()
        if compiled.rounds[name].hashes != each.hashes
        or not each.hashes[1] == compiled.continued[name] == continued[name]
    ]:
        raise Disagreement(f"the compiled rules play differently in: {', '.join(different)}")


def ranges() -> str:
    bodies = Contestant, Cell, Food, Mine, Prop, Beast, Hazard, ClassicFood, FixedMine
    types = [SavedArena, SavedClassic, Snapshot, Update, *map(record_of, bodies)]
    described = repr(multi_type_info(types))
    return _hash(re.sub(r" at 0x\w+", "", described).encode())


def play_all() -> dict[str, Played]:
    played = {}
    for name, round_, steps in rounds():
        first, snapshot = play(round_, steps), capture(round_)
        played[name] = Played((first, play(round_, LAST_STEPS)), snapshot)
    return played


def continue_all(played: dict[str, Played]) -> dict[str, str]:
    return {name: play(restore(each.snapshot), LAST_STEPS) for name, each in played.items()}


def rounds() -> Iterator[tuple[str, Round, int]]:
    """Yields each round with its name and the steps to play. The levels have every twist."""
    yield "classic", start_round(RoundSpec(Classic(), 1)), 3000
    yield "huge", Host.start(RoundSpec(Arena("hard", "huge"), 1)), 60
    for mode, entry in MODES.items():
        yield mode, _crowded(RoundSpec(Arena(entry.rules.difficulties[-1], mode=mode), 2)), 900
    for mode in party_modes():
        contest = Arena("normal", mode=mode, party_rules=PartyRules(world="small"))
        people = Person("Ann", team=0), Person("Bob", team=1, handicap=2)
        yield f"{mode} together", _crowded(RoundSpec(contest, 3, people, party=True)), 600
    for key, level in campaign().items():
        yield key, Host.start(RoundSpec(CampaignLevel(key, level), 4)), 120
    for scale, habitats in enumerate(SCALES):
        for index in range(len(habitats)):
            yield f"evolve {scale}.{index}", _evolving(scale, index), 300
    for path in sorted(FIXTURES.rglob("*.round")):
        yield path.relative_to(FIXTURES).as_posix(), read_checkpoint(path)[0], 20


def play(round_: Round, steps: int) -> str:
    """Plays at random, and returns a hash of all that the round gives out."""
    rng, given_out = Random(round_.age), list[object]()
    controls = Controls()
    if isinstance(round_, Host):
        round_.frames.food_change()
    for count in range(steps):
        if count % STEER_EVERY == 0:
            controls = _random_controls(rng)
            if isinstance(round_, Host):
                _act(round_, rng, count)
        round_.steer(0, controls)
        given_out.append(round_.step())
    given_out.append(round_.frame() if isinstance(round_, Host) else round_.world.player)
    return _hash(WHOLE_FLOAT.sub(b"", json.encode(given_out)))


def _act(host: Host, rng: Random, count: int) -> None:
    for player in host.world.players:
        offer = offer_to(host.world.journey, player.id) if host.world.journey else ()
        host.command(player.id, Choose(offer[0]) if offer else Rejoin())
        host.steer(player.id, _random_controls(rng))
    if host.spec.party and count % JOIN_EVERY == STEER_EVERY:
        if len(host.world.players) > 3:
            host.leave(rng.choice(host.world.players[1:]).id)
        with suppress(NoSeatError):
            host.join(Person(f"Guest {count}"))


def _random_controls(rng: Random) -> Controls:
    aim = Point(rng.uniform(-400, 400), rng.uniform(-400, 400))
    return Controls(aim, split=rng.random() < 0.1, eject=rng.random() < 0.1)


def _crowded(spec: RoundSpec) -> Host:
    """Returns a small world of unequal cells, in which they fight and the finale soon begins."""
    setup = replace(spec.setup, side=2600, pellets=600, rivals=spec.setup.rivals[-14:], seconds=36)
    host = Host.start(spec, setup)
    for each in host.world.contestants:
        each.largest.set_mass((40 + 9 * (each.id % 13)) ** 2)
        each.update_mass_and_centre()
        each.shield = 0
    return host


def _evolving(scale: int, habitat: int) -> Host:
    """Returns a run that is about to meet the guardian of a habitat."""
    host = Host.start(RoundSpec(Evolve(0, f"{scale} {habitat}"), 5))
    route = (*(each[0].key for each in SCALES[:scale]), SCALES[scale][habitat].key)
    host.world.journey = Journey(scale=scale, choices=15, guardians=scale, route=route)
    player = host.world.sole_player
    player.mutations = dict.fromkeys(Random(str(route)).sample(sorted(MUTATIONS), 4), 1)
    player.largest.set_mass((FULL_GROWN + 1) ** 2)
    player.update_mass_and_centre()
    return host


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _report_as_compiled() -> None:
    plain = msgpack.decode(sys.stdin.buffer.read(), type=dict[str, Played])
    is_compiled = not step.__file__.endswith(".py")
    report = Report(is_compiled, ranges(), play_all(), continue_all(plain))
    sys.stdout.buffer.write(msgpack.encode(report))


if __name__ == "__main__":
    if sys.argv[1:] == ["--as-compiled"]:
        _report_as_compiled()
    elif len(sys.argv) != 2:
        sys.exit(__doc__)
    else:
        try:
            check_agreement(Path(sys.argv[1]).resolve())
        except Disagreement as error:
            sys.exit(f"agreement: {error}")
