"""Decides which of a round's events are heard, and as what."""

import math
from collections.abc import Collection, Sequence

from eatgrow.audio.mixer import Mixer
from eatgrow.audio.sounds import Sound
from eatgrow.client.commentary import (
    COUNT_FROM,
    AimedAt,
    Countdown,
    Crowned,
    Escaped,
    FinaleBegan,
    Remark,
    RunGrew,
)
from eatgrow.client.runs import MILESTONES, RUN_GAP_SECONDS
from eatgrow.protocol.bodies import Identity
from eatgrow.rules.events import (
    Ate,
    Dropped,
    Ejected,
    Eliminated,
    Ended,
    Event,
    Incident,
    IncidentKind,
    Kind,
    Merged,
    MineHit,
    PoweredUp,
    Ref,
    Split,
    Won,
)

REPEAT_SECONDS = 0.09  # repeats of one sound that come any closer blur into a buzz
COMMON = (Sound.EAT, Sound.EJECT, Sound.PASS, Sound.MERGE)
# Past the top note, a streak's pitch drops by each of these in turn, so that it does not nag.
WANDER = (0, 2, 1, 3, 2, 4, 3, 1)


ANNOUNCED: dict[type[Event | Remark], Sound] = {
    Crowned: Sound.CROWN,
    AimedAt: Sound.ALARM,
    Dropped: Sound.EJECT,
    FinaleBegan: Sound.FINALE,
    Countdown: Sound.COUNT,
    RunGrew: Sound.STAR,
    Escaped: Sound.PHEW,
    Ended: Sound.FINALE,
}


INCIDENT_SOUNDS = {
    IncidentKind.WARNED: Sound.WARN,
    IncidentKind.STRUCK: Sound.STRIKE,
    IncidentKind.PLAYER_WOUNDED: Sound.WOUND,
    IncidentKind.PARRIED: Sound.PARRY,
    IncidentKind.CREATURE_SHRUNK: Sound.ZAP,
    IncidentKind.DASHED: Sound.DASH,
    IncidentKind.SHOCKED: Sound.ZAP,
    IncidentKind.SNATCHED: Sound.SPLIT,
    IncidentKind.GATHERED: Sound.STAR,
    IncidentKind.ARRIVED: Sound.ROAR,
    IncidentKind.BOSS_VULNERABLE: Sound.POWER,
    IncidentKind.BOSS_HURT: Sound.BOSS_HIT,
    IncidentKind.ENRAGED: Sound.ROAR,
    IncidentKind.BEATEN: Sound.BOSS_DOWN,
    IncidentKind.BURST: Sound.FEAST,
    IncidentKind.MUTATED: Sound.MUTATE,
    IncidentKind.REACHED_NEXT_SCALE: Sound.CROSS,
    IncidentKind.WON_TOSS: Sound.POWER,
    IncidentKind.FUSED: Sound.FUSE,
    IncidentKind.SURPRISED: Sound.SURPRISE,
    IncidentKind.REVIVED: Sound.REVIVE,
    IncidentKind.SPARED: Sound.PHEW,
}


def sound_of(event: Event | Remark, own: Collection[int], cast: Sequence[Identity]) -> Sound | None:
    match event:
        case Ate(meal, eater) if eater.is_cell_of(*own):
            if meal.kind in (Kind.CELL, Kind.BEAST):
                return Sound.GULP
            return Sound.PASS if _is_pass(meal, eater, cast) else Sound.EAT
        case Eliminated(victim) if victim.is_cell_of(*own):
            return Sound.EATEN
        case Eliminated(_, eater, streak) if streak > 1 and eater.is_cell_of(*own):
            return Sound.STREAK
        case MineHit(_, victim) if victim.is_cell_of(*own):
            return Sound.MINE
        case Split(half) if half.is_cell_of(*own):
            return Sound.SPLIT
        case Ejected(cell) if cell.is_cell_of(*own):
            return Sound.EJECT
        case Merged(_, kept) if kept.is_cell_of(*own):
            return Sound.MERGE
        case PoweredUp(_, taker) if taker.is_cell_of(*own):
            return Sound.POWER
        case Incident(kind):
            return INCIDENT_SOUNDS[kind]
        case Won():
            return Sound.VICTORY
    return ANNOUNCED.get(type(event))


def _is_pass(food: Ref, eater: Ref, cast: Sequence[Identity]) -> bool:
    """Whether a teammate ejected the food."""
    giver, taker = food.owner, eater.owner
    return giver is not None and taker is not None and cast[giver].is_mate_of(cast[taker])


def streak_step(streak: int) -> int:
    top = Sound.EAT.top_step
    return streak if streak < top else top - WANDER[(streak - top) % len(WANDER)]


class Cues:
    def __init__(self, mixer: Mixer, listeners: int = 1) -> None:
        """However many listen, the commonest sounds come about as often as for one."""
        self._listeners = listeners
        self._mixer = mixer
        self._played_at: dict[Sound, float] = {}
        self._streak = 0

    def hear(
        self,
        event: Event | Remark,
        own: Collection[int],
        seconds: float,
        cast: Sequence[Identity] = (),
    ) -> None:
        """`own` holds the listeners' ids. Classic has no teams, and so needs no `cast`."""
        sound = sound_of(event, own, cast)
        if sound is None:
            return
        if isinstance(event, Ended) and self._played_at.get(Sound.VICTORY) == seconds:
            return  # The fanfare says it all.
        gap = seconds - self._played_at.get(sound, -math.inf)
        if gap < 0:  # the time has started again, with a new round
            gap = math.inf
        if gap < REPEAT_SECONDS * (self._listeners if sound in COMMON else 1):
            return
        self._played_at[sound] = seconds
        if sound is Sound.EAT:
            self._streak = self._streak + 1 if gap <= RUN_GAP_SECONDS else 0
            self._mixer.play(sound, streak_step(self._streak))
        elif isinstance(event, RunGrew):
            self._mixer.play(sound, min(MILESTONES.index(event.pellets), sound.top_step))
        elif isinstance(event, Countdown):
            self._mixer.play(sound, COUNT_FROM - event.seconds)
        elif isinstance(event, Eliminated) and sound is Sound.STREAK:
            self._mixer.play(sound, event.streak - 2)
        else:
            self._mixer.play(sound)
