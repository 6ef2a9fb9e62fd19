"""Rounds that the autopilot plays, with their replays."""

import math
import zlib
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from eatgrow.client.commentary import Commentator
from eatgrow.client.ghost import Ghost
from eatgrow.client.local import LocalSource
from eatgrow.client.replays.recorder import Recorder
from eatgrow.client.replays.replay import Replay
from eatgrow.client.replays.source import ReplaySource
from eatgrow.host.host import Host
from eatgrow.host.snapshots.snapshot import capture, restore
from eatgrow.host.snapshots.snapshot_format import Snapshot
from eatgrow.host.start import start_round
from eatgrow.levels.files import campaign
from eatgrow.protocol.blocks import pack, unpack
from eatgrow.protocol.contests import CampaignLevel
from eatgrow.protocol.flaws import Unreadable
from eatgrow.protocol.replay_format import REPLAY, STEPS_PER_SAMPLE
from eatgrow.protocol.spec import Person, RoundSpec
from eatgrow.rules.events import Won
from eatgrow.rules.text import first_unsafe
from eatgrow.ui.text.flaws import word_problem
from tools.autopilots.arena import ArenaPilot
from tools.autopilots.levels import LevelPilot
from tools.autopilots.pilot import take_over

FIXTURES = Path(__file__).parent / "fixtures"


def piloted(contest, seed=1, name="Zoë"):
    round_ = Host.start(RoundSpec(contest, seed, (Person(name, "cat", "hearts"),)))
    take_over(round_, (LevelPilot if round_.spec.level else ArenaPilot)(round_, Random(seed)))
    return round_


def campaign_level(number):
    return CampaignLevel(*list(campaign().items())[number - 1])


def source_of(round_):
    return LocalSource(round_)


def live_source(spec):
    return source_of(start_round(spec))


def world_of(source):
    return source.host.world


def finish(recorder, source):
    return recorder.finish(source.outcome(source.seats[0]), 1_760_000_000)


def record(round_, seconds, watch=lambda events: None):
    return record_source(source_of(round_), seconds, watch)


def record_source(source, seconds, watch=lambda events: None):
    recorder = Recorder(source)
    while source.frame.age < 60 * seconds and not source.host.over:
        watch(source.step())
    return finish(recorder, source)


class Onlooker:
    """Notes what a source shows and says to each of the people."""

    def __init__(self, source):
        self.frame, self.notes, self.seen = source.frame, {}, []
        ranked = source.spec.contest.has_places
        self._commentators = [Commentator(self.frame, each, ranked) for each in self.frame.players]
        source.listeners.append(self._watch)

    def _watch(self, update):
        self.frame = frame = update.frame
        remarks = []
        for commentator in self._commentators:
            said = list(map(type, commentator.remarks(frame, update.events)))
            remarks.append((said, sorted(commentator.aimed), commentator.leader))
            self.seen += said
        self.seen += map(type, update.events)
        counts = [
            len(each) for each in ([*frame.cells()], frame.mines, frame.beasts, frame.hazards)
        ]
        self._latest = frame.progress, counts, remarks, Won in self.seen
        if frame.age % STEPS_PER_SAMPLE == 0:
            self.notes[frame.age] = self._latest

    def close(self):
        self.notes[self.frame.age] = self._latest
        return self


def replayed(data):
    playback = ReplaySource(Replay(data))
    onlooker = Onlooker(playback)
    while not playback.at_end:
        playback.step()
    assert playback.is_complete
    return onlooker.close()


def play_through(data):
    playback, events = ReplaySource(Replay(data)), []
    while not playback.at_end:
        events += playback.step()
    return playback, events


def refused_or_played(data):
    try:
        playback, _ = play_through(data)
    except Unreadable as error:
        assert first_unsafe(word_problem(error.problem)) is None
        return
    ghost = Ghost(Replay(data))
    for index in (playback.length, 0, 25):
        playback.seek(index)
        ghost.pieces(3 * index + 0.5)
        ghost.lead(playback.frame.age, 30, playback.frame.progress)
    assert not any(first_unsafe(each.name) for each in playback.frame.cast)


def through_bytes(round_):
    return restore(unpack(pack(capture(round_)), Snapshot, 10**7))


@cache
def short_replay():
    """Three seconds of a level with currents, mines and power-ups."""
    return record(piloted(campaign_level(23)), 3)


def rewritten(data, block, change):
    """Changes the values in one block and packs it again, so that its checksum is right."""
    blocks = REPLAY.read_blocks(data)
    value = msgspec.msgpack.decode(zlib.decompress(blocks[block]))
    change(value)
    blocks[block] = pack(value)
    return REPLAY._replace(version=REPLAY.version_of(data)).to_file(blocks)


def _leaves(value):
    for key in value if isinstance(value, dict) else range(min(len(value), 12)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _leaves(value[key])


def mangle(value, rng):
    """Puts odd values in a few places of what a block holds."""
    odd = [0, 1, -1, 2, 11, 399, 400, 39_999, 120_000, 400_000, 10**9, 2**63, 0.5, math.nan]
    odd += [None, True, "", "x", "<b>\x1b", "../x", [], {}, [0, 0]]
    for holder, key in rng.sample(list(_leaves(value)), rng.randint(1, 2)):
        holder[key] = rng.choice(odd[:10] if rng.random() < 0.6 else odd)
