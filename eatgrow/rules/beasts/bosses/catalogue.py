"""The bosses of the campaign, and then the guardians of Evolve."""

from eatgrow.rules.beasts.attacks import Beams, Charge, Pound, Pull, Rain, Slam, Sting, Together
from eatgrow.rules.beasts.bosses.boss import Boss, Phase
from eatgrow.rules.beasts.bosses.signatures import Avalanche, BellyFlop, LaserGrid, Web
from eatgrow.rules.beasts.bosses.weaknesses.brood import Brood
from eatgrow.rules.beasts.bosses.weaknesses.crash import Crash
from eatgrow.rules.beasts.bosses.weaknesses.dive import BreathingHoles
from eatgrow.rules.beasts.bosses.weaknesses.kite import Kite
from eatgrow.rules.beasts.bosses.weaknesses.missile import HomingMissile
from eatgrow.rules.beasts.bosses.weaknesses.ring import TurningGap
from eatgrow.rules.beasts.bosses.weaknesses.shot_mines import ShotMines
from eatgrow.rules.beasts.bosses.weaknesses.silk import Winding
from eatgrow.rules.beasts.bosses.weaknesses.sparks import Sparks
from eatgrow.rules.beasts.bosses.weaknesses.star import HotStar
from eatgrow.rules.beasts.bosses.weaknesses.tangle import Tangle
from eatgrow.rules.beasts.bosses.weaknesses.winded import Winded

ROLL, SURGE = Charge(1100, 780), Charge(760, 760)
SLIDE, SCURRY = Avalanche(900, 800), Charge(560, 1000)
SLURP = Pull(640, 1.9, 1.2)
INHALE, GULP = Pull(640, 2.2), Pull(700, 2.4, 1.2)  # The second is stronger than any swimmer.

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
    "spider": Boss(
        155, 3, Winding(), pace=130,
        phases=(
            Phase(3, (Web(),)),
            Phase(2.2, (Together(Web(), SCURRY), Web())),
            Phase(1.7, (Together(Web(), SCURRY), Pound())),
        ),
    ),
    "jelly": Boss(
        190, 5, TurningGap(), pace=90, stand_off=330,
        phases=(
            Phase(1.6, (Slam(3),)),
            Phase(1.2, (Rain("bolt", 6), Slam(5))),
            Phase(1, (Together(Rain("bolt", 6), Slam(3)), Slam(5))),
        ),
    ),
    "walrus": Boss(
        185, 3, BreathingHoles(), pace=80, stand_off=200,
        phases=(
            Phase(0.8, (SLIDE,)),
            Phase(0.3, (BellyFlop(), Together(SLURP, SLIDE))),
            Phase(0.2, (Together(SLURP, SLIDE), BellyFlop(icicles=10))),
        ),
    ),
    "thunder": Boss(
        200, 3, Kite(), stand_off=280,
        phases=(
            Phase(1.5, (Rain("bolt", 5),)),
            Phase(1.3, (Together(Rain("bolt", 8), Beams(4)), SURGE, Rain("bolt", 8))),
            Phase(1, (Together(Beams(6), SURGE), Together(Rain("bolt", 10), SURGE), Beams(6))),
        ),
    ),
    "mecha": Boss(
        195, 6, HomingMissile(), pace=110, stand_off=330,
        phases=(
            Phase(1.6, (LaserGrid(), SURGE)),
            Phase(1.3, (SURGE, LaserGrid(), Rain("rock", 6))),
            Phase(1, (Together(LaserGrid(), SURGE), Together(Rain("rock", 6), Beams(6)))),
        ),
    ),
    "maw": Boss(
        220, 6, HotStar(), pace=70, stand_off=380,
        phases=(
            Phase(1.8, (INHALE, Rain("meteor", 5))),
            Phase(1.2, (Together(Rain("meteor", 8), GULP), Beams(6))),
            Phase(0.9, (Together(Beams(6), GULP), Together(Rain("meteor", 12), SURGE))),
        ),
    ),
}  # fmt: skip
