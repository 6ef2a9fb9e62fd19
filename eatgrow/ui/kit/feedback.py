"""How a control answers a press."""

from collections.abc import Callable
from typing import NamedTuple

from eatgrow.ui.kit.motion import Motion


class Feedback(NamedTuple):
    motion: Motion
    click: Callable[[], None]  # plays the sound
