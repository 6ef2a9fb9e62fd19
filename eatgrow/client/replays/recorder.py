"""Saves the stream of a round's updates as a replay."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from msgspec import Raw

from eatgrow.client.source import FrameSource
from eatgrow.protocol.blocks import MAX_BLOCKS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, pack
from eatgrow.protocol.bodies import Identity
from eatgrow.protocol.codec import Encoder, FieldAndCast
from eatgrow.protocol.outcome import Outcome
from eatgrow.protocol.replay_format import (
    CHUNKS_PER_KEYFRAME,
    MAX_CHUNK_BYTES,
    MAX_CONTENTS_BYTES,
    MAX_KILLS,
    MAX_LABEL_BYTES,
    MAX_NAMES,
    MAX_VIEWERS,
    REPLAY,
    SAMPLES_PER_CHUNK,
    STEPS_PER_SAMPLE,
    ChunkEntry,
    Contents,
    Kill,
    ReplayLabel,
    Viewers,
)
from eatgrow.protocol.stored_spec import store_spec
from eatgrow.protocol.update import FoodChange, Update, merged
from eatgrow.rules.events import Eliminated, Event, Won
from eatgrow.rules.ranges import MAX_BODIES, MAX_FOOD
from eatgrow.rules.tempo import ARENA

SAMPLES_PER_KEYFRAME = SAMPLES_PER_CHUNK * CHUNKS_PER_KEYFRAME
MOST_UNSAMPLED = 30
MOST_SAMPLES = (MAX_BLOCKS - 2) * SAMPLES_PER_CHUNK  # The label and the contents are blocks too.
LONGEST_HOLD = ARENA.steps(5) // STEPS_PER_SAMPLE  # samples; a longer gap is cut out
FRAMING = 3  # bytes, the most that a chunk adds to its packets
# What a file has for its chunks. The last term covers their lengths, and zlib's overhead.
ROOM_FOR_CHUNKS = MAX_FILE_BYTES - MAX_LABEL_BYTES - MAX_CONTENTS_BYTES - 100_000
CHUNK_COMPRESSION = 5  # this saves 5% over the usual level, and runs on a worker thread


class Recording(NamedTuple):
    """What has been recorded of a round so far."""

    chunks: list[bytes]
    entries: list[ChunkEntry]
    kills: list[Kill]
    events: list[Event]  # since the last sample


class Recorder:
    def __init__(self, source: FrameSource, earlier: Recording | None = None) -> None:
        """Listens to the source from now on, adding to a suspended round's `earlier` recording."""
        self._earlier = earlier = earlier or Recording([], [], [], [])
        self._kills = earlier.kills[:]
        self._first_index = self._index = sum(entry.samples for entry in earlier.entries)
        self._first_scene = FieldAndCast(source.frame.field, source.frame.cast)
        self._anyone_won = False
        self._bytes, self._is_full = 0, False  # It stops where a replay could no longer be opened.
        self._most_packed = sum(map(len, earlier.chunks))  # The chunks take no more than this.
        self._viewers: list[Viewers] = []
        self._encoder = Encoder()
        self._source, self._food = source, source.food
        start = FoodChange([], source.food.packed(), is_keyframe=True)
        self._unsampled = [Update(source.frame, earlier.events, start)]
        self._sampled_at = source.frame.age - source.frame.age % STEPS_PER_SAMPLE
        self._packets: list[Raw] = []  # of the chunk that is still open
        # Compressing a chunk can take a whole frame, and zlib lets go of the GIL meanwhile.
        self._packer = ThreadPoolExecutor(max_workers=1)
        self._chunks: list[Future[bytes]] = []
        if not self._index:
            self._take_sample()
        source.listeners.append(self.listen)

    def listen(self, update: Update) -> None:
        if self._is_full:
            return
        self._unsampled.append(update)
        due = update.frame.age // STEPS_PER_SAMPLE - self._sampled_at // STEPS_PER_SAMPLE
        if due > 0:
            self._source.rota.take_frame()
            self._take_sample()
            # A slow computer skips steps of an online round, and its replay must not run fast.
            for _ in range(due - 1 if due <= LONGEST_HOLD else 0):
                if not self._is_full:
                    self._unsampled = [Update(update.frame, [], FoodChange([], []))]
                    self._take_sample()
        elif len(self._unsampled) > MOST_UNSAMPLED:  # An online round stands still while cut off.
            self._unsampled = [self._merged()]

    def note_viewers(self, ids: tuple[int, ...]) -> None:
        """Says whose views the frames hold from now on, if they do not hold the whole field."""
        if len(self._viewers) < MAX_VIEWERS:
            self._viewers.append(Viewers(self._index if self._viewers else 0, ids))

    def capture(self) -> Callable[[], Recording]:
        """Quickly copies the recording so far, and returns a function for any thread to pack it."""
        earlier, kills = self._earlier, self._kills[:]
        closed, packets = self._chunks[:], self._packets[:]
        events = [event for update in self._unsampled for event in update.events]

        def recording() -> Recording:
            chunks, sizes = [each.result() for each in closed], [SAMPLES_PER_CHUNK] * len(closed)
            if packets:
                chunks.append(pack(packets, CHUNK_COMPRESSION))
                sizes.append(len(packets))
            entries = [
                ChunkEntry(size, number % CHUNKS_PER_KEYFRAME == 0, version=2)
                for number, size in enumerate(sizes)
            ]
            return Recording(earlier.chunks + chunks, earlier.entries + entries, kills, events)

        return recording

    def stop(self) -> None:
        """Takes the last sample, and no more. After this, any thread may call `finish`."""
        self._sample_the_rest()
        self._is_full = True

    def finish(self, outcome: Outcome, recorded_at: float, names: Sequence[str] = ()) -> bytes:
        """Returns the whole file, labelled with the outcome of one seat and with any `names`."""
        self._sample_the_rest()
        # An online replay lacks the steps before this computer joined, and while it was cut off.
        steps = (self._index - 1) * STEPS_PER_SAMPLE if self._viewers else self._sampled_at
        won = outcome.won or self._anyone_won
        label = ReplayLabel(
            store_spec(outcome.spec),
            max(0, int(recorded_at)),
            steps,
            won,
            outcome.score,
            outcome.rank,
            outcome.stars,
            tuple(names[:MAX_NAMES]),
            len(names),
            is_unfinished=bool(self._viewers and outcome.spec.level and not (won or outcome.loss)),
        )
        chunks, entries, kills, _ = self.capture()()
        old_scene = self._first_scene if entries[0].version == 1 else None
        contents = Contents(kills, entries, old_scene, tuple(self._viewers))
        return REPLAY.to_file([pack(label), pack(contents), *chunks])

    def _sample_the_rest(self) -> None:
        if self._unsampled and self._unsampled[-1].frame.age > self._sampled_at:
            self._take_sample()

    def _take_sample(self) -> None:
        update, self._unsampled = self._merged(), []
        taken = self._index - self._first_index
        all_food = None if taken % SAMPLES_PER_KEYFRAME else self._food.packed()
        packet = Raw(self._encoder.encode(update, all_food))
        self._bytes += len(packet) + FRAMING
        chunk_bytes = sum(map(len, self._packets)) + len(packet) + FRAMING
        self._most_packed += len(packet) + FRAMING
        if self._most_packed > ROOM_FOR_CHUNKS:  # Only now is it worth waiting for the packer.
            closed = (*self._earlier.chunks, *(each.result() for each in self._chunks))
            self._most_packed = sum(map(len, closed)) + chunk_bytes
        if taken and (
            self._bytes > MAX_UNPACKED_BYTES
            or self._index >= MOST_SAMPLES
            or chunk_bytes > MAX_CHUNK_BYTES
            or self._most_packed > ROOM_FOR_CHUNKS
        ):
            self._is_full = True
            return
        self._packets.append(packet)
        self._note(update.events, update.frame.cast)
        self._index, self._sampled_at = self._index + 1, update.frame.age
        if len(self._packets) == SAMPLES_PER_CHUNK:
            self._chunks.append(self._packer.submit(pack, self._packets, CHUNK_COMPRESSION))
            self._packets = []

    def _merged(self) -> Update:
        """Returns the updates since the last sample as one, of no more than a packet can hold."""
        update = merged(self._unsampled)
        food = update.food
        if len(food.gone) + len(food.come) > MAX_FOOD:
            food = FoodChange([], self._food.packed(), is_keyframe=True)
        return Update(update.frame, update.events[-MAX_BODIES:], food)

    def _note(self, events: list[Event], cast: tuple[Identity, ...]) -> None:
        for event in events:
            if type(event) is Won:
                self._anyone_won = True
            elif type(event) is Eliminated and len(self._kills) < MAX_KILLS:
                eater, victim = event.eater.key, event.victim.key
                if eater and victim:  # a beast is not on the timeline
                    generations = cast[eater[0]].generation, cast[victim[0]].generation
                    self._kills.append(Kill(self._index, eater[0], victim[0], *generations))
