"""Where the buttons of an online round's popups lead."""

from collections.abc import Callable
from typing import NamedTuple

from eatgrow.ui.widgets.controls import Action


class OnlineExits(NamedTuple):
    leave: Action  # the room
    settings: Action
    room: Action  # opens the popup of the people and the invite
    # Returns what starts the following level, if there is one.
    next_level: Callable[[], Action | None] = lambda: None
    ending: Action | None = None  # plays between a run of Evolve that was won and its results
