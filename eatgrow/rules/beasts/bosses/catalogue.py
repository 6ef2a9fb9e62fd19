"""The bosses of the campaign, and then the guardians of Evolve."""

from eatgrow.rules.beasts.attacks import Beams, Charge, Pound, Pull, Rain, Slam, Sting
from eatgrow.rules.beasts.bosses.boss import Boss, Phase
from eatgrow.rules.beasts.bosses.weaknesses.brood import Brood
from eatgrow.rules.beasts.bosses.weaknesses.crash import Crash
from eatgrow.rules.beasts.bosses.weaknesses.shot_mines import ShotMines
from eatgrow.rules.beasts.bosses.weaknesses.sparks import Sparks
from eatgrow.rules.beasts.bosses.weaknesses.tangle import Tangle
from eatgrow.rules.beasts.bosses.weaknesses.winded import Winded

ROLL, SURGE = Charge(1100, 780), Charge(760, 760)
INHALE = Pull(640, 2.2)

BOSSES = {
    "dumpling": Boss(
        180, 6, ShotMines(), pace=70,
        phases=(Phase(4, (Pound(25),)), Phase(3.2, (Pull(520, 2, 0.55), Pound(25)))),
    ),
    "kraken": Boss(
        170, 6, Tangle(3), pace=90,
        phases=(
            Phase(1.8, (Slam(),)),
            Phase(1.5, (Slam(3), INHALE)),
            Phase(1.2, (Slam(5), SURGE, Slam(3))),
        ),
    ),
    "boulder": Boss(
        160, 8, Crash(3), pace=60,
        phases=(
            Phase(1.3, (ROLL, Pound())),
            Phase(1, (Rain("rock", 7), ROLL, Pound(), ROLL)),
            Phase(0.7, (Pound(), Rain("rock", 12), ROLL, Pound(), ROLL)),
        ),
    ),
    "eclipse": Boss(
        200, 6, Sparks(), pace=110,
        phases=(
            Phase(1.6, (Beams(4), SURGE)),
            Phase(1.2, (Beams(6), Rain("meteor", 6), SURGE)),
            Phase(0.9, (Beams(8), INHALE, Rain("meteor", 10), SURGE)),
        ),
    ),
    "bear": Boss(
        190, 4, Winded(3.4),
        phases=(Phase(1.8, (SURGE,)), Phase(1.5, (Sting(260), SURGE))),
    ),
    "frog": Boss(
        190, 3, Brood("tadpole", 4, 36), pace=70,
        phases=(Phase(2.4, (Pound(),)), Phase(2, (Slam(), Pound())), Phase(1.5, (Slam(), Pound()))),
    ),
    "jelly": Boss(
        190, 6, Tangle(2.2, needs=None), pace=90,
        phases=(
            Phase(1.6, (Slam(3), Sting(300))),
            Phase(1.3, (Rain("bolt", 5), Slam(5))),
            Phase(1.1, (INHALE, Slam(5), Rain("bolt", 8))),
        ),
    ),
    "thunder": Boss(
        200, 3, Sparks(),
        phases=(
            Phase(1.5, (Rain("bolt", 5),)),
            Phase(1.3, (Rain("bolt", 8), Beams(4))),
            Phase(1.1, (Beams(6), Rain("bolt", 10), SURGE)),
        ),
    ),
    "maw": Boss(
        220, 4, Brood("planet", 4, 50), pace=70,
        phases=(
            Phase(1.8, (INHALE, Rain("meteor", 5))),
            Phase(1.5, (Beams(4), INHALE, Rain("meteor", 8))),
            Phase(1.2, (Beams(6), Rain("meteor", 10), INHALE)),
        ),
    ),
    "spider": Boss(
        180, 3, Winded(3.4),
        phases=(Phase(2, (Sting(260), SURGE)),),
    ),
    "walrus": Boss(
        190, 4, Winded(3.4),
        phases=(Phase(1.8, (Pound(), SURGE)),),
    ),
    "mecha": Boss(
        200, 4, Winded(3.4),
        phases=(Phase(1.5, (Beams(4), SURGE)),),
    ),
}  # fmt: skip
