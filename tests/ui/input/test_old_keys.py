"""Keys that were saved before an action existed."""

import pytest

from eatgrow.ui.input.keys import BINDINGS, PARTY_BINDINGS, KeyMap
from eatgrow.ui.widgets.key_stroke import KeyStroke


@pytest.mark.parametrize(
    ("bindings", "saved", "moved"),
    [
        (BINDINGS, {"eject": "E", "split": "1", "mute": "5"}, {"hello": "6", "ping": "7"}),
        (PARTY_BINDINGS, {"wasd.eject": "R"}, {"wasd.emote": "5"}),
    ],
)
def test_an_action_whose_default_is_taken_gets_a_free_key(bindings, saved, moved):
    keys = KeyMap({action: ord(key) for action, key in saved.items()}, {}, bindings)
    for action, binding in bindings.items():
        key = ord(letter) if (letter := (saved | moved).get(action)) else binding.default
        assert keys.action_of(KeyStroke.on_us_keyboard(key)) == action
