"""The instruments. Each is a few sine waves or a band of noise, so none has a harsh edge."""

from tools.assets.sounds.synth import Signal, Wave, hertz, noise, sines, soften

Partials = tuple[tuple[float, float], ...]  # each has a multiple of the pitch and a strength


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
    """It sounds between a marimba and a music box."""
    tone = _tone(note, seconds, ((1, 1), (2, 0.22), (4, 0.07)), seconds / 3.5)
    return soften(tone, attack=0.005, release=seconds / 2)


def felt(note: str, seconds: float) -> Signal:
    """It sounds like a piano with a cloth over its strings."""
    tone = _tone(note, seconds, ((1, 1), (2, 0.4), (3, 0.14), (4, 0.04)), seconds / 2.5)
    return soften(tone, attack=0.018, release=seconds / 2)


def pad(note: str, seconds: float) -> Signal:
    """The note swells and fades. A second wave, a little sharp, makes it shimmer."""
    tone = _tone(note, seconds, ((1, 1), (1.003, 0.35), (2, 0.12)), decay=seconds * 4)
    return soften(tone, attack=seconds / 3, release=seconds / 3)


def swell(note: str, seconds: float) -> Signal:
    """The note rises and falls once, with the overtones that make a very low note audible."""
    tone = _tone(note, seconds, ((1, 0.8), (2.003, 0.6), (3, 0.35), (4, 0.15)), seconds * 4)
    return soften(tone, attack=seconds / 2, release=seconds / 2)


def whale(note: str, seconds: float) -> Signal:
    """The pitch slides up to the note as the sound comes in."""
    partials = ((1, 1), (2, 0.3))
    tone = _tone(note, seconds, partials, seconds * 2, bend=0.7, bend_seconds=seconds / 12)
    return soften(tone, attack=seconds / 4, release=seconds / 2)


def harp(note: str, seconds: float) -> Signal:
    tone = _tone(note, seconds, ((1, 1), (2, 0.5), (3, 0.3), (5, 0.08)), seconds / 3)
    return soften(tone, attack=0.004, release=seconds / 2)


def bell(note: str, seconds: float) -> Signal:
    """One overtone is out of tune, which makes it sound like metal."""
    tone = _tone(note, seconds, ((1, 1), (2, 0.25), (2.76, 0.2)), seconds / 3)
    return soften(tone, attack=0.004, release=seconds / 2)


def flute(note: str, seconds: float) -> Signal:
    tone = _tone(note, seconds, ((1, 1), (1.005, 0.15), (2, 0.1)), decay=3)
    return soften(tone, attack=0.1, release=seconds / 2)


def reed(note: str, seconds: float) -> Signal:
    """It sounds hollow like a clarinet, as it has only the odd overtones."""
    tone = _tone(note, seconds, ((1, 1), (3, 0.4), (5, 0.14)), decay=1.5, bend=0.94)
    return soften(tone, attack=0.03, release=0.12)


def horn(note: str, seconds: float) -> Signal:
    partials = ((1, 1), (2, 0.6), (3.002, 0.35), (4, 0.16), (5, 0.07))
    return soften(_tone(note, seconds, partials, decay=4), attack=0.05, release=0.15)


def growl(note: str, seconds: float, bend: float = 1) -> Signal:
    """Close pairs of overtones beat against each other, which is heard as roughness."""
    plain = ((1, 0.8), (2, 0.8), (3, 0.6), (4, 0.45), (5, 0.35), (6, 0.25), (8, 0.15))
    tone = _tone(note, seconds, (*plain, (3.2, 0.25), (5.3, 0.2)), seconds * 3, bend, seconds / 4)
    return soften(tone, attack=seconds / 12, release=seconds / 2)


def puff(note: str, seconds: float) -> Signal:
    """This is a short burst of noise that falls an octave."""
    band = noise(hertz(note), hertz(note) / 2, seconds)
    return soften(band, attack=0.004, release=seconds * 0.9)


def wind(note: str, seconds: float, rise: float = 0.6) -> Signal:
    """This is a gust of noise that ends at `rise` times its pitch."""
    band = noise(hertz(note), hertz(note) * rise, seconds)
    return soften(band, attack=seconds * 0.4, release=seconds * 0.6)


def _tone(
    note: str,
    seconds: float,
    partials: Partials,
    decay: float,
    bend: float = 1,
    bend_seconds: float = 0.02,
) -> Signal:
    """Higher partials die sooner, as they do in anything that is struck."""
    waves = (Wave(hertz(note) * ratio, strength, decay / ratio) for ratio, strength in partials)
    return sines(waves, seconds, bend, bend_seconds)
