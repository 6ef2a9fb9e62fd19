"""A level's mistakes, in the words that its author reads."""

import re
from contextlib import contextmanager

import pytest

from eatgrow.levels.errors import LevelError
from eatgrow.ui.text.level_errors import level_error_text


@contextmanager
def refused(pattern):
    """Expects a LevelError whose message matches a regular expression."""
    with pytest.raises(LevelError) as caught:
        yield
    assert re.search(pattern, level_error_text(caught.value))
