"""Everything about a setting follows from its one field."""

from typing import get_args

import pytest

from eatgrow.profile.account import Account
from eatgrow.profile.data import Profile
from eatgrow.profile.settings import SETTING_TYPES
from eatgrow.profile.storage.codec import decode, encode
from eatgrow.profile.storage.merge import merge
from eatgrow.rules.ai.skill import SKILLS
from eatgrow.rules.arena.setup import SIZES
from eatgrow.ui.features.settings.rows import GAMEPAD_ROWS, GENERAL_ROWS

SWITCHES = [name for name, kind in SETTING_TYPES.items() if kind is bool]


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_is_saved_and_its_latest_change_wins_a_merge(clock, name):
    files, usual = [], getattr(Profile(), name)
    account = Account(Profile(), clock, lambda profile: files.append(encode(profile)))
    account.change(**{name: not usual})
    account.change(**{name: usual})
    earlier, later = (decode(data, Profile())[0] for data in files)
    assert getattr(merge(Profile(), earlier), name) is not usual
    assert getattr(merge(earlier, later), name) is getattr(merge(later, earlier), name) is usual


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [("music_volume", 0, 10), ("dead_zone", 5, 60), ("window_width", 640, 10240)],
)
def test_a_number_takes_its_whole_range_and_no_more(clock, name, least, most):
    account = Account(Profile(), clock, lambda _: None)
    for value in (least, most):
        account.change(**{name: value})
        assert getattr(account.profile, name) == value
    for value in (least - 1, most + 1, True, str(most)):
        with pytest.raises(ValueError, match=f"{name} cannot be"):
            account.change(**{name: value})


def test_a_whole_number_that_an_editor_wrote_with_a_point_is_read():
    data = b'{"version": 1.0, "lives": 2.0, "coins": 1e20, "music_volume": 3.0}'
    profile, bad = decode(data, Profile())
    assert repr((profile.lives, profile.coins, profile.music_volume)) == repr((2, 10**20, 3))
    assert bad == []


def test_every_difficulty_and_size_can_be_remembered():
    assert get_args(SETTING_TYPES["arena_difficulty"]) == tuple(SKILLS)
    assert get_args(SETTING_TYPES["arena_size"]) == tuple(SIZES)


def test_a_row_of_choices_has_words_for_every_value():
    for row in (*GENERAL_ROWS, *GAMEPAD_ROWS):
        if row.choices:
            assert set(row.choices) == set(get_args(SETTING_TYPES[row.setting]) or (True, False))
