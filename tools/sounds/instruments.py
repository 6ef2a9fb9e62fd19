"""The instruments. Each is a few sine waves, so none has a harsh edge."""

from tools.sounds.synth import Signal, hertz, mix, scale, sine, soften

Partials = tuple[tuple[float, float], ...]  # each a multiple of the pitch, and its strength


def bubble(note: str, seconds: float, bend: float = 0.6) -> Signal:
    """A bubble rises in pitch as it surfaces. With a `bend` above 1 it sinks instead."""
    tone = _tone(note, seconds, ((1, 1), (2, 0.16), (3, 0.03)), seconds / 3.5, bend, seconds / 9)
    return soften(tone, attack=0.006, release=seconds / 2)


def thud(note: str, seconds: float) -> Signal:
    """Its overtones carry the low note on a laptop's speakers."""
    partials = ((1, 1), (2, 0.7), (3, 0.4), (4, 0.2), (5, 0.08))
    tone = _tone(note, seconds, partials, seconds / 3, bend=2.2, bend_seconds=0.035)
    return soften(tone, attack=0.005, release=seconds / 2)


def chime(note: str, seconds: float) -> Signal:
    """Between a marimba and a music box."""
    tone = _tone(note, seconds, ((1, 1), (2, 0.22), (4, 0.07)), seconds / 3.5)
    return soften(tone, attack=0.005, release=seconds / 2)


def felt(note: str, seconds: float) -> Signal:
    """A piano with a cloth over its strings."""
    tone = _tone(note, seconds, ((1, 1), (2, 0.4), (3, 0.14), (4, 0.04)), seconds / 2.5)
    return soften(tone, attack=0.018, release=seconds / 2)


def pad(note: str, seconds: float) -> Signal:
    """Swells and fades. A second wave, a little sharp, makes it shimmer."""
    tone = _tone(note, seconds, ((1, 1), (1.003, 0.35), (2, 0.12)), decay=seconds * 4)
    return soften(tone, attack=seconds / 3, release=seconds / 3)


def _tone(
    note: str,
    seconds: float,
    partials: Partials,
    decay: float,
    bend: float = 1,
    bend_seconds: float = 0.02,
) -> Signal:
    """Higher partials die sooner, as they do in anything that is struck."""
    return mix(
        (0, scale(sine(hertz(note) * ratio, seconds, decay / ratio, bend, bend_seconds), strength))
        for ratio, strength in partials
    )
