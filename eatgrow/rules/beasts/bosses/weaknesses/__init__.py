"""The ways in which bosses are beaten, one to a file, and the small beasts that they bring."""

from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.weaknesses.brood import SATELLITE, Satellite
from eatgrow.rules.beasts.bosses.weaknesses.parts import PART, Part
from eatgrow.rules.beasts.bosses.weaknesses.shot_mines import ShotMines
from eatgrow.rules.beasts.bosses.weaknesses.sparks import SPARK, Spark
from eatgrow.rules.beasts.bosses.weaknesses.tangle import LIMB, Limb, Tangle

__all__ = ["LIMB", "SATELLITE", "SPARK", "Limb", "Satellite", "ShotMines", "Spark", "Tangle"]

BOSS_PARTS: dict[str, Behaviour] = {
    LIMB: Limb(),
    SATELLITE: Satellite(),
    SPARK: Spark(),
    PART: Part(),
}
