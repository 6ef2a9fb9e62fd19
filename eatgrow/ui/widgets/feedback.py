"""What every control is given: the means to move, to click, and to put slow work off."""

from collections.abc import Callable
from dataclasses import dataclass

from eatgrow.ui.render.draw_queue import DrawQueue
from eatgrow.ui.render.motion import Motion


@dataclass(frozen=True)
class Feedback:
    motion: Motion
    click: Callable[[], None]  # It plays the sound of a button.
    queue: DrawQueue
