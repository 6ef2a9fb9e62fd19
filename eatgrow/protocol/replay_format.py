"""What a replay's blocks hold: a label, a table of contents, and a chunk for each second.

A chunk is a list of the codec's packets, each of which is one sample of the round.
"""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from eatgrow.protocol.blocks import MAX_BLOCKS, Format
from eatgrow.protocol.codec import FieldAndCast
from eatgrow.protocol.modes import MAX_LOCAL_PLAYERS
from eatgrow.protocol.outcome import Stars
from eatgrow.protocol.stored_spec import StoredSpec
from eatgrow.rules.ranges import ContestantId, Count, Text
from eatgrow.rules.tempo import ARENA

REPLAY = Format("replay", 2)
SUFFIX = ".eatgrow"

STEPS_PER_SAMPLE = 3
SAMPLE_SECONDS = STEPS_PER_SAMPLE * ARENA.step_seconds
SAMPLES_PER_CHUNK = 20
CHUNKS_PER_KEYFRAME = 10  # A seek reads at most this many chunks.

MAX_LABEL_BYTES = 100_000
MAX_CONTENTS_BYTES = 1_000_000
MAX_CHUNK_BYTES = 4_000_000
MAX_KILLS = 20_000
MAX_VIEWERS = 5000
MAX_NAMES = 4

Chunk = Annotated[list[Raw], Meta(max_length=SAMPLES_PER_CHUNK)]


class ReplayLabel(Struct):
    """Enough to list a replay without reading the rest of it."""

    spec: StoredSpec
    recorded_at: Annotated[int, Meta(ge=0, le=10**11)]  # seconds since the epoch
    steps: Count
    won: bool
    score: Count
    rank: Count
    stars: Stars
    # A spec lacks those who joined an online round late, so these tell of all who played in it.
    names: Annotated[tuple[Text, ...], Meta(max_length=MAX_NAMES)] = ()  # the recorder's own first
    player_count: Count = 0
    is_unfinished: bool = False  # An online level was left, or was ended, before it was decided.

    @property
    def is_online(self) -> bool:
        return self.player_count > 0


class Kill(Struct, array_like=True):
    """A mark on the timeline."""

    sample: Count
    eater: ContestantId
    eaten: ContestantId
    # An id is given out again in a long online round.
    eater_generation: Count = 0
    eaten_generation: Count = 0


class Viewers(Struct, array_like=True):
    """Whose views an online round holds, from a sample on. The host sent nothing of the rest."""

    sample: Count
    ids: Annotated[tuple[ContestantId, ...], Meta(max_length=MAX_LOCAL_PLAYERS)]


class ChunkEntry(Struct, array_like=True):
    samples: Annotated[int, Meta(ge=1, le=SAMPLES_PER_CHUNK)]
    is_keyframe: bool  # whether its first sample is a keyframe
    version: Literal[1, 2] = 1  # a round that an older game suspended begins with older chunks


Kills = Annotated[list[Kill], Meta(max_length=MAX_KILLS)]
ChunkEntries = Annotated[list[ChunkEntry], Meta(max_length=MAX_BLOCKS)]


class Contents(Struct, omit_defaults=True):
    kills: Kills
    chunks: ChunkEntries
    old_scene: FieldAndCast | None = None  # for any chunks of version 1, which hold none
    viewers: Annotated[tuple[Viewers, ...], Meta(max_length=MAX_VIEWERS)] = ()
