import pytest

from eatgrow.ui.text.formats import (
    hours_and_minutes,
    minutes_and_seconds,
    ordinal,
    short_amount,
    shortfall,
)


@pytest.mark.parametrize(("seconds", "text"), [(0, "00:00"), (15, "00:15"), (754.9, "12:34")])
def test_time_is_mm_ss(seconds, text):
    assert minutes_and_seconds(seconds) == text


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (0, "0"),
        (9_999, "9,999"),
        (19_236, "19.2K"),
        (100_000, "100K"),
        (999_999, "999K"),
        (1_000_000, "1M"),
        (974_240_671_669, "974B"),
        (3_050_000_000_000, "3.05T"),
        (12 * 10**20, "1.2e21"),
    ],
)
def test_amounts_are_shortened(amount, text):
    assert short_amount(amount) == text


@pytest.mark.parametrize(
    ("hours", "text"),
    [(0.5, "30 min"), (999.5, "999 h 30 min"), (18_204.5, "18,204 h"), (8_766_000, "1,000 years")],
)
def test_time_played_is_written_out(hours, text):
    assert hours_and_minutes(int(hours * 3600)) == text


def test_places_are_written_as_they_are_said():
    places = (1, 2, 3, 4, 11, 12, 13, 21, 112)
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (9_999, "9,999"),
        (13_901, "14K"),
        (14_000, "14K"),
        (10**12 - 2, "1T"),
        (10**18 + 1, "1.1e18"),
    ],
)
def test_a_shortfall_is_rounded_up(amount, text):
    assert shortfall(amount) == text
