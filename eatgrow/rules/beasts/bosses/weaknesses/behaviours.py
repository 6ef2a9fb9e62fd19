"""How each of the small beasts that a weakness brings behaves."""

from eatgrow.rules.beasts.behaviour import Behaviour
from eatgrow.rules.beasts.bosses.weaknesses.brood import SATELLITE, Satellite
from eatgrow.rules.beasts.bosses.weaknesses.parts import PART, Part
from eatgrow.rules.beasts.bosses.weaknesses.sparks import SPARK, Spark
from eatgrow.rules.beasts.bosses.weaknesses.tangle import LIMB, Limb

BOSS_PARTS: dict[str, Behaviour] = {
    LIMB: Limb(),
    SATELLITE: Satellite(),
    SPARK: Spark(),
    PART: Part(),
}
