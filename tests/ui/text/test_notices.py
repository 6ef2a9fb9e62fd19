from pathlib import Path

import pytest

from eatgrow.profile.notices import Cause, Fault, Notice, Topic
from eatgrow.ui.text.notices import word_cause, word_notice


@pytest.mark.parametrize("topic", Topic)
def test_every_topic_has_words_and_none_names_a_value_that_is_lacking(topic):
    title, text = word_notice(Notice(topic, cause=Cause(Fault.READ_ONLY)))
    assert title and text and "None" not in text and "{" not in text


def test_every_fault_has_words_of_its_own():
    because = Cause(Fault.READ_ONLY)
    assert len({word_cause(Cause(fault, fault.name, because)) for fault in Fault}) == len(Fault)


def test_a_path_is_shown_as_harmless_text():
    cause = Cause(Fault.UNREADABLE, because=Cause(Fault.SYSTEM_ERROR, "Bad {disk}"))
    assert word_notice(Notice(Topic.ROUND_STUCK, Path("{cause}\x1b.round"), cause)) == (
        "Cannot Continue",
        "The round that you left cannot go on, as its file cannot be read (Bad {disk}).\n\n"
        "{cause}<U+001B>.round",
    )
