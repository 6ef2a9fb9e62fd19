"""What sets one kind of rival apart from another."""

from enum import IntEnum, auto
from typing import NamedTuple


class Tactic(IntEnum):  # A set finds an int several times faster than a plain Enum.
    PRESS = auto()  # drive prey against a wall
    CUT_OFF = auto()
    PUNISH = auto()  # attack a cell that has just split
    FINISH = auto()  # attack a cell that a mine has just hit
    FLUSH = auto()  # shoot a mine at prey that is too fast to catch
    BAIT = auto()
    DOUBLE_LUNGE = auto()
    MIND_LUNGES = auto()  # keep further from a cell that could split at it
    DODGE = auto()  # avoid a mine that is aimed at it


DEFENCES = (Tactic.MIND_LUNGES, Tactic.DODGE)
ATTACKS = tuple(tactic for tactic in Tactic if tactic not in DEFENCES)


class Personality(NamedTuple):
    wariness: float = 130  # the gap that it keeps from a threat
    chase_distance: float = 120  # the gap from which it goes for prey
    lunges: bool = False  # it splits at any prey, not only at prey that has split
    shoots_mines: bool = False  # it shoots mines at any big cell, not only at the leader
    keeps_eating: bool = False  # it seldom stops eating pellets to roam
    hungry_until: float = 0  # the size below which a skilled bot never roams
    timid: bool = False  # it runs even from a cell that is only slightly bigger
    can_learn: tuple[Tactic, ...] = (Tactic.PRESS, Tactic.FINISH, Tactic.FLUSH)
    knows: tuple[Tactic, ...] = ()


PERSONALITY_OF = {
    "grazer": Personality(80, 200, keeps_eating=True),
    "coward": Personality(wariness=220, chase_distance=0, timid=True),
    "hunter": Personality(
        90, 520, hungry_until=70, lunges=True, can_learn=ATTACKS, knows=(Tactic.PRESS,)
    ),
    "ambusher": Personality(100, shoots_mines=True, knows=(Tactic.FINISH,)),
    "fang": Personality(
        90, 700, lunges=True, knows=(Tactic.PRESS, Tactic.CUT_OFF, Tactic.DOUBLE_LUNGE)
    ),
    "fuse": Personality(shoots_mines=True, keeps_eating=True, knows=(Tactic.FINISH, Tactic.DODGE)),
    "vixen": Personality(chase_distance=620, lunges=True, knows=(Tactic.BAIT, Tactic.CUT_OFF)),
    "hoot": Personality(240, 40, keeps_eating=True, knows=(Tactic.PUNISH, Tactic.DODGE)),
}
