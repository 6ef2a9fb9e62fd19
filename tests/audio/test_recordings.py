import math
from itertools import pairwise
from statistics import fmean

import pytest

from eatgrow.audio.bank import read_clip
from eatgrow.audio.sounds import Sound
from tools.sounds.measure import peak_decibels, rms_decibels
from tools.sounds.recordings import FOLDER, synthesise

EFFECTS = [name for sound in Sound for name in sound.files]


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
        worst = max(abs(a - b) for a, b in zip(read_clip(name), samples, strict=True))
        assert worst <= 1, f"{name} is out of date: run `python3 tools/run.py sounds`"


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 3_000_000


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


def test_the_music_is_quiet_and_never_drops_out():
    music = read_clip("music.wav")
    assert 25 <= len(music) / 22_050 <= 40
    assert max(map(abs, music)) < 0.15 * 32_768  # the room that the limiter leaves for it
    assert abs(fmean(music)) < 1
    for start in range(0, len(music), 11_025):
        assert -45 < rms_decibels(music[start : start + 11_025]) < -24


def test_the_seam_of_the_music_is_as_smooth_as_what_leads_to_it():
    music = read_clip("music.wav")
    assert sharpest_bend([*music[-3:], *music[:3]]) <= sharpest_bend(music[-500:])
