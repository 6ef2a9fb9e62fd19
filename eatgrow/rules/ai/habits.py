"""What sets one kind of rival apart from another."""

from enum import Enum, auto
from typing import NamedTuple


class Trick(Enum):
    PRESS = auto()  # prey against a wall
    CUT_OFF = auto()
    PUNISH = auto()  # a split
    FINISH = auto()  # a cell that is reeling from a mine
    FLUSH = auto()  # daze prey that it cannot catch with a mine
    BAIT = auto()
    DOUBLE_LUNGE = auto()
    MIND_LUNGES = auto()  # keep further from a cell that could split at it
    DODGE = auto()  # a mine that is aimed at it


DEFENCES = (Trick.MIND_LUNGES, Trick.DODGE)
ATTACKS = tuple(trick for trick in Trick if trick not in DEFENCES)


class Habits(NamedTuple):
    wariness: float = 130  # the gap that it keeps from a threat
    appetite: float = 120  # the gap from which it goes for prey
    lunges: bool = False  # at any prey, and not only at pieces
    saps: bool = False  # shoots mines at any big cell, and not only at a wanted leader
    studious: bool = False  # seldom looks up from the pellets
    hungry_until: float = 0  # the size up to which it never roams, at its best
    timid: bool = False  # runs even from an equal
    can_learn: tuple[Trick, ...] = (Trick.PRESS, Trick.FINISH, Trick.FLUSH)
    knows: tuple[Trick, ...] = ()


HABITS = {
    "grazer": Habits(80, 200, studious=True),
    "coward": Habits(wariness=220, appetite=0, timid=True),
    "hunter": Habits(
        90, 520, hungry_until=70, lunges=True, can_learn=ATTACKS, knows=(Trick.PRESS,)
    ),
    "ambusher": Habits(100, saps=True, knows=(Trick.FINISH,)),
    "fang": Habits(90, 700, lunges=True, knows=(Trick.PRESS, Trick.CUT_OFF, Trick.DOUBLE_LUNGE)),
    "fuse": Habits(saps=True, studious=True, knows=(Trick.FINISH, Trick.DODGE)),
    "vixen": Habits(appetite=620, lunges=True, knows=(Trick.BAIT, Trick.CUT_OFF)),
    "hoot": Habits(240, 40, studious=True, knows=(Trick.PUNISH, Trick.DODGE)),
}
