"""Plays a score as a loop with no seam."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice, takewhile

from tools.assets.sounds.notation import HOLD, REST, Part, Score
from tools.assets.sounds.synth import Signal, echo, mix, scale, with_peak, wrap


def play(score: Score) -> Signal:
    bars = max(len(part.bars.split("|")) for part in score.parts)
    dry = mix(note for part in score.parts for note in _notes(part, bars, score.bar))
    return with_peak(wrap(echo(dry, score.echoes), bars * score.bar), score.peak)


def _notes(part: Part, bars: int, bar_seconds: float) -> Iterator[tuple[float, Signal]]:
    @cache
    def sound(note: str, seconds: float) -> Signal:
        return scale(part.instrument(note, seconds), part.gain)

    for number, bar in enumerate(islice(cycle(part.bars.split("|")), bars)):
        slots = bar.split()
        step = bar_seconds / len(slots)
        for index, slot in enumerate(slots):
            if slot not in (REST, HOLD):
                held = len(list(takewhile(HOLD.__eq__, slots[index + 1 :])))
                for note in slot.split("+"):
                    yield number * bar_seconds + index * step, sound(note, part.ring + held * step)
