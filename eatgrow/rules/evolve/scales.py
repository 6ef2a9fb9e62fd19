"""The habitats of each scale. Every scale uses the same sizes, so no number ever grows large."""

from typing import NamedTuple

from eatgrow.rules.tempo import ARENA

SHRINK = 6  # the old scale's creatures shrink by this factor at a crossing
CROSSING = ARENA.steps(2.8)
FULL_GROWN = 105  # the size that brings the guardian
LARGEST = 115


class Habitat(NamedTuple):
    key: str
    fry: str
    hunter: str
    specials: dict[str, int]  # how many there are of each special creature
    guardian: str
    rarity: str  # the visitor that comes only now and then
    richness: float  # multiplies each meal; it falls because mutations bring in more meals
    pack: int = 0  # hunters added to the tier's number; extra ones stay for the guardian's fight


# fmt: off
DROP = Habitat("drop", "germ", "slipper", {"amoeba": 4, "nettle": 3},
               "bear", "diatom", 1.2, -1)
POND = Habitat("pond", "flea", "beetle", {"tadpole": 1, "snail": 4},
               "frog", "koi", 0.82, 1)
GARDEN = Habitat("garden", "aphid", "mantis", {"ant": 2, "pillbug": 3, "worm": 3},
                 "spider", "scarab", 0.72, 2)
SEA = Habitat("sea", "sardine", "shark", {"puffer": 4, "angler": 3},
              "jelly", "oyster", 0.58, 1)
ICE = Habitat("ice", "puffin", "orca", {"penguin": 3, "narwhal": 2, "snowball": 2},
              "walrus", "fox", 0.57, 3)
SKY = Habitat("sky", "balloon", "hawk", {"cloud": 3, "magpie": 3},
              "thunder", "phoenix", 0.55, 2)
CITY = Habitat("city", "taxi", "tank", {"bus": 2, "helicopter": 2, "crane": 2},
               "mecha", "piggybank", 0.46, 3)
SPACE = Habitat("space", "moon", "saucer", {"planet": 5, "comet": 2},
                "maw", "nova", 0.43, 2)
# fmt: on

# A run goes through one habitat of each scale. Where there are two, the players choose.
SCALES: tuple[tuple[Habitat, ...], ...] = (
    (DROP,),
    (POND, GARDEN),
    (SEA, ICE),
    (SKY, CITY),
    (SPACE,),
)
HABITATS = {habitat.key: habitat for scale in SCALES for habitat in scale}


class Tier(NamedTuple):
    difficulty: str  # It sets how long attacks are announced
    hunters: int
    escort: int  # the hunters that stay for a guardian's fight
    extra_health: int  # a guardian's extra health


TIERS = (Tier("easy", 4, 0, 0), Tier("normal", 6, 1, 1), Tier("hard", 7, 3, 2))
