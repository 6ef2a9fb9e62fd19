"""What the shop sells, and the trophies. Every item is a look and gives no advantage.

The bonus grows by a third each day, so prices climb geometrically to keep up. A player who starts
late in a season is rich at once, so the better items also ask for stars or days played.
"""

from collections import Counter

from msgspec import Struct

KINDS = ("skin", "trail", "world")
PLAIN = "plain"  # what is worn of a kind until something is bought


class Ware(Struct, frozen=True):
    kind: str
    key: str
    price: int = 0
    stars: int = 0
    days: int = 0  # the days of play that it needs, which need not be in a row
    feat: tuple[str, int] | None = (
        None  # for a trophy: the lifetime total that earns it, and its mark
    )


CATALOGUE = (
    Ware("skin", "melon", 5),
    Ware("trail", "bubbles", 15),
    Ware("world", "candy", 50),
    Ware("skin", "ladybird", 150, stars=3),
    Ware("trail", "leaves", 450, days=2),
    Ware("skin", "bee", 1_400, stars=9),
    Ware("world", "snow", 4_500, days=3),
    Ware("skin", "cat", 14_000, stars=15),
    Ware("trail", "hearts", 42_000, days=5),
    Ware("skin", "panda", 130_000, stars=21),
    Ware("world", "honey", 400_000, days=7),
    Ware("skin", "donut", 1_300_000, stars=27),
    Ware("trail", "confetti", 4_000_000, days=10),
    Ware("skin", "pirate", 12_000_000, stars=33),
    Ware("world", "blueprint", 38_000_000, days=13),
    Ware("skin", "robot", 120_000_000, stars=39),
    Ware("trail", "sparkles", 360_000_000, days=16),
    Ware("skin", "planet", 1_100_000_000, stars=45),
    Ware("world", "neon", 3_500_000_000, days=19),
    Ware("trail", "flames", 11_000_000_000, days=22),
    Ware("skin", "dragon", 34_000_000_000, stars=54),
    Ware("world", "space", 100_000_000_000, days=25),
    Ware("trail", "rainbow", 320_000_000_000, days=29),
    Ware("skin", "monarch", 1_000_000_000_000, stars=60, days=30),
)


TROPHIES = (
    Ware("skin", "fang", feat=("ate_fang", 3)),
    Ware("skin", "fuse", feat=("ate_fuse", 3)),
    Ware("skin", "vixen", feat=("ate_vixen", 3)),
    Ware("skin", "hoot", feat=("ate_hoot", 3)),
    Ware("skin", "dawn", feat=("campaigns", 1)),
    Ware("trail", "laurels", feat=("missions", 15)),
    Ware("trail", "gems", feat=("league_best", 300)),
    Ware("world", "reef", feat=("league_best", 500)),
)


def shelf(kind: str) -> list[Ware]:
    return [Ware(kind, PLAIN), *(ware for ware in CATALOGUE if ware.kind == kind)]


def looks(kind: str) -> list[Ware]:
    return [*shelf(kind), *(ware for ware in TROPHIES if ware.kind == kind)]


def trophies_at(totals: Counter[str]) -> list[Ware]:
    return [ware for ware in TROPHIES if ware.feat and totals[ware.feat[0]] >= ware.feat[1]]
