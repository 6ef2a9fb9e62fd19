import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from eatgrow.profile.data import CHECKS, Profile
from eatgrow.profile.storage.codec import Damaged, TooNew, decode, encode

SAVED = (Path(__file__).parent / "fixtures" / "profile-v1.json").read_bytes()
DOCUMENT = json.loads(SAVED)
PROFILE = decode(SAVED, Profile())[0]


def with_fields(**values):
    return json.dumps(DOCUMENT | values).encode()


def test_a_format_1_profile_opens_whole():
    profile, bad = decode(SAVED, Profile())
    assert bad == [] and profile.unknown == {}
    assert (profile.lives, profile.coins, profile.gray_background) == (4, 45_090, True)
    assert json.loads(encode(profile)).items() >= DOCUMENT.items()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("indent", [None, "\t", 8])
def test_a_file_resaved_by_an_editor_opens_the_same(encoding, indent):
    extra = {"note": {"by": "Zoë", "list": [1, None]}, "unknown": 1}
    text = json.dumps(DOCUMENT | extra, indent=indent, sort_keys=True, ensure_ascii=False)
    profile, bad = decode(text.replace("\n", "\r\n").encode(encoding), Profile())
    assert (profile, bad) == (replace(PROFILE, unknown=extra), [])
    assert json.loads(encode(profile)).items() >= extra.items()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("lives", 6),
        ("lives", -1),
        ("lives", True),
        ("lives", 2.5),
        ("coins", "lots"),
        ("coins", 10**400),
        ("coins", float("inf")),
        ("next_life_at", float("nan")),
        ("bonus_dates", "2025-10-02"),
        ("light_background", "pink"),
        ("gray_background", 1),
        ("best_scores", [40]),
    ],
)
def test_a_bad_field_is_named_and_the_others_survive(name, value):
    profile, bad = decode(with_fields(**{name: value}), Profile())
    assert (profile, bad) == (replace(PROFILE, **{name: getattr(Profile(), name)}), [name])


@pytest.mark.parametrize("version", [0, "1", None, 1.5])
def test_a_bad_version_is_named_and_everything_survives(version):
    assert decode(with_fields(version=version), Profile()) == (PROFILE, ["version"])


def test_one_bad_entry_does_not_cost_a_list_or_table_its_others():
    data = with_fields(bonus_dates=["2025-02-30", "2025-03-01"], best_scores={"a": 1, "b": -1})
    profile, bad = decode(data, Profile(bonus_dates=["2025-02-28"], best_scores={"b": 7}))
    assert profile.bonus_dates == ["2025-02-28", "2025-03-01"]
    assert (profile.best_scores, bad) == ({"a": 1, "b": 7}, ["bonus_dates", "best_scores"])


def test_a_file_near_the_limit_is_never_written_back_over_it():
    data = with_fields(text="x" * 4_500_000, numbers=[0] * 100_000)  # over 5 MB once indented
    profile, _ = decode(data, Profile())
    assert decode(encode(profile), Profile()) == (profile, [])


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


@st.composite
def mangled_bytes(draw):
    data = bytearray(SAVED)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        length = draw(st.sampled_from([0, 1, 1, 2, 20, 10_000]))
        data[start : start + length] = draw(st.binary(max_size=3) | st.sampled_from([b"9", b"-"]))
    return bytes(data)


mangled_fields = st.dictionaries(st.sampled_from(["version", *CHECKS]), json_values, max_size=3)


@settings(max_examples=1000)
@given(mangled_bytes() | mangled_fields.map(lambda values: with_fields(**values)))
def test_any_mangled_file_is_refused_or_becomes_a_sound_profile(data):
    try:
        profile, _ = decode(data, PROFILE)
    except (Damaged, TooNew):
        return
    assert 0 <= profile.lives <= 5 and profile.coins >= 0
    assert decode(encode(profile), Profile()) == (profile, [])


def test_a_format_1_profile_with_every_key_in_use_opens_whole():
    saved = (Path(__file__).parent / "fixtures" / "profile-v1-full.json").read_bytes()
    profile, bad = decode(saved, Profile())
    assert bad == [] and profile.unknown == {}
    assert (profile.name, profile.worn, profile.window_width) == ("Zoë", {"skin": "melon"}, 900)
    assert json.loads(encode(profile)).items() >= json.loads(saved).items()
