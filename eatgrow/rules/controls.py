"""All that a person or a bot can do in one step."""

from typing import NamedTuple

from eatgrow.rules.geometry import Point


class Controls(NamedTuple):
    aim: Point = Point(0, 0)  # where to head for, in world units from the centre of mass
    split: bool = False
    eject: bool = False
