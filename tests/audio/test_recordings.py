import math
from itertools import pairwise
from statistics import fmean

import pytest

from eatgrow.audio.bank import read_clip
from eatgrow.audio.sounds import Sound, Tune
from tools.assets.sounds.measure import peak_decibels, rms_decibels
from tools.assets.sounds.recordings import FOLDER, synthesise
from tools.assets.sounds.scores import SCORES

EFFECTS = [name for sound in Sound for name in sound.files]
SECONDS = {Tune.WALTZ: (25, 40), Tune.ENDING: (10, 20)}


def strength(clip, hertz):
    turn = math.tau * hertz / 22_050
    return abs(sum(s * complex(math.cos(turn * n), math.sin(turn * n)) for n, s in enumerate(clip)))


def sharpest_bend(samples):
    slopes = [b - a for a, b in pairwise(samples)]
    return max(abs(b - a) for a, b in pairwise(slopes))


def test_the_files_are_what_the_code_makes():
    made = synthesise()
    assert {path.name for path in FOLDER.iterdir()} == set(made)
    for name, samples in made.items():
        clip = read_clip(name)
        if clip != samples:  # another system's sines may round differently
            worst = max(abs(a - b) for a, b in zip(clip, samples, strict=True))
            assert worst <= 1, f"{name} is out of date: run `python3 tools/run.py sounds`"


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 9_200_000


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_centred_and_has_soft_edges(name):
    clip = read_clip(name)
    assert -20 < peak_decibels(clip) < -6
    assert -32 < rms_decibels(clip) < -17
    assert abs(fmean(clip)) < 33  # a thousandth of full scale
    assert max(map(abs, [*clip[:2], *clip[-2:]])) <= 4


def test_eating_climbs_the_pentatonic_scale_of_c():
    semitones_from_a = [-2, 0, 3, 5, 7, 10, 12, 15]  # G A C D E G A C
    for name, expected in zip(Sound.EAT.files, semitones_from_a, strict=True):
        settled = read_clip(name)[1000:]
        assert max(range(-6, 20), key=lambda n: strength(settled, 440 * 2 ** (n / 12))) == expected


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_quiet_and_never_drops_out(tune):
    music = read_clip(tune.value)
    shortest, longest = SECONDS.get(tune, (10, 16))
    assert shortest <= len(music) / 22_050 <= longest
    # The limiter leaves room for 0.15. The finale takes a little of the margin above that.
    assert max(map(abs, music)) < (0.18 if tune is Tune.FINALE else 0.15) * 32_768
    assert abs(fmean(music)) < 3
    assert -32.5 < rms_decibels(music) < -29
    for start in range(0, len(music), 11_025):
        assert -45 < rms_decibels(music[start : start + 11_025]) < -24


@pytest.mark.parametrize("tune", Tune)
def test_the_seam_of_a_tune_is_as_smooth_as_what_leads_to_it(tune):
    music = read_clip(tune.value)
    assert sharpest_bend([*music[-3:], *music[:3]]) <= sharpest_bend(music[-500:])


@pytest.mark.parametrize("score", SCORES.values(), ids=[tune.name for tune in SCORES])
def test_every_part_repeats_a_whole_number_of_times(score):
    bars = [len(part.bars.split("|")) for part in score.parts]
    assert not any(max(bars) % count for count in bars)


def test_the_crossing_swells():
    cross = read_clip("cross.wav")
    levels = [rms_decibels(cross[start : start + 11_025]) for start in range(0, 55_125, 11_025)]
    assert levels == sorted(levels)
    assert levels[-1] - levels[0] > 10
