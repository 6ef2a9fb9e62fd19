"""What every control is given: the means to move, to click, and to put work off."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from eatgrow.ui.render.motion import Motion

Chore = Callable[[], None]


@dataclass(frozen=True)
class Feedback:
    motion: Motion
    click: Callable[[], None]  # plays the sound
    chores: deque[Chore] = field(default_factory=deque)  # for the next frame, or the next few
